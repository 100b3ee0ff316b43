package mutex

import (
	"slices"
	"strconv"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

func asking(p Ref, at, hold int) spec.Draft {
	return spec.Draft{"request": p, "at": at, "hold": hold}
}

// drawAlone spaces the requests so that each is over before the next.
func drawAlone(d *spec.Dice, n int) spec.Draft {
	var script []spec.Draft
	for i := range d.Between(3, 4) {
		script = append(script, asking(d.Process(n), 10*i, d.Between(1, 3)))
	}
	return spec.Draft{"script": script}
}

// drawContention has processes ask once each: together, so that their stamps tie, or nearly so.
func drawContention(d *spec.Dice, n int) spec.Draft {
	spread := spec.Pick(d, 0, 0, 2, 5)
	askers := d.Order(n)[:d.Between(min(n, 3), min(n, 5))]
	script := Mapped(askers, func(p Ref) spec.Draft { return asking(p, d.Between(0, spread), d.Between(1, 6)) })
	return spec.Draft{"script": script}
}

// drawQueue has processes ask one after another while the first is inside.
func drawQueue(d *spec.Dice, n int) spec.Draft {
	var script []spec.Draft
	for i, p := range d.Order(n) {
		script = append(script, asking(p, 2*i, 1))
	}
	script[0]["hold"] = 2*n + 4
	return spec.Draft{"script": script}
}

// drawRepeated has a few processes ask again and again, so that whatever a visit leaves behind
// meets the next.
func drawRepeated(d *spec.Dice, n int) spec.Draft {
	var script []spec.Draft
	spread := spec.Pick(d, 0, 6, 15, 30)
	for _, p := range d.Order(n)[:min(n, d.Between(3, 4))] {
		for range d.Between(2, 3) {
			script = append(script, asking(p, d.Between(0, spread), d.Between(1, 7)))
		}
	}
	return spec.Draft{"script": script}
}

// drawChatter adds application messages to the requests.
func drawChatter(d *spec.Dice, n int) spec.Draft {
	script := drawContention(d, n)["script"].([]spec.Draft)
	for range d.Between(2, 5) {
		ends := d.Order(n)
		script = append(script, spec.Draft{"send": ends[0], "to": ends[1], "at": d.Between(0, 8)})
	}
	return spec.Draft{"script": script}
}

// chatting puts a process's clock ahead, by the application messages that it sends.
func chatting(from, to Ref, at, times int) (script []spec.Draft) {
	for range times {
		script = append(script, spec.Draft{"send": from, "to": to, "at": at})
	}
	return script
}

// drawRumour lets a process hear of a request, through a third, before that request arrives. It then
// asks too, and only the clocks that messages carry can put it second.
func drawRumour(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	first, second, between := order[0], order[1], order[n-1]
	script := append(chatting(first, between, 0, d.Between(0, 4)), asking(first, 0, 1))
	slow := spec.Draft{"from": first, "to": second, "type": "request", "delay": 12}
	network := spec.Draft{"links": []spec.Draft{slow}}
	if n == 2 { // with no third, the word has to overtake the request
		between, network["fifo"] = first, false
	} else if d.OneIn(2) {
		script = append(script, spec.Draft{"send": first, "to": between, "at": 0})
	}
	script = append(script, spec.Draft{"send": between, "to": second, "at": 2}, asking(second, 4, 1))
	return spec.Draft{"script": script, "network": network}
}

// drawOldNews has an application message with an old clock come between a request that a process has
// seen and its own. Its clock must not go back.
func drawOldNews(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	first, second, third := order[0], order[1], order[n-1]
	if n == 2 {
		return drawRumour(d, n)
	}
	script := slices.Concat(chatting(third, second, 0, 1), chatting(first, third, 0, 5), []spec.Draft{asking(first, 0, 1), asking(second, 5, 1)})
	links := []spec.Draft{{"from": first, "to": third, "delay": 12}, {"from": third, "to": second, "during": 0, "delay": 4}}
	return spec.Draft{"script": script, "network": spec.Draft{"links": links}}
}

// drawOldRequest is drawOldNews with a request for the old message. The process that then asks is slow
// to reach the one that it has answered, which enters meanwhile.
func drawOldRequest(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	first, second, third := order[0], order[1], order[n-1]
	script := append(chatting(first, third, 0, 6), asking(first, 0, 40), asking(third, 0, 1), asking(second, 5, 1))
	links := []spec.Draft{{"from": first, "to": third, "delay": 12}, {"from": third, "to": second, "during": 0, "delay": 4},
		{"from": second, "to": first, "during": 5, "delay": 30}}
	return spec.Draft{"script": script, "network": spec.Draft{"links": links}}
}

// drawQuickReturn has a process leave and ask again, just as another asks with a later clock. What it
// sends on leaving arrives long before its new request, and says nothing about that.
func drawQuickReturn(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	regular, other := order[0], order[1]
	script := slices.Concat([]spec.Draft{asking(regular, 0, 4), asking(regular, 0, 4)}, chatting(other, regular, 6, 2*n+4), []spec.Draft{asking(other, 6, 4)})
	slow := spec.Draft{"from": regular, "to": other, "type": "request", "during": 6, "delay": 8}
	return spec.Draft{"script": script, "network": spec.Draft{"links": []spec.Draft{slow}}}
}

// drawBystanders crashes processes that never ask.
func drawBystanders(d *spec.Dice, n int) spec.Draft {
	var script, crashes []spec.Draft
	order, askers := d.Order(n), d.Between(1, n-1)
	for _, p := range order[:askers] {
		script = append(script, asking(p, d.Between(0, 6), d.Between(1, 3)))
	}
	for _, p := range order[askers:] {
		crash := spec.Draft{"process": p, "at": d.Between(0, 3)}
		if d.OneIn(2) {
			crash["recover_at"] = d.Between(4, 8)
		}
		crashes = append(crashes, crash)
	}
	return spec.Draft{"script": script, "crashes": crashes}
}

// drawEach is for searches: some processes ask a number of times each.
func drawEach(askers, times int) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		var script []spec.Draft
		for _, p := range d.Order(n)[:min(askers, n)] {
			script = append(script, slices.Repeat([]spec.Draft{{"request": p}}, times)...)
		}
		return spec.Draft{"script": script}
	}
}

