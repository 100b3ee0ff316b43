package register

import (
	"slices"
	"strconv"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

type entries = []spec.Draft

func writing(at int, p Ref, value string) spec.Draft {
	return spec.Draft{"at": at, "write": p, "value": value}
}

func reading(at int, p Ref) spec.Draft { return spec.Draft{"at": at, "read": p} }

// slow is a delay that outlasts whatever else an aimed scenario does meanwhile.
const slow = 40

func slowLink(from, to Ref) spec.Draft { return spec.Draft{"from": from, "to": to, "delay": slow} }

func slowDuring(from, to Ref, first, last int) spec.Draft {
	return spec.Draft{"from": from, "to": to, "delay": slow, "during": []int{first, last}}
}

func scenario(script, links entries) spec.Draft {
	return spec.Draft{"script": script, "network": spec.Draft{"links": links}}
}

// cast picks three processes, which differ if there are as many.
func cast(d *spec.Dice, n int) (a, b, c Ref) {
	order := d.Order(n)
	return order[0], order[1], order[2%n]
}

// drawTurns reads, writes and reads again, with time for each operation to end before the next.
func drawTurns(d *spec.Dice, n int) spec.Draft {
	script := entries{reading(0, d.Process(n))}
	for _, value := range d.Values(2) {
		at := slow * len(script)
		script = append(script, writing(at, d.Process(n), value), reading(at+slow, d.Process(n)))
	}
	return spec.Draft{"script": script}
}

// drawMany has more than nine writes, since their numbers then sort in another order as text.
func drawMany(d *spec.Dice, n int) spec.Draft {
	var script entries
	for i := range 11 {
		script = append(script, writing(5*i, d.Process(n), "v"+strconv.Itoa(i)))
	}
	return spec.Draft{"script": append(script, reading(60, d.Process(n)))}
}

// drawOverlap has writes and reads at nearly the same time, and then two more reads.
func drawOverlap(d *spec.Dice, n int) spec.Draft {
	var script entries
	order := d.Order(n)
	for i, value := range d.Values(d.Between(2, 3)) {
		script = append(script, writing(d.Between(0, 1), order[i%n], value), reading(d.Between(0, 9), d.Process(n)))
	}
	return spec.Draft{"script": append(script, reading(2*slow, order[0]), reading(3*slow, order[1]))}
}

// drawCrashes crashes as many processes as may be spared, some of them in mid-send.
func drawCrashes(spared func(n int) int, recovers bool) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		crashes := entries{}
		for _, p := range d.Order(n)[:spared(n)] {
			at := d.Between(1, 6)
			crash := spec.Draft{"process": p, "at": at}
			if d.OneIn(2) {
				crash["reaches"] = d.Some(d.Order(n))
			}
			if recovers {
				crash["recover_at"] = at + d.Between(1, 3)
			}
			crashes = append(crashes, crash)
		}
		return spec.Draft{"crashes": crashes}
	}
}

func minority(n int) int  { return (n - 1) / 2 }
func allButOne(n int) int { return n - 1 }

func duplicating(*spec.Dice, int) spec.Draft {
	return spec.Draft{"network": spec.Draft{"delay": spec.Draft{"min": 1, "max": 4}, "links": entries{{"duplicate": true}}}}
}

// repeatingRequests lets the copy of a request come after the first has been answered.
func repeatingRequests(*spec.Dice, int) spec.Draft {
	link := spec.Draft{"type": request{}.Type(), "duplicate": true, "delay": spec.Draft{"min": 1, "max": 15}}
	return spec.Draft{"network": spec.Draft{"links": entries{link}}}
}

// drawSearch has two writers, of which the second then reads.
func drawSearch(d *spec.Dice, n int) spec.Draft {
	a, b, _ := cast(d, n)
	values := d.Values(2)
	return spec.Draft{"script": entries{writing(0, a, values[0]), writing(0, b, values[1]), reading(0, b)}}
}

