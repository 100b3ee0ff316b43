package commit

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// serverName stands for the coordinator in a draft, which has Refs only for the participants.
const serverName = "coordinator"

func drawRefusals(d *spec.Dice, n int) spec.Draft {
	votes := spec.ByProcess{}
	for _, p := range d.Order(n)[:d.Between(1, min(n, 2))] {
		votes[p] = string(no)
	}
	return spec.Draft{"votes": votes}
}

// drawVotes has everyone willing two times in three.
func drawVotes(d *spec.Dice, n int) spec.Draft {
	if d.OneIn(3) {
		return drawRefusals(d, n)
	}
	return spec.Draft{}
}

// drawCrash crashes a process at a step of the protocol, when every message takes a tick. It may
// come back once every timer has run out.
func drawCrash(ofCoordinator, recovers bool) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		crash := spec.Draft{"process": d.Process(n), "at": d.Between(0, 3)}
		if ofCoordinator {
			crash = spec.Draft{"process": serverName, "at": spec.Pick(d, 0, 2, 2, 2)}
			if !d.OneIn(4) {
				crash["reaches"] = d.Some(d.Order(n))
			}
		}
		if recovers {
			crash["recover_at"] = d.Between(9, 12)
		}
		return spec.Draft{"crashes": []spec.Draft{crash}}
	}
}

// drawLoss loses one of a participant's three messages.
func drawLoss(d *spec.Dice, n int) spec.Draft {
	tick := d.Between(0, 2)
	link := spec.Draft{"to": d.Process(n), "during": []int{tick, tick}, "lose": true}
	if tick == 1 {
		link = spec.Draft{"from": link["to"], "during": link["during"], "lose": true}
	}
	return spec.Draft{"network": spec.Draft{"links": []spec.Draft{link}}}
}

func problemExam() spec.Exam {
	decides, anyTiming := []string{termination.Name}, spec.Always(spec.Draft{"explore": spec.Draft{"timing": "asynchronous"}})
	small, all := []int{2, 2, 2, 3, 3, 3, 3, 4}, []int{2, 2, 3, 3, 4, 8}
	return spec.Exam{Groups: []spec.Group{
		{Name: "all vote yes", Doc: "nothing fails", Tests: []spec.Generator{
			{Draw: spec.Always(spec.Draft{}), Sizes: []int{2, 3, 8}, Demands: decides},
			{Draw: spec.UnevenDelays, Sizes: all, Demands: decides},
		}},
		{Name: "some vote no", Doc: "one or two participants cannot commit", Tests: []spec.Generator{
			{Draw: spec.Merge(drawRefusals, spec.UnevenDelays), Sizes: all, Demands: decides},
		}},
		{Name: "a participant crashes", Doc: "before or after its vote, and it may recover", Tests: []spec.Generator{
			{Draw: spec.Merge(drawVotes, drawCrash(false, false)), Sizes: small, Demands: decides},
			{Draw: spec.Merge(drawVotes, drawCrash(false, true)), Sizes: slices.Concat(small, small), Demands: decides},
		}},
		{Name: "the coordinator crashes", Doc: "even halfway through a multicast, and it may recover", Tests: []spec.Generator{
			{Draw: spec.Merge(drawVotes, drawCrash(true, false)), Sizes: small},
			{Draw: spec.Merge(drawVotes, drawCrash(true, true)), Sizes: slices.Concat(small, small), Demands: decides},
		}},
		{Name: "lost and late messages", Doc: "a message is lost, or a timer fires at any moment", Tests: []spec.Generator{
			{Draw: spec.Merge(drawVotes, drawLoss), Sizes: slices.Concat(small, small), Demands: decides},
			{Draw: anyTiming, Sizes: []int{2}, Search: true},
			{Draw: spec.Merge(drawRefusals, anyTiming), Sizes: []int{2}, Search: true},
		}},
	}}
}

func twoPhaseCommitExam() spec.Exam {
	return spec.Exam{Groups: problemExam().Groups, Fixed: []spec.Outcome{{Fact: "decisions"}}, Bound: func(r *Run) spec.Cost {
		if cost, applies := r.Algorithm.Cost(r); applies {
			return AtMost(cost.Messages, cost.Formula)
		}
		asked := 1
		if r.Flag(askPeersKey) {
			asked = r.N
		}
		recoveries := r.Count(process.Recover)
		return AtMost(3*r.N+2*asked*(r.N+recoveries)+r.N*recoveries, "3N, with the questions, answers and decisions that timeouts and recoveries add")
	}}
}
