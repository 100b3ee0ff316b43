package spec

import (
	"fmt"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// An Algorithm is all that the lab knows about one algorithm.
type Algorithm struct {
	Name     string
	Title    string
	Guesses  []string // other names that people try. None is accepted, but each leads the error here
	Section  string   // of the textbook, or the paper where it has none
	Summary  string   // a few sentences for explain
	Rules    []Rule
	Messages []string // the types that it sends
	Keys     []process.Key
	Costs    []string // the textbook's figures, a line each, for explain
	Mistakes []Mistake

	// New makes a process in its first state. A recovered process is made again.
	New world.Maker
	// Examples has a zero value of each kind of process that New makes, to document the variables.
	Examples []process.Process
	// Exam makes up tests for a program. Without it, its problem's does.
	Exam func() Exam

	// An algorithm lists only what it adds to its problem's. The catalogue fills in the rest.
	Problem    *Problem
	Inputs     []*process.Input
	Outputs    []*process.Output
	Properties []*Property // one may replace the problem's of the same name
	Optional   []*Property // those of the problem's that it has not taken among its own
	Facts      []Fact

	// Unpromised names the properties that it does not guarantee.
	Unpromised  []string
	Assumptions []Assumption
	// Cost gives the textbook's message count for a run, if a formula applies to it.
	Cost func(r *Run) (cost Cost, applies bool)

	Server   string // the name of a last process that it adds, if any
	Ring     bool   // a process knows only its own id and sends only to the next
	Timers   bool
	Rounds   bool // RoundTimer ends each round, and RoundLengthKey is declared
	Coins    bool // its processes are Gamblers
	Traitors bool // a scenario may have traitors, so every message is a Claim
	Endless  bool // it never rests, so a scenario needs "until" and the run is judged there

	// The rest is optional.

	// Shared makes the processes threads of one machine, and the server the object that they share.
	// Every message is a Call, and there is no network.
	Shared bool
	// Unused names the fields of its problem's inputs that it has no use for.
	Unused []string
	// Token is the first token and its holder. It arrives uncounted at tick 0, from the holder
	// itself, and the run ends once no operation is left.
	Token func(c *process.Config) (holder process.Ref, token process.Message)
	// Uncounted picks messages that the facts leave out.
	Uncounted func(c *process.Config, from, to process.Ref) bool
	// Ticking says whether a scenario's keys switch on its timers and coins, which then make it Endless.
	Ticking func(c *process.Config) bool
	// Patience is the longest that an endless algorithm can take to get over a crash.
	Patience func(c *process.Config) int
	// Size bounds the messages of a run, where they grow faster than N². It raises the step limit.
	Size func(c *process.Config) int
	// Check refuses a scenario that cannot run, naming the key at fault.
	Check func(c *process.Config) *Refusal
	// Warnings names what is allowed but unsound.
	Warnings func(c *process.Config) []string
	// Onlooker makes what adds to each step of one trace the things that no output tells of.
	Onlooker func(c *process.Config) func(t *world.Taken) []Act
	// Searches, Sweep and Picture stand in for those of its problem.
	Searches []string
	Sweep    []string
	Picture  func() Picture
	// Stale says that its messages often come too late to matter, as one of an old term does. A search
	// then learns which are dead, and drops them. It is safe to set, and costs a program more questions.
	Stale bool
	// Bounds are its own keys under "explore".
	Bounds []Bound
	// Traits is whatever else its problem's folder wants to know of it.
	Traits any
}

// Promises says whether the algorithm guarantees a property, under its assumptions.
func (a *Algorithm) Promises(p *Property) bool { return !slices.Contains(a.Unpromised, p.Name) }

// Promised names the properties that it guarantees.
func (a *Algorithm) Promised() (names []string) {
	for _, p := range a.Properties {
		if a.Promises(p) {
			names = append(names, p.Name)
		}
	}
	return names
}

// EndlessIn says whether the algorithm never rests in a scenario.
func (a *Algorithm) EndlessIn(c *process.Config) bool {
	return a.Endless || a.Ticking != nil && a.Ticking(c)
}

// StillIn says whether a scenario leaves the algorithm's timers and coins switched off.
func (a *Algorithm) StillIn(c *process.Config) bool { return a.Ticking != nil && !a.Ticking(c) }

// HasApplication says whether a script can have its processes send application messages.
func (a *Algorithm) HasApplication() bool {
	return slices.ContainsFunc(a.Inputs, func(in *process.Input) bool { return in.Application })
}

// OfApplication says whether messages of a type are the application's, and so no cost of the algorithm.
func (a *Algorithm) OfApplication(messageType string) bool {
	own := a.Problem.Application
	return messageType == process.AppType || own != nil && slices.Contains(own.Messages, messageType)
}

// Planned says whether a scenario's keys lay down its steps, so that it takes no script.
func (a *Algorithm) Planned() bool {
	return a.Problem.Application != nil && a.Problem.Application.Plan != nil
}

// A Rule is one numbered rule, as reasons cite it.
type Rule struct {
	ID   string // at most four characters
	Text string
	// Variant says that only a key which chooses other rules brings it in, so starters leave it out.
	Variant bool
}

// UsualRules are those that hold unless a key chooses others.
func (a *Algorithm) UsualRules() []Rule {
	return slices.DeleteFunc(slices.Clone(a.Rules), func(r Rule) bool { return r.Variant })
}

// A Mistake is one rule of an algorithm, got wrong as people really get it wrong.
type Mistake struct {
	Name string
	Rule string // the id of that rule
	Text string // what it does instead
	// SameAs names the choice of a key that gives the same runs, if there is one: "discard=false".
	SameAs string
	// Harmless says that it changes figures which students predict, such as timestamps, but nothing
	// that a program is judged on. Such a program is right, and passes its examination.
	Harmless bool
	// Check, if set, refuses a scenario whose keys choose other rules than the one that it gets wrong.
	Check func(c *process.Config) *Refusal
	New   world.Maker
}

// A Refusal says why a scenario cannot run.
type Refusal struct {
	Key, Problem, Fix string
}

// An Assumption is something that an algorithm's guarantees rest on.
type Assumption struct {
	Text string // such as "no process crashes"
	// Broken says how a run broke it, with the values that mattered, or is empty.
	Broken func(r *Run) string
}

// A Cost is a formula and its value for one run.
type Cost struct {
	Formula  string // such as "2(N−1) per entry"
	Working  string // the same with this run's numbers, if that helps: "2 × 2 × 2"
	Messages int
	AtMost   bool // a bound rather than the exact count
}

// Worked adds the working to a cost.
func (c Cost) Worked(format string, values ...any) Cost {
	c.Working = fmt.Sprintf(format, values...)
	return c
}

// Name is the formula without the numbers of any one run.
func (c Cost) Name() string {
	if c.AtMost {
		return "at most " + c.Formula
	}
	return c.Formula
}

// Sum is the formula with its working.
func (c Cost) Sum() string {
	if c.Working == "" {
		return c.Name()
	}
	return c.Name() + ": " + c.Working
}

func (c Cost) String() string { return fmt.Sprintf("%s = %d", c.Sum(), c.Messages) }

// An Act is an action in words: "ENTERS the critical section".
type Act struct {
	Text   string
	Remark string // what an onlooker knows about it, and the process does not
	Unseen bool   // the process knows none of it, so its own view leaves it out
}

// A Bound is a number under "explore" that keeps a search finite. It does nothing unless the
// scenario gives it.
type Bound struct {
	Name, Doc string
	// Assumption states the bound in a search's report. Its %v stands for the limit.
	Assumption string

	// Offer lets the search give a process an input of its own accord, whenever it returns one.
	// If the bound is Counted, the limit is on how many it gives in all, and given is how many so far.
	Offer   func(c *process.Config, r *process.Record, limit, given int) (*process.Input, process.Args)
	Counted bool
	// Passed says whether a process has gone beyond the limit. The search takes no such step.
	Passed func(r *process.Record, limit int) bool

	Least int // below it there would be nothing to search
	// SafetyOnly says that it cuts off the very runs that make no progress, so liveness cannot be checked.
	SafetyOnly bool
}
