package explore

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

// The toy problem uses all that a problem can ask of a search, and its programs are drawn at random.

type toyRecord struct{ Shown, Pokes int }

func (*toyRecord) Crash() {}

func toyOf(r *process.Record) *toyRecord { return r.Own.(*toyRecord) }

var (
	number = []process.Key{{Name: "n", Shape: process.IntKey, Default: func(*process.Config) any { return 0 }}}
	poke   = &process.Input{Name: "poke", Fields: number, Words: process.Saying("is poked with %v"),
		Note: func(r *process.Record, _ process.Args) { toyOf(r).Pokes++ }}
	ask  = &process.Input{Name: "ask", Operation: true, Words: process.Saying("asks")}
	show = &process.Output{Name: "show", Fields: number, Words: process.Saying("shows %v"),
		Note: func(r *process.Record, args process.Args) (bool, error) {
			toyOf(r).Shown = args.Int(0)
			return true, nil
		}}
	answer = &process.Output{Name: "answer", Answers: true, Words: process.Saying("answers"),
		Note: func(*process.Record, process.Args) (bool, error) { return true, nil }}
)

var toyBounds = []spec.Bound{
	{Name: "pokes", Assumption: "up to %v pokes", Counted: true,
		Offer: func(_ *process.Config, r *process.Record, _, given int) (*process.Input, process.Args) {
			if toyOf(r).Shown == 0 {
				return nil, nil
			}
			return poke, process.Args{given}
		}},
	{Name: "each", Assumption: "up to %v pokes each",
		Offer: func(_ *process.Config, r *process.Record, limit, _ int) (*process.Input, process.Args) {
			if toyOf(r).Pokes >= limit || toyOf(r).Shown != 1 {
				return nil, nil
			}
			return poke, process.Args{9}
		}},
	{Name: "shown", Assumption: "nobody shows more than %v",
		Passed: func(r *process.Record, limit int) bool { return toyOf(r).Shown > limit }},
}

// A toy ignores messages of an old term, as it should, and others by its mood, which a search will
// wrongly take for dead. It sends only along the links of its topology, until its fuel is used.
type toy struct {
	process.Passive
	Used   int `state:"stable"`
	Kept   int `state:"stable"`
	Term   int
	Mood   int
	Asked  bool
	Seed   int  `state:"-"`
	Timers bool `state:"-"`
}

const toyFuel = 3

func (p *toy) OnEvent(env *process.Env, e *process.Event) {
	dice := []int{int(env.Self), p.Mood, p.Used, p.Kept, int(e.Kind), int(e.Peer), e.Side, len(e.Timer)}
	roll := func(n int) int {
		dice = append(dice, n)
		return world.Draw(n, uint64(p.Seed), dice...)
	}
	switch {
	case e.Kind == process.Deliver:
		term := e.Message.(note).Hops
		if term < p.Term || roll(4) == 0 {
			return
		}
		p.Term = term
	case e.Input == poke:
		dice = append(dice, e.Args.Int(0))
	case e.Input == ask:
		p.Asked = true
	}
	for p.Used < toyFuel && roll(2) == 0 {
		switch p.Used++; roll(8) {
		case 0:
			env.Toss(2)
		case 1:
			if p.Timers {
				env.SetTimer("timer"[:1+roll(2)], 1+roll(2))
			}
		default:
			p.Term += roll(3) / 2
			if to := process.Ref(roll(env.N)); env.Linked(env.Self, to) {
				env.Send(to, note{p.Term})
			}
		}
	}
	if roll(3) == 0 {
		p.Kept = roll(3)
		env.Output(show, p.Kept)
	}
	if p.Asked && roll(2) == 0 {
		p.Asked = false
		env.Output(answer)
	}
	p.Mood = roll(2)
}

