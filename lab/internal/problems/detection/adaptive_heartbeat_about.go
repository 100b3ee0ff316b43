package detection

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var adaptiveHeartbeatAlgorithm = RunBy[adaptiveDetector](spec.Algorithm{
	Name:    "adaptive-heartbeat",
	Title:   "Heartbeat failure detector with an adaptive timeout",
	Section: "15.1.1",
	Summary: "A heartbeat from a suspect proves that the timeout was too short, so the detector lengthens it. " +
		"It may be wrong at first, but if delays are bounded it is wrong only so many times. The price is " +
		"that a real crash takes longer to notice.",
	Rules: []spec.Rule{
		heartbeatAlgorithm.Rules[0],
		{ID: "HB2", Text: "Keep a timeout for each other process. Suspect it after that many ticks without its " +
			"heartbeat, counted at first from the start."},
		{ID: "HB3", Text: "When a heartbeat arrives, start that count again."},
		{ID: "HB4", Text: "If it comes from a suspect, first take the suspicion back and add increase to that " +
			"process's timeout, up to max_timeout."},
	},
	Messages: []string{"heartbeat"},
	Keys: []process.Key{
		PeriodKey,
		{Name: "timeout", Shape: process.IntKey, Min: 1, Doc: "the ticks of silence that raise suspicion at first"},
		PositiveKey("increase", "the ticks that each mistake adds to a timeout",
			"period", func(c *Config) int { return c.Int(PeriodKey.Name) }),
		PositiveKey("max_timeout", "the most that a timeout grows to",
			"4 × timeout", func(c *Config) int { return 4 * c.Int("timeout") }),
	},
	Costs: []string{
		"N(N−1) messages per period",
		"at most (period + longest delay − timeout) / increase false suspicions of one process by another, rounded up",
	},
	Mistakes:   adaptiveHeartbeatMistakes,
	Exam:       adaptiveHeartbeatExam,
	Unpromised: []string{"accuracy"},
	Assumptions: []Assumption{
		LongEnough("a timeout can grow to cover a period and the longest delay", "max_timeout",
			"period + longest delay", LongestSilence),
		NoLoss, NoRecoveries,
	},
	Timers:   true,
	Endless:  true,
	Patience: func(c *Config) int { return c.Int("max_timeout") + c.LongestDelay },
	Check: func(c *Config) *spec.Refusal {
		return RefuseIf(c.Int("max_timeout") < c.Int("timeout"), "max_timeout",
			"max_timeout is less than the timeout that it starts from", c.Format("make it at least %v", c.Int("timeout")))
	},
})

func (p *adaptiveDetector) Init(c *Config, _ Ref) {
	p.Timeouts = slices.Repeat([]int{c.Int("timeout")}, c.N)
}
