package algorithms

import (
	"fmt"
	"iter"
	"strings"

	"coordlab/lab/internal/process"
)

// The Byzantine generals with oral messages, OM(m): repeat all that is heard, then take majorities.
type (
	oralCommander  struct{ process.Passive }
	oralLieutenant struct {
		process.Passive
		Round int `var:"round" doc:"the round that a lieutenant is in"`
		Heard chainLog
	}
)

// OM1: in round 1 the commander sends its value to every lieutenant.
func (*oralCommander) OnStart(env *Env, _ bool) {
	env.Multicast(env.Others(), process.Say{Path: Path{env.Self}, Value: env.Value(process.OrderKey)})
	env.Because("OM1", "the commander gives its order")
}

func (p *oralLieutenant) OnStart(env *Env, _ bool) {
	p.Round, p.Heard = 1, newChainLog(env.N, lastRound(env.Config))
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
}

// OM2: note each chain that arrives in its round. One that does not counts as the default.
func (p *oralLieutenant) OnMessage(env *Env, _ Ref, m Message) {
	said := m.(process.Say)
	switch {
	case p.Heard == nil || len(said.Path) < p.Round:
		env.Because("OM2", "round %v is over, so %v comes too late", len(said.Path), said)
	case *p.Heard.at(env, said.Path) != "":
		env.Because("OM2", "it has heard this chain before, and keeps the first")
	default:
		*p.Heard.at(env, said.Path) = said.Value
		env.Because("OM2", "it notes %v", said)
	}
}

func (p *oralLieutenant) heard(env *Env, chain Path) Value {
	if v := *p.Heard.at(env, chain); v != "" {
		return v
	}
	return env.Value("default")
}

func (p *oralLieutenant) OnTimer(env *Env, _ string) {
	order := Path{env.Process(process.CommanderKey)}
	for chain := range chains(env, order, p.Round) {
		if *p.Heard.at(env, chain) == "" {
			env.Because("OM2", "nothing came from %v, so it takes %v", chain[len(chain)-1],
				process.Say{Path: chain, Value: env.Value("default")})
		}
		if p.Round < lastRound(env.Config) {
			p.repeat(env, chain)
		}
	}
	if p.Round < lastRound(env.Config) {
		p.Round++
		env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
		return
	}
	env.Decide(p.resolve(env, order))
	p.Heard = nil
}

// OM3: in each of m more rounds, repeat each chain of the round before to those not in it.
func (p *oralLieutenant) repeat(env *Env, chain Path) {
	v, listeners := p.heard(env, chain), outside(env, chain)
	if !listeners.Empty() {
		env.Multicast(listeners, process.Say{Path: chain.Then(env.Self), Value: v})
		env.Because("OM3", "it repeats %v to %v", process.Say{Path: chain, Value: v}, listed(env, listeners))
	}
}

// OM4: a chain's value is the majority of what was heard for it and the values of the longer chains.
func (p *oralLieutenant) resolve(env *Env, chain Path) Value {
	if len(chain) > 1 && len(chain) == lastRound(env.Config) {
		return p.heard(env, chain)
	}
	values := []Value{p.heard(env, chain)}
	if len(chain) < lastRound(env.Config) {
		for witness := range outside(env, chain).All() {
			values = append(values, p.resolve(env, chain.Then(witness)))
		}
	}
	result := majority(values, env.Value("default"))
	if len(chain) == 1 {
		env.Because("OM4", "majority(%v) = %v", values, result)
	} else {
		env.Because("OM4", "for %v, majority(%v) = %v", chain, values, result)
	}
	env.Voted(chain, values, result)
	if len(chain) == 1 && 2*occurrences(values, result) <= len(values) {
		env.Because("OM4", "no value has more than half, hence the default")
	}
	return result
}

func lastRound(c *Config) int { return c.Int(process.FaultsKey) + 1 }

// outside returns the other generals that are not in a chain.
func outside(env *Env, chain Path) Set {
	rest := env.Others()
	for _, p := range chain {
		rest.Remove(p)
	}
	return rest
}

// chains yields every chain of a given length that goes on from start and can reach this general.
func chains(env *Env, start Path, length int) iter.Seq[Path] {
	return func(yield func(Path) bool) {
		if len(start) == length {
			yield(start)
			return
		}
		for next := range outside(env, start).All() {
			for chain := range chains(env, start.Then(next), length) {
				if !yield(chain) {
					return
				}
			}
		}
	}
}

// A chainLog has, by round, one place for each chain that can reach a lieutenant. A place is empty
// until the chain arrives.
type chainLog [][]Value

func newChainLog(n, rounds int) chainLog {
	var log chainLog
	for round, size := 1, 1; round <= rounds && size > 0; round++ {
		log = append(log, make([]Value, size))
		size *= n - 1 - round
	}
	return log
}

