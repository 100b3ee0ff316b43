// Package algorithms holds the textbook's algorithms, one to a file.
package algorithms

import "coordlab/lab/internal/process"

// All lists the algorithms in teaching order.
var All = []*process.Algorithm{
	&heartbeatAlgorithm,
	&noLockAlgorithm,
	&centralServerAlgorithm,
	&tokenRingAlgorithm,
	&ricartAgrawalaAlgorithm,
	&maekawaAlgorithm,
	DeadlockFreeMaekawa(Omissions{}),
	&ringElectionAlgorithm,
	&bullyAlgorithm,
	&majorityConsensusAlgorithm,
	&floodingConsensusAlgorithm,
	&byzantineAlgorithm,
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
