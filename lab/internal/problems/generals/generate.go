package generals

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

// A Camp is the generals of a scenario as it is drawn.
type Camp struct {
	spec.Draft
	Order  []Ref    // the commander first
	Values []string // two that are told, and a third
}

// DrawCamp draws rounds, ids and a default for generals that are to survive f traitors. The default
// is ⊥, one of the values that are told, or neither.
func DrawCamp(d *spec.Dice, n, f int) Camp {
	c := Camp{spec.ShuffledIDs(d, n), d.Order(n), d.Values(3)}
	c.Draft["faults"] = f
	if !d.OneIn(3) {
		c.Draft["default"] = spec.Pick(d, c.Values...)
	}
	if d.OneIn(2) {
		network, longest := d.Network(n)
		c.Draft["network"], c.Draft["round_length"] = network, longest+d.Between(0, 1)
	}
	return c
}

// A Lie draws a traitor's entry, for some listeners and the camp's values.
type Lie func(d *spec.Dice, listeners []Ref, values []string) any

// Dividing tells half of the listeners one thing and half another, so that every vote counts.
func Dividing(d *spec.Dice, listeners []Ref, values []string) any {
	return d.Split(listeners, values[:2]...)
}

// Confusing tells each listener something else, as far as the values go. That can give one order
// the most votes without a majority.
func Confusing(d *spec.Dice, listeners []Ref, values []string) any {
	return d.Split(listeners, values...)
}

// Withholding keeps some or all messages back.
func Withholding(d *spec.Dice, listeners []Ref, values []string) any {
	return d.Split(listeners, spec.Pick(d, []string{"silent"}, []string{values[0], "silent"},
		[]string{"silent", values[1]}, []string{values[1], "silent", "silent", values[0]})...)
}

// Lying tells any kind of lie.
func Lying(d *spec.Dice, listeners []Ref, values []string) any {
	return spec.Pick[any](d, "random", values[1], Confusing(d, listeners, values), Dividing(d, listeners, values), Withholding(d, listeners, values))
}

// Betray makes traitors of some generals, who lie to the given listeners.
func (c Camp) Betray(d *spec.Dice, traitors, listeners []Ref, lie Lie) {
	entries := spec.ByProcess{}
	for _, p := range traitors {
		entries[p] = lie(d, slices.DeleteFunc(slices.Clone(listeners), func(q Ref) bool { return q == p }), c.Values)
	}
	c.Draft["traitors"] = entries
}

// Crash crashes one general at the start of a round, or in mid-step.
func (c Camp) Crash(d *spec.Dice, p Ref, round int) {
	c.Draft["crashes"] = []spec.Draft{{"process": p, "round": round, "reaches": d.Some(c.Order)}}
}

// Delay makes some of a general's messages miss their round by one.
func (c Camp) Delay(d *spec.Dice, p Ref) {
	listeners := slices.DeleteFunc(slices.Clone(c.Order), func(q Ref) bool { return q == p })
	late := spec.Draft{"from": p, "to": listeners[:d.Between((len(listeners)+1)/2, len(listeners))], "delay": 3}
	c.Draft["network"], c.Draft["round_length"] = spec.Draft{"links": []spec.Draft{late}}, 2
}

// commanding draws a camp with a commander, lets plot add the trouble, and leaves a loyal lieutenant.
func commanding(f int, plot func(d *spec.Dice, c Camp, f int)) spec.Draw {
	return func(d *spec.Dice, n int) spec.Draft {
		f := min(f, n-2)
		c := DrawCamp(d, n, f)
		c.Draft["commander"], c.Draft["value"] = c.Order[0], c.Values[0]
		if plot != nil && f > 0 {
			plot(d, c, f)
		}
		return c.Draft
	}
}

func byLieutenants(lie Lie) func(*spec.Dice, Camp, int) {
	return func(d *spec.Dice, c Camp, f int) { c.Betray(d, c.Order[1:1+f], c.Order[1:], lie) }
}

func withCommander(lie Lie) func(*spec.Dice, Camp, int) {
	return func(d *spec.Dice, c Camp, f int) { c.Betray(d, c.Order[:f], c.Order[1:], lie) }
}

func oneCrashes(d *spec.Dice, c Camp, _ int) {
	rank := d.Between(0, 1)
	c.Crash(d, c.Order[rank], rank+1)
}

func lateOrders(d *spec.Dice, c Camp, _ int) { c.Delay(d, c.Order[0]) }

func anyTraitor(d *spec.Dice, c Camp, f int) {
	c.Draft["explore"] = spec.Draft{"traitors": f, "values": c.Values[:2]}
}

