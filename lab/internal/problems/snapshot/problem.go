// Package snapshot is the recording of a global state while the processes carry on (section 14.5.3).
package snapshot

import (
	"errors"
	"fmt"
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// Problem is to record a bank's balances and the money on its links, as they could have been at one moment.
var Problem = spec.Problem{
	Name: "snapshot", Title: "global snapshots",
	Inputs:  []*process.Input{order, begin},
	Outputs: []*process.Output{stateRecord, linkRecord},
	Recorder: world.Recorder{
		NewRecord:   func() any { return &record{Sent: map[Ref][]int{}, Got: map[Ref][]transfer{}, Links: map[Ref][]int{}} },
		Begin:       func(r *process.Record, c *Config, p Ref) { recordOf(r).Balance = c.Ints(balancesKey.Name)[p] },
		Application: &bank,
	},
	Properties: []*spec.Property{&consistent, &complete},
	Liveness:   &complete,
	Facts:      facts,
	Sweep:      []string{"time"},
	Exam:       problemExam,
	Searches: []string{"processes: 3\nbalances: [10, 10, 10]\nscript:\n  - {transfer: p1, to: p2, amount: 1}\n  - {snapshot: p2}\n" +
		"  - {transfer: p2, to: p3, amount: 2}\n  - {transfer: p1, to: p2, amount: 4}\n"},
	Picture:    picture,
	Practice:   practice,
	Algorithms: []*spec.Algorithm{&chandyLamportAlgorithm},
}

// A branch is a process of this problem.
type branch interface {
	OnTransfer(env *Env, to Ref, amount int)
	OnSnapshot(env *Env)
}

// A record has what really happened at a process, beside what the process says of it.
type record struct {
	Balance int
	Asked   bool // to begin a snapshot

	// These stop at the cut: the end of the step in which it records its state.
	Held int                // its balance
	Sent map[Ref][]int      // amounts, by receiver
	Got  map[Ref][]transfer // by sender

	// This is its part of the snapshot.
	Recorded bool
	State    int
	Closed   Set           // the senders whose link it has recorded
	Links    map[Ref][]int // those that were not empty
}

// Crash keeps all: a bank does not forget its money.
func (*record) Crash() {}

func recordOf(r *process.Record) *record { return r.Own.(*record) }

var (
	order = &process.Input{
		Name: "transfer", Doc: "who sends money",
		Guide: `This process has just sent money to another. The lab carries it, as a message of type "transfer" with the ` +
			`field amount. A transfer of more than the balance is skipped, and never comes here.`,
		Fields: []process.Key{
			{Name: "to", Shape: process.ProcessKey, Doc: "who gets it", Linked: true},
			{Name: "amount", Shape: process.IntKey, Min: 1, Doc: "how much", Guesses: []string{"value", "money", "sum"}},
		},
		Guesses: []string{"send", "pay"},
		Handle:  func(p process.Process, env *Env, args Args) { p.(branch).OnTransfer(env, args.Process(0), args.Int(1)) },
		Words:   func(c *Config, args Args) string { return c.Format("is to pay %v to %v", args[1], args[0]) },
	}
	begin = &process.Input{
		Name: "snapshot", Doc: "who begins the snapshot", Guide: "The process is told to begin the snapshot. Others may have begun it too.",
		Guesses: []string{"initiate", "initiator", "record"},
		Handle:  func(p process.Process, env *Env, _ Args) { p.(branch).OnSnapshot(env) },
		Note:    func(r *process.Record, _ Args) { recordOf(r).Asked = true },
		Words:   process.Saying("is told to take a snapshot"),
	}
)

var (
	stateRecord = &process.Output{
		Name: "record_state", Guide: "record this process's state, which is its balance, once",
		Fields: []process.Key{{Name: "balance", Shape: process.IntKey}}, Words: process.Saying("RECORDS its balance, %v"),
		Note: func(r *process.Record, args Args) (bool, error) {
			own := recordOf(r)
			if own.Recorded {
				return false, errors.New("it recorded its state twice\na run has one snapshot, even if several processes begin it")
			}
			own.Recorded, own.State, own.Held = true, args.Int(0), own.Balance
			return true, nil
		},
	}
	linkRecord = &process.Output{
		Name: "record_link", Guide: "record the amounts in transit on the link from a sender, oldest first; do so once for each, even if there are none",
		Fields: []process.Key{{Name: "sender", Shape: process.ProcessKey}, {Name: "amounts", Shape: process.DataKey, Like: []int(nil)}},
		Words: func(c *Config, args Args) string {
			return c.Format("RECORDS the link from %v as %v", args[0], amountsText(c, amountsOf(args)))
		},
		Note: func(r *process.Record, args Args) (bool, error) {
			own, from := recordOf(r), args.Process(0)
			if own.Closed.Has(from) {
				return false, errors.New("it recorded one link twice\nrecord each link once, when all that was in transit on it has come")
			}
			if own.Closed.Add(from); len(amountsOf(args)) > 0 {
				own.Links[from] = slices.Clone(amountsOf(args))
			}
			return true, nil
		},
	}
)

func amountsOf(link Args) []int { return link[1].([]int) }

func amountsText(c *Config, amounts []int) string {
	if len(amounts) == 0 {
		return "empty"
	}
	return c.Format("%v", amounts)
}

const (
	usualBalance = 100
	mostMoney    = 1_000_000_000 // so that any balance is a number that a program may give
)

var balancesKey = process.Key{
	Name: "balances", Shape: process.IntsKey, Doc: "the money that each process starts with",
	Told:    process.Told{Name: "balance", Doc: "the money that this process starts with", Own: true},
	Default: func(c *Config) any { return slices.Repeat([]int{usualBalance}, c.N) }, DefaultDoc: fmt.Sprint(usualBalance, " each"),
	Guesses: []string{"money", "account"},
}

func countLinks(c *Config) int {
	return process.Sum(Mapped(c.Everyone().Refs(), func(p Ref) int { return c.Outgoing(p).Len() }))
}
