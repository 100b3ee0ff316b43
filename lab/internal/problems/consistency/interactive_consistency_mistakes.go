package consistency

import (
	"slices"

	"coordlab/lab/internal/problems/consensus"
	"coordlab/lab/internal/problems/generals"
	. "coordlab/lab/internal/problems/textbook"
)

var interactiveConsistencyMistakes = []Mistake{
	Mistaken[firstHandTruster]("trusts-first-hand", "OM4", "it fills each place with what that process told it, whatever the others report"),
	Mistaken[selfOmitter]("default-for-itself", "IC2", "it has heard nothing in its own run, so it puts the default in its own place"),
}

type firstHandTruster struct{ interactiveConsistency }

func (p *firstHandTruster) OnTimer(env *Env, name string) {
	if p.Round < generals.LastRound(env.Config) {
		p.interactiveConsistency.OnTimer(env, name)
		return
	}
	vector := slices.Clone(consensus.Proposals(env.Config))
	for commander := range env.Others().All() {
		vector[commander] = p.Under[commander].Said(env, Path{commander})
		p.Under[commander].Heard = nil
		env.Because("OM4", "in %v's run, the order was %v", commander, vector[commander])
	}
	decide(env, vector)
	env.Because("IC2", "its own %v completes the vector", vector[env.Self])
}

type selfOmitter struct{ interactiveConsistency }

func (p *selfOmitter) OnTimer(env *Env, name string) {
	if p.Round < generals.LastRound(env.Config) {
		p.interactiveConsistency.OnTimer(env, name)
		return
	}
	vector := p.results(env)
	vector[env.Self] = env.Value("default")
	decide(env, vector)
	env.Because("IC2", "nothing came in its own run, so %v completes the vector", vector[env.Self])
}
