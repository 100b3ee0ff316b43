package detection

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var PeriodKey = process.Key{Name: "period", Guesses: []string{"interval", "frequency"}, Shape: process.IntKey, Min: 1, Doc: "the ticks from one heartbeat to the next"}

// LongestSilence is the most that can pass between a live process's heartbeats, as they arrive.
func LongestSilence(c *Config) int { return c.Int(PeriodKey.Name) + c.LongestDelay }

var heartbeatAlgorithm = RunBy[heartbeatDetector](spec.Algorithm{
	Name:    "heartbeat",
	Title:   "Heartbeat failure detector",
	Section: "15.1.1",
	Summary: "Every process keeps telling the others that it is alive, and suspects one that falls " +
		"silent. Silence does not prove a crash: the heartbeat may only be slow or lost.",
	Rules: []spec.Rule{
		{ID: "HB1", Text: "Send a heartbeat to all others at the start, and again every period."},
		{ID: "HB2", Text: "Suspect a process after timeout ticks without its heartbeat, counted at first from the start."},
		{ID: "HB3", Text: "When a heartbeat arrives, start that count again and take back any suspicion."},
	},
	Messages: []string{"heartbeat"},
	Keys: []process.Key{
		PeriodKey,
		{Name: "timeout", Shape: process.IntKey, Min: 1, Doc: "the ticks of silence that raise suspicion"},
	},
	Costs:    []string{"N(N−1) messages per period", "a crash is suspected within timeout + the longest delay"},
	Mistakes: heartbeatMistakes,
	Exam:     heartbeatExam,
	Assumptions: []Assumption{
		LongEnough("the timeout covers a period and the longest delay", "timeout", "period + longest delay",
			LongestSilence),
		NoLoss, NoRecoveries,
	},
	Cost: func(r *Run) (spec.Cost, bool) {
		beats := r.Time/r.Int("period") + 1
		return Exactly(r.N*(r.N-1)*beats, "N(N−1) per period").Worked("%d × %d × %d", r.N, r.N-1, beats),
			r.Crashed.Empty() && r.Uniform
	},
	Timers:   true,
	Endless:  true,
	Patience: func(c *Config) int { return c.Int("timeout") + c.LongestDelay },
})
