package practice

import (
	"context"
	"maps"
	"slices"
	"strings"

	"coordlab/lab/internal/examine"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/spec"
)

// What fits on paper.
const (
	mostSteps     = 40 // of a run, beside the starts
	mostProcesses = 6
	mostLinks     = 2 // rules of the network
	poolSize      = 14
)

// By level: the processes, and the longest script, of a scenario that comes from an exam.
var (
	examSizes   = [levels][]int{{2, 3, 3}, {3, 3, 4}, {3, 4, 4, 5}}
	examScripts = [levels]int{2, 3, 4}
)

// A drawer makes up scenarios for one question.
type drawer struct {
	examine.Subject
	*spec.Dice
	level    int
	met      []string // as a course keeps them
	missed   string   // the gist of the question that this one brings back, if any
	declared spec.Practice
	exam     []spec.Generator
}

func newDrawer(s *Sitting, a *spec.Algorithm, dice *spec.Dice, level int) *drawer {
	d := &drawer{Subject: examine.Of(s.Catalogue, a), Dice: dice, level: level}
	if declare := d.Algorithm.Problem.Practice; declare != nil {
		d.declared = declare(d.Algorithm)
	}
	for _, group := range d.Exam().Groups {
		for _, g := range group.Tests {
			if g.Sizes[0] <= mostProcesses {
				d.exam = append(d.exam, g)
			}
		}
	}
	return d
}

func searches(all []spec.Generator, wanted bool) []spec.Generator {
	return slices.DeleteFunc(slices.Clone(all), func(g spec.Generator) bool { return g.Search != wanted })
}

// own draws one of the scenarios that the problem declares for practice.
func (d *drawer) own(g spec.Generator) spec.Draft {
	least, most := d.level*len(g.Sizes)/levels, ((d.level+1)*len(g.Sizes)-1)/levels
	return d.Draw(g.Draw, d.Dice, g.Sizes[d.Between(least, most)])
}

// fromExam draws one of an exam's scenarios, and cuts it down to what a person can follow.
func (d *drawer) fromExam(g spec.Generator, n int) spec.Draft {
	draft := d.Draw(g.Draw, d.Dice, max(n, g.Sizes[0]))
	if script, ok := draft["script"].([]spec.Draft); ok {
		draft["script"] = script[:min(len(script), examScripts[d.level])]
	}
	if !d.Algorithm.Problem.ByID {
		delete(draft, "ids")
	}
	if network, ok := draft["network"].(spec.Draft); ok {
		draft["network"] = d.fixed(maps.Clone(network), draft["processes"].(int))
	}
	return draft
}

// fixed turns delays that are left to chance, which nobody could predict, into one slow link.
func (d *drawer) fixed(network spec.Draft, n int) spec.Draft {
	links, _ := network["links"].([]spec.Draft)
	if delay, ok := network["delay"].(spec.Draft); ok {
		if network["delay"] = delay["min"]; len(links) == 0 && delay["min"] != delay["max"] {
			ends := d.Order(n)
			links = []spec.Draft{{"from": ends[0], "to": ends[1], "delay": delay["max"]}}
			if network["fifo"] == false { // so that later messages overtake
				links[0]["during"] = 0
			}
		}
	}
	if len(links) > 0 {
		network["links"] = links[:min(len(links), mostLinks)]
	}
	return network
}

// timed draws a scenario with a timed run that fits on paper, or nil. With wide, it draws on the
// exam as much as on what the problem declares.
func (d *drawer) timed(ctx context.Context, wide bool) (*sample, error) {
	var draft spec.Draft
	outside := true
	switch own, exam := searches(d.declared.Scenarios, false), searches(d.exam, false); {
	case len(own) > 0 && (!wide || len(exam) == 0 || d.OneIn(2)):
		draft = d.own(spec.Pick(d.Dice, own...))
	case len(exam) > 0:
		g := spec.Pick(d.Dice, exam...)
		draft, outside = d.fromExam(g, spec.Pick(d.Dice, examSizes[d.level]...)), g.Outside
	default:
		return nil, nil
	}
	s, err := d.Read(draft)
	if err != nil { // it was cut down too far
		return nil, nil
	}
	played, err := play(ctx, s, run.Options{MaxSteps: mostSteps + len(s.Config.Names) + 1})
	if err != nil || played.Ending == spec.Limited || !outside && len(played.Breaches()) > 0 {
		return nil, ctx.Err()
	}
	return played, nil
}

// pool draws some timed runs, and keeps the shorter, middle or longer half of them, as the level says.
func (d *drawer) pool(ctx context.Context) (pool []*sample, err error) {
	for tries := 0; len(pool) < poolSize && tries < 2*poolSize; tries++ {
		played, err := d.timed(ctx, false)
		if err != nil {
			return nil, err
		} else if played != nil {
			pool = append(pool, played)
		}
	}
	slices.SortStableFunc(pool, func(a, b *sample) int { return a.Steps - b.Steps })
	spare := len(pool) / 2
	pool = pool[d.level*spare/(levels-1):][:len(pool)-spare]
	shuffle(d.Dice, pool)
	return pool, nil
}

func shuffle[T any](d *spec.Dice, items []T) {
	d.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

// evenly picks an item so that every answer is as likely as any other, however many items have it.
// It also counts the answers.
func evenly[T any](d *spec.Dice, items []T, answer func(T) string) (picked T, answers int) {
	byAnswer := process.Grouped(items, answer)
	slices.SortFunc(byAnswer, func(a, b []T) int { return strings.Compare(answer(a[0]), answer(b[0])) })
	if len(items) > 0 {
		picked = spec.Pick(d, spec.Pick(d, byAnswer...)...)
	}
	return picked, len(byAnswer)
}
