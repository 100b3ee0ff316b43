package election

import . "coordlab/lab/internal/problems/textbook"

// The ring election with "method: highest-starter": each starter has a run of its own, and only
// the highest starter's is allowed to finish.
type starterElection struct {
	Passive
	Starter Ref `var:"starter" doc:"the highest starter that it has heard of (method: highest-starter)"`
	Elected Ref `var:"elected" doc:"whom it has elected"`
}

type (
	runCandidate struct {
		ID      int `var:"id"`
		Starter Ref `var:"starter"`
	}
	runWinner runCandidate
)

func (runCandidate) Type() string { return "election" }
func (runWinner) Type() string    { return "elected" }

// RS1: to begin, send one's id in a run marked as one's own.
func (p *starterElection) OnElect(env *Env, suspects Set) {
	cannotSkip(env, "RS1", suspects)
	switch {
	case p.Elected != Nobody:
		env.Because("RS1", "it has already elected id %v, so it does nothing", env.IDs[p.Elected])
	case p.Starter == env.Self:
		env.Because("RS1", "its run is already under way, so it does nothing")
	case p.joins(env, env.Self):
		env.Send(env.Next(), runCandidate{env.ID(), env.Self})
		env.Because("RS1", "it begins a run with its own id, %v", env.ID())
	}
}

// RS2: ignore the run of a lower starter than one already seen.
func (p *starterElection) joins(env *Env, starter Ref) bool {
	if p.Starter != Nobody && env.IDs[starter] < env.IDs[p.Starter] {
		env.Because("RS2", "starter %v (id %v) is below starter %v (id %v), so it drops the run",
			starter, env.IDs[starter], p.Starter, env.IDs[p.Starter])
		return false
	}
	p.Starter = starter
	return true
}

// RS3: within a run, pass on the larger id. Whoever gets its own has won, and tells the ring.
func (p *starterElection) onElection(env *Env, m runCandidate) {
	if own := env.ID(); m.ID == own {
		p.accept(env, runWinner(m))
		env.Because("RS3", "its own id, %v, has come all the way round: it wins", own)
	} else {
		env.Send(env.Next(), runCandidate{max(m.ID, own), m.Starter})
		env.Because("RS3", "it passes on the larger of %v and its own %v", m.ID, own)
	}
}

func (p *starterElection) onElected(env *Env, m runWinner) {
	if m.ID == env.ID() {
		env.Because("RS3", "its announcement is back, so everyone knows")
		return
	}
	p.accept(env, m)
	env.Because("RS3", "it records that %v has won, and passes the news on", m.ID)
}

func (p *starterElection) accept(env *Env, m runWinner) {
	p.Elected = env.WithID(m.ID)
	setElected(env, p.Elected)
	env.Send(env.Next(), m)
}

func (p *starterElection) OnMessage(env *Env, _ Ref, m Message) {
	switch m := m.(type) {
	case runCandidate:
		if p.joins(env, m.Starter) {
			p.onElection(env, m)
		}
	case runWinner:
		if p.joins(env, m.Starter) {
			p.onElected(env, m)
		}
	}
}
