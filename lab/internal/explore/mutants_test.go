package explore

import (
	"cmp"
	"flag"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/problems/election"
	"coordlab/lab/internal/problems/multicast"
	"coordlab/lab/internal/problems/mutex"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
	"coordlab/lab/testdata/suite"
)

var mutants = flag.Int("mutants", suite.Size(50, 175), "how many broken algorithms to try")

// A mutant is an algorithm that goes wrong, once, in a few of its states. Such a fault shows only
// under some schedules, which is what a wrong reduction would miss.
type mutant struct {
	process.Passive
	Inner  process.Process
	Done   bool
	Seed   int `state:"-"`
	Rarity int `state:"-"`
}

func mutate(s *scenario.Scenario, seed int) world.Maker {
	return func(c *process.Config, self process.Ref) process.Process {
		if seed%3 == 1 && s.Explore.Recoveries > 0 && !handmade(s.Algorithm) {
			return s.Algorithm.New(c, self) // a mutant has no stable storage
		}
		if seed%3 == 0 && handmade(s.Algorithm) && !s.Algorithm.Traitors && !s.Algorithm.Rounds {
			return &babbler{Seed: seed, Algorithm: s.Algorithm}
		}
		return &mutant{Inner: s.Algorithm.New(c, self), Seed: seed, Rarity: 4 << (seed % 5)}
	}
}

func (m *mutant) take(env *process.Env, event string, step func(process.Process)) {
	// An application may hand it several events in one step, and what came of the earlier ones stands.
	earlier := env.Effects.Actions
	env.Effects.Actions = nil
	defer func() { env.Effects.Actions = append(earlier, env.Effects.Actions...) }()
	defer func() {
		if r := recover(); r != nil { // the built-ins do not expect their peers to be mutants
			env.Effects = process.Effects{}
		}
	}()
	dice := int(crc32.ChecksumIEEE(inspect.AppendKey(fmt.Append(nil, m.Seed, env.Self, event), m.Inner)))
	m.Inner = inspect.Clone(m.Inner)
	step(m.Inner)
	if dice = world.Draw(1<<30, uint64(dice)); !m.Done && dice%m.Rarity == 0 {
		m.Done = true
		spoil(env, m.Seed, process.Ref(dice/m.Rarity%env.N))
	}
}

func spoil(env *process.Env, how int, other process.Ref) {
	sends, actions := env.Effects.Sends, env.Effects.Actions
	// A schedule cannot give a traitor two lies for one chain and receiver, and no program may send such a pair.
	twin := false
	for _, s := range sends {
		_, claims := s.Message.(process.Claim)
		twin = twin || claims && s.To == other
	}
	switch how %= 7; {
	case how <= 2 && len(sends) > 0 && (how == 0 || twin):
		env.Effects.Sends = sends[1:]
	case how == 1 && len(sends) > 0:
		sends[0].To = other
	case how == 2 && len(sends) > 0:
		env.Send(other, sends[0].Message)
	case how == 3 && len(actions) > 0 && actions[0].Output != mutex.Entry:
		env.Effects.Actions = actions[1:]
	case len(actions) > 0 && actions[len(actions)-1].Name() == "decide":
		actions[len(actions)-1].Args = process.Args{process.Value("wrong")}
	case len(actions) > 0 && actions[0].Output == multicast.Delivery:
		env.Output(multicast.Delivery, []process.Value{"m1", "m2"}[other%2])
	case len(actions) > 0 && actions[0].Output == election.Choice:
		env.Output(election.Choice, other)
	}
}

func (m *mutant) OnEvent(env *process.Env, e *process.Event) {
	name := map[process.Kind]string{process.Recover: "start", process.Timeout: e.Timer}[e.Kind]
	if e.Kind == process.Deliver {
		name = fmt.Sprint(e.Peer, e.Message.Type())
	}
	m.take(env, cmp.Or(name, e.Verb()), func(p process.Process) { e.Handle(p, env) })
}

// DrawFromExam draws one of the smallest scenarios of an algorithm's exam, or nil if it has none.
var DrawFromExam func(a *spec.Algorithm, d *spec.Dice) (*scenario.Scenario, spec.Draft, error)

// handmade says whether drawByHand knows the algorithm's keys.
func handmade(a *spec.Algorithm) bool {
	return slices.Contains([]string{"detection", "mutex", "election", "multicast", "consensus", "generals", "consistency"}, a.Problem.Name) &&
		!slices.Contains([]string{"paxos", "ben-or", "nack-multicast", "gossip"}, a.Name)
}

