package practice

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"coordlab/lab/internal/picture"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

const (
	longestHistory = 10 // of a process's own steps
	idle           = "does nothing that can be seen from outside"
)

// A role has the student take a few steps of one process, with the choices of the player's predict mode.
type role struct {
	*sample
	self  process.Ref
	steps []picture.Told // its own, up to the last that is asked
	asked []int          // the places of those that are still to be answered

	trap   *spec.Mistake            // that would first show in the last step, if any
	causes map[string]*spec.Mistake // of that step's wrong choices
}

func newRole(ctx context.Context, d *drawer) (question, error) {
	pool, err := d.pool(ctx)
	var r *role
	if err == nil && !d.OneIn(3) {
		r, err = pitfall(ctx, d, pool)
	}
	if err == nil && r == nil {
		r, err = anyRole(ctx, d, pool)
	}
	if r == nil {
		return nil, err
	}
	for i := len(r.steps) - 1; i >= 0 && len(r.asked) < d.level+2; i-- {
		if step := &r.steps[i]; len(step.Choices) > 0 {
			shuffle(d.Dice, step.Choices)
			r.asked = slices.Insert(r.asked, 0, i)
		}
	}
	return r, nil
}

// anyRole leads up to a step whose outcome varies, or is nil if all steps are alike.
func anyRole(ctx context.Context, d *drawer, pool []*sample) (*role, error) {
	var all []*role
	outcomes := map[string][]string{} // by cause
	for _, s := range pool {
		for p := range process.Ref(len(s.Names)) {
			if !s.playable(p) {
				continue
			}
			steps, err := s.steps(ctx, p)
			if err != nil {
				return nil, err
			}
			for i, step := range steps[:min(len(steps), longestHistory)] {
				if len(step.Choices) > 0 {
					all = append(all, &role{sample: s, self: p, steps: steps[:i+1]})
					outcomes[step.Cause] = append(outcomes[step.Cause], step.Right)
				}
			}
		}
	}
	// An event that always leads to the same asks for no thought, so it comes last only if there is no other.
	open := slices.DeleteFunc(slices.Clone(all), func(r *role) bool { return len(slices.Compact(slices.Clone(outcomes[r.goal().Cause]))) == 1 })
	if len(open) > 0 {
		all = open
	}
	if _, answers := evenly(d.Dice, all, (*role).gist); answers < 2 {
		return nil, nil
	}
	r, _ := evenly(d.Dice, leastMet(d.met, all, (*role).gist), (*role).gist)
	return r, nil
}

// playable says whether what a process does follows from what it has seen. A traitor may do anything,
// and a thread reads memory that others have written.
func (s *sample) playable(p process.Ref) bool {
	return !s.Traitors.Has(p) && (!s.Algorithm.Shared || p == s.Server)
}

func (r *role) gist() string {
	if r.trap != nil {
		return r.trap.Name
	}
	return r.goal().Cause + ": " + r.goal().Right
}

func (r *role) goal() picture.Told { return r.steps[len(r.steps)-1] }
func (r *role) now() picture.Told  { return r.steps[r.asked[0]] }

func (r *role) name() string {
	if r.self == r.Server {
		return "the " + r.Names[r.self]
	}
	return r.Names[r.self]
}

func (r *role) setting() []Block {
	return []Block{table("You are "+r.name()+".", trace.Knowledge(r.Scenario))}
}

func (r *role) position() ([]Block, []Choice) {
	var blocks []Block
	before := r.steps[:r.asked[0]]
	if history := r.list("What "+r.name()+" has seen and done:", before, 0); len(before) > 0 {
		blocks = append(blocks, history)
	}
	if len(before) > 0 && len(before[len(before)-1].Vars) > 0 && r.now().Cause != process.Recover.String() {
		blocks = append(blocks, Block{Tone: render.Faint, Text: "Its variables: " + variables(before[len(before)-1]) + "."})
	}
	text := "Now " + r.event(r.now())
	if r.Algorithm.Shared { // an operation's words are no sentence about the object
		text = "Next: " + r.now().Event
	} else if r.self == r.Server {
		text = "Now the " + r.event(r.now())
	}
	text += ". What does " + r.name() + " do?"
	if r.trap != nil && len(r.asked) == 1 {
		text += " Pick the choice that has all of it, and no more."
	}
	return append(blocks, prompt(text)), r.choices()
}

func (r *role) choices() []Choice {
	return numbered(process.Mapped(r.now().Choices, func(deed string) string { return "It " + deed + "." }))
}

func (r *role) answer(_ context.Context, line string) (outcome, []Block, error) {
	step, i := r.now(), max(choose(r.choices(), line), choose(r.choices(), "it "+line))
	switch {
	case i < 0:
		return unread, again("The choices are 1 to %d.", len(step.Choices)), nil
	case step.Choices[i] != step.Right:
		reply := []Block{blame("You said that it " + step.Choices[i] + ".")}
		if m := r.causes[step.Choices[i]]; m != nil && len(r.asked) == 1 {
			reply = append(reply, Block{Text: "That is what comes of getting " + m.Rule + " wrong: " + m.Text + "."})
		}
		return wrong, append(reply, r.why()), nil
	}
	reply := []Block{praise(""), r.why()}
	if len(r.asked) == 1 {
		return right, reply, nil
	}
	r.asked = r.asked[1:]
	return moved, reply, nil
}

func (r *role) why() Block {
	reasons := process.Mapped(r.now().Reasons, func(reason process.Reason) []string { return []string{reason.Rule, reason.Text} })
	return Block{Text: "It " + inFull(r.now()) + ".", Rows: reasons}
}

// inFull tells all that a step does, with its receivers and values.
func inFull(step picture.Told) string {
	return cmp.Or(strings.Join(step.Deeds, ", and "), idle)
}

func (r *role) hint() []Block {
	if rules := cited(r.Algorithm, r.now().Reasons); len(rules) > 0 {
		return []Block{ruleTable("This applies:", rules)}
	}
	return rulesOf(r.Algorithm)
}

func (r *role) solution(context.Context) ([]Block, error) { return []Block{r.why()}, nil }