// drawHalfWritten reads twice while a write has reached only the writer's own copy. The first read sees
// that copy, and the second does not.
func drawHalfWritten(d *spec.Dice, n int) spec.Draft {
	a, b, c := cast(d, n)
	links := entries{{"from": a, "type": store{}.Type(), "delay": slow}, slowDuring(c, b, 3, 10), slowDuring(a, c, 3, slow)}
	return spec.Draft{"script": entries{writing(0, a, d.Values(1)[0]), reading(4, b), reading(12, c)},
		"network": spec.Draft{"fifo": false, "links": links}}
}

// drawUninformed lets a process write that has heard of no earlier write.
func drawUninformed(d *spec.Dice, n int) spec.Draft {
	a, b, c := cast(d, n)
	v := d.Values(3)
	return scenario(entries{writing(0, a, v[0]), writing(5, a, v[1]), writing(10, b, v[2]), reading(20, c)}, entries{slowLink(a, b)})
}

// drawLateStore has an old write reach a copy after a newer one, just before that copy is needed.
func drawLateStore(d *spec.Dice, n int) spec.Draft {
	a, b, c := cast(d, n)
	v := d.Values(2)
	return scenario(entries{writing(0, a, v[0]), writing(10, b, v[1]), reading(slow+4, c)},
		entries{slowDuring(a, c, 0, 4), slowDuring(b, a, 10, 20), slowDuring(b, c, slow, 2*slow)})
}

// drawLateReply has a reply to one read arrive during the next, with a write between the two.
func drawLateReply(d *spec.Dice, n int) spec.Draft {
	a, b, c := cast(d, n)
	return scenario(entries{reading(0, b), writing(10, a, d.Values(1)[0]), reading(20, b)}, entries{slowLink(c, b), slowDuring(a, b, 10, slow)})
}

// drawLopsided has the smallest quorums that overlap, and a reader that the write reaches late.
func drawLopsided(readQuorum func(n int) int) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		a, b, _ := cast(d, n)
		draft := scenario(entries{writing(0, a, d.Values(1)[0]), reading(8, b)}, entries{{"from": a, "to": b, "type": store{}.Type(), "delay": slow}})
		if readQuorum(n) == n {
			draft["network"] = spec.Draft{"links": entries{{"from": a, "type": store{}.Type(), "delay": slow}}}
		}
		draft[readQuorumKey], draft[writeQuorumKey] = readQuorum(n), n+1-readQuorum(n)
		return draft
	}
}

// drawEcho lets a writer store at only one other process, whose acks all arrive twice. The rest read meanwhile.
func drawEcho(d *spec.Dice, n int) spec.Draft {
	a, b, c := cast(d, n)
	return scenario(entries{writing(0, a, d.Values(1)[0]), reading(8, c)}, entries{
		{"from": []Ref{a, b}, "during": []int{2, slow}, "delay": slow},
		{"from": a, "to": b, "delay": 1}, {"from": b, "to": a, "delay": 1, "duplicate": true},
	})
}

// drawRestart restarts the only process that a write's quorum shares with a later read's.
func drawRestart(d *spec.Dice, n int) spec.Draft {
	a, b, c := cast(d, n)
	draft := scenario(entries{writing(0, a, d.Values(1)[0]), reading(10, c)}, entries{slowLink(a, c)})
	draft["crashes"] = entries{{"process": b, "at": 6, "recover_at": 8}}
	return draft
}

// drawSecondLife restarts a writer whose store has reached one process only, and has it write again
// without hearing from that one. The two values must not share a tag.
func drawSecondLife(d *spec.Dice, n int) spec.Draft {
	a, b, c := cast(d, n)
	v := d.Values(2)
	draft := scenario(entries{writing(0, a, v[0]), writing(6, a, v[1]), reading(20, c), reading(30, b)}, entries{slowDuring(c, a, 6, 19)})
	draft["crashes"] = entries{{"process": a, "at": 2, "reaches": []Ref{c}, "recover_at": 4}}
	return draft
}

