package election

import (
	"slices"

	"coordlab/lab/internal/problems/detection"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var heartbeatBullyAlgorithm = RunBy[watchfulBully](spec.Algorithm{
	Name:    "bully-heartbeat",
	Title:   "Bully election, driven by heartbeats",
	Section: "15.3",
	Summary: "The coordinator sends heartbeats, and a process that misses them calls an election. No script " +
		"says who has crashed, so the election is only as right as the detector: a slow coordinator is " +
		"replaced while it is still in office, and then there are two.",
	Rules: slices.Concat([]spec.Rule{
		{ID: "BH1", Text: "A coordinator sends a heartbeat to every lower id each period, starting one period after it takes office."},
		{ID: "BH2", Text: "After suspect_after ticks without a message from one's coordinator, suspect it and " +
			"begin an election. Any message from a suspect takes the suspicion back. With no first coordinator, " +
			"everyone begins an election at the start."},
		{ID: "BH3", Text: "On a heartbeat, elect its sender, unless one's coordinator is higher."},
		{ID: "BH4", Text: "A coordinator answers an election and announces itself again to every lower id, in place of BU3."},
	}, bullyAlgorithm.Rules),
	Messages: append(slices.Clone(bullyAlgorithm.Messages), "heartbeat"),
	Keys: slices.Concat([]process.Key{
		detection.PeriodKey,
		PositiveKey("suspect_after", "the ticks of the coordinator's silence that raise suspicion",
			"period + the longest delay", detection.LongestSilence),
	}, bullyAlgorithm.Keys),
	Costs:    []string{"N−1 heartbeats per period, beside the bully's messages for each election"},
	Mistakes: heartbeatBullyMistakes,
	Exam:     heartbeatBullyExam,
	Assumptions: []Assumption{
		LongEnough("a live coordinator is heard from in time", "suspect_after", "period + longest delay", detection.LongestSilence),
		LongEnough("a live process answers within the timeout", "timeout", "2 × longest delay", roundTrip),
		{Text: "nobody that stays up outranks the first coordinator", Broken: outrankedCoordinator},
		NoRecoveries, NoLoss,
	},
	Outputs: detection.Problem.Outputs,
	Facts:   []spec.Fact{mostCoordinatorsFact, detection.FalseSuspicions},
	Unused:  []string{suspectsField},
	Timers:  true,
	Endless: true,
	// Time to notice, to wait in vain for one that answered and crashed, and to win.
	Patience: func(c *Config) int {
		return c.Int("suspect_after") + c.Int("coordinator_timeout") + 2*c.Int("timeout") + 3*c.LongestDelay
	},
})
