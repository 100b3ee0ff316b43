package explore

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/yamldoc"
)

// A parcel is one journey of a letter in one run.
type parcel struct {
	*letter
	reading reading
}

// A scribe writes a path as the steps of a schedule.
type scribe struct {
	*model
	sent  [][]*parcel // by choice
	taken []*parcel   // by choice, or nil
}

// schedule writes a path and the loop that follows it as steps.
func (m *model) schedule(c *cast, path, loop []choice) (steps, repeat []scenario.Step) {
	all := slices.Concat(path, loop)
	var first []*parcel
	for _, site := range m.root(c) {
		first = append(first, parcels(site.inbox)...)
	}
	w := &scribe{model: m}
	w.trace(slices.Clone(first), all)
	onTheirWay := first
	for i, choice := range all {
		step := choice.step
		if step.Says = w.says(choice.effect, w.sent[i]); w.taken[i] != nil && !choice.silent() {
			onTheirWay, step.Nth = takeOut(onTheirWay, w.taken[i])
		}
		for _, p := range w.sent[i] {
			if p.reading.lie != scenario.Silent {
				onTheirWay = append(onTheirWay, p)
			}
		}
		switch {
		case choice.silent() || len(steps) == 0 && w.goesWithoutSaying(c, step):
		case i < len(path):
			steps = append(steps, step)
		default:
			repeat = append(repeat, step)
		}
	}
	return steps, repeat
}

// parcels gives each letter the reading that it has unless it arrives with another.
func parcels(letters []*letter) []*parcel {
	all := make([]*parcel, len(letters))
	for i, let := range letters {
		truth := slices.IndexFunc(let.readings, func(r reading) bool { return r.lie == "" })
		all[i] = &parcel{let, let.readings[max(truth, 0)]}
	}
	return all
}

// trace finds which parcel each choice takes, and so what each traitor must have said.
func (w *scribe) trace(onTheirWay []*parcel, all []choice) {
	for _, c := range all {
		var taken *parcel
		if i := slices.IndexFunc(onTheirWay, func(p *parcel) bool { return p.letter == c.letter }); i >= 0 {
			taken, onTheirWay[i].reading = onTheirWay[i], c.reading
			onTheirWay = slices.Delete(onTheirWay, i, i+1)
		}
		sent := parcels(c.posts)
		w.taken, w.sent, onTheirWay = append(w.taken, taken), append(w.sent, sent), append(onTheirWay, sent...)
	}
}

// takeOut removes a parcel, and says which it was on its link.
func takeOut(onTheirWay []*parcel, taken *parcel) (rest []*parcel, nth int) {
	at := slices.Index(onTheirWay, taken)
	for _, p := range onTheirWay[:at+1] {
		if p.from == taken.from && p.to == taken.to {
			nth++
		}
	}
	return slices.Delete(onTheirWay, at, at+1), nth
}

// goesWithoutSaying says whether a step is a start that a run takes alike when it is not listed.
func (w *scribe) goesWithoutSaying(c *cast, step scenario.Step) bool {
	return step.Kind == process.Start && step.Reaches == nil && step.Says == nil &&
		!slices.ContainsFunc(c.faults[step.Process], func(f fault) bool { return f.reaches != nil })
}

// says spells out a step's messages to each receiver for whom the search chose any of them.
func (w *scribe) says(e *effect, sent []*parcel) *scenario.Lies {
	lies := &scenario.Lies{To: map[process.Ref]scenario.Lie{}}
	for _, p := range sent {
		if p.forgers != nil && (p.reading.lie != "" || !p.forgers.liars.has(p.from)) {
			lies.To[p.to] = w.lieTo(p.to, e, sent)
		}
	}
	if len(lies.To) == 0 {
		return nil
	}
	return lies
}

func (w *scribe) lieTo(to process.Ref, e *effect, sent []*parcel) scenario.Lie {
	var lie scenario.Lie
	var values []process.Value
	for _, s := range e.sends {
		if s.to != to {
			continue
		}
		value := w.listedLie(e.step.Process, s)
		if i := slices.IndexFunc(sent, func(p *parcel) bool { return p.forgers != nil && p.to == to && p.message == s.message }); i >= 0 {
			value = sent[i].reading.lie
		}
		path, truth := s.message.Message.(process.Claim).Claim(e.step.Process)
		if value == "" {
			value = truth
		} else {
			lie.Chains = append(lie.Chains, scenario.Chain{Path: path, Value: value})
		}
		values = append(values, value)
	}
	if len(slices.Compact(values)) == 1 {
		return scenario.Lie{Every: values[0]}
	}
	return lie
}

// write returns the scenario whose schedule is a path and its loop, as text and read back.
func (m *model) write(c *cast, path, loop []choice, expect map[string]string) ([]byte, *scenario.Scenario, error) {
	steps, repeat := m.schedule(c, path, loop)
	base := *m.Scenario
	base.Source = lenient(base.Source).With("about", yamldoc.Node{})
	text := base.Replay(steps, repeat, c.traitors, expect)
	replay, err := readBack(text)
	if err != nil {
		return nil, nil, err
	}
	replay.Algorithm = m.Algorithm // a test may have put in one that has no name
	return text, replay, nil
}

func readBack(text []byte) (*scenario.Scenario, error) {
	root, err := yamldoc.Parse("replay.yaml", text)
	if err != nil {
		return nil, err
	}
	return scenario.Read(root, scenario.Options{})
}

// lenient makes a link that spares messages "during" some ticks spare them always, as the search
// did: the schedule's own steps then lose what was lost.
func lenient(root yamldoc.Node) yamldoc.Node {
	network := root.Get("network")
	links := network.Get("links").Items()
	for i, link := range links {
		if lose, err := link.Get("lose").Bool(); err == nil && !lose && link.Get("during").Exists() {
			links[i] = link.With("during", yamldoc.Node{})
			root = root.With("network", network.With("links", network.Get("links").WithItems(links)))
		}
	}
	return root
}
