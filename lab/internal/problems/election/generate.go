package election

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// drawStarters has up to some number of processes begin, each within a spread of ticks.
func drawStarters(least, most, spread int) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		return spec.Draft{"script": beginning(d, d.Order(n)[:d.Between(min(least, n), min(most, n))], spread)}
	}
}

func beginning(d *spec.Dice, starters []Ref, spread int) []spec.Draft {
	return Mapped(starters, func(p Ref) spec.Draft { return spec.Draft{"elect": p, "at": d.Between(0, spread)} })
}

// drawTwice tells each starter to begin again, during the election or long after it.
func drawTwice(d *spec.Dice, n int) spec.Draft {
	starters := d.Order(n)[:d.Between(1, 2)]
	return spec.Draft{"script": slices.Concat(beginning(d, starters, 0), beginning(d, starters, 2), beginning(d, starters, 6*n))}
}

// drawLatecomers tells each process to begin just after the largest id has passed it.
func drawLatecomers(_ *spec.Dice, n int) spec.Draft {
	script := []spec.Draft{{"elect": Ref(0)}}
	for p := 1; p < n; p++ {
		script = append(script, spec.Draft{"elect": Ref(p), "at": p + 1})
	}
	return spec.Draft{"ids": "descending", "script": script}
}

func problemExam() spec.Exam {
	with := func(parts ...spec.Draw) spec.Draw { return spec.Merge(append(parts, spec.ShuffledIDs)...) }
	everyone := drawStarters(8, 8, 0)
	return spec.Exam{Groups: []spec.Group{
		{Name: "one starter", Doc: "any one process begins", Tests: []spec.Generator{
			{Draw: with(drawStarters(1, 1, 0)), Sizes: []int{2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8}},
		}},
		{Name: "several starters", Doc: "some or all begin at once", Tests: []spec.Generator{
			{Draw: with(drawStarters(2, 4, 0)), Sizes: []int{2, 3, 3, 4, 4, 5, 7}},
			{Draw: spec.Merge(everyone, spec.Always(spec.Draft{"ids": "descending"})), Sizes: []int{3, 6}},
			{Draw: everyone, Sizes: []int{3, 6}},
			{Draw: with(everyone), Sizes: []int{3}, Search: true},
		}},
		{Name: "uneven delays", Doc: "some begin late, and some messages are slow", Tests: []spec.Generator{
			{Draw: with(drawStarters(2, 5, 10), spec.UnevenDelays), Sizes: []int{2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6}},
			{Draw: with(drawTwice), Sizes: []int{2, 2, 3, 3, 4}},
			{Draw: with(drawStarters(2, 2, 0)), Sizes: []int{4}, Search: true},
			{Draw: drawLatecomers, Sizes: []int{4}},
		}},
	}}
}

var whoIsElected = []spec.Outcome{{Fact: "elected"}}

func ringElectionExam() spec.Exam {
	reordering := spec.Group{Name: "reordering", Doc: "messages overtake each other on a link", Tests: []spec.Generator{
		{Draw: spec.Merge(drawStarters(2, 5, 3), spec.Reordering, spec.ShuffledIDs), Sizes: []int{2, 3, 3, 4, 4, 5, 6}},
		{Draw: spec.Merge(drawStarters(2, 3, 0), spec.Reordering, spec.ShuffledIDs), Sizes: []int{3}, Search: true},
	}}
	return spec.Exam{Groups: append(problemExam().Groups, reordering), Fixed: whoIsElected, Bound: ringBound}
}

// Each starter sends one message, and each message leads to one more at most.
func ringBound(r *Run) spec.Cost {
	each, starters := 3*r.N-1, len(Starters(r))
	bound := AtMost(each*starters, "3N−1 per starter").Worked("%d × %d", each, starters)
	if cost, applies := ringElectionCost(r); applies && cost.Messages < bound.Messages {
		return cost
	}
	return bound
}

// A field is the processes of a bully's election, from the highest id down, with the keys so far.
type field struct {
	spec.Draft
	ranked           []Ref
	longest, timeout int
}

// drawField draws ids, delays that are even or not, and timeouts that are long enough for them.
func drawField(d *spec.Dice, n int, even bool) field {
	f := field{Draft: spec.ShuffledIDs(d, n), ranked: d.Order(n), longest: d.Between(1, 4)}
	ids := f.Draft["ids"].(spec.ByProcess)
	slices.SortFunc(f.ranked, func(p, q Ref) int { return ids[q].(int) - ids[p].(int) })
	if f.Draft["network"] = (spec.Draft{"delay": f.longest}); !even {
		f.Draft["network"], f.longest = d.Network(n)
	}
	f.timeout = 2*f.longest + spec.Pick(d, 0, 0, 1, 4)
	f.Draft["timeout"], f.Draft["coordinator_timeout"] = f.timeout, 2*f.timeout+spec.Pick(d, 0, 0, 3)
	return f
}

