package diagnose

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/trace"
	"coordlab/lab/internal/world"
)

// A Trial is a run that a program has made. Taking it again asks the program nothing new, so a
// diagnosis cannot change how the program fares.
type Trial struct {
	Scenario *scenario.Scenario
	Options  run.Options
	Steps    int  // that it took
	Wrong    bool // it failed the test
}

// longestTrial is the most steps of a run that are compared.
const longestTrial = 20_000

// Program compares a program's wrong run with those of the built-in algorithm and its named mistakes.
// It returns the mistakes that give the same run, and a text that also tells where the run first leaves
// the rules. A short run fits many mistakes, so the program's other trials choose among them.
func Program(ctx context.Context, wrong Trial, others []Trial) (causes []Cause, text string) {
	if s := wrong.Scenario; s.Algorithm.Bare() || s.Mistake != nil {
		return nil, ""
	}
	suspects, nearest, first := wrong.compare(ctx)
	if first == nil {
		return nil, ""
	}
	w := &witnesses{trials: others}
	causes, fit := w.likeliest(ctx, suspects)
	if text = tellCauses("This run", causes); fit < 0 {
		text += "\nIn some other tests the program does otherwise, so this may not be all of it."
	}
	// Shrinking may have led to a corner in which the program and the mistake differ.
	for i := 0; i < len(others) && causes == nil; i++ {
		if others[i].Wrong {
			suspects, _, _ = others[i].compare(ctx)
			if found, fit := w.likeliest(ctx, suspects); fit > 0 {
				causes, text = found, tellCauses("Its run of another test", found)
			}
		}
	}
	return causes, strings.TrimSpace(text + "\n" + wrong.tell(ctx, nearest, first))
}

// compare lists the other rules that give the same run, unless the scenario's own may. Textbooks differ,
// as in how clocks tick, so the parting is from the version that the program follows for longest.
func (t Trial) compare(ctx context.Context) (suspects []suspect, nearest string, latest *parting) {
	own := t.conduct(ctx)
	if latest, _ = own.partsFrom(t.under(ctx, t.Scenario)); latest == nil {
		return nil, "", nil
	}
	for i, version := range append([]otherRules{{Scenario: t.Scenario}}, variants(t.Scenario)...) {
		if i > 0 {
			switch first, same := own.partsFrom(t.under(ctx, version.Scenario)); {
			case same:
				suspects = append(suspects, suspect{Cause: version.Cause, version: version.Name})
			case first != nil && slices.Compare(first.order(), latest.order()) > 0:
				nearest, latest = version.Name, first
			}
		}
		for _, m := range mistakes(version.Scenario) {
			if m.Mistake.Harmless { // it cannot be why the program fails
				continue
			}
			if _, same := own.partsFrom(t.under(ctx, m.Scenario)); same {
				suspects = append(suspects, suspect{m.Cause, version.Name, m.Name})
			}
		}
	}
	return suspects, nearest, latest
}

// A suspect is a version of the rules and a mistake, by name. Either may be empty.
type suspect struct {
	Cause
	version, mistake string
}

func (u suspect) in(s *scenario.Scenario) *scenario.Scenario {
	for _, step := range []struct {
		name string
		all  func(*scenario.Scenario) []otherRules
	}{{u.version, variants}, {u.mistake, mistakes}} {
		if step.name == "" {
			continue
		}
		all := step.all(s)
		if i := slices.IndexFunc(all, func(o otherRules) bool { return o.Name == step.name }); i >= 0 {
			s = all[i].Scenario
		}
	}
	return s
}

// witnesses are a program's other trials.
type witnesses struct {
	trials   []Trial
	conducts []*conduct
}

// misfits counts the trials in which the program differs from a suspect, until there are too many.
func (w *witnesses) misfits(ctx context.Context, u suspect, most int) (n int) {
	for i := 0; i < len(w.trials) && n <= most; i++ {
		t := w.trials[i]
		if i == len(w.conducts) {
			w.conducts = append(w.conducts, t.conduct(ctx))
		}
		if first, _ := w.conducts[i].partsFrom(t.under(ctx, u.in(t.Scenario))); first != nil {
			n++
		}
	}
	return n
}

