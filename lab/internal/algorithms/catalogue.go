// Package algorithms holds the textbook's algorithms, one to a file.
package algorithms

import "coordlab/lab/internal/process"

// All lists the algorithms in teaching order.
var All = []*process.Algorithm{
	&heartbeatAlgorithm,
	&adaptiveHeartbeatAlgorithm,
	&noLockAlgorithm,
	&semaphoreAlgorithm,
	&monitorAlgorithm,
	&centralServerAlgorithm,
	&tokenRingAlgorithm,
	&ricartAgrawalaAlgorithm,
	&lamportMutexAlgorithm,
	&maekawaAlgorithm,
	DeadlockFreeMaekawa(Omissions{}),
	&suzukiKasamiAlgorithm,
	&ringElectionAlgorithm,
	&bullyAlgorithm,
	&heartbeatBullyAlgorithm,
	&basicMulticastAlgorithm,
	&reliableMulticastAlgorithm,
	&fifoMulticastAlgorithm,
	&causalMulticastAlgorithm,
	&sequencerMulticastAlgorithm,
	&isisMulticastAlgorithm,
	&majorityConsensusAlgorithm,
	&totalOrderConsensusAlgorithm,
	&floodingConsensusAlgorithm,
	&byzantineAlgorithm,
	&signedByzantineAlgorithm,
	&interactiveConsistencyAlgorithm,
}

// Short names keep the rules readable.
type (
	Env        = process.Env
	Ref        = process.Ref
	Set        = process.Set
	Value      = process.Value
	Stamp      = process.Stamp
	Path       = process.Path
	Message    = process.Message
	Config     = process.Config
	Conditions = process.Conditions
	Assumption = process.Assumption
)

const nobody = process.Nobody