// lockGroups are the groups that suit any lock, in scenarios that also have the given keys.
func lockGroups(keys ...spec.Draw) (alone, contention, repeated, delays, reordering, chatter spec.Group) {
	with := func(parts ...spec.Draw) spec.Draw {
		return spec.Merge(slices.Concat([]spec.Draw{spec.ShuffledIDs}, keys, parts)...)
	}
	alone = spec.Group{Name: "alone", Doc: "one request at a time", Tests: []spec.Generator{
		{Draw: with(drawAlone), Sizes: []int{2, 2, 3, 4, 8}, Demands: []string{"ME2"}},
	}}
	contention = spec.Group{Name: "contention", Doc: "several ask at once, or while one is inside", Tests: []spec.Generator{
		{Draw: with(drawContention), Sizes: []int{2, 2, 2, 3, 3, 3, 4, 5, 7}},
		{Draw: with(drawQueue), Sizes: []int{3, 4}},
		{Draw: with(drawEach(2, 1)), Sizes: []int{2, 3}, Search: true},
	}}
	repeated = spec.Group{Name: "repeated requests", Doc: "each asks again and again", Tests: []spec.Generator{
		{Draw: with(drawRepeated), Sizes: []int{2, 2, 2, 3, 3, 3, 4, 5}},
		{Draw: with(drawEach(2, 3)), Sizes: []int{2}, Search: true},
	}}
	delays = spec.Group{Name: "uneven delays", Doc: "some messages are much slower than others", Tests: []spec.Generator{
		{Draw: with(drawRepeated, spec.UnevenDelays), Sizes: []int{2, 2, 3, 3, 3, 3, 3, 4, 4, 6}},
		{Draw: with(drawEach(3, 1)), Sizes: []int{3}, Search: true},
	}}
	reordering = spec.Group{Name: "reordering", Doc: "messages overtake each other on a link", Tests: []spec.Generator{
		{Draw: with(drawRepeated, spec.Reordering), Sizes: []int{2, 2, 2, 3, 3, 3, 4}},
		{Draw: with(drawEach(2, 2), spec.Reordering), Sizes: []int{2}, Search: true},
	}}
	chatter = spec.Group{Name: "application messages", Doc: "processes also talk among themselves", Tests: []spec.Generator{
		{Draw: with(drawChatter), Sizes: []int{2, 3, 3, 4}},
	}}
	return alone, contention, repeated, delays, reordering, chatter
}