// likeliest keeps the suspects with the fewest misfits, and of those the ones that change the fewest
// things. Fit is above 0 if they have fewer than the built-in algorithm, and below if they have more.
func (w *witnesses) likeliest(ctx context.Context, suspects []suspect) (causes []Cause, fit int) {
	if suspects == nil {
		return nil, 0
	}
	best := []int{len(w.trials), 1}
	for _, u := range suspects {
		rank := []int{w.misfits(ctx, u, best[0]), min(len(u.version), len(u.mistake), 1)}
		if slices.Compare(rank, best) < 0 {
			best, causes = rank, nil
		}
		if slices.Equal(rank, best) && !slices.Contains(causes, u.Cause) {
			causes = append(causes, u.Cause)
		}
	}
	return causes, w.misfits(ctx, suspect{}, best[0]) - best[0]
}

func (t Trial) conduct(ctx context.Context) *conduct {
	options := t.Options
	if t.Steps > longestTrial {
		options.MaxSteps = longestTrial
	}
	return conductIn(ctx, t.Scenario, options)
}

// under takes the trial under built-in rules. A schedule's loop is taken once, and its timers by any
// name if they are not called as the program's are.
func (t Trial) under(ctx context.Context, s *scenario.Scenario) *conduct {
	free, options := *s, run.Options{Until: t.Options.Until, MaxSteps: stepsFor(min(t.Steps, longestTrial))}
	free.Schedule, free.Repeat = slices.Concat(s.Schedule, s.Repeat), nil
	named := conductIn(ctx, &free, options)
	if !named.cut || !slices.ContainsFunc(free.Schedule, func(step scenario.Step) bool { return step.Timer != "" }) {
		return named
	}
	nameless := free
	nameless.Schedule = slices.Clone(free.Schedule)
	for i := range nameless.Schedule {
		nameless.Schedule[i].Timer = ""
	}
	if c := conductIn(ctx, &nameless, options); len(c.moves) > len(named.moves) {
		return c
	}
	return named
}

// tell says what the program did at a parting, what the built-in algorithm does there, and why.
func (t Trial) tell(ctx context.Context, version string, p *parting) string {
	c, builtIn := t.Scenario.Config, "the built-in algorithm"
	if version != "" {
		builtIn += " (with " + strings.Replace(version, "=", ": ", 1) + ")"
	}
	var text string
	if p.own == nil {
		text = fmt.Sprintf("The run first leaves that of %s at tick %d. There %s %s, and it %s. The program takes no such step.",
			builtIn, p.other.tick, c.Names[p.other.process], p.other.occurs(c), p.other.words(c))
	} else {
		text = fmt.Sprintf("The run first leaves that of %s in step %d, when %s %s.\nThe program %s, where the built-in algorithm %s.",
			builtIn, p.own.number, c.Names[p.own.process], trace.Event(c, &p.own.choice), p.own.words(c), p.other.words(c))
	}
	if p.other == nil {
		return text
	}
	_ = trace.Tell(ctx, p.of.scenario, p.of.options, func(step *trace.Step) error { // the reasons are an extra
		if step.Number < p.other.number {
			return nil
		}
		for _, reason := range step.Reasons[max(len(step.Reasons)-3, 0):] {
			text += "\n    " + reason.Rule + ": " + strings.ReplaceAll(reason.Text, "\n", "; ")
		}
		return trace.ErrEnough
	})
	return text
}

func (m *move) occurs(c *process.Config) string {
	if m.choice.Kind == process.Timeout {
		return "has a timer fire"
	}
	return trace.Event(c, &m.choice)
}

// words tells a move's deeds: "sends reply to p2 and p3, and ENTERS the critical section".
func (m *move) words(c *process.Config) string {
	if m == nil || len(m.deeds) == 0 {
		return "sends nothing and reports nothing"
	}
	var parts []string
	for _, alike := range process.Grouped(m.sends, func(send world.Send) string { return send.Message.Type() }) {
		receivers := process.Mapped(alike, func(send world.Send) process.Ref { return send.To })
		parts = append(parts, "sends "+alike[0].Message.Type()+" to "+c.Join(receivers))
	}
	for _, a := range m.outputs {
		parts = append(parts, cmp.Or(a.Output.Words(c, a.Args), "uses "+a.Output.Name))
	}
	return strings.Join(parts, " and ")
}