// randomScenario draws a small scenario. Each algorithm of the catalogue has its turn.
func randomScenario(t *testing.T, seed int, random *rand.Rand) (s *scenario.Scenario, text string) {
	all := problems.Catalogue.Algorithms
	if a := all[seed%len(all)]; handmade(a) {
		s, text = drawByHand(t, a, random)
	} else if drawn, draft, err := DrawFromExam(a, &spec.Dice{Rand: random}); err != nil {
		t.Fatal(err)
	} else if s, text = drawn, fmt.Sprint(a.Name, draft); s == nil {
		return randomScenario(t, seed+1, random)
	}
	if mishap := random.IntN(8); mishap < 3 && !s.Algorithm.Shared && s.Explore.Crashes == 0 {
		*[]*int{&s.Explore.Recoveries, &s.Explore.Duplicates, &s.Explore.Losses}[mishap] = 1
		text += []string{", a recovery", ", a duplicate", ", a loss"}[mishap]
	}
	return s, text
}

func drawByHand(t *testing.T, a *spec.Algorithm, random *rand.Rand) (*scenario.Scenario, string) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	p := func() string { return pick("p1", "p2", "p3") }
	at := func() int { return random.IntN(8) }
	text := fmt.Sprintf("algorithm: %s, processes: 3, ids: shuffled, seed: %d, ", a.Name, random.IntN(99))
	if a.Name == "bully" {
		text += fmt.Sprintf("timeout: %d, coordinator_timeout: %d, ", 1+random.IntN(4), 1+random.IntN(6))
	}
	if !a.Shared {
		text += fmt.Sprintf("network: {fifo: %s, delay: {min: 1, max: 4}%s}, ", pick("true", "true", "false"),
			pick("", "", "", "", "", ", links: [{to: p2, during: [1, 3], lose: true}]"))
	}
	switch {
	case a.Endless:
		text += "until: 30"
		for _, key := range a.Keys {
			if key.Default == nil {
				text += fmt.Sprintf(", %s: %d", key.Name, 2+random.IntN(3))
			}
		}
	case a.Problem.Name == "mutex":
		if a.Name == "maekawa" {
			text += fmt.Sprintf("voting_sets: {p1: [p1, %s], p2: [p2, %s], p3: [p3, %s]}, ", pick("p2", "p3"), pick("p1", "p3"), pick("p1", "p2"))
		}
		text += fmt.Sprintf("script: [{at: %d, request: p1}, %s {at: %d, request: %s}]", at(),
			pick("", "", "{at: 4, send: p1, to: p3},", "{at: 2, send: p2, to: p3},"), at(), pick("p1", "p2", "p3", "p3", "p3"))
	case a.Problem.Name == "election":
		text += fmt.Sprintf("script: [{at: %d, elect: %s}, {at: %d, elect: %s}]", at(), p(), at(), p())
	case a.Problem.Name == "multicast":
		text += fmt.Sprintf("script: [{at: %d, multicast: %s}, {at: %d, multicast: %s}]", at(), p(), at(), p())
	case a.Problem.Name == "generals":
		text += "value: v"
	default:
		text += fmt.Sprintf("proposals: [u, %s, %s]", pick("u", "v"), pick("u", "v"))
	}
	faults := []string{"", "", "", ", explore: {crashes: 1}", fmt.Sprintf(", crashes: [{process: %s, at: %d%s}]", p(), at(),
		pick("", ", recover_at: 9", ", reaches: [p2]"))}
	if a.Traitors {
		faults = append(faults, ", explore: {traitors: 1, values: [u, v]}", fmt.Sprintf(", traitors: {%s: random}, explore: {values: [u, v]}", p()))
	}
	text += pick(faults...)
	s := read(t, text)
	if a.Timers && !a.Rounds {
		s.Network.Delay = scenario.Delay{} // the search assumes that time stands still while a message is on its way
	}
	return s, text
}

const mutantStates = 6000

// checkOnly makes a search check one property, so that no other flaw can stand in for it.
func checkOnly(t *testing.T, s *scenario.Scenario, p *spec.Property, options Options) *search {
	options.MaxStates = mutantStates
	x := newTestSearch(t, s, options)
	x.setChecked([]*spec.Property{p})
	x.stale, x.dropping = false, false
	return x
}

