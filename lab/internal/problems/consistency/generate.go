package consistency

import (
	"coordlab/lab/internal/problems/generals"
	"coordlab/lab/internal/spec"
)

// proposing draws a camp in which everyone proposes, and lets plot add the trouble.
func proposing(f int, plot func(d *spec.Dice, c generals.Camp, f int)) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		f := min(f, n-2)
		c := generals.DrawCamp(d, n, f)
		c.Draft["proposals"] = d.Split(c.Order, c.Values...)
		if plot != nil && f > 0 {
			plot(d, c, f)
		}
		return c.Draft
	}
}

func betraying(lie generals.Lie) func(*spec.Dice, generals.Camp, int) {
	return func(d *spec.Dice, c generals.Camp, f int) { c.Betray(d, c.Order[:f], c.Order, lie) }
}

func problemExam() spec.Exam {
	crash := func(d *spec.Dice, c generals.Camp, f int) { c.Crash(d, c.Order[0], d.Between(1, f+1)) }
	return spec.Exam{Groups: []spec.Group{
		{Name: "no traitor", Doc: "all are loyal", Tests: []spec.Generator{
			{Draw: proposing(0, nil), Sizes: []int{2, 3, 8}},
			{Draw: proposing(1, nil), Sizes: []int{4}},
			{Draw: proposing(0, nil), Sizes: []int{3}, Search: true},
		}},
		{Name: "one traitor", Doc: "it lies about its own value and the others'", Tests: []spec.Generator{
			{Draw: proposing(1, betraying(generals.Dividing)), Sizes: []int{4, 4, 5, 5, 5}},
			{Draw: proposing(1, betraying(generals.Lying)), Sizes: []int{4, 4, 4, 4, 4, 5, 5}},
			{Draw: proposing(1, betraying(generals.Confusing)), Sizes: []int{4, 5, 5, 6}},
		}},
		{Name: "silence", Doc: "messages are kept back, or their sender crashes", Tests: []spec.Generator{
			{Draw: proposing(1, betraying(generals.Withholding)), Sizes: []int{4, 4, 4, 4, 4, 4, 5}},
			{Draw: proposing(1, crash), Sizes: []int{4, 4, 4}},
		}},
	}}
}

// Seven processes send over a thousand messages, so most runs with two traitors have fewer: the
// rules fix their decisions too.
func interactiveConsistencyExam() spec.Exam {
	late := func(d *spec.Dice, c generals.Camp, _ int) { c.Delay(d, c.Order[0]) }
	outnumbered := func(d *spec.Dice, c generals.Camp, _ int) {
		c.Draft["default"], c.Draft["traitors"] = c.Values[2], spec.ByProcess{c.Order[0]: "silent", c.Order[1]: "silent"}
	}
	return spec.Exam{Fixed: []spec.Outcome{{Fact: "decisions"}}, Groups: append(problemExam().Groups,
		spec.Group{Name: "two traitors", Doc: "three rounds, and majorities of majorities", Tests: []spec.Generator{
			{Draw: proposing(2, betraying(generals.Lying)), Sizes: []int{4, 4, 4, 4, 5, 5}, Outside: true},
			{Draw: proposing(1, outnumbered), Sizes: []int{3}, Outside: true},
			{Draw: proposing(2, betraying(generals.Dividing)), Sizes: []int{7}},
		}},
		spec.Group{Name: "late messages", Doc: "a value arrives after its round", Tests: []spec.Generator{
			{Draw: proposing(1, late), Sizes: []int{3, 3, 3, 4, 4, 4}, Outside: true},
		}})}
}