// adding returns the group with more tests.
func adding(g spec.Group, more ...spec.Generator) spec.Group {
	g.Tests = slices.Concat(g.Tests, more)
	return g
}

// onOneMachine leaves out the tests that need a network.
func onOneMachine() []spec.Group {
	alone, contention, repeated, _, _, chatter := lockGroups()
	return []spec.Group{alone, adding(contention, spec.Generator{Draw: drawQueue, Sizes: []int{4, 5}, Fixed: entryOrder},
		spec.Generator{Draw: drawEach(4, 1), Sizes: []int{2, 4}, Fixed: entryOrder}),

		adding(repeated, spec.Generator{Draw: drawEach(3, 1), Sizes: []int{3}, Search: true}), chatter}
}

// perEntry bounds the messages of an algorithm in which no entry takes more than a formula says.
func perEntry(formula string, each func(n int) int) func(r *Run) spec.Cost {
	return func(r *Run) spec.Cost {
		return AtMost(each(r.N)*entries(r), formula+" per entry").Worked("%d × %d", each(r.N), entries(r))
	}
}

// Only where no clock has a say in it is the order of entry fixed.
var entryOrder = []spec.Outcome{{Fact: "entry_order"}}

func problemExam() spec.Exam {
	alone, contention, repeated, delays, _, _ := lockGroups()
	return spec.Exam{Groups: []spec.Group{alone, contention, repeated, delays}}
}

func noLockExam() spec.Exam {
	alone, contention, repeated, _, _, chatter := lockGroups()
	return spec.Exam{Groups: []spec.Group{alone, contention, repeated, chatter}, Fixed: []spec.Outcome{{Fact: "entry_times"}}}
}

func semaphoreExam() spec.Exam {
	permits := func(d *spec.Dice, n int) spec.Draft { return spec.Draft{"permits": d.Between(2, max(2, n-1))} }
	return spec.Exam{
		Groups: append(onOneMachine(), spec.Group{Name: "several permits", Doc: "the semaphore starts above 1", Tests: []spec.Generator{
			{Draw: spec.Merge(drawRepeated, permits), Sizes: []int{3, 3, 4, 4, 5}, Outside: true, Fixed: []spec.Outcome{{Fact: "entry_times"}}},
		}}),
		Fixed: entryOrder,
		Bound: perEntry("3 calls and returns", func(int) int { return 3 }),
	}
}

// A visit calls, runs and returns from two procedures, and its signal wakes one thread, which asks
// for the lock and runs again.
func monitorExam() spec.Exam {
	return spec.Exam{Groups: onOneMachine(), Bound: perEntry("9 calls, runs and returns", func(int) int { return 9 })}
}