// drawDeadCoordinator starts with the highest few down. A starter may suspect some of them.
func drawDeadCoordinator(mostStarters int, even bool) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		f := drawField(d, n, even)
		dead := f.ranked[:d.Between(1, max(1, n-2))]
		live := f.ranked[len(dead):]
		d.Shuffle(len(live), func(i, j int) { live[i], live[j] = live[j], live[i] })
		script := beginning(d, live[:d.Between(1, min(mostStarters, len(live)))], (mostStarters-1)*f.longest)
		for _, step := range script {
			if suspects := d.Some(dead); len(suspects) > 0 {
				step["suspects"] = suspects
			}
		}
		f.Draft["script"], f.Draft["crashes"] = script, []spec.Draft{{"process": dead}}
		if d.OneIn(2) {
			f.Draft["coordinator"] = dead[0]
		}
		return f.Draft
	}
}

// drawGap has the process next above the starter down, and those above that one up.
func drawGap(d *spec.Dice, n int) spec.Draft {
	f := drawField(d, n, true)
	starter := d.Between(min(2, n-1), n-1)
	f.Draft["script"], f.Draft["crashes"] = []spec.Draft{{"elect": f.ranked[starter]}}, []spec.Draft{{"process": f.ranked[max(0, starter-1)]}}
	return f.Draft
}

// drawTextbookCase draws the best or the worst case, whose messages the textbook counts.
func drawTextbookCase(best bool) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		f := drawField(d, n, true)
		start := spec.Draft{"elect": f.ranked[n-1]}
		if best {
			start = spec.Draft{"elect": f.ranked[1], "suspects": f.ranked[:1]}
		}
		f.Draft["script"], f.Draft["crashes"] = []spec.Draft{start}, []spec.Draft{{"process": f.ranked[0]}}
		return f.Draft
	}
}

// drawFalseHope crashes each would-be winner after it has answered and before it can announce, so
// that those below wait in vain and must begin again.
func drawFalseHope(d *spec.Dice, n int) spec.Draft {
	f := drawField(d, n, !d.OneIn(3))
	crashes := []spec.Draft{{"process": f.ranked[0]}}
	for _, p := range f.ranked[1:min(n-1, d.Between(2, 3))] {
		crashes = append(crashes, spec.Draft{"process": p, "at": f.longest + d.Between(1, f.timeout)})
	}
	f.Draft["crashes"] = crashes
	f.Draft["script"] = []spec.Draft{{"elect": spec.Pick(d, f.ranked[len(crashes):]...)}}
	return f.Draft
}

// drawSecondHope is a false hope with another process above the starter, so that the starter must not
// take the silence for its own victory.
func drawSecondHope(d *spec.Dice, n int) spec.Draft {
	f := drawField(d, n, true)
	f.Draft["crashes"] = []spec.Draft{{"process": f.ranked[0]}, {"process": f.ranked[1], "at": 2*f.longest + 1}}
	f.Draft["script"] = []spec.Draft{{"elect": f.ranked[n-1]}}
	return f.Draft
}

// drawComeback has a process recover when all is quiet, which leaves the outcome no freedom.
func drawComeback(d *spec.Dice, n int) spec.Draft {
	f := drawField(d, n, true)
	p := spec.Pick(d, f.ranked[0], d.Process(n))
	f.Draft["coordinator"] = f.ranked[0]
	f.Draft["crashes"] = []spec.Draft{{"process": p, "at": 1, "recover_at": 8 * f.timeout}}
	if p == f.ranked[0] {
		f.Draft["script"] = []spec.Draft{{"elect": f.ranked[n-1], "at": 2}}
	}
	return f.Draft
}

// drawSecondElection crashes the winner of an election when all is quiet, and holds another.
func drawSecondElection(d *spec.Dice, n int) spec.Draft {
	f := drawField(d, n, true)
	quiet := 8 * f.timeout
	f.Draft["crashes"] = []spec.Draft{{"process": f.ranked[0], "at": quiet}}
	f.Draft["script"] = []spec.Draft{{"elect": f.ranked[n-1]}, {"elect": spec.Pick(d, f.ranked[1:]...), "at": quiet + 1}}
	return f.Draft
}

func drawIncumbent(d *spec.Dice, n int) spec.Draft {
	f := drawField(d, n, true)
	f.Draft["coordinator"] = f.ranked[0]
	return f.Draft
}

