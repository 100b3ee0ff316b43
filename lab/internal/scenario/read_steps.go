package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"coordlab/internal/lazy"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

func (r *reader) readScript(n yamldoc.Node) {
	r.Script = r.steps(n.Items(), inScript)
	counts, taken := map[*process.Input]int{}, map[process.Value]bool{}
	for i := range r.Script {
		step := &r.Script[i]
		counts[step.Input]++
		if field := slices.IndexFunc(step.Input.Fields, func(k process.Key) bool { return k.Label != "" }); field >= 0 {
			r.label(step, field, counts[step.Input], taken)
		}
	}
}

// label gives the script's nth step of its kind a label of its own.
func (r *reader) label(step *Step, field, nth int, taken map[process.Value]bool) {
	key := step.Input.Fields[field]
	if step.Args[field] == process.Value("") {
		step.Args = slices.Clone(step.Args) // the steps of one entry share them
		step.Args[field] = process.Value(key.Label + strconv.Itoa(nth))
	}
	label := step.Args.Value(field)
	if taken[label] {
		r.errs.Add(step.Source.Errorf("two %ss are labelled %q", step.Verb(), string(label)).Fix("give each sender an entry with its own %s", key.Name))
	}
	taken[label] = true
}

func (r *reader) readSchedule(n yamldoc.Node) {
	items := n.Items()
	if last := len(items) - 1; last >= 0 && items[last].Get("repeat").Exists() {
		r.Repeat = r.steps(r.filledList(r.fields(items[last], repeatKeys)["repeat"]), inSchedule)
		items = items[:last]
	}
	r.Schedule = r.steps(items, inSchedule)
}

func (r *reader) steps(items []yamldoc.Node, in section) []Step {
	var steps []Step
	for _, item := range items {
		if r.errs.Full() {
			break
		}
		v, ok := r.verbOf(item, in)
		if !ok {
			continue
		}
		more := r.step(item, v, in)
		if !r.within(item, len(steps)+len(more)-1, maxSteps, "steps in a "+string(in)) {
			break
		}
		steps = append(steps, more...)
	}
	return steps
}

// verbOf finds the one key of a step that says what happens.
func (r *reader) verbOf(n yamldoc.Node, in section) (v verb, ok bool) {
	var found []verb
	entries, _ := n.Entries() // reading the fields reports these errors
	var at yamldoc.Node
	for _, e := range entries {
		name := yamldoc.Fold(e.Name)
		if i := slices.IndexFunc(r.verbs, func(v verb) bool { return yamldoc.Fold(v.name()) == name }); i >= 0 {
			found, at = append(found, r.verbs[i]), e.Key
		}
	}
	switch {
	case len(found) == 0:
		r.noVerb(n, in)
	case len(found) > 1:
		r.errs.Add(at.Errorf("one step cannot both %s and %s", found[0].name(), found[1].name()).Fix("start each step with its own dash"))
	case r.allows(found[0], in):
		return found[0], true
	case found[0].kind == process.Crash || found[0].kind == process.Recover:
		r.errs.Add(at.Errorf("a script has no %q", found[0].name()).Fix("write crashes: [{process: p1, at: 5, recover_at: 9}] at the top level"))
	default:
		r.errs.Add(at.Errorf("a %s%s has no %q", in, r.ofAlgorithm(), found[0].name()).Fix("%s", r.verbAdvice(in, found[0].name())))
	}
	return verb{}, false
}

func (r *reader) allows(v verb, in section) bool {
	return (v.scripted || in == inSchedule) && (r.Algorithm == nil || v.takenBy(r.Algorithm))
}

func (r *reader) ofAlgorithm() string {
	if r.Algorithm == nil {
		return ""
	}
	return " of " + r.Algorithm.Name
}

// verbAdvice names the verb that a word stands for here, or else all that may be used.
func (r *reader) verbAdvice(in section, tried string) string {
	var names []string
	for _, v := range r.verbs {
		if !r.allows(v, in) {
			continue
		}
		if key, found := v.keys(in)[:1].Guess(tried); found {
			return fmt.Sprintf("did you mean %q? (%s)", key.Name, key.Doc)
		}
		names = append(names, v.name())
	}
	if names == nil {
		return "remove the script: every process starts by itself"
	}
	return yamldoc.Suggest("", names)
}

// noVerb explains a step without a verb, which most often has a misspelt one.
func (r *reader) noVerb(n yamldoc.Node, in section) {
	if in == inSchedule && n.Get("repeat").Exists() {
		r.errs.Add(n.Errorf(`"repeat" can only be the schedule's last step`))
		return
	}
	var keys yamldoc.Keys
	for _, v := range r.verbs {
		for _, key := range v.keys(in) {
			if r.allows(v, in) && !slices.ContainsFunc(keys, func(k yamldoc.Key) bool { return k.Name == key.Name }) {
				keys = append(keys, yamldoc.Key{Name: key.Name, Guesses: key.Guesses})
			}
		}
	}
	if _, err := n.Fields(keys); keys == nil || r.errs.Add(err) {
		r.errs.Add(n.Errorf("this step does not say what happens").Fix("%s", r.verbAdvice(in, "")))
	}
}