// at numbers a chain by the choice made at each link, among the generals not yet in it.
func (log chainLog) at(env *Env, chain Path) *Value {
	place := 0
	for i := 1; i < len(chain); i++ {
		choice := int(chain[i])
		for _, earlier := range chain[:i] {
			if earlier < chain[i] {
				choice--
			}
		}
		if env.Self < chain[i] {
			choice--
		}
		place = place*(env.N-1-i) + choice
	}
	return &log[len(chain)-1][place]
}

// oralCost adds up the rounds, of which the kth has (N−1)(N−2)…(N−k) messages. It stops once the
// sum is too large to run.
func oralCost(c *Config) process.Cost {
	var terms []string
	total, term, inRound := 0, "", 1
	for k := 1; k <= min(lastRound(c), max(1, c.N-1)) && total <= maxMessages; k++ {
		inRound *= c.N - k
		total += inRound
		term += fmt.Sprintf("(N−%d)", k)
		terms = append(terms, term)
	}
	if len(terms) > 3 {
		terms = []string{terms[0], terms[1], "…", fmt.Sprintf("(N−1)…(N−%d)", len(terms))}
	}
	return process.Cost{Formula: strings.Join(terms, " + "), Messages: total}
}

// The keys that every algorithm for the generals takes.
var generalsKeys = []process.Key{
	firstProcessKey(process.CommanderKey, "who gives the order"),
	{Name: process.OrderKey, Shape: process.ValueKey, Doc: "the commander's order"},
	{
		Name: process.FaultsKey, Shape: process.IntKey, Doc: "f, the traitors that it is meant to survive; it runs f + 1 rounds",
		Default: func(c *Config) any { return max(1, c.TraitorCount) }, DefaultDoc: "the number of traitors, at least 1",
	},
	{
		Name: "default", Shape: process.ValueKey, Doc: "what stands for a missing message, or is decided when no value wins",
		Default: func(*Config) any { return process.Bottom }, DefaultDoc: "⊥",
	},
	roundLengthKey,
}

var moreThanThreeF = Assumption{
	Text: "N ≥ 3f + 1",
	Broken: func(r *Conditions) string {
		f := r.Int(process.FaultsKey)
		return when(r.N <= 3*f, r, "N = %v ≤ 3f = %v", r.N, 3*f)
	},
}

var byzantineAlgorithm = process.Algorithm{
	Name:    "byzantine",
	Title:   "Byzantine generals, oral messages",
	Problem: process.Generals,
	Summary: "A commander gives an order, and the lieutenants tell each other what they heard for f more " +
		"rounds. Majorities then outvote f traitors, provided that N ≥ 3f + 1. The message 3:1:u reads " +
		"\"3 says 1 says u\".",
	Rules: []process.Rule{
		{ID: "OM1", Text: "In round 1 the commander sends its value to every lieutenant."},
		{ID: "OM2", Text: "A lieutenant notes each chain that arrives in its round. A missing or late one counts as the default."},
		{ID: "OM3", Text: "In each of f more rounds, it repeats each chain of the round before to those not in it."},
		{ID: "OM4", Text: "A chain's value is the one held by more than half of: what was heard for it, and the " +
			"value of each chain one longer. If there is none, it is the default. Decide the value of the commander's chain."},
	},
	Messages: []string{"say"},
	Keys:     generalsKeys,
	Costs: []string{
		"f + 1 rounds, of which the kth has (N−1)(N−2)…(N−k) messages",
		"9 in all for N = 4, f = 1; 156 for 7, 2; 3,609 for 10, 3; 108,384 for 13, 4",
	},
	New: func(c *Config, self Ref) process.Process {
		if self == c.Process(process.CommanderKey) {
			return &oralCommander{}
		}
		return &oralLieutenant{}
	},
	Examples:    []process.Process{&oralCommander{}, &oralLieutenant{}},
	Assumptions: []Assumption{moreThanThreeF, atMostFaults("at most f generals lie or crash"), roundsAreLongEnough, noLoss},
	Cost: func(r *Conditions) (process.Cost, bool) {
		cost := oralCost(r.Config)
		cost.AtMost = r.Silences > 0 || !r.Crashed.Empty()
		return cost, r.Recovered.Empty()
	},
	Timers:   true,
	Rounds:   true,
	Traitors: true,
	Size:     func(c *Config) int { return oralCost(c).Messages },
	Check: func(c *Config) *process.Refusal {
		if refusal := refuseMoreFaultsThanGenerals(c); refusal != nil {
			return refusal
		}
		return refuseIfLarge(oralCost(c).Messages, process.FaultsKey,
			"round k sends (N−1)(N−2)…(N−k): use fewer faults or processes")
	},
}

func refuseMoreFaultsThanGenerals(c *Config) *process.Refusal {
	f := c.Int(process.FaultsKey)
	if f <= c.N {
		return nil
	}
	return &process.Refusal{Key: process.FaultsKey, Problem: c.Format("%v generals cannot include %v traitors", c.N, f),
		Fix: "lower faults, or add processes"}
}
