package consensus

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var majorityConsensusMistakes = []Mistake{
	Mistaken[modestCounter]("leaves-own-out", "MC3", "it counts the proposals that it has received, but not its own"),
	Mistaken[halfCounter]("half-is-enough", "MC3", "it takes exactly half of the values for a majority"),
	Mistaken[hastyCounter]("decides-early", "MC3", "it decides as soon as it has the proposals of more than half of the processes"),
}

type modestCounter struct{ majorityConsensus }

func (p *modestCounter) OnMessage(env *Env, from Ref, m Message) {
	if p.collect(env, from, m) && p.Awaiting.Empty() {
		env.Because("MC3", "it has now heard from everyone")
		decideAmong(env, slices.Delete(p.Values, int(env.Self), int(env.Self)+1))
		p.Values = nil
	}
}

type halfCounter struct{ majorityConsensus }

func (p *halfCounter) OnMessage(env *Env, from Ref, m Message) {
	if !p.collect(env, from, m) || !p.Awaiting.Empty() {
		return
	}
	at := slices.IndexFunc(p.Values, func(v Value) bool { return 2*Occurrences(p.Values, v) == env.N })
	if at < 0 || env.Word("decide") != "majority" {
		p.decideIfComplete(env)
		return
	}
	Decide(env, p.Values[at])
	env.Because("MC3", "it now has every proposal")
	env.Because("MC3", "majority(%v) = %v", p.Values, p.Values[at])
	p.Values = nil
}

type hastyCounter struct{ majorityConsensus }

func (p *hastyCounter) OnMessage(env *Env, from Ref, m Message) {
	if p.Values == nil {
		env.Because("MC2", "it has already decided")
		return
	}
	if !p.collect(env, from, m) || 2*p.Awaiting.Len() >= env.N {
		return
	}
	env.Effects.Reasons = slices.DeleteFunc(env.Effects.Reasons, func(r process.Reason) bool { return r.Rule == "MC2" })
	values := slices.DeleteFunc(p.Values, func(v Value) bool { return v == "" })
	env.Because("MC3", "it has %v of the %v proposals, which is a majority", len(values), env.N)
	decideAmong(env, values)
	p.Awaiting, p.Values = nil, nil
}
