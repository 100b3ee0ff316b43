package consensus

import (
	"slices"

	"coordlab/lab/internal/problems/multicast"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var totalOrderConsensusAlgorithm = RunBy[totalOrderConsensus](spec.Algorithm{
	Name:    "total-order-consensus",
	Title:   "Consensus on totally ordered multicast",
	Section: "15.5.1",
	Summary: "Everyone multicasts a proposal in total order, here by a sequencer, and decides the first " +
		"that it delivers. So reliable, totally ordered multicast is at least as hard as consensus: this " +
		"is only as fault tolerant as the multicast under it.",
	Rules: slices.Concat(
		[]spec.Rule{{ID: "TC1", Text: "Send one's proposal to every member, oneself included. It goes by its proposer's name: m_p2 is p2's proposal."}},
		multicast.SequencerRules,
		[]spec.Rule{{ID: "TC2", Text: "Decide the first proposal that is delivered."}}),
	Messages:    []string{"propose", "order"},
	Keys:        []process.Key{ProposalsKey, multicast.SequencerKey},
	Costs:       []string{"N multicasts of 2N messages each"},
	Mistakes:    totalOrderConsensusMistakes,
	Exam:        totalOrderConsensusExam,
	Assumptions: []Assumption{multicast.SequencerStaysUp, NoLoss},
	Cost: func(r *Run) (spec.Cost, bool) {
		return Exactly(2*r.N*r.N, "2N²").Worked("2 × %d × %d", r.N, r.N), Undisturbed(r)
	},
})

func (p *totalOrderConsensus) Init(*Config, Ref) { p.Next, p.Proposals = 1, map[Value]Value{} }