// step reads one entry, which stands for a step by each process that it names.
func (r *reader) step(n yamldoc.Node, v verb, in section) []Step {
	fields := r.fields(n, v.keys(in))
	step := r.stepOptions(v, fields)
	step.Source = n
	var actors []process.Ref
	switch subject := fields[v.name()]; {
	case v.kind.OnLink():
		step.Peer, step.Process = r.arrow(subject)
		actors = []process.Ref{step.Process}
	case v.scripted:
		actors = r.processes(r.filledList(subject), r.client)
	default:
		actors = r.processes(r.filledList(subject), r.Named)
	}
	if len(actors) > 1 && fields["says"].Exists() {
		r.errs.Add(fields["says"].Errorf(`a step with "says" can name only one process`).Fix("give each its own step"))
		return nil
	}
	steps := make([]Step, len(actors))
	for i, p := range actors {
		step.Process, step.Says = p, r.says(fields["says"], p)
		if v.scripted && v.input.Application && step.Args[0] == any(p) {
			r.errs.Add(fields[v.input.Fields[0].Name].Errorf("%s cannot send to itself", r.Config.Name(p)).Fix("name another process"))
		}
		r.checkLinked(step, fields)
		steps[i] = step
	}
	return steps
}

// checkLinked refuses an input that would have its process send off the topology.
func (r *reader) checkLinked(step Step, fields map[string]yamldoc.Node) {
	c := r.Config
	for i, value := range step.Args {
		key := step.Input.Fields[i]
		if to, _ := value.(process.Ref); key.Linked && to != process.Nobody && (to == step.Process || !c.Linked(step.Process, to)) {
			r.errs.Add(fields[key.Name].Errorf("%s has no link to %s", c.Name(step.Process), c.Name(to)).
				Fix("name one of its neighbours: %s", cmp.Or(c.Join(c.Outgoing(step.Process).Refs()), "it has none")))
		}
	}
}

func (r *reader) stepOptions(v verb, fields map[string]yamldoc.Node) Step {
	step := Step{Kind: v.kind, Input: v.input, At: r.number(fields["at"], 0, 0), Reaches: r.reaches(fields["reaches"])}
	switch v.kind {
	case process.Invoke:
		if v.input.Release != nil {
			step.Hold = r.number(fields["hold"], 1, 1)
		}
		for _, key := range v.input.Fields {
			value := r.ownKey(key, fields[key.Name])
			if a := r.Algorithm; a != nil && slices.Contains(a.Unused, key.Name) && !r.isDefault(key, value) {
				r.errs.Add(fields[key.Name].Errorf("%s has no use for %s", a.Name, key.Name).Fix("leave that out"))
			}
			step.Args = append(step.Args, value)
		}
	case process.Deliver, process.Lose, process.Duplicate:
		step.Nth = r.number(fields["nth"], 1, 1)
	case process.Coin:
		step.Side = r.number(fields["value"], 0, 0)
	case process.Timeout:
		step.Timer = r.text(fields["name"])
	}
	return step
}

func (r *reader) reaches(n yamldoc.Node) *process.Set {
	if !n.Exists() {
		return nil
	}
	return new(r.set(n))
}

func (r *reader) says(n yamldoc.Node, p process.Ref) *world.Lies {
	if !n.Exists() || p == process.Nobody || r.Algorithm == nil {
		return nil
	}
	if !r.Traitors.Has(p) {
		fix := "remove it: " + r.Algorithm.Name + " has no traitors"
		if r.Algorithm.Traitors {
			fix = "add " + r.Config.Name(p) + ": {} under traitors"
		}
		r.errs.Add(n.Errorf("%s is no traitor, so it cannot lie", r.Config.Name(p)).Fix("%s", fix))
		return nil
	}
	return r.lies(n, p)
}

var arrow = lazy.Regexp(`^(\S+?) *(?:->|→|–>|=>) *(\S+)$`)

func (r *reader) arrow(n yamldoc.Node) (from, to process.Ref) {
	word := r.Word(n)
	ends := arrow().FindStringSubmatch(word)
	if ends == nil {
		if word != "" {
			r.errs.Add(n.Errorf("%q is not a link", word).Fix("write the sender and the receiver, as p1 -> p2"))
		}
		return process.Nobody, process.Nobody
	}
	return r.Named(n, ends[1]), r.Named(n, ends[2])
}
