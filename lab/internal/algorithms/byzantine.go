package algorithms

import "coordlab/lab/internal/process"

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