// The reduced pass runs here with no random runs before it, since those would find nearly all flaws.
func TestMutantsGetTheSameVerdictEveryWay(t *testing.T) {
	counts := map[string]int{}
	for seed := range *mutants {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		s, text := randomScenario(t, seed, random)
		maker := mutate(s, random.IntN(1e6))
		timed, err := run.Run(t.Context(), s, run.Options{Maker: maker, MaxSteps: 500})
		if err != nil {
			t.Fatal(err)
		}
		for _, verdict := range timed.Verdicts() {
			plain, reduced := checkOnly(t, s, verdict.Property, Options{Maker: maker, NoReduction: true}),
				checkOnly(t, s, verdict.Property, Options{Maker: maker})
			want := plain.plainPass(plain.whole())
			if want.limit != "" {
				break
			}
			got := reduced.reducedPass(reduced.whole())
			where := fmt.Sprintf("seed %d, %s, %s", seed, verdict.Name, text)
			if got.limit == "" && (got.found == nil) != (want.found == nil) {
				t.Errorf("%s: with reduction %+v, without %+v", where, got.found, want.found)
			}
			if verdict.Result == fact.Violated && want.found == nil && handmade(s.Algorithm) {
				t.Errorf("%s: only the timed run violates it", where)
			}
			confirm(t, where, plain, want.found)
			confirm(t, where, reduced, got.found)
			if got := dropping(t, s, verdict.Property, maker, seed%2 == 0, where); got.limit == "" && (got.found == nil) != (want.found == nil) {
				t.Errorf("%s: without dead messages %+v, with them %+v", where, got.found, want.found)
			} else if got.found != nil && got.found.shortest && want.found.shortest && steps(got.found.path) != steps(want.found.path) {
				t.Errorf("%s: %d steps are called the fewest, but %d will do", where, steps(got.found.path), steps(want.found.path))
			}
			counts[fmt.Sprint("violated: ", want.found != nil, ", reduced: ", got.limit == "")]++
		}
	}
	if t.Log(counts); min(counts["violated: true, reduced: true"], counts["violated: false, reduced: true"]) < *mutants/3 {
		t.Errorf("too few comparisons mean anything: %v", counts)
	}
}

// dropping searches without dead messages, and confirms what it finds.
func dropping(t *testing.T, s *scenario.Scenario, p *spec.Property, maker world.Maker, reduced bool, where string) pass {
	x := checkOnly(t, s, p, Options{Maker: maker})
	x.stale, x.dropping = x.canDrop(), x.canDrop()
	got := pass{limit: endless}
	if reduced {
		got = x.reducedPass(x.whole())
	}
	if got.limit == endless {
		got = x.plainPass(x.whole())
	}
	if got.found != nil && got.found.loop == nil {
		confirm(t, where, x, got.found)
	}
	return got
}

func steps(path []choice) int {
	return len(slices.DeleteFunc(slices.Clone(path), func(c choice) bool { return c.silent() || c.step.Kind == process.Start }))
}

func confirm(t *testing.T, where string, x *search, f *finding) {
	if f == nil {
		return
	}
	if f.loop == nil {
		x.polish(f)
	}
	if _, err := x.replay(f); err != nil {
		t.Errorf("%s: %v", where, err)
	}
}

// This also checks the promises of each built-in that is a Spender or a Forgetter.
func TestReductionKeepsEveryEndAndEveryAction(t *testing.T) {
	for seed := range *mutants {
		s, text := randomScenario(t, seed, rand.New(rand.NewPCG(uint64(seed), 1)))
		var maker world.Maker
		if seed%2 == 0 || s.Explore.Duplicates+s.Explore.Recoveries > 0 { // which a built-in may not expect
			maker = mutate(s, seed)
		}
		seen := [2]map[string]bool{{}, {}}
		spy := func(seen map[string]bool) *spec.Property {
			note := func(what ...any) *spec.Evidence { seen[fmt.Sprint(what...)] = true; return nil }
			return &spec.Property{
				Invariant: func(v *spec.View) *spec.Evidence {
					for p, r := range v.Records {
						note(p, recorded(r))
					}
					return nil
				},
				Hides: func(*process.Event, []process.Action) bool { return false },
				Unmet: func(v *spec.View) *spec.Evidence {
					end := []any{v.Traitors, v.Faulty}
					for _, r := range v.Records {
						end = append(end, recorded(r))
					}
					return note(end...)
				},
			}
		}
		plain, reduced := checkOnly(t, s, spy(seen[0]), Options{Maker: maker, NoReduction: true}), checkOnly(t, s, spy(seen[1]), Options{Maker: maker})
		reduced.abstracts = false // the spy reads all of a record
		if reduced.dropping = seed%4 < 2; reduced.dropping {
			reduced.reducedPass(reduced.whole()) // the spy also sees the passes that a wrong guess ends
			clear(seen[1])
			reduced.forgetVerdicts()
		}
		if p := plain.plainPass(plain.whole()); p.limit != "" || p.found != nil || reduced.reducedPass(reduced.whole()).limit != "" {
			continue
		}
		if !maps.Equal(seen[0], seen[1]) {
			t.Errorf("seed %d, %s:\nwithout reduction %q\nwith it %q", seed, text, slices.Sorted(maps.Keys(seen[0])), slices.Sorted(maps.Keys(seen[1])))
		}
	}
}

func recorded(r *process.Record) string { return string((&world.Node{Record: *r}).AppendKey(nil)) }
