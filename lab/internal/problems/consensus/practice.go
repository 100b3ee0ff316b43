package consensus

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// AskDecision asks what one process decides.
var AskDecision = spec.Ask{Fact: "decisions.*", Text: "What does %v decide?", Null: true,
	Form: "Give a value, or type bottom for ⊥, or none if it never decides."}

func drawDigits(d *spec.Dice, n int) spec.Draft {
	digits := d.Perm(9)
	return spec.Draft{"proposals": spec.ForEach(n, func(p Ref) any { return digits[p] + 1 })}
}

// drawCutShort crashes a process as it first sends, in a run that may have a round too few.
func drawCutShort(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	return spec.Draft{"faults": d.Between(0, 1), "crashes": []spec.Draft{{"process": order[0], "at": 0, "reaches": order[1:d.Between(1, n-1)]}}}
}

func drawTwoFaced(d *spec.Dice, n int) spec.Draft {
	order, values := d.Order(n), d.Values(2)
	return spec.Draft{"proposals": d.Each(n, values...), "traitors": spec.ByProcess{order[0]: d.Split(order[1:], values...)}}
}

// drawRivalBallots has two processes propose, the second within some ticks of the first.
func drawRivalBallots(gap int) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		order, values := d.Order(n), spec.Pick(d, []string{"x", "y"}, []string{"y", "x"}, []string{"red", "blue"}, []string{"blue", "red"})
		return spec.Draft{"script": []spec.Draft{{"propose": order[0], "value": values[0]},
			{"propose": order[1], "value": values[1], "at": d.Between(0, gap)}}}
	}
}

// drawAbandoned has the first proposer crash as it sends accept, so that the second may or may not hear of its value.
func drawAbandoned(d *spec.Dice, n int) spec.Draft {
	draft := drawRivalBallots(0)(d, n)
	script := draft["script"].([]spec.Draft)
	script[1]["at"] = d.Between(3, 4)
	draft["crashes"] = []spec.Draft{{"process": script[0]["propose"], "at": 2, "reaches": d.Some(d.Order(n))}}
	return draft
}

func drawAnyBits(d *spec.Dice, n int) spec.Draft { return spec.Draft{"proposals": d.Each(n, "0", "1")} }

func practice(a *spec.Algorithm) spec.Practice {
	p, sizes := spec.Practice{Asks: []spec.Ask{AskDecision, AskDecision, spec.AskMessages}}, []int{3, 3, 4}
	switch a.Name {
	case "majority-consensus":
		p.Scenarios = []spec.Generator{
			{Draw: drawProposals(3), Sizes: []int{3, 4, 5}},
			{Draw: drawTwoFaced, Sizes: sizes},
			spec.Puzzle([]int{3}, spec.Draft{"traitors": 1, "check": []string{"agreement"}}, drawNarrow(1)),
			spec.Puzzle([]int{2, 3, 3}, spec.Draft{"crashes": 1}, drawProposals(2)),
		}
	case "flooding-consensus":
		p.Asks = append(p.Asks, spec.Ask{Fact: "at.*.state.*.known", Text: "At the end of tick %v, which values does %v know?"})
		p.Scenarios = []spec.Generator{
			{Draw: spec.Merge(drawDigits, drawCutShort), Sizes: sizes},
			spec.Puzzle([]int{3}, spec.Draft{"crashes": 1}, drawDigits, spec.Always(spec.Draft{"faults": 0})),
		}
	case "paxos":
		p.Note = "Every process is an acceptor. A ballot is (round, proposer's id)."
		p.Asks = []spec.Ask{
			{Fact: "chosen", Text: "Which value is chosen?", Form: "Give the value, or type none."},
			{Fact: "at.*.state.*.promised", Text: "At the end of tick %v, what is the highest ballot that %v has promised?",
				Form: "Give its round and then its id, with a comma."},
			{Fact: "at.*.state.*.accepted_value", Text: "At the end of tick %v, what is the last value that %v has accepted?",
				Form: "Give the value, or type none.", Null: true},
			spec.AskSent,
		}
		p.Scenarios = []spec.Generator{{Draw: drawRivalBallots(3), Sizes: []int{2, 3, 3, 3, 3, 3}}, {Draw: drawAbandoned, Sizes: []int{3}}}
		for _, mistake := range []string{"ignores-accepted", "accepts-below-promise"} {
			p.Scenarios = append(p.Scenarios, spec.Puzzle([]int{2, 3, 3}, spec.Draft{}, drawRivalBallots(0), spec.Always(spec.Draft{"mistake": mistake})))
		}
	case "ben-or":
		p.Note = "A report or a proposal has its phase, and then its value."
		p.Asks = []spec.Ask{
			{Fact: "decisions.*", Text: "What does %v decide?", Form: "Answer 0 or 1."},
			{Fact: "phases", Text: "In which phase does a process first decide?"},
			spec.AskSent,
		}
		p.Scenarios = []spec.Generator{{Draw: drawAnyBits, Sizes: []int{2, 2, 3}}, {Draw: spec.Merge(drawAnyBits, spec.SlowLink), Sizes: []int{3}}}
		for _, mistake := range []string{"majority-of-heard", "decides-on-one"} {
			p.Scenarios = append(p.Scenarios, spec.Puzzle([]int{3}, spec.Draft{"phases": 2}, drawAnyBits, spec.Always(spec.Draft{"mistake": mistake})))
		}
	}
	return p
}
