package generals

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// The Byzantine generals with oral messages, OM(m): repeat all that is heard, then take majorities.
type (
	oralCommander  struct{ Passive }
	OralLieutenant struct {
		Passive
		Round int `var:"round" doc:"the round that a lieutenant is in"`
		Heard chainLog
	}
)

// OM1: in round 1 the commander sends its value to every lieutenant.
func (*oralCommander) OnStart(env *Env, _ bool) {
	env.Multicast(env.Others(), process.Say{Path: Path{env.Self}, Value: env.Value(orderKey)})
	env.Because("OM1", "the commander gives its order")
}

func (p *OralLieutenant) OnStart(env *Env, _ bool) {
	p.Begin(env)
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
}

// Begin readies it for round 1.
func (p *OralLieutenant) Begin(env *Env) {
	p.Round, p.Heard = 1, newChainLog(env.N, LastRound(env.Config))
}

// OM2: note each chain that arrives in its round. One that does not counts as the default.
func (p *OralLieutenant) OnMessage(env *Env, _ Ref, m Message) {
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

// Said is what it has heard for a chain, or else the default.
func (p *OralLieutenant) Said(env *Env, chain Path) Value {
	if v := *p.Heard.at(env, chain); v != "" {
		return v
	}
	return env.Value("default")
}

func (p *OralLieutenant) OnTimer(env *Env, _ string) {
	if p.endRound(env) {
		p.decide(env, p.Resolve(env, order(env)))
	}
}

// order is the chain that the commander alone has spoken.
func order(env *Env) Path { return Path{env.Process(CommanderKey)} }

// endRound begins the next round, or says that this was the last.
func (p *OralLieutenant) endRound(env *Env) (last bool) {
	last = p.Round == LastRound(env.Config)
	for chain := range Chains(env, order(env), p.Round) {
		if *p.Heard.at(env, chain) == "" {
			env.Because("OM2", "nothing came from %v, so it takes %v", chain[len(chain)-1],
				process.Say{Path: chain, Value: env.Value("default")})
		}
		if !last {
			p.Repeat(env, chain)
		}
	}
	if !last {
		p.Round++
		env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
	}
	return last
}

func (p *OralLieutenant) decide(env *Env, v Value) {
	decide(env, v)
	p.Heard = nil
}

// OM3: in each of m more rounds, repeat each chain of the round before to those not in it.
func (p *OralLieutenant) Repeat(env *Env, chain Path) {
	v, listeners := p.Said(env, chain), outside(env, chain)
	if !listeners.Empty() {
		env.Multicast(listeners, process.Say{Path: chain.Then(env.Self), Value: v})
		env.Because("OM3", "it repeats %v to %v", process.Say{Path: chain, Value: v}, Listed(env, listeners))
	}
}

// OM4: a chain's value is the majority of what was heard for it and the values of the longer chains.
func (p *OralLieutenant) Resolve(env *Env, chain Path) Value {
	if len(chain) > 1 && len(chain) == LastRound(env.Config) {
		return p.Said(env, chain)
	}
	values := []Value{p.Said(env, chain)}
	if len(chain) < LastRound(env.Config) {
		for witness := range outside(env, chain).All() {
			values = append(values, p.Resolve(env, chain.Then(witness)))
		}
	}
	result := Majority(values, env.Value("default"))
	if len(chain) == 1 {
		env.Because("OM4", "majority(%v) = %v", values, result)
	} else {
		env.Because("OM4", "for %v, majority(%v) = %v", chain, values, result)
	}
	env.Voted(chain, values, result)
	if len(chain) == 1 && 2*Occurrences(values, result) <= len(values) {
		env.Because("OM4", "no value has more than half, hence the default")
	}
	return result
}
