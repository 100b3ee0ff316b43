package consistency

import (
	"coordlab/lab/internal/problems/consensus"
	"coordlab/lab/internal/problems/generals"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// Interactive consistency: N runs of oral messages side by side, with each process the commander of one.
type interactiveConsistency struct {
	Passive
	Round int                       `var:"round" doc:"the round that it is in"`
	Under []generals.OralLieutenant // by commander; its own place is not used
}

// IC1: in round 1 every process, as a commander, sends its proposal to all others.
func (p *interactiveConsistency) OnStart(env *Env, _ bool) {
	p.Round, p.Under = 1, make([]generals.OralLieutenant, env.N)
	for commander := range env.Others().All() {
		p.Under[commander].Begin(env)
	}
	own := consensus.Proposals(env.Config)[env.Self]
	env.Multicast(env.Others(), process.Say{Path: Path{env.Self}, Value: own})
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
	env.Because("IC1", "it commands a run of its own, with the order %v", own)
}

// OM2: a chain belongs to the run of the commander that began it.
func (p *interactiveConsistency) OnMessage(env *Env, from Ref, m Message) {
	p.Under[m.(process.Say).Path[0]].OnMessage(env, from, m)
}

// OM3: it is a lieutenant in each other process's run.
func (p *interactiveConsistency) OnTimer(env *Env, _ string) {
	if p.Round == generals.LastRound(env.Config) {
		p.decide(env)
		return
	}
	for commander := range env.Others().All() {
		for chain := range generals.Chains(env, Path{commander}, p.Round) {
			p.Under[commander].Repeat(env, chain)
		}
		p.Under[commander].Round++
	}
	p.Round++
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
}

// IC2: decide the vector of each run's result, with one's own proposal in one's own place.
func (p *interactiveConsistency) decide(env *Env) {
	vector := p.results(env)
	vector[env.Self] = consensus.Proposals(env.Config)[env.Self]
	decide(env, vector)
	env.Because("IC2", "its own %v completes the vector", vector[env.Self])
}

// OM4, in each of the others' runs.
func (p *interactiveConsistency) results(env *Env) []Value {
	vector := make([]Value, env.N)
	for commander := range env.Others().All() {
		env.Because("OM4", "in %v's run:", commander)
		vector[commander] = p.Under[commander].Resolve(env, Path{commander})
		p.Under[commander].Heard = nil
	}
	return vector
}
