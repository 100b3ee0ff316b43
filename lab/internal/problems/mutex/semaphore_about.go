package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var semaphoreAlgorithm = spec.Algorithm{
	Name:    "semaphore",
	Title:   "A semaphore on one machine",
	Section: "Dijkstra (1968)",
	Summary: "Threads that share memory guard the counter with a semaphore, whose wait() and signal() the " +
		"operating system makes indivisible. No message is sent: the lab shows each operation as a step of " +
		"the semaphore, which takes no time. Processes on different machines have no such memory, which " +
		"is why they need the other algorithms.",
	Rules: []spec.Rule{
		{ID: "SE1", Text: "Before the critical section, a thread calls wait()."},
		{ID: "SE2", Text: "wait() takes 1 from the value and returns. If the value is 0, the thread sleeps in a queue instead."},
		{ID: "SE3", Text: "When wait() returns, the thread enters and reads the counter."},
		{ID: "SE4", Text: "On leaving, it writes back one more than it read and calls signal()."},
		{ID: "SE5", Text: "signal() wakes the oldest sleeper, whose wait() returns. If there is none, it adds 1 to the value."},
	},
	Messages: []string{"wait", "signal", "resume"},
	Keys: []process.Key{{
		Name: "permits", Shape: process.IntKey, Doc: "the semaphore's first value",
		Default: func(*Config) any { return 1 }, DefaultDoc: "1",
	}},
	Costs:      []string{"no messages, and no delay but the wait for the thread inside"},
	New:        WithServer[semaphore, semaphoreThread],
	Examples:   []process.Process{&semaphoreThread{}, &semaphore{}},
	Mistakes:   semaphoreMistakes,
	Exam:       semaphoreExam,
	Unpromised: []string{"ME3"},
	Assumptions: []Assumption{{
		Text:   "the semaphore starts at 1",
		Broken: func(r *Run) string { return When(r.Int("permits") != 1, r, "it starts at %v", r.Int("permits")) },
	}, NoCrashes},
	Server:    "semaphore",
	Shared:    true,
	Facts:     counterFacts,
	Onlooker:  showCounter,
	Uncounted: noMessages,
}

func (p *semaphoreThread) Init(*Config, Ref) { p.State = released }
func (s *semaphore) Init(c *Config, _ Ref)   { s.Value = c.Int("permits") }
