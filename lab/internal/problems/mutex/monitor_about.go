package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var monitorAlgorithm = spec.Algorithm{
	Name:    "monitor",
	Title:   "A monitor on one machine",
	Section: "Hoare (1974)",
	Summary: "Threads that share memory borrow the counter from a monitor: procedures that run under one " +
		"lock, with a condition to sleep on. As in Java, a signal does not hand over the lock, so the thread " +
		"that it wakes must test again. No message is sent: the lab shows what happens under the lock as " +
		"steps of the monitor, which take no time.",
	Rules: []spec.Rule{
		{ID: "MO1", Text: "A thread calls acquire(). When that returns, it enters and reads the counter."},
		{ID: "MO2", Text: "A procedure runs only while its thread holds the monitor's lock. Others queue for the lock in order."},
		{ID: "MO3", Text: "acquire(): while busy, give up the lock and sleep on the condition. Then set busy and return."},
		{ID: "MO4", Text: "On leaving, the thread writes back one more than it read and calls release()."},
		{ID: "MO5", Text: "release(): clear busy and signal the condition. Its oldest sleeper wakes, and asks for the lock like any other thread."},
	},
	Messages: []string{"acquire", "release", "run", "resume", "wake", "relock"},
	Keys: []process.Key{
		ChoiceKey("wait_with", "whether a woken thread tests busy again (while) or not (if)", "while", "if"),
	},
	Costs:      semaphoreAlgorithm.Costs,
	New:        WithServer[variedMonitor, monitorThread],
	Examples:   []process.Process{&monitorThread{}, &monitor{}},
	Mistakes:   monitorMistakes,
	Exam:       monitorExam,
	Unpromised: []string{"ME3"},
	Assumptions: []Assumption{{
		Text:   "a woken thread tests its condition again",
		Broken: func(r *Run) string { return When(r.Word("wait_with") == "if", r, "it waits with \"if\"") },
	}, NoCrashes},
	Server:    "monitor",
	Shared:    true,
	Facts:     counterFacts,
	Onlooker:  showCounter,
	Uncounted: noMessages,
}

func (p *monitorThread) Init(*Config, Ref) { p.State = released }
func (m *monitor) Init(*Config, Ref)       { m.Lock = Nobody }
