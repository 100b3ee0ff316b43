package clocks

import (
	"slices"
	"strconv"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// A sketch is a figure that grows in the order of time, so that it has no cycle.
type sketch struct {
	lines  [][]int // the events are numbered as they happen
	arrows [][2]int
	count  int
}

func (s *sketch) event(p Ref) int {
	s.lines[p], s.count = append(s.lines[p], s.count), s.count+1
	return s.count - 1
}

// work gives p some events that neither send nor receive.
func (s *sketch) work(p Ref, events int) {
	for range events {
		s.event(p)
	}
}

// receive gives p an event that receives from some earlier ones.
func (s *sketch) receive(p Ref, sendings ...int) int {
	receipt := s.event(p)
	for _, sending := range sendings {
		s.arrows = append(s.arrows, [2]int{sending, receipt})
	}
	return receipt
}

// sketching names the events a, b, c along each line in turn, as an exam paper does. The story gets
// the processes in a drawn order.
func sketching(story func(d *spec.Dice, s *sketch, who []Ref)) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		s := &sketch{lines: make([][]int, n)}
		story(d, s, d.Order(n))
		names := make([]string, s.count)
		for i, e := range slices.Concat(s.lines...) {
			if names[e] = string(rune('a' + i)); s.count > 26 {
				names[e] = "e" + strconv.Itoa(i+1)
			}
		}
		name := func(e int) string { return names[e] }
		events := spec.ForEach(n, func(p Ref) any { return Mapped(s.lines[p], name) })
		arrows := Mapped(s.arrows, func(a [2]int) string { return names[a[0]] + " -> " + names[a[1]] })
		return spec.Draft{eventsKey: events, arrowsKey: arrows}
	}
}

func silence(d *spec.Dice, s *sketch, who []Ref) {
	for _, p := range who {
		s.work(p, d.Between(1, 3))
	}
}

// oneMessage has its sender well ahead of its receiver, or well behind.
func oneMessage(senderAhead bool) func(*spec.Dice, *sketch, []Ref) {
	return func(d *spec.Dice, s *sketch, who []Ref) {
		ahead := who[1]
		if senderAhead {
			ahead = who[0]
		}
		s.work(ahead, d.Between(2, 4))
		s.receive(who[1], s.event(who[0]))
		s.work(who[1], d.Between(0, 1))
	}
}

// relay passes news through every process and back to the first.
func relay(d *spec.Dice, s *sketch, who []Ref) {
	for i, p := range who {
		s.work(p, d.Between(0, 1))
		s.receive(who[(i+1)%len(who)], s.event(p))
	}
}

// overtaking delivers old news after new: on one link, or round by a third process.
func overtaking(d *spec.Dice, s *sketch, who []Ref) {
	old := s.event(who[0])
	s.work(who[0], d.Between(0, 2))
	news := s.event(who[0])
	if len(who) > 2 && d.OneIn(2) {
		s.receive(who[2], news)
		news = s.event(who[2])
	}
	s.receive(who[1], news)
	s.receive(who[1], old)
}

// traffic has a few events for each process, most of which send or receive one message.
func traffic(d *spec.Dice, s *sketch, who []Ref) {
	flying := make([][]int, len(who)) // by receiver
	for range d.Between(2, 4) * len(who) {
		ends := d.Order(len(who))
		switch p := ends[0]; {
		case len(flying[p]) > 0 && !d.OneIn(3):
			i := d.IntN(len(flying[p]))
			s.receive(p, flying[p][i])
			flying[p] = slices.Delete(flying[p], i, i+1)
		case d.OneIn(4):
			s.event(p)
		default:
			flying[ends[1]] = append(flying[ends[1]], s.event(p))
		}
	}
	for p, sendings := range flying {
		for _, sending := range sendings {
			s.receive(Ref(p), sending)
		}
	}
}

// rollCall has one event send to all, each receipt answer at once, and one event take all the answers.
func rollCall(d *spec.Dice, s *sketch, who []Ref) {
	call, answers := s.event(who[0]), []int{}
	for _, p := range who[1:] {
		s.work(p, d.Between(0, 3))
		answers = append(answers, s.receive(p, call))
	}
	s.receive(who[0], answers...)
}

func problemExam() spec.Exam {
	test := func(story func(*spec.Dice, *sketch, []Ref), sizes ...int) spec.Generator {
		return spec.Generator{Draw: sketching(story), Sizes: sizes}
	}
	return spec.Exam{Groups: []spec.Group{
		{Name: "no messages", Doc: "each process only counts its own events", Tests: []spec.Generator{test(silence, 2, 3)}},
		{Name: "one message", Doc: "its receiver is behind its sender, or ahead", Tests: []spec.Generator{
			test(oneMessage(true), 2, 3), test(oneMessage(false), 2, 3),
		}},
		{Name: "chains", Doc: "news passes through other processes", Tests: []spec.Generator{test(relay, 2, 3, 4, 8)}},
		{Name: "overtaking", Doc: "old news arrives after new", Tests: []spec.Generator{test(overtaking, 2, 3, 3, 4)}},
		{Name: "busy figures", Doc: "many arrows, even several at one event", Tests: []spec.Generator{
			test(traffic, 2, 3, 3, 4, 5), test(rollCall, 3, 4),
		}},
	}}
}

// The rules fix every stamp, since they say when a clock ticks.
func algorithmExam() spec.Exam {
	return spec.Exam{Groups: problemExam().Groups, Fixed: []spec.Outcome{{Fact: "stamps"}}}
}
