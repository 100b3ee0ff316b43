package practice

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"coordlab/internal/lazy"
	"coordlab/lab/internal/check"
	"coordlab/lab/internal/diagnose"
	"coordlab/lab/internal/excerpt"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/picture"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
	"coordlab/lab/yamldoc"
)

// A prediction asks for one fact of a timed run.
type prediction struct {
	*sample
	truth      fact.Fact
	asked      spec.Ask
	keys       []string // for each * of its fact
	text, form string
	facts      []Block // that are given
	told       []picture.Told
}

func newPrediction(ctx context.Context, d *drawer) (question, error) {
	pool, err := d.pool(ctx)
	if len(pool) == 0 {
		return nil, err
	}
	givens := make([][]Block, len(pool))
	for i, s := range pool {
		if givens[i], err = s.given(ctx); err != nil {
			return nil, err
		}
	}
	asks := slices.Clone(d.declared.Asks)
	if len(asks) == 0 {
		asks = usualAsks(pool[0])
	}
	shuffle(d.Dice, asks)
	first := leastMet(d.met, asks, func(a spec.Ask) string { return a.Fact })[0]
	if i := slices.IndexFunc(asks, func(a spec.Ask) bool { return a.Fact == d.missed }); i >= 0 {
		first = asks[i]
	}
	asks = slices.Insert(asks, 0, first)
	for _, ask := range asks {
		var all []*prediction
		for i, s := range slices.Concat(pool, pool) { // twice, for other keys
			if p := s.ask(ctx, d.Dice, ask); p != nil {
				if p.facts = givens[i%len(pool)]; !p.givenAway() {
					all = append(all, p)
				}
			}
		}
		// What always comes out the same can be answered without the scenario.
		if p, answers := evenly(d.Dice, all, func(p *prediction) string { return p.truth.String() }); answers > 1 {
			p.told, err = p.steps(ctx, process.Nobody)
			return p, err
		}
	}
	return nil, ctx.Err()
}

// usualAsks words the facts of a trace's summary by their definitions.
func usualAsks(s *sample) []spec.Ask {
	asks := []spec.Ask{spec.AskMessages}
	for _, f := range s.Summary() {
		ask, t := spec.Ask{Fact: f.Name, Text: "What is " + f.Name}, f.Type
		for ; t.Kind == fact.ByProcess || t.Kind == fact.ByName; t = *t.Elem {
			ask.Fact, ask.Text = ask.Fact+".*", ask.Text+" for %v"
		}
		if ask.Text += "? That is: " + f.Doc + "."; !t.Compound() || t.Elem != nil && !t.Elem.Compound() {
			asks = append(asks, ask)
		}
	}
	return asks
}

// ask draws a key for each * of a fact. It returns nil if the run has no such fact.
func (s *sample) ask(ctx context.Context, d *spec.Dice, ask spec.Ask) *prediction {
	if ask.When != nil && !ask.When(&s.Run.Run) {
		return nil
	}
	parts, picked, text := strings.Split(ask.Fact, "."), []string{}, ask.Text
	for i, part := range parts {
		if part == "*" {
			keys := s.keys(ctx, parts[:i])
			if len(keys) == 0 {
				return nil
			}
			parts[i] = spec.Pick(d, keys...)
			picked, text = append(picked, parts[i]), strings.Replace(text, "%v", parts[i], 1)
		}
	}
	f, ok := s.fact(ctx, parts)
	if !ok || f.Value == nil && !ask.Null || f.Value == fact.Unknown {
		return nil
	}
	p := &prediction{sample: s, truth: f, asked: ask, keys: picked, text: text, form: cmp.Or(ask.Form, formOf(f.Type))}
	if ask.Fact == spec.AskMessages.Fact || ask.Fact == spec.AskSent.Fact {
		p.form = strings.TrimSpace(p.form + " " + s.counting(ctx))
	}
	return p
}

func (s *sample) fact(ctx context.Context, parts []string) (fact.Fact, bool) {
	name, unknown := check.ParseName(s.Scenario, strings.Join(parts, "."))
	if unknown != nil {
		return fact.Fact{}, false
	}
	facts, err := s.Named(ctx, s.Options, []*check.Name{name})
	if err != nil {
		return fact.Fact{}, false
	}
	return facts[0], true
}

// keys lists what may follow the beginning of a fact's name.
func (s *sample) keys(ctx context.Context, parts []string) (keys []string) {
	switch parts[len(parts)-1] {
	case "at":
		for tick := 1; tick < s.Time; tick++ {
			keys = append(keys, strconv.Itoa(tick))
		}
	case "state":
		for p, name := range s.Names {
			if !s.Crashed.Has(process.Ref(p)) && !s.Traitors.Has(process.Ref(p)) {
				keys = append(keys, name)
			}
		}
	default:
		f, _ := s.fact(ctx, parts)
		if m, ok := f.Value.(*fact.Map); ok {
			keys = m.Keys
		}
	}
	return keys
}

// counting settles what people count in different ways, where the run has any such message.
func (s *sample) counting(ctx context.Context) string {
	var notes []string
	_ = s.Tell(ctx, func(step *trace.Step) error { // an ended context fails the next call too
		if step.Kind == process.Invoke && step.Input.Application {
			notes = append(notes, "Leave out application messages.")
		} else if step.Kind == process.Deliver && step.Ignored || s.Lost > 0 {
			notes = append(notes, "Count those that never arrive.")
		}
		for _, send := range step.Sends {
			if uncounted := s.Algorithm.Uncounted; send.To == step.Process && uncounted != nil && uncounted(s.Config, send.To, send.To) {
				notes = append(notes, "Leave out what a process sends to itself.")
			} else if send.To == step.Process {
				notes = append(notes, "Count what a process sends to itself.")
			}
		}
		return nil
	})
	slices.Sort(notes)
	return strings.Join(slices.Compact(notes), " ")
}

