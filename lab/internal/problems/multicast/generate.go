package multicast

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// multicasting writes a script with one multicast for each sender, at the tick that at gives it.
// The labels are in no order, so that sorting by them orders nothing.
func multicasting(d *spec.Dice, senders []Ref, at func(i int) int) (script []spec.Draft) {
	for i, label := range d.Values(len(senders)) {
		script = append(script, spec.Draft{"multicast": senders[i], "value": label, "at": at(i)})
	}
	return script
}

// drawTraffic has up to some number of senders make some multicasts within a spread of ticks.
func drawTraffic(senders, multicasts, spread int) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		turns := slices.Repeat(d.Order(n)[:min(senders, n)], multicasts)[:multicasts]
		return spec.Draft{"script": multicasting(d, turns, func(int) int { return d.Between(0, spread) })}
	}
}

// drawAnswers makes a chain of multicasts, each of which answers the one before. One member hears
// the chain backwards, so that it has to hold back all but the last to arrive.
func drawAnswers(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	listener, speakers := order[0], order[1:min(n, 5)]
	var links []spec.Draft
	for i, p := range speakers {
		links = append(links, spec.Draft{"from": p, "to": listener, "delay": 5 * (len(speakers) - i)})
	}
	turns := slices.Concat(speakers, speakers)[:len(speakers)+d.Between(0, 1)]
	return spec.Draft{"script": multicasting(d, turns, func(i int) int { return 2 * i }), "network": spec.Draft{"links": links}}
}

// drawLaggard lets one member multicast while it has yet to see a burst that the others have counted.
func drawLaggard(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	senders := append(slices.Repeat(order[:1], min(11, n+d.Between(2, 4))), order[1])
	slow := spec.Draft{"from": order[0], "to": order[1], "during": 0, "delay": 9}
	return spec.Draft{"ids": spec.Pick(d, "ascending", "descending"), "network": spec.Draft{"fifo": false, "links": []spec.Draft{slow}},
		"script": multicasting(d, senders, func(i int) int { return i / (len(senders) - 1) })}
}

// drawHalfSent crashes a sender in mid-multicast, and then each member that it reached as that one
// passes the message on. Others multicast too.
func drawHalfSent(recoveries bool) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		order := d.Order(n)
		var crashes []spec.Draft
		for i, p := range order[:d.Between(1, max(1, n-2))] {
			crash := spec.Draft{"process": p, "at": i, "reaches": order[i+1 : i+2]}
			if recoveries && d.OneIn(3) {
				crash["recover_at"] = i + d.Between(1, 4)
			}
			crashes = append(crashes, crash)
		}
		senders := []Ref{order[0], order[n-1], order[len(crashes)]}[:d.Between(1, 3)]
		return spec.Draft{"crashes": crashes, "script": multicasting(d, senders, func(i int) int { return i * d.Between(0, 3) })}
	}
}

// drawLoneSurvivor has everyone but the sender down, so that nobody passes its message back.
func drawLoneSurvivor(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	return spec.Draft{"crashes": []spec.Draft{{"process": order[1:]}}, "script": multicasting(d, order[:1], func(int) int { return 1 })}
}

// Without a crash, every algorithm gets each message to everyone.
var everyoneDelivers = []string{"agreement"}

// multicastGroups are the groups without crashes, in scenarios that also have the given keys.
func multicastGroups(keys ...spec.Draw) []spec.Group {
	runs := func(sizes []int, parts ...spec.Draw) spec.Generator {
		return spec.Generator{Draw: spec.Merge(slices.Concat([]spec.Draw{spec.ShuffledIDs}, keys, parts)...), Sizes: sizes, Demands: everyoneDelivers}
	}
	searches := func(sizes []int, parts ...spec.Draw) spec.Generator {
		g := runs(sizes, parts...)
		g.Search = true
		return g
	}
	return []spec.Group{
		{Name: "one sender", Doc: "one member multicasts a few messages", Tests: []spec.Generator{
			runs([]int{2, 3, 8}, drawTraffic(1, 1, 0)),
			runs([]int{2, 3, 4}, drawTraffic(1, 3, 6)),
		}},
		{Name: "several senders", Doc: "members multicast at the same time", Tests: []spec.Generator{
			runs([]int{2, 2, 3, 3, 4, 6}, drawTraffic(4, 4, 1)),
			searches([]int{2, 2, 2, 3}, drawTraffic(2, 2, 0)),
		}},
		{Name: "uneven delays", Doc: "an answer can arrive before its question", Tests: []spec.Generator{
			runs([]int{3, 3, 3, 4, 4, 5}, drawAnswers),
			runs([]int{2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5}, drawTraffic(4, 6, 10), spec.UnevenDelays),
		}},
		{Name: "reordering", Doc: "messages overtake each other on a link", Tests: []spec.Generator{
			runs([]int{2, 2, 3}, drawTraffic(1, 5, 1), spec.Reordering),
			runs([]int{2, 2, 3, 3, 3, 3, 4, 4}, drawTraffic(3, 7, 8), spec.Reordering),
			runs([]int{2, 2, 3}, drawLaggard),
			runs([]int{2}, drawTraffic(1, 12, 3), spec.Reordering),
			searches([]int{2}, drawTraffic(2, 3, 0), spec.Reordering),
		}},
	}
}