func centralServerExam() spec.Exam {
	alone, contention, repeated, delays, reordering, chatter := lockGroups()
	crashes := spec.Group{Name: "crashes", Doc: "clients that never ask crash and recover", Tests: []spec.Generator{
		{Draw: drawBystanders, Sizes: []int{2, 3, 4, 6}},
	}}
	return spec.Exam{Groups: []spec.Group{alone, contention, repeated, delays, reordering, chatter, crashes},
		Fixed: entryOrder, Bound: perEntry("3", func(int) int { return 3 })}
}

func tokenRingExam() spec.Exam {
	alone, contention, repeated, delays, _, chatter := lockGroups(spec.AnyProcess("token"))
	return spec.Exam{Groups: []spec.Group{alone, contention, repeated, delays, chatter},
		Fixed: []spec.Outcome{{Fact: "entry_order", EveryTick: true}}}
}

// drawStaleRequest lets a request reach the token's holder long after it was served: while the holder
// is idle, or while it is inside and has had the next request already.
func drawStaleRequest(overtaken bool) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		order := d.Order(n)
		early, holder := order[0], order[1]
		script := []spec.Draft{asking(early, 0, 1), asking(holder, 4, 1)}
		if overtaken {
			script = []spec.Draft{script[0], asking(holder, 4, 10), asking(early, 8, 1)}
		}
		slow := spec.Draft{"from": early, "to": holder, "during": 0, "delay": 12}
		return spec.Draft{"token": order[n-1], "script": script, "network": spec.Draft{"fifo": false, "links": []spec.Draft{slow}}}
	}
}

func suzukiKasamiExam() spec.Exam {
	alone, contention, repeated, delays, reordering, chatter := lockGroups(spec.AnyProcess("token"))
	reordering = adding(reordering, spec.Generator{Draw: drawStaleRequest(false), Sizes: []int{3}},
		spec.Generator{Draw: drawStaleRequest(true), Sizes: []int{3, 4}})
	return spec.Exam{Groups: []spec.Group{alone, contention, repeated, delays, reordering, chatter},
		Fixed: entryOrder, Bound: perEntry("N", func(n int) int { return n })}
}

// clockTraps are for the algorithms that order requests by Lamport clocks. The sizes are the rumours'.
func clockTraps(sizes ...int) []spec.Generator {
	return []spec.Generator{
		{Draw: spec.Merge(drawRumour, spec.ShuffledIDs), Sizes: sizes},
		{Draw: spec.Merge(drawOldNews, spec.ShuffledIDs), Sizes: []int{3, 3}},
		{Draw: spec.Merge(drawOldRequest, spec.ShuffledIDs), Sizes: []int{3}},
		{Draw: spec.Merge(drawQuickReturn, spec.ShuffledIDs), Sizes: []int{2, 3}},
	}
}

func lamportMutexExam() spec.Exam {
	alone, contention, repeated, delays, _, chatter := lockGroups()
	return spec.Exam{
		Groups: []spec.Group{alone, contention, repeated, delays, adding(chatter, clockTraps(3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4)...)},
		Bound:  perEntry("3(N−1)", func(n int) int { return 3 * (n - 1) }),
	}
}

// drawClocks puts one clock far ahead, and the others near each other.
func drawClocks(d *spec.Dice, n int) spec.Draft {
	clocks := spec.ForEach(n, func(Ref) any { return spec.Pick(d, 0, 0, 1, 2, 8, 9) })
	clocks[d.Process(n)] = d.Between(10, 120)
	return spec.Draft{"clocks": clocks}
}

func ricartAgrawalaExam() spec.Exam {
	alone, contention, repeated, delays, reordering, chatter := lockGroups()
	clocks := spec.Group{Name: "uneven clocks", Doc: "some clocks start far ahead", Tests: []spec.Generator{
		{Draw: spec.Merge(drawRepeated, drawClocks, spec.ShuffledIDs), Sizes: []int{2, 2, 3, 3}},
		{Draw: spec.Merge(drawContention, drawClocks, spec.ShuffledIDs, spec.UnevenDelays), Sizes: []int{3, 3, 3, 3, 4, 5}},
		{Draw: spec.Merge(drawEach(2, 1), drawClocks), Sizes: []int{3, 3}, Search: true},
	}}
	return spec.Exam{
		Groups: []spec.Group{alone, contention, repeated, delays, clocks, reordering, adding(chatter, clockTraps(2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4)...)},
		Bound:  perEntry("2(N−1)", func(n int) int { return 2 * (n - 1) }),
	}
}