// lastWord has the traitors hand a second order down their line, and the last of them tell just one
// loyal lieutenant, who has to pass it on in the last round.
func lastWord(d *spec.Dice, c Camp, f int) {
	entries := spec.ByProcess{}
	for i, p := range c.Order[:f] {
		others := "silent"
		if i == 0 {
			others = spec.Pick(d, others, c.Values[0])
		}
		told := d.Split(c.Order[i+2:], others)
		told[c.Order[i+1]], entries[p] = c.Values[1], told
	}
	c.Draft["traitors"] = entries
}

// generalsGroups are the groups within N ≥ 3f + 1 for one traitor.
func generalsGroups() []spec.Group {
	return []spec.Group{
		{Name: "no traitor", Doc: "all are loyal, and any of them commands", Tests: []spec.Generator{
			{Draw: commanding(0, nil), Sizes: []int{2, 3}},
			{Draw: commanding(1, nil), Sizes: []int{4, 5}},
		}},
		{Name: "a traitorous lieutenant", Doc: "one lieutenant lies about the order", Tests: []spec.Generator{
			{Draw: commanding(1, byLieutenants(Lying)), Sizes: []int{4, 4, 4, 4, 4, 5, 6}},
		}},
		{Name: "a traitorous commander", Doc: "the orders differ, and may tie", Tests: []spec.Generator{
			{Draw: commanding(1, withCommander(Dividing)), Sizes: []int{4, 4, 4, 5, 5, 5, 5, 8}},
			{Draw: commanding(1, withCommander(Lying)), Sizes: []int{4, 4, 4, 4, 5, 5, 6}},
			{Draw: commanding(1, withCommander(Confusing)), Sizes: []int{4, 5, 5, 5, 6, 6}},
			{Draw: commanding(1, anyTraitor), Sizes: []int{4}, Search: true},
		}},
		{Name: "silence", Doc: "messages are kept back, or their sender crashes", Tests: []spec.Generator{
			{Draw: commanding(1, withCommander(Withholding)), Sizes: []int{4, 4, 4, 4, 4, 4, 5, 5, 5}},
			{Draw: commanding(1, byLieutenants(Withholding)), Sizes: []int{4, 4, 5}},
			{Draw: commanding(1, oneCrashes), Sizes: []int{4, 4, 4, 5}},
		}},
	}
}

var lateMessages = spec.Group{Name: "late messages", Doc: "an order arrives after its round", Tests: []spec.Generator{
	{Draw: commanding(1, lateOrders), Sizes: []int{3, 3, 3, 4, 4, 4, 4, 5}, Outside: true},
}}

var whatIsDecided = []spec.Outcome{{Fact: "decisions"}}

func problemExam() spec.Exam { return spec.Exam{Groups: generalsGroups()} }

// A program sends just what the rules send, or fails its step, so these exams need no bound.

func byzantineExam() spec.Exam {
	// A vote at the second level changes the decision only if the first level is nearly tied. Seven
	// generals are costly, so fewer add to the evidence: the rules fix their decisions too.
	two := spec.Group{Name: "two traitors", Doc: "three rounds, and majorities of majorities", Tests: []spec.Generator{
		{Draw: commanding(2, withCommander(Dividing)), Sizes: slices.Repeat([]int{7}, 6)},
		{Draw: commanding(2, withCommander(Lying)), Sizes: []int{7, 7}},
		{Draw: commanding(2, byLieutenants(Lying)), Sizes: []int{7, 8}},
		{Draw: commanding(2, withCommander(Lying)), Sizes: []int{4, 4, 4, 5, 5, 5, 5, 5, 5, 6}, Outside: true},
		{Draw: commanding(2, byLieutenants(Lying)), Sizes: []int{4, 4, 4, 4, 5, 5, 5, 5, 6}, Outside: true},
		{Draw: commanding(3, byLieutenants(Lying)), Sizes: []int{5, 5}, Outside: true},
	}}
	return spec.Exam{Groups: append(generalsGroups(), two, lateMessages), Fixed: whatIsDecided}
}

func signedByzantineExam() spec.Exam {
	many := spec.Group{Name: "many traitors", Doc: "all but two may be traitors, and sign for each other", Tests: []spec.Generator{
		{Draw: commanding(1, byLieutenants(Lying)), Sizes: []int{3, 3}},
		{Draw: commanding(2, lastWord), Sizes: []int{3, 3, 4, 4, 4, 5}},
		{Draw: commanding(6, lastWord), Sizes: []int{5, 5, 6, 8}},
		{Draw: commanding(3, withCommander(Lying)), Sizes: []int{4, 4, 4, 4, 5, 5, 5, 5, 6, 7}},
		{Draw: commanding(2, anyTraitor), Sizes: []int{4}, Search: true},
	}}
	return spec.Exam{Groups: append(generalsGroups(), many, lateMessages), Fixed: whatIsDecided}
}