func bullyExam() spec.Exam {
	field := func(even bool) spec.Draw {
		return func(d *spec.Dice, n int) spec.Draft { return drawField(d, n, even).Draft }
	}
	return spec.Exam{Fixed: whoIsElected, Bound: bullyBound, Groups: []spec.Group{
		{Name: "nobody is down", Doc: "one process begins, and the highest answers", Tests: []spec.Generator{
			{Draw: spec.Merge(field(true), drawStarters(1, 1, 0)), Sizes: []int{2, 2, 2, 3, 3, 3, 4, 6}},
		}},
		{Name: "dead coordinator", Doc: "the highest few, or one in the middle, are down, and may be suspected", Tests: []spec.Generator{
			{Draw: drawDeadCoordinator(1, true), Sizes: []int{2, 2, 3, 3, 3, 4, 4, 5, 8}},
			{Draw: drawTextbookCase(true), Sizes: []int{3, 5}},
			{Draw: drawTextbookCase(false), Sizes: []int{3, 4, 6}},
			{Draw: drawDeadCoordinator(1, true), Sizes: []int{3, 4}, Search: true},
			{Draw: drawGap, Sizes: []int{3, 4}},
		}},
		{Name: "several starters", Doc: "elections overlap, and delays are uneven", Tests: []spec.Generator{
			{Draw: drawDeadCoordinator(3, false), Sizes: []int{3, 3, 3, 4, 4, 4, 4, 5, 5, 7}},
			{Draw: spec.Merge(field(false), drawStarters(2, 4, 12)), Sizes: []int{2, 2, 3, 3, 3, 4, 4, 5}},
			{Draw: spec.Merge(field(true), drawTwice), Sizes: []int{2, 3, 4}},
			{Draw: spec.Merge(field(true), drawStarters(2, 2, 0)), Sizes: []int{3}, Search: true},
		}},
		{Name: "crash in mid-election", Doc: "a process answers, and crashes before it can announce", Tests: []spec.Generator{
			{Draw: drawFalseHope, Sizes: []int{3, 3, 3, 3, 4, 4, 4, 5, 6}},
			{Draw: drawSecondHope, Sizes: []int{4, 5}},
		}},
		{Name: "one after another", Doc: "a coordinator is in office, and then crashes or is outranked", Tests: []spec.Generator{
			{Draw: drawIncumbent, Sizes: []int{2, 4}, Outside: true},
			{Draw: drawSecondElection, Sizes: []int{2, 3, 4, 5}, Outside: true},
			{Draw: drawComeback, Sizes: []int{2, 2, 3, 3, 3, 4, 4, 6}, Outside: true},
		}},
	}}
}

// cascade bounds the messages that follow from one election. Each call can begin another election
// higher up, so there are at most 2^(N−1), each with its calls, answers and announcements.
func cascade(n int) int { return 3 * (n - 1) << min(n-1, 30) }

func bullyBound(r *Run) spec.Cost {
	if cost, applies := bullyCost(r); applies {
		return cost
	}
	// A crash in mid-election can make everyone begin again, and so can a recovery.
	begun := len(Starters(r)) + r.N*(r.Crashed.Minus(r.DownAtOnce).Len()+r.Recovered.Len())
	return AtMost(cascade(r.N)*begun, "3(N−1) × 2^(N−1) for each election begun").Worked("%d × %d", cascade(r.N), begun)
}

// watching draws a coordinator with heartbeats, then some trouble that is over by the tick that it
// returns, and runs until the last election must have ended.
func watching(even bool, trouble func(d *spec.Dice, f field, silence int) (over int)) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		f, period := drawField(d, n, even), d.Between(2, 5)
		silence := period + f.longest + spec.Pick(d, 0, 0, 2)
		f.Draft["period"], f.Draft["suspect_after"], f.Draft["coordinator"] = period, silence, f.ranked[0]
		f.Draft["until"] = trouble(d, f, silence) + 2*silence + 6*f.timeout + 3
		return f.Draft
	}
}

func inOffice(*spec.Dice, field, int) int { return 0 }

func vacant(_ *spec.Dice, f field, _ int) int {
	delete(f.Draft, "coordinator")
	return 0
}

func challenged(d *spec.Dice, f field, silence int) int {
	f.Draft["script"] = beginning(d, d.Order(len(f.ranked))[:d.Between(1, 2)], silence)
	return silence
}

func doubted(d *spec.Dice, f field, silence int) int {
	f.Draft["script"] = beginning(d, f.ranked[1:2], silence)
	return silence
}

// doubtedEarly has an election come and go before the first heartbeat, which would otherwise end it.
func doubtedEarly(_ *spec.Dice, f field, _ int) int {
	period := 2*f.longest + 2
	f.Draft["period"], f.Draft["suspect_after"], f.Draft["script"] = period, period+f.longest, []spec.Draft{{"elect": f.ranked[1]}}
	return period
}

// succession crashes one coordinator after another, some in mid-election.
func succession(d *spec.Dice, f field, silence int) (at int) {
	var crashes []spec.Draft
	for _, p := range f.ranked[:d.Between(1, min(3, len(f.ranked)-1))] {
		at += d.Between(0, 2*silence+f.timeout)
		crashes = append(crashes, spec.Draft{"process": p, "at": at})
	}
	f.Draft["crashes"] = crashes
	return at
}