// drawVotingSets draws the grid, a projective plane where there is one, or sets in which each pair
// shares one of its own two members.
func drawVotingSets(d *spec.Dice, n int) spec.Draft {
	switch {
	case (n == 3 || n == 7) && d.OneIn(2):
		return spec.Draft{"voting_sets": "projective"}
	case d.OneIn(2):
		return spec.Draft{}
	}
	voters, sets := make([][]Ref, n), spec.ByProcess{}
	for p := range Ref(n) {
		voters[p] = append(voters[p], p)
		for q := p + 1; int(q) < n; q++ {
			if d.OneIn(2) {
				voters[p] = append(voters[p], q)
			} else {
				voters[q] = append(voters[q], p)
			}
		}
		sets[p] = voters[p]
	}
	return spec.Draft{"voting_sets": sets}
}

// aroundHub has all sets meet in the last process alone, which never asks. No circle of waiting can
// form, and the hub's queue is the order of entry.
func aroundHub(draw spec.Draw) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		if n < 3 {
			return drawAlone(d, n)
		}
		hub := Ref(n - 1)
		draft := draw(d, n-1)
		draft["voting_sets"] = spec.ForEach(n, func(p Ref) any { return slices.Compact([]Ref{p, hub}) })
		return draft
	}
}

// perVote bounds the messages between a process that asks and each of its voters.
func perVote(each int) func(r *Run) spec.Cost {
	return func(r *Run) spec.Cost {
		votes := 0
		for p, requests := range r.Asked(Request) {
			votes += requests * r.Sets("voting_sets")[p].Len()
		}
		return AtMost(each*votes, strconv.Itoa(each)+" per vote").Worked("%d × %d", each, votes)
	}
}

func maekawaExam() spec.Exam {
	alone, contention, repeated, delays, reordering, chatter := lockGroups(drawVotingSets)
	queue := spec.Group{Name: "one shared voter", Doc: "sets that cannot deadlock, so that all must be served", Tests: []spec.Generator{
		{Draw: aroundHub(drawQueue), Sizes: []int{3, 4, 5}, Demands: []string{"ME2"}, Fixed: entryOrder},
		{Draw: aroundHub(drawEach(2, 2)), Sizes: []int{3}, Search: true, Demands: []string{"ME2"}},
	}}
	// A voter that is waiting itself must still vote, and one that leaves must pass its own vote on.
	patient := spec.Generator{Draw: spec.Merge(drawVotingSets, drawSecondInLine), Sizes: []int{2, 3, 3, 4, 4, 7}, Demands: []string{"ME2"}}
	// Each group has runs that cannot deadlock, or it would pass a program that never enters.
	live := func(g spec.Group, draw, network spec.Draw) spec.Group {
		return adding(g, spec.Generator{Draw: spec.Merge(aroundHub(draw), network), Sizes: []int{3, 3, 4, 5}, Demands: []string{"ME2"}})
	}
	even := spec.Always(nil)
	return spec.Exam{Bound: perVote(3), Groups: []spec.Group{alone, queue, adding(contention, patient), live(repeated, drawRepeated, even),
		live(delays, drawRepeated, spec.UnevenDelays), live(reordering, drawRepeated, spec.Reordering),
		adding(live(chatter, drawChatter, even), spec.Generator{Draw: aroundHub(drawChattyHub), Sizes: []int{3}})}}
}