// drawLaggingBackup reads at the primary, and then at a backup that the update has yet to reach.
func drawLaggingBackup(d *spec.Dice, n int) spec.Draft {
	last := Ref(n - 1)
	return scenario(entries{writing(0, 1, d.Values(1)[0]), reading(2, 0), reading(3, last)}, entries{{"from": Ref(0), "to": last, "delay": 5}})
}

// drawDroppedBackup has the last backup down, so that the primary drops it. The others must still get
// the next write, since the primary then crashes.
func drawDroppedBackup(d *spec.Dice, n int) spec.Draft {
	v := d.Values(2)
	return spec.Draft{"crashes": entries{{"process": Ref(n - 1)}, {"process": Ref(0), "at": slow}},
		"script": entries{writing(0, 1, v[0]), writing(slow/2, 1, v[1]), reading(slow+1, 1)}}
}

// drawSuccession has the primary down, and the others find that out from the last to the first.
func drawSuccession(d *spec.Dice, n int) spec.Draft {
	last, v := Ref(n-1), d.Values(2)
	return spec.Draft{"crashes": entries{{"process": Ref(0)}}, "script": entries{writing(0, last, v[0]), writing(slow, 1, v[1]), reading(2*slow, last)}}
}

// drawClientRestart has a client write before a restart and after it. The second is no duplicate.
func drawClientRestart(d *spec.Dice, n int) spec.Draft {
	last, v := Ref(n-1), d.Values(2)
	return spec.Draft{"crashes": entries{{"process": last, "at": 8, "recover_at": 9}},
		"script": entries{writing(0, last, v[0]), writing(10, last, v[1]), reading(slow, 0)}}
}

// drawEchoedResponse copies the response to a read, which must not pass for that to the write after it.
func drawEchoedResponse(d *spec.Dice, n int) spec.Draft {
	last := Ref(n - 1)
	return scenario(entries{reading(0, last), writing(0, last, d.Values(1)[0]), reading(6, 0)},
		entries{{"type": response{}.Type(), "duplicate": true}, {"from": last, "during": []int{2, 2}, "delay": 8}})
}

// drawFailOver crashes the primary as it sends an update, which reaches only one backup. Once the
// second process has taken over it crashes too, unless it is the last.
func drawFailOver(reached func(n int) Ref) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		last := Ref(n - 1)
		crashes := entries{{"process": Ref(0), "at": 1, "reaches": []Ref{reached(n)}}}
		if n > 2 {
			crashes = append(crashes, spec.Draft{"process": Ref(1), "at": 2 * slow})
		}
		return spec.Draft{"crashes": crashes, "script": entries{writing(0, last, d.Values(1)[0]), reading(slow, last), reading(3*slow, last)}}
	}
}

// drawReturn brings the primary back between a write and the reads.
func drawReturn(d *spec.Dice, n int) spec.Draft {
	return spec.Draft{"crashes": entries{{"process": Ref(0), "at": 8, "recover_at": 9}},
		"script": entries{writing(0, d.Process(n), d.Values(1)[0]), reading(10, Ref(n-1)), reading(2*slow, Ref(0))}}
}

// tests makes a generator in whose scenarios every operation must return.
func tests(sizes []int, parts ...spec.Draw) spec.Generator {
	return spec.Generator{Draw: spec.Merge(parts...), Sizes: sizes, Demands: []string{termination.Name}}
}

var three, someSizes = []int{3}, []int{2, 3, 3, 4, 5}

// commonGroups are those that need no fault, and so suit any register.
func commonGroups() []spec.Group {
	turns, search := tests([]int{2, 3, 8}, drawTurns), tests([]int{2}, drawSearch)
	turns.Demands, search.Search = []string{linearizable.Name, termination.Name}, true
	return []spec.Group{
		{Name: "one at a time", Doc: "no two operations overlap", Tests: []spec.Generator{turns, tests(three, drawMany)}},
		{Name: "overlapping operations", Doc: "several read and write at once", Tests: []spec.Generator{
			tests(someSizes, drawOverlap, spec.ShuffledIDs), tests(someSizes, drawOverlap, spec.UnevenDelays), search,
		}},
	}
}

