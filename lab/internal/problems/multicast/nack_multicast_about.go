package multicast

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

var nackMulticastAlgorithm = RunBy[nackMulticast](spec.Algorithm{
	Name:    "nack-multicast",
	Title:   "Reliable multicast with negative acknowledgements",
	Section: "15.4.2",
	Summary: "Nobody acknowledges a message on its own. Each multicast says what its sender has delivered, and a " +
		"member that finds a gap asks for the missing message. That is cheap, but a loss is noticed only when a " +
		"later message arrives, so agreement needs the multicasts to go on for ever.",
	Rules: []spec.Rule{
		{ID: "NM1", Text: "To multicast, give the message one's next number, from 1, and deliver it. Send it to all others with " +
			"acknowledgements: the number of the last message delivered from each process."},
		{ID: "NM2", Text: "Deliver a message whose number is the next from its origin, and any held back that then are. Discard one " +
			"that has come before, and hold back any other. Keep a copy of each one delivered."},
		{ID: "NM3", Text: "Then, for each message that the acknowledgements cover and that has not come, send one nack to the " +
			"process that they came from."},
		{ID: "NM4", Text: "Answer a nack with a repair: the copy, with its origin and number but no acknowledgements."},
	},
	Messages:    []string{"data", "nack", "repair"},
	Costs:       []string{"N−1 messages per multicast, each with N numbers", "2 more each time that a gap is noticed"},
	Mistakes:    nackMulticastMistakes,
	Unpromised:  []string{"agreement", "causal_order", "total_order"},
	Assumptions: []Assumption{NoRecoveries},
	Cost: func(r *Run) (spec.Cost, bool) {
		cost, applies := perMulticast("N−1", func(n int) int { return n - 1 })(r)
		return cost, applies && r.Uniform
	},
	Exam: nackMulticastExam,
})

func (p *nackMulticast) Init(c *Config, _ Ref) {
	p.Latest, p.Kept = make([]int, c.N), make([][]Value, c.N)
}

// drawGaps loses some early multicasts on their way to one member. The last gets through, from a
// member that has them all, whether or not it was their origin.
func drawGaps(d *spec.Dice, n int) spec.Draft {
	order, count := d.Order(n), d.Between(2, 5)
	senders := make([]Ref, count+1)
	for i := range senders {
		senders[i] = order[d.Between(1, min(n-1, 2))]
	}
	first := d.Between(0, count-1)
	loss := spec.Draft{"to": order[0], "type": "data", "during": []int{4 * first, 4 * d.Between(first, count-1)}, "lose": true}
	return spec.Draft{"script": multicasting(d, senders, func(i int) int { return 4 * i }), "network": spec.Draft{"links": []spec.Draft{loss}}}
}

func nackMulticastExam() spec.Exam {
	twice := spec.Always(spec.Draft{"network": spec.Draft{"fifo": false, "delay": spec.Draft{"min": 1, "max": 6},
		"links": []spec.Draft{{"type": "data", "duplicate": true}}}})
	return spec.Exam{
		Groups: append(multicastGroups(), spec.Group{Name: "loss", Doc: "messages are lost or copied, and a later one shows the gap",
			Tests: []spec.Generator{
				{Draw: drawGaps, Sizes: []int{2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 6}, Demands: everyoneDelivers},
				{Draw: spec.Merge(drawTraffic(2, 5, 3), twice), Sizes: []int{2, 2, 3, 3}, Demands: everyoneDelivers},
			}}),
		Fixed: []spec.Outcome{{Fact: "messages"}},
	}
}