// drawChattyHub has the hub send an application message to one that awaits its vote. That is no vote.
func drawChattyHub(d *spec.Dice, hub int) spec.Draft {
	order := d.Order(hub)
	return spec.Draft{"script": append(chatting(Ref(hub), order[1], 4, 1), asking(order[0], 0, 10), asking(order[1], 2, 1))}
}

// drawSecondInLine has one process ask when another is well inside.
func drawSecondInLine(d *spec.Dice, n int) spec.Draft {
	order := d.Order(n)
	return spec.Draft{"script": []spec.Draft{asking(order[0], 0, 8), asking(order[1], 4, 1)}}
}

// drawStaleInquiry has an inquire come too late to be needed: just before its receiver enters, or when
// that has left and asked again. A yield in answer to it is so slow that it would give away the next
// vote, to a third process that asked earlier.
func drawStaleInquiry(beforeEntry bool) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		order := d.Order(n)
		leaver, hub, ids, sets := order[0], order[n-1], spec.ByProcess{}, spec.ByProcess{}
		script := []spec.Draft{asking(leaver, 0, 2), asking(leaver, 0, 20)}
		for i, p := range order {
			ids[p], sets[p] = 1+(i+n-1)%n, slices.Compact([]Ref{p, hub})
			if p != leaver && p != hub {
				script = append(script, asking(p, 3+8*(i-1), 1))
			}
		}
		links := []spec.Draft{{"from": leaver, "type": "yield", "delay": d.Between(8, 12)}}
		if beforeEntry {
			links[0]["delay"] = d.Between(12, 15)
			links = append(links, spec.Draft{"from": leaver, "to": leaver, "type": "reply", "during": 0, "delay": 6})
		}
		return spec.Draft{"ids": ids, "voting_sets": sets, "script": script, "network": spec.Draft{"links": links}}
	}
}

// drawDisplaced has a request lose the head of a voter's queue to one that needs its other vote. They
// deadlock unless the voter says so, although it said the same in an earlier visit.
func drawDisplaced(_ *spec.Dice, n int) spec.Draft {
	voter, displaced, earliest := Ref(0), Ref(1), Ref(n-1)
	sets := spec.ForEach(n, func(p Ref) any { return slices.Compact([]Ref{voter, displaced, p}) })
	sets[voter] = []Ref{voter}
	return spec.Draft{"voting_sets": sets, "script": []spec.Draft{asking(voter, 0, 4), asking(displaced, 1, 1), asking(voter, 10, 1),
		asking(voter, 14, 10), asking(displaced, 16, 1), asking(earliest, 18, 1)}}
}

// Beside its request, reply and release, a vote can cost one failed, and an inquire, yield and reply.
func deadlockFreeMaekawaExam() spec.Exam {
	alone, contention, repeated, delays, _, chatter := lockGroups(drawVotingSets)
	crowds := spec.Group{Name: "crowds", Doc: "many ask at once, so that votes are asked back again and again", Tests: []spec.Generator{
		{Draw: spec.Merge(drawVotingSets, spec.ShuffledIDs, drawEach(8, 1), spec.UnevenDelays),
			Sizes: slices.Concat(slices.Repeat([]int{3}, 8), slices.Repeat([]int{4}, 24), slices.Repeat([]int{5}, 12), []int{6, 6, 7, 7, 8})},
		{Draw: spec.Merge(drawVotingSets, spec.ShuffledIDs, drawEach(8, 2), spec.UnevenDelays), Sizes: []int{3, 3, 3, 3, 4, 4, 4, 4, 5, 5}},
		{Draw: drawStaleInquiry(false), Sizes: []int{4, 5}},
		{Draw: drawStaleInquiry(true), Sizes: []int{5, 6}},
		{Draw: drawDisplaced, Sizes: []int{3}},
	}}
	return spec.Exam{Groups: []spec.Group{alone, contention, repeated, delays, crowds, chatter}, Bound: perVote(7)}
}
