package consensus

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// Consensus by flooding: pass on every new value for f + 1 rounds, one of which has no crash.
type floodingConsensus struct {
	Passive
	Round   int     `var:"round" doc:"the round that it is in"`
	Known   []Value `var:"known" doc:"every value that it has seen, shorter ones first, and then in alphabetical order"`
	Unsent  []Value // those of Known that it has not sent
	Decided bool
}

type flood struct {
	Values []Value `var:"values"`
}

func (flood) Type() string { return "propose" }

func (p *floodingConsensus) OnStart(env *Env, _ bool) {
	p.learn(Proposals(env.Config)[env.Self])
	p.beginRound(env)
}

// FC1: in each round, send all others the values not sent before, even if there are none.
func (p *floodingConsensus) beginRound(env *Env) {
	p.Round++
	env.Multicast(env.Others(), flood{p.Unsent})
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
	switch {
	case p.Round == 1:
		env.Because("FC1", "it sends its own proposal, %v", p.Unsent)
	case len(p.Unsent) == 0:
		env.Because("FC1", "it has nothing new, so its message is empty")
	default:
		env.Because("FC1", "it passes on what is new: %v", p.Unsent)
	}
	p.Unsent = nil
}

// FC2: add the values that arrive to those known.
func (p *floodingConsensus) OnMessage(env *Env, _ Ref, m Message) {
	if p.Decided {
		env.Because("FC2", "it has already decided, so this comes too late")
		return
	}
	news := Unknown(m.(flood).Values, p.Known)
	for _, v := range news {
		p.learn(v)
	}
	if len(news) == 0 {
		env.Because("FC2", "nothing in it is new")
	} else {
		env.Because("FC2", "it learns %v", news)
	}
}

func (p *floodingConsensus) learn(v Value) {
	p.Known, p.Unsent = WithValue(p.Known, v), WithValue(p.Unsent, v)
}

// FC3: after the last round, decide the smallest value known.
func (p *floodingConsensus) OnTimer(env *Env, _ string) {
	if p.Round < env.Int("rounds") {
		p.beginRound(env)
		return
	}
	p.decideFirstOf(env, Ascending(p.Known))
}

func (p *floodingConsensus) decideFirstOf(env *Env, values []Value) {
	p.Decided, p.Unsent = true, nil
	Decide(env, values[0])
	env.Because("FC3", "round %v was the last: minimum(%v) = %v", p.Round, values, values[0])
}