func problemExam() spec.Exam {
	return spec.Exam{Groups: append(commonGroups(), spec.Group{Name: "slow links", Doc: "some copies lag far behind", Tests: []spec.Generator{
		tests(three, drawUninformed), tests(three, drawLateStore), tests(three, drawLateReply),
	}})}
}

func quorumExam() spec.Exam {
	return spec.Exam{
		Groups: slices.Concat(problemExam().Groups, []spec.Group{
			{Name: "a write half done", Doc: "one read sees a write that the next could miss", Tests: []spec.Generator{
				tests(three, drawHalfWritten), tests(someSizes, drawOverlap, spec.Reordering),
			}},
			{Name: "other quorums", Doc: "one is everyone, and the other is a single process", Tests: []spec.Generator{
				tests([]int{3, 5}, drawLopsided(func(int) int { return 1 })), tests([]int{3, 5}, drawLopsided(func(n int) int { return n })),
			}},
			{Name: "crashes and duplicates", Doc: "a minority crashes and may recover, or messages arrive twice", Tests: []spec.Generator{
				tests([]int{3, 4, 5}, drawOverlap, drawCrashes(minority, false)), tests(three, drawRestart), tests(three, drawSecondLife),
				tests([]int{3, 3, 5}, drawOverlap, drawCrashes(minority, true)), tests([]int{4, 5}, drawEcho), tests([]int{4}, drawOverlap, duplicating),
			}},
		}),
		Bound: func(r *Run) spec.Cost {
			writes, reads := Times(r, writeInput), Times(r, readInput)
			if r.Duplicated > 0 {
				return AtMost(6*r.N*(writes+reads), "6N per operation, if every message arrives twice")
			}
			return AtMost(4*r.N*(writes+reads), "4N per operation")
		},
	}
}

func primaryBackupExam() spec.Exam {
	return spec.Exam{
		Groups: append(commonGroups(),
			spec.Group{Name: "a slow backup", Doc: "an update reaches one backup late", Tests: []spec.Generator{tests([]int{3, 4}, drawLaggingBackup)}},
			spec.Group{Name: "fail-over", Doc: "the primary crashes, even halfway through an update", Tests: []spec.Generator{
				tests([]int{2, 3, 4}, drawFailOver(func(n int) Ref { return Ref(n - 1) })), tests([]int{3, 4}, drawFailOver(func(int) Ref { return 1 })),
				tests([]int{3, 4}, drawDroppedBackup), tests([]int{3, 4}, drawSuccession),
			}},
			spec.Group{Name: "many crashes", Doc: "all but one crash, at any moment", Tests: []spec.Generator{
				tests(slices.Concat(someSizes, someSizes), drawOverlap, drawCrashes(allButOne, false)),
			}},
			spec.Group{Name: "recoveries and duplicates", Doc: "a process comes back, or messages arrive twice", Tests: []spec.Generator{
				tests([]int{2, 3}, drawReturn), tests(someSizes, drawOverlap, drawCrashes(allButOne, true)), tests([]int{3, 4}, drawOverlap, duplicating),
				tests([]int{3, 4, 5}, drawTurns, repeatingRequests), tests([]int{2, 3}, drawClientRestart), tests([]int{2, 3}, drawEchoedResponse),
			}},
		),
		Bound: func(r *Run) spec.Cost {
			cost := primaryBackupCost(r)
			if calm(r) {
				return AtMost(cost.Messages+r.Duplicated, cost.Formula+", and an answer to each duplicate")
			}
			reads := Times(r, readInput)
			return AtMost((cost.Messages+2*reads+2*r.N)*(1+r.Count(process.Crash)), "2N per write and per take-over, and 2 per read, for each primary")
		},
	}
}
