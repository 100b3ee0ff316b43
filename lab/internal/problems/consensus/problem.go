// Package consensus is agreement on one of the values proposed (section 15.5).
package consensus

import (
	"errors"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// Problem is for all correct processes to decide the same.
var Problem = CorrectProcesses.Agreeing(spec.Problem{
	Name: "consensus", Title: "consensus",
	Exam: problemExam, Open: open,
	Searches: []string{
		"processes: 3\nproposals: [u, v, v]\n",
	},
	Picture:  Picture,
	Optional: []*spec.Property{&uniformAgreement},
	Practice: practice,
	Algorithms: []*spec.Algorithm{&majorityConsensusAlgorithm, &totalOrderConsensusAlgorithm, &floodingConsensusAlgorithm,
		&paxosAlgorithm, &benOrAlgorithm},
}, CorrectProcesses.Bound("if all but the traitors proposed one value, no correct process decides another", commonProposal))

// open gives a program's own algorithm the proposals, and the number of faults to allow for.
func open(bare *spec.Algorithm) {
	bare.Keys = []process.Key{ProposalsKey, FaultsKey("f, the crashes or traitors that it is meant to survive",
		"the number of traitors, at least 1", func(c *Config) int { return max(1, c.TraitorCount) })}
}

// A Record is what a process has decided.
type Record struct {
	Decided Value `var:"decided"` // empty until it does
	Phase   int   // that it has reached, in an algorithm that tells of its phases
}

// Decided returns what a record shows to be decided, or nothing.
func Decided(r *process.Record) Value { return r.Own.(*Record).Decided }

// NewDecision declares the output that decides, for a value of some shape.
func NewDecision(shape process.Shape, guide string) *process.Output {
	return &process.Output{
		Name: "decide", Fields: []process.Key{{Name: "value", Shape: shape}}, Guide: guide, Decides: true, Everywhere: true,
		Words: process.Saying("DECIDES %v"),
		Note: func(r *process.Record, args Args) (bool, error) {
			if Decided(r) != "" {
				return false, errors.New("it decided a second time: a process decides once")
			}
			r.Own.(*Record).Decided = args.Value(0)
			return true, nil
		},
	}
}

// Decision decides one value.
var Decision = NewDecision(process.ValueKey, "decide, once; a value is text")

// Decide decides, once and for all.
func Decide(env *Env, v Value) { env.Output(Decision, v) }

// ProposalsKey gives each process its value.
var ProposalsKey = process.Key{
	Guesses: []string{"value", "input", "vote", "initial_value", "propose"},
	Name:    "proposals", Shape: process.ValuesKey, Doc: "the value that each process proposes",
	Told: process.Told{Name: "proposal", Doc: "the value that this process proposes", Own: true},
}

// Proposals lists them by Ref.
func Proposals(c *Config) []Value { return c.Values(ProposalsKey.Name) }

func commonProposal(v *View) (Value, string) {
	var common Value
	for p, proposal := range Proposals(v.Config) {
		if v.Traitors.Has(Ref(p)) {
			continue
		}
		if common != "" && proposal != common {
			return "", ""
		}
		common = proposal
	}
	if v.Traitors.Empty() {
		return common, "everyone proposed " + string(common)
	}
	return common, "every loyal process proposed " + string(common)
}