// abdication crashes the coordinator alone.
func abdication(d *spec.Dice, f field, silence int) int {
	f.Draft["crashes"] = []spec.Draft{{"process": f.ranked[0], "at": d.Between(0, 2*silence)}}
	return 2 * silence
}

// falseHope has the third highest answer those below it, and crash while it waits for the second.
func falseHope(d *spec.Dice, f field, silence int) int {
	crashes := []spec.Draft{{"process": f.ranked[:min(2, len(f.ranked)-1)]}}
	if len(f.ranked) > 3 {
		crashes = append(crashes, spec.Draft{"process": f.ranked[2], "at": silence + d.Between(f.longest+1, f.timeout)})
	}
	f.Draft["crashes"] = crashes
	return silence + f.timeout
}

func returning(d *spec.Dice, f field, silence int) int {
	back := 2*silence + 6*f.timeout
	f.Draft["crashes"] = []spec.Draft{{"process": spec.Pick(d, f.ranked[0], d.Process(len(f.ranked))), "at": 1, "recover_at": back}}
	return back
}

// cutOff loses all of the coordinator's messages, twice, for long enough that it is replaced.
func cutOff(d *spec.Dice, f field, silence int) (at int) {
	var links []spec.Draft
	for range 2 {
		at += d.Between(silence, 2*silence)
		links = append(links, spec.Draft{"from": f.ranked[0], "lose": true, "during": []int{at, at + 2*silence}})
		at += 3 * silence
	}
	f.Draft["network"].(spec.Draft)["links"] = links
	return at
}

func heartbeatBullyExam() spec.Exam {
	suspicions := []spec.Outcome{{Fact: "false_suspicions"}}
	// Heartbeats mend a botched election in the end. Where so few take part that the rules can be read
	// in only one way, the ticks show it.
	whenElected := append([]spec.Outcome{{Fact: "elected", EveryTick: true}}, suspicions...)
	return spec.Exam{Fixed: whoIsElected, Bound: heartbeatBullyBound, Groups: []spec.Group{
		{Name: "all is well", Doc: "the first coordinator stays in office", Tests: []spec.Generator{
			{Draw: watching(false, inOffice), Sizes: []int{2, 2, 3, 4, 8}, Fixed: suspicions},
		}},
		{Name: "elections", Doc: "there is no first coordinator, or someone challenges it", Tests: []spec.Generator{
			{Draw: watching(false, vacant), Sizes: []int{2, 3, 3, 4, 5}, Fixed: suspicions},
			{Draw: watching(false, challenged), Sizes: []int{2, 2, 3, 3, 4, 4, 5}, Fixed: suspicions},
			{Draw: watching(true, vacant), Sizes: []int{2}, Fixed: whenElected},
			{Draw: watching(true, doubted), Sizes: []int{2, 2}, Fixed: whenElected},
			{Draw: watching(true, doubtedEarly), Sizes: []int{2}, Fixed: whenElected},
		}},
		{Name: "crashes", Doc: "one coordinator after another crashes", Tests: []spec.Generator{
			{Draw: watching(true, succession), Sizes: []int{2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5}, Fixed: suspicions},
			{Draw: watching(true, abdication), Sizes: []int{2, 3, 3}, Fixed: whenElected},
			{Draw: watching(true, falseHope), Sizes: []int{4, 4, 5}},
			{Draw: watching(false, succession), Sizes: []int{3, 3, 3, 3, 4, 4, 4, 4, 5, 7}},
		}},
		{Name: "comebacks", Doc: "a process recovers, or a silent coordinator is heard again", Tests: []spec.Generator{
			{Draw: watching(true, returning), Sizes: []int{3, 3, 4, 5}, Outside: true},
			{Draw: watching(true, returning), Sizes: []int{2, 2, 2}, Outside: true, Fixed: whenElected},
			{Draw: watching(true, cutOff), Sizes: []int{2, 2, 2}, Outside: true, Fixed: whenElected},
		}},
	}}
}

func heartbeatBullyBound(r *Run) spec.Cost {
	beats := r.Time / r.Int("period")
	if r.Process("coordinator") != Nobody && r.Crashed.Empty() && r.Lost == 0 && len(Starters(r)) == 0 {
		return AtMost((r.N-1)*beats, "N−1 per period").Worked("%d × %d", r.N-1, beats)
	}
	begun := len(Starters(r)) + r.N*(1+r.Crashed.Len()+r.Recovered.Len()+r.Lost)
	return AtMost(r.N*(r.N-1)/2*beats+cascade(r.N)*begun, "N(N−1)/2 per period, and 3(N−1) × 2^(N−1) for each election begun")
}
