package generals

import (
	"coordlab/lab/internal/problems/consensus"
	"coordlab/lab/internal/spec"
)

// DrawOrders draws two orders that a general could give, and a third that is neither.
func DrawOrders(d *spec.Dice) []string {
	orders := []string{"attack", "retreat", "wait"}
	d.Shuffle(len(orders), func(i, j int) { orders[i], orders[j] = orders[j], orders[i] })
	return orders
}

// drawPlot has one traitor, who is the commander as often as not.
func drawPlot(d *spec.Dice, n int) spec.Draft {
	order, values := d.Order(n), DrawOrders(d)
	c := Camp{spec.Draft{"commander": order[0], "value": values[0], "faults": 1}, order, values}
	if d.OneIn(3) {
		c.Draft["default"] = "retreat"
	}
	c.Betray(d, order[d.IntN(2):][:1], order[1:], spec.Pick[Lie](d, Dividing, Dividing, Withholding, Confusing))
	return c.Draft
}

// drawOutwitted lets the adversary pick a traitor among generals that are to survive f.
func drawOutwitted(f int) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		values := DrawOrders(d)
		return spec.Draft{"commander": d.Process(n), "value": values[0], "faults": f, "explore": spec.Draft{"traitors": 1, "values": values[:2]}}
	}
}

// Notation explains the generals' messages.
const Notation = `A message has ids and then a value: j:i:v reads "j says i says v".`

func practice(a *spec.Algorithm) spec.Practice {
	p := spec.Practice{
		Scenarios: []spec.Generator{
			{Draw: drawPlot, Sizes: []int{3, 4, 4, 4, 4, 5}},
			{Draw: drawOutwitted(0), Sizes: []int{3, 3, 4}, Search: true},
		},
		Note: Notation,
		Asks: []spec.Ask{consensus.AskDecision, consensus.AskDecision, spec.AskMessages},
	}
	if a.Name == "byzantine" {
		p.Scenarios = append(p.Scenarios, spec.Generator{Draw: drawOutwitted(1), Sizes: []int{3}, Search: true})
	}
	return p
}