func senderCrashes(recoveries bool) spec.Group {
	return spec.Group{Name: "crashes", Doc: "a sender crashes halfway, and so do those that it reached", Tests: []spec.Generator{
		{Draw: drawHalfSent(recoveries), Sizes: []int{2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6}},
		{Draw: drawLoneSurvivor, Sizes: []int{2}},
		{Draw: spec.Merge(drawTraffic(1, 1, 0), spec.Always(spec.Draft{"explore": spec.Draft{"crashes": 2}})), Sizes: []int{4}, Search: true},
	}}
}

// eachMulticast bounds the messages of an algorithm in which none takes more than a formula says.
func eachMulticast(formula string, each func(r *Run) int) func(r *Run) spec.Cost {
	return func(r *Run) spec.Cost {
		return AtMost(each(r)*multicasts(r), formula+" per multicast").Worked("%d × %d", each(r), multicasts(r))
	}
}

func problemExam() spec.Exam { return spec.Exam{Groups: multicastGroups()[:3]} }

// directExam is that of basic and FIFO multicast, which send to each member once.
func directExam() spec.Exam {
	return spec.Exam{Groups: append(multicastGroups(), senderCrashes(true)), Bound: eachMulticast("N", func(r *Run) int { return r.N })}
}

func reliableMulticastExam() spec.Exam {
	// A process that recovers has forgotten what it passed on.
	return spec.Exam{Groups: append(multicastGroups(), senderCrashes(true)),
		Bound: eachMulticast("N from each member", func(r *Run) int { return r.N * (r.N + r.Recovered.Len()) })}
}

func causalMulticastExam() spec.Exam {
	return spec.Exam{Groups: append(multicastGroups(), senderCrashes(false)), Bound: eachMulticast("N−1", func(r *Run) int { return r.N - 1 })}
}

func sequencerMulticastExam() spec.Exam {
	absent := func(d *spec.Dice, n int) spec.Draft {
		order, up := d.Order(n), d.Between(1, n-1)
		return spec.Draft{"sequencer": order[0], "crashes": []spec.Draft{{"process": order[up:]}},
			"script": multicasting(d, order[:min(up, 4)], func(int) int { return d.Between(0, 3) })}
	}
	return spec.Exam{
		Groups: append(multicastGroups(spec.AnyProcess("sequencer")), spec.Group{Name: "absent members", Doc: "some are down from the start",
			Tests: []spec.Generator{{Draw: absent, Sizes: []int{2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 6}}}}),
		Bound: eachMulticast("2N", func(r *Run) int { return 2 * r.N }),
	}
}

// drawLateAgreement has a low agreed number arrive after a high one, with new data behind it. The
// largest number seen must not go back.
func drawLateAgreement(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	p, q := order[0], order[1]
	links := []spec.Draft{{"from": q, "to": p, "type": "data", "during": 1, "delay": 20},
		{"from": q, "to": p, "type": "agree", "during": 2, "delay": 10}, {"from": q, "to": q, "type": "agree", "during": 2, "delay": 10}}
	return spec.Draft{"script": multicasting(d, []Ref{q, q, p}, func(i int) int { return []int{0, 1, 3}[i] }),
		"network": spec.Draft{"fifo": false, "links": links}}
}

func isisMulticastExam() spec.Exam {
	groups := multicastGroups()
	reordering := &groups[len(groups)-1]
	reordering.Tests = append(reordering.Tests, spec.Generator{Draw: drawLateAgreement, Sizes: []int{2}, Demands: everyoneDelivers})
	return spec.Exam{Groups: groups, Bound: eachMulticast("3N", func(r *Run) int { return 3 * r.N })}
}
