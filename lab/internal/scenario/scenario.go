// Package scenario turns YAML into a checked scenario.
package scenario

import (
	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

// A Scenario is a checked scenario, with its defaults filled in. Nothing changes it once it is
// read, so runs may share it.
type Scenario struct {
	Source       yamldoc.Node
	Title, About string
	Algorithm    *process.Algorithm
	Config       *process.Config
	Seed         uint64
	Network      Network

	// Script has one step per process and entry, in file order. "all" is in process order.
	Script  []Step
	Crashes []Crash

	Traitors process.Set
	Lies     map[process.Ref]*Lies // by traitor; nil for one whose entry is {}
	// Values lists each value that the scenario names, for random traitors and the explorer: the
	// commander's or the proposals, those in lies, explore.values, and the default unless it is ⊥.
	Values []process.Value

	Schedule []Step
	Repeat   []Step // the loop that ends the schedule, if any
	Until    int    // the last tick that runs, or Never
	Expect   []Expectation
	Explore  Explore

	// Generators lists the generator words that the file used, such as descending or projective.
	Generators []string
}

// Never stands for a tick that does not come.
const Never = -1

// Network says how messages travel.
type Network struct {
	Delay      Delay
	FIFO       bool
	Links      []Link
	Partitions []Partition
}

// A Delay is drawn from Min to Max. They are equal where it is fixed.
type Delay struct{ Min, Max int }

// A Span of ticks includes both ends.
type Span struct{ First, Last int }

// A Link overrides the delay or the loss of the messages that it matches.
type Link struct {
	From, To process.Set // empty matches everyone
	Types    []string    // empty matches every type
	During   *Span
	Delay    *Delay
	Lose     *bool
}

// A Partition loses the messages sent from one group to another.
type Partition struct {
	Group  []int // by Ref; 0 for the processes in no group
	During *Span
}

// A Step is an entry of the script or the schedule, and any choice that the explorer makes.
type Step struct {
	Kind    process.Kind
	Process process.Ref // who takes it; for Deliver and Lose, the receiver
	Peer    process.Ref // Deliver, Lose ("lose: p1 -> p2"): the sender. Send: the receiver
	Nth     int         // Deliver, Lose: which message on the link, the oldest being 1
	Timer   string      // Timeout; empty if the file names none

	Suspects process.Set // Elect
	// Label names a multicast: {multicast: p1, value: hello}. Labels are unique in a script, and are
	// m1, m2, ... in file order by default. In a schedule it may be empty: the next scripted one.
	Label process.Value

	At   int // script only
	Hold int // Request; in a schedule the matching script entry's counts, if there is one

	Reaches *process.Set // schedule only: it crashes during this step
	Says    *Lies        // schedule only: this step's lies, which come before the traitor's entry

	Source yamldoc.Node // absent for a step that was not read from a file
}

// A Crash is an entry of crashes. One process's entries do not overlap.
type Crash struct {
	Process   process.Ref
	At        int
	Reaches   *process.Set // if set, it crashes in mid-step
	RecoverAt int          // later than At, or Never
}

// Words that a traitor's entry can have in place of a value.
const (
	Silent process.Value = "silent"
	Random process.Value = "random"
)

// Lies is a traitor's entry.
type Lies struct {
	To  map[process.Ref]Lie
	All *Lie // for everyone not in To
}

// A Lie says what the messages to one receiver carry: a value, Silent or Random.
type Lie struct {
	Every  process.Value // if it is not empty, for every message
	Chains []Chain       // otherwise for these, and the rest are honest
}

// A Chain is one item in the says notation. 3:1:u has the path p1, p3.
type Chain struct {
	Path  process.Path
	Value process.Value
}

// An Expectation is an entry of expect. The lab checks the fact's name.
type Expectation struct {
	Fact       string
	Key, Value yamldoc.Node
}

// Explore widens the explorer's search.
type Explore struct {
	Check        []yamldoc.Node // property names, which the lab checks; nil for the default
	Crashes      int
	Traitors     int
	Values       []process.Value // as written, or else Scenario.Values
	Asynchronous bool
}
