package mutex

import . "coordlab/lab/internal/problems/textbook"

// No lock at all: the problem that the other algorithms solve.
type noLock struct {
	Passive
	State string `var:"state" doc:"RELEASED or HELD"`
}

// NL1: enter at once.
func (p *noLock) OnRequest(env *Env) {
	p.State = held
	enter(env)
	env.Because("NL1", "there is no lock, so it asks nobody")
}

// NL2: leave without a word.
func (p *noLock) OnExit(env *Env) {
	p.State = released
	env.Because("NL2", "there is no lock, so it tells nobody")
}
