package snapshot

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// drawBalances leaves enough for the transfers that a test depends on.
func drawBalances(d *spec.Dice, n int) spec.Draft {
	return spec.Draft{balancesKey.Name: spec.ForEach(n, func(Ref) any { return 10 * d.Between(2, 6) })}
}

func pay(d *spec.Dice, at int, from, to Ref) spec.Draft {
	return spec.Draft{"at": at, order.Name: from, "to": to, "amount": d.Between(1, 9)}
}

func start(at int, p Ref) spec.Draft { return spec.Draft{"at": at, begin.Name: p} }

func script(steps ...spec.Draft) spec.Draft { return spec.Draft{"script": steps} }

func drawStill(d *spec.Dice, n int) spec.Draft { return script(start(0, d.Process(n))) }

// drawSettled has money move both ways, and arrive before the snapshot begins.
func drawSettled(d *spec.Dice, n int) spec.Draft {
	who := d.Order(n)
	return script(pay(d, 0, who[0], who[1]), pay(d, 1, who[1], who[0]), start(3, who[0]))
}

// drawCrossing has two transfers cross the marker that comes the other way.
func drawCrossing(d *spec.Dice, n int) spec.Draft {
	who := d.Order(n)
	first, second := pay(d, 0, who[1], who[0]), pay(d, 1, who[1], who[0])
	second["amount"] = 1 + (first["amount"].(int)+d.IntN(8))%9 // another, so that their order shows
	return script(first, start(0, who[0]), second)
}

// drawTrailing has a transfer follow a marker, while its receiver still waits on a slow link.
func drawTrailing(d *spec.Dice, n int) spec.Draft {
	who := d.Order(n)
	draft := script(start(0, who[0]), pay(d, 0, who[0], who[1]), pay(d, 2, who[1], who[0]))
	if n > 2 {
		draft["network"] = spec.Draft{"links": []spec.Draft{{"from": who[2], "delay": d.Between(4, 6)}}}
	}
	return draft
}

// drawBusy has some processes begin amid transfers along the links of one of some topologies. Now and
// then a transfer is more than its sender has.
func drawBusy(beginners int, topologies ...string) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		topology, steps := spec.Pick(d, topologies...), []spec.Draft{}
		for range d.Between(n, 2*n) {
			from, to := drawLink(d, n, topology)
			step := pay(d, d.Between(0, 5), from, to)
			if steps = append(steps, step); d.OneIn(8) {
				step["amount"] = d.Between(30, 70)
			}
		}
		for range beginners {
			steps = append(steps, start(d.Between(1, 4), d.Process(n)))
		}
		draft := script(steps...)
		if topology != process.Complete {
			draft[process.TopologyKey] = topology
		}
		return draft
	}
}

func drawLink(d *spec.Dice, n int, topology string) (from, to Ref) {
	ends := d.Order(n)
	from, to = ends[0], ends[1]
	switch later := max(from, to); topology {
	case process.OneWayRing:
		return from, (from + 1) % Ref(n)
	case process.Line:
		from, to = later, later-1
	case process.Star:
		from, to = later, 0
	}
	if d.OneIn(2) {
		return to, from
	}
	return from, to
}

// drawTogether has two begin at once, and one of them told again.
func drawTogether(d *spec.Dice, n int) spec.Draft {
	who := d.Order(n)
	return script(pay(d, 0, who[0], who[1]), start(0, who[0]), start(0, who[1]), start(d.Between(1, 4), who[n-1]))
}

func drawSmall(d *spec.Dice, n int) spec.Draft {
	who := d.Order(n)
	return script(pay(d, 0, who[1], who[0]), start(0, who[0]), pay(d, 1, who[0], who[1]))
}

func problemExam() spec.Exam {
	test := func(draw spec.Draw, sizes ...int) spec.Generator {
		return spec.Generator{Draw: spec.Merge(drawBalances, draw), Sizes: sizes}
	}
	uneven := func(draw spec.Draw) spec.Draw { return spec.Merge(draw, spec.UnevenDelays) }
	return spec.Exam{Groups: []spec.Group{
		{Name: "nothing in transit", Doc: "no money is on its way during the snapshot", Tests: []spec.Generator{
			test(drawStill, 2, 3, 8), test(drawSettled, 2, 3),
		}},
		{Name: "money in transit", Doc: "transfers cross a marker", Tests: []spec.Generator{test(drawCrossing, 2, 3, 4)}},
		{Name: "money after a marker", Doc: "a transfer follows a marker on its link", Tests: []spec.Generator{test(drawTrailing, 2, 3, 4)}},
		{Name: "several begin", Doc: "they take one snapshot together", Tests: []spec.Generator{
			test(drawTogether, 2, 3), test(uneven(drawBusy(2, process.Complete)), 3, 4),
		}},
		{Name: "other topologies", Doc: "a one-way ring, a line and a star", Tests: []spec.Generator{
			test(uneven(drawBusy(1, process.OneWayRing)), 3, 5), test(uneven(drawBusy(1, process.Line, process.Star)), 3, 4, 6),
		}},
		{Name: "uneven delays", Doc: "many transfers, and every schedule of a few", Tests: []spec.Generator{
			test(uneven(drawBusy(1, process.Complete)), 2, 3, 3, 5),
			{Draw: spec.Merge(drawBalances, drawSmall), Sizes: []int{2, 3}, Search: true},
		}},
	}}
}

func chandyLamportExam() spec.Exam {
	return spec.Exam{Groups: problemExam().Groups, Fixed: []spec.Outcome{{Fact: "recorded"}, {Fact: "in_transit"}},
		Bound: func(r *Run) spec.Cost { return AtMost(countLinks(r.Config), "one marker on each link") }}
}
