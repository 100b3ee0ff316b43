package explore

import (
	"slices"

	"coordlab/lab/internal/process"
)

// shrinkEffort bounds the work of shrinking. Its runs are not counted.
var shrinkEffort = effort{steps: 1_000_000, bytes: 48 << 20}

// shrink leaves out steps and lies for as long as the same flaw remains.
func (x *search) shrink(f *finding) {
	w := x.newWalker(shrinkEffort)
	x.pause = x.grain
	root := x.root(f.adversary)
	try := func(plan []intent) bool {
		if w.exhausted() || x.ctx.Err() != nil {
			return false
		}
		path, again := w.follow(slices.Clone(root), plan)
		better := again.found() && again.property == f.property && weight(path) < weight(f.path)
		if better {
			f.path, f.flaw = path, again
		}
		return better
	}
	for improved := true; improved; {
		improved = false
		for size := len(f.path) / 2; size > 0; size /= 2 {
			for i := len(f.path) - size; i >= 0; i = min(i, len(f.path)) - size {
				improved = try(slices.Delete(intents(f.path), i, i+size)) || improved
			}
		}
		for i := 0; i < len(f.path); i++ {
			if plan := intents(f.path); plan[i].lie != "" {
				plan[i].lie = ""
				improved = try(plan) || improved
			}
		}
	}
}

// weight is how hard a run is to read. A lie or a silence counts for more than a step.
func weight(path []choice) int {
	total := len(path)
	for _, c := range path {
		if c.variant.lie != "" {
			total++
		}
	}
	return total
}

// An intent describes a choice loosely enough to find it again in a slightly different run.
type intent struct {
	kind          process.Kind
	process, peer process.Ref
	name          string // of the timer, or the message's type
	lie           process.Value
	side          int
	cut           bool
	reaches       group
}

func (e *effect) intent() intent {
	i := intent{kind: e.step.Kind, process: e.step.Process, peer: e.step.Peer, name: e.step.Timer, lie: e.variant.lie, side: e.step.Side}
	if e.step.Input != nil {
		i.name = e.step.Input.Name
	}
	if e.envelope != nil {
		i.name = e.envelope.message.Type()
	}
	if e.step.Reaches != nil {
		i.cut, i.reaches = true, groupOf(*e.step.Reaches)
	}
	return i
}

func intents(path []choice) []intent {
	plan := make([]intent, len(path))
	for i, c := range path {
		plan[i] = c.intent()
	}
	return plan
}

// follow takes each step of a plan that is possible in its turn, and stops at a flaw or the plan's end.
func (w *walker) follow(s state, plan []intent) (path []choice, f flaw) {
	w.choices = w.appendChoices(w.choices[:0], s)
	for _, wanted := range plan {
		w.steps--
		i := slices.IndexFunc(w.choices, func(c choice) bool { return process.Ref(c.mover) == wanted.process && c.intent() == wanted })
		if i < 0 {
			continue
		}
		c := w.choices[i]
		path = append(path, c)
		if f = w.stepFlaw(s, c); f.found() {
			return path, f
		}
		w.apply(s, c)
		w.choices = w.appendChoices(w.choices[:0], s)
	}
	if s.rests(w.choices) {
		f = w.endFlaw(s)
	}
	return path, f
}