func readToy(t *testing.T, entries string, seed int, timers bool, properties ...*spec.Property) *scenario.Scenario {
	t.Helper()
	catalogue := spec.NewCatalogue(&spec.Problem{Name: "toy", Inputs: []*process.Input{poke, ask}, Outputs: []*process.Output{show, answer},
		Recorder: world.Recorder{NewRecord: func() any { return &toyRecord{} }}, Properties: properties,
		Algorithms: []*spec.Algorithm{{Name: "toy", Messages: []string{"token"}, Coins: true, Timers: timers, Bounds: toyBounds,
			Keys: []process.Key{spec.TopologyKey},
			New:  func(*process.Config, process.Ref) process.Process { return &toy{Seed: seed, Timers: timers} }}}})
	root, err := yamldoc.Parse("toy.yaml", []byte("{algorithm: toy, "+entries+"}"))
	if err != nil {
		t.Fatal(err)
	}
	s, err := scenario.Read(catalogue, root, scenario.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func randomToy(t *testing.T, seed int, properties ...*spec.Property) (*scenario.Scenario, string) {
	random := rand.New(rand.NewPCG(uint64(seed), 3))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	text := fmt.Sprintf("processes: %s, script: [%s], network: {fifo: %s%s}, explore: {%s%stiming: %s}",
		pick("2", "2, topology: ring", "3", "3, topology: ring", "3, topology: line", "3, topology: {p3: [p1, p2]}"),
		pick("{poke: p1}", "{ask: p1}, {poke: p2}", "{ask: p2}, {ask: p2}"), pick("true", "true", "false"),
		pick("", "", "", "", ", links: [{to: p2, duplicate: true}]", ", links: [{from: p1, during: [1, 2], duplicate: true}]"),
		pick("", "", "recoveries: 1, ", "recoveries: 1, ", "crashes: 1, ", "duplicates: 1, ", "losses: 1, ", "losses: 1, duplicates: 1, "),
		pick("", "", "pokes: 2, ", "each: 1, ", "shown: 1, "), pick("synchronous", "asynchronous"))
	return readToy(t, text, seed, random.IntN(3) == 0, properties...), fmt.Sprintf("seed %d, %s", seed, text)
}

// A diary is a monitor that keeps the order in which processes showed things.
type diary struct {
	Shown string
	Note  func(what ...any) *spec.Evidence `state:"-"`
}

func (d *diary) Step(_ *spec.View, p process.Ref, _ *process.Event, actions []process.Action) *spec.Evidence {
	if len(d.Shown) == 3 || !slices.ContainsFunc(actions, func(a process.Action) bool { return a.Output == show }) {
		return nil
	}
	d.Shown += fmt.Sprint(int(p))
	return d.Note(d.Shown)
}

// watching makes a property of one of the five kinds, without Hides. It passes on all that it sees.
func watching(kind int, note func(what ...any) *spec.Evidence) *spec.Property {
	look := func(v *spec.View) *spec.Evidence {
		var all []any
		for _, r := range v.Records {
			all = append(all, r.Status, r.Phase, *toyOf(r))
		}
		return note(all...)
	}
	p := &spec.Property{Name: "watched"}
	switch kind % 5 {
	case 0:
		p.Invariant = look
	case 1:
		p.On, p.Breaks = show, func(v *spec.View, _ process.Ref, _ process.Args) *spec.Evidence { return look(v) }
	case 2:
		p.Monitor = func(*process.Config) spec.Monitor { return &diary{Note: note} }
	case 3:
		p.InFlight, p.Invariant = true, func(v *spec.View) *spec.Evidence {
			var flights []string
			for f := range v.InFlight {
				flights = append(flights, fmt.Sprint(f))
			}
			return note(slices.Sorted(slices.Values(flights)))
		}
	default:
		p.Unmet = look
	}
	return p
}

// Each way of searching must show a property just what the obvious search shows it.
func TestAPropertyWithoutHidesSeesEverything(t *testing.T) {
	compared, smaller, refuted := 0, 0, 0
	for seed := range *mutants {
		seen := map[string]bool{}
		s, text := randomToy(t, seed, watching(seed, func(what ...any) *spec.Evidence { seen[fmt.Sprint(what...)] = true; return nil }))
		plain := newTestSearch(t, s, Options{NoReduction: true, MaxStates: mutantStates})
		whole := plain.plainPass(plain.whole())
		if whole.limit != "" {
			continue
		}
		want := maps.Clone(seen)
		compare := func(how string) {
			if !maps.Equal(seen, want) {
				t.Errorf("%s: %s shows it %d things, and the plain search %d", text, how, len(seen), len(want))
			}
		}
		if clear(seen); whole.states < 400 {
			// Pauses are as long as the timers allow, and the obvious search takes each tick.
			if states, _ := (&obvious{s, s.World(nil)}).search(); states != whole.states && plain.grain < 2 {
				t.Errorf("%s: %d states, want %d", text, whole.states, states)
			}
			compare("the obvious search")
		}
		for _, way := range []struct{ reduced, dropping bool }{{true, false}, {true, true}, {false, true}} {
			x := newTestSearch(t, s, Options{})
			x.dropping = way.dropping && x.canDrop()
			var p pass
			for before := -1; x.refutations > before; { // it also sees the passes that a wrong guess ends
				clear(seen)
				x.forgetVerdicts()
				if before = x.refutations; way.reduced {
					p = x.reducedPass(x.whole())
				} else {
					p = x.plainPass(x.whole())
				}
			}
			compare(fmt.Sprintf("%+v", way))
			if refuted += min(x.refutations, 1); p.states < whole.states {
				smaller++
			}
		}
		compared++
	}
	if t.Log(compared, smaller, refuted); compared < *mutants/2 || smaller < compared || refuted < compared/4 {
		t.Errorf("of %d toys, %d searches were smaller and %d guessed wrong: too few to mean anything", compared, smaller, refuted)
	}
}

// Here the property fails on one in some of the things that it sees, so counterexamples are written and replayed.
func TestToysGetTheSameVerdictEveryWay(t *testing.T) {
	violated, met := 0, map[string]int{}
	for seed := range max(*mutants, 175) { // fewer would not meet every kind of step
		s, text := randomToy(t, seed+1e6, watching(seed, func(what ...any) *spec.Evidence {
			var dice []int
			for _, letter := range fmt.Sprint(what...) {
				dice = append(dice, int(letter))
			}
			if world.Draw(4<<(seed%4), uint64(seed), dice...) > 0 {
				return nil
			}
			return &spec.Evidence{Text: "unlucky"}
		}))
		want := explore(t, s, Options{NoReduction: true, MaxStates: mutantStates})
		if want.Limit != "" {
			continue
		}
		s.Algorithm.Stale = true
		got := explore(t, s, Options{})
		if got.Verdict() != want.Verdict() {
			t.Errorf("%s: %s, but %s without reduction", text, got.Verdict(), want.Verdict())
		} else if a, b := got.Counterexample, want.Counterexample; a != nil {
			if violated++; b.Shortest && (a.Steps < b.Steps || a.Shortest && a.Steps != b.Steps) {
				t.Errorf("%s: %d steps (shortest: %v), but %d without reduction", text, a.Steps, a.Shortest, b.Steps)
			}
			for _, step := range a.Scenario.Schedule {
				met[step.Kind.String()]++
			}
			if s.Config.Topology.Links != nil {
				met[process.TopologyKey]++
			}
		}
	}
	if violated < *mutants/4 {
		t.Errorf("only %d counterexamples", violated)
	}
	t.Log(met)
	for _, needed := range []string{process.TopologyKey, process.Recover.String(), process.Duplicate.String(), process.Coin.String()} {
		if met[needed] == 0 {
			t.Errorf("no counterexample needs a %s", needed)
		}
	}
}

// A claimant leads from the start of its first step until its second, and talks to nobody.
type claimant struct{ process.Passive }

func (*claimant) OnEvent(env *process.Env, e *process.Event) {
	if e.Input == poke {
		env.Output(show, e.Args.Int(0))
	}
}

// One process after the other never gives two leaders, and that is the order that a reduction likes.
func TestAtMostOneLeader(t *testing.T) {
	oneLeader := func(v *spec.View) *spec.Evidence {
		if v.Where(func(p process.Ref) bool { return toyOf(v.Records[p]).Shown == 1 }).Len() > 1 {
			return &spec.Evidence{Text: "two lead"}
		}
		return nil
	}
	maker := func(*process.Config, process.Ref) process.Process { return &claimant{} }
	for _, p := range []*spec.Property{
		{Name: "invariant", Invariant: oneLeader},
		{Name: "output", On: show, Breaks: func(v *spec.View, _ process.Ref, _ process.Args) *spec.Evidence { return oneLeader(v) }},
	} {
		s := readToy(t, "processes: 3, script: [{poke: all, n: 1}, {poke: all, n: 0}]", 0, false, p)
		if c := refute(t, s, Options{Maker: maker, NoReduction: true}, p.Name); c.Steps != 2 {
			t.Errorf("%s: %d steps", p.Name, c.Steps)
		}
		if x := newTestSearch(t, s, Options{Maker: maker}); x.reducedPass(x.whole()).found == nil {
			t.Errorf("%s: the reduced search misses it", p.Name)
		}
		p.Hides = spec.OnlyCrashes // which is false of it
		if x := newTestSearch(t, s, Options{Maker: maker}); x.reducedPass(x.whole()).found != nil {
			t.Errorf("%s: this scenario does not need the default", p.Name)
		}
	}
}