func formOf(t fact.Type) string {
	switch t.Kind {
	case fact.Int:
		return "Give a whole number."
	case fact.Bool:
		return "Answer yes or no."
	case fact.Property:
		return "Answer holds or violated."
	case fact.List:
		if t.Elem.Kind == fact.Int {
			return "List the numbers in order, with commas."
		}
		return "List them in order, with commas, or type none."
	case fact.Set:
		return "List them in any order, with commas, or type none."
	}
	return "Give a " + t.String() + "."
}

// givenAway says whether the answer can be copied from the question. One process or value cannot
// but be among those of the scenario, so it must only be kept out of what is asked.
func (p *prediction) givenAway() bool {
	answer, text := split(p.truth.String()), split(p.text)
	if _, number := p.truth.Value.(int); number || len(answer) > 1 {
		text = append(words(p.facts), text...)
	}
	spaced := func(words []string) string { return " " + strings.Join(words, " ") + " " } // so that only whole words match
	return len(answer) > 0 && strings.Contains(spaced(text), spaced(answer))
}

func (p *prediction) gist() string     { return p.asked.Fact }
func (p *prediction) setting() []Block { return p.facts }

func (p *prediction) position() ([]Block, []Choice) {
	return []Block{prompt(p.text + "\n" + p.form)}, nil
}

func (p *prediction) answer(ctx context.Context, line string) (outcome, []Block, error) {
	given, err := yamldoc.Parse("answer", []byte(p.tidy(line)))
	var score fact.Score
	if err == nil {
		score, err = fact.Match(p.truth, given)
	}
	if one := (*yamldoc.Error)(nil); errors.As(err, &one) && given.Exists() {
		return unread, again("That cannot be read: %s.", one.Message()), nil
	}
	if err != nil || score.Given == "" || score.Right < score.Of && !p.possible(score.Given) {
		return unread, again("That is no answer to this question. %s", p.form), nil
	}
	if score.Right == score.Of {
		why, err := p.explain(ctx, yamldoc.Node{})
		return right, slices.Insert(why, 0, praise("The answer is "+spoken(p.truth.String())+".")), err
	}
	why, err := p.explain(ctx, given)
	return wrong, slices.Insert(why, 0, blame("You said "+spoken(score.Given)+". The answer is "+spoken(p.truth.String())+".")), err
}

var betweenItems = lazy.Regexp(`(?i)(->|→|[\s,;()<>\[\]{}]|\b(and|then)\b)+`)

// tidy rewrites an answer as people type it at a prompt, such as "<1 2 0>" or "m1, and then m2", as YAML.
func (p *prediction) tidy(line string) string {
	line = strings.TrimSuffix(line, ".")
	if kind := p.truth.Type.Kind; kind == fact.List || kind == fact.Set {
		return cmp.Or(strings.Trim(betweenItems().ReplaceAllString(line, ", "), ", "), line)
	}
	return line
}

// possible tells a wrong answer from a slip of the fingers. Any word would read as a value, so only
// those of the question, and of its answer, are taken for one.
func (p *prediction) possible(given string) bool {
	t := p.truth.Type
	for t.Elem != nil {
		t = *t.Elem
	}
	known := slices.Concat(words(p.facts), split(p.form), split(p.truth.String()), []string{string(process.Bottom), fact.Format(nil)})
	return t.Kind != fact.Text || !slices.ContainsFunc(split(given), func(word string) bool { return !slices.Contains(known, word) })
}

func spoken(value string) string {
	return cmp.Or(map[string]string{fact.Format(nil): "none", "[]": "none", "true": "yes", "false": "no"}[value], strings.Trim(value, "[]"))
}

// explain gives the causes of a wrong answer, if there is one, and the steps on which the fact depends.
func (p *prediction) explain(ctx context.Context, given yamldoc.Node) (blocks []Block, err error) {
	name, _ := check.ParseName(p.Scenario, p.truth.Name) // it is the fact's own
	if given.Exists() {
		d, err := diagnose.New(ctx, p.Scenario, nil, []*check.Name{name})
		if err != nil {
			return nil, err
		}
		if text := d.Diagnose([]yamldoc.Node{given})[0].String(); text != "" {
			blocks = append(blocks, Block{Text: text})
		}
	}
	var lines []string
	why := Block{Text: "The steps that decide it:"}
	if p.asked.Why != nil {
		why.Text, lines = "Because:", p.asked.Why(&p.Run.Run, p.keys)
	} else {
		lines, err = excerpt.Of(ctx, p.Result, p.Options, name)
	}
	if len(lines) > 0 {
		why.Rows = process.Mapped(lines, func(line string) []string { return []string{line} })
		blocks = append(blocks, why)
	}
	return blocks, err
}

func (p *prediction) hint() []Block {
	all := p.list("", p.told, withHeadings|withNames).Rows
	return []Block{{Text: "Go through it step by step. The run begins:", Rows: all[:(len(all)+2)/3]},
		{Tone: render.Faint, Text: "Type rules to see the algorithm's rules."}}
}

func (p *prediction) solution(ctx context.Context) ([]Block, error) {
	why, err := p.explain(ctx, yamldoc.Node{})
	return slices.Insert(why, 0, Block{Text: "The answer is " + spoken(p.truth.String()) + "."}), err
}
