package consensus

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var floodingConsensusMistakes = []Mistake{
	Mistaken[ownRepeater]("sends-only-own", "FC1", "it sends its own proposal in every round, and never passes on what it has learned"),
	Harmless(Mistaken[thriftyFlooder]("silent-if-nothing-new", "FC1", "it sends no message in a round in which it has nothing new")),
	Mistaken[shortFlooder]("one-round-short", "FC3", "it decides a round early: after f rounds, not f + 1"),
	Mistaken[quietStopper]("stops-when-quiet", "FC3", "it decides after the first round that teaches it nothing new"),
	Mistaken[textComparer]("compares-as-text", "FC3", "it compares numbers as text, so 10 is smaller than 9"),
}

func (p *floodingConsensus) inLastRound(env *Env) bool { return p.Round >= env.Int("rounds") }

func (p *floodingConsensus) nextRound(env *Env) {
	p.Round, p.Unsent = p.Round+1, nil
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
}

type ownRepeater struct{ floodingConsensus }

func (p *ownRepeater) OnTimer(env *Env, name string) {
	if p.inLastRound(env) {
		p.floodingConsensus.OnTimer(env, name)
		return
	}
	own := []Value{Proposals(env.Config)[env.Self]}
	env.Multicast(env.Others(), flood{own})
	p.nextRound(env)
	env.Because("FC1", "it sends its proposal, %v, in case anyone missed it", own)
}

type thriftyFlooder struct{ floodingConsensus }

func (p *thriftyFlooder) OnTimer(env *Env, name string) {
	if p.inLastRound(env) || len(p.Unsent) > 0 {
		p.floodingConsensus.OnTimer(env, name)
		return
	}
	p.nextRound(env)
	env.Because("FC1", "it has nothing new to send")
}

type shortFlooder struct{ floodingConsensus }

func (p *shortFlooder) OnTimer(env *Env, _ string) {
	if p.Round < env.Int("rounds")-1 {
		p.beginRound(env)
		return
	}
	p.decideFirstOf(env, Ascending(p.Known))
}

type quietStopper struct{ floodingConsensus }

func (p *quietStopper) OnTimer(env *Env, name string) {
	if p.inLastRound(env) || len(p.Unsent) > 0 {
		p.floodingConsensus.OnTimer(env, name)
		return
	}
	env.Because("FC3", "this round brought nothing new, so it knows all that there is")
	p.decideFirstOf(env, Ascending(p.Known))
}

type textComparer struct{ floodingConsensus }

func (p *textComparer) OnTimer(env *Env, name string) {
	if !p.inLastRound(env) {
		p.floodingConsensus.OnTimer(env, name)
		return
	}
	p.decideFirstOf(env, slices.Sorted(slices.Values(p.Known)))
}
