package election

import . "coordlab/lab/internal/problems/textbook"

// Chang and Roberts' ring election: only the largest id gets all the way round.
type ringElection struct {
	Passive
	Participant bool `var:"participant" doc:"whether it has sent an id in this election"`
	Elected     Ref  `var:"elected" doc:"whom it has elected"`
}

type (
	candidate struct {
		ID int `var:"id"`
	}
	winner struct {
		ID int `var:"id"`
	}
)

func (candidate) Type() string { return "election" }
func (winner) Type() string    { return "elected" }

// RE1: to begin, become a participant and send one's own id clockwise.
func (p *ringElection) OnElect(env *Env, _ Set) {
	switch {
	case p.Participant:
		env.Because("RE1", "it is already a participant, so it does nothing")
	case p.Elected != Nobody:
		env.Because("RE1", "it has already elected id %v, so it does nothing", env.IDs[p.Elected])
	default:
		p.forward(env, env.ID())
		env.Because("RE1", "it puts its own id, %v, forward", env.ID())
	}
}

// RE2 to RE4: compare the id that arrives with one's own.
func (p *ringElection) onElection(env *Env, id int) {
	switch own := env.ID(); {
	case id > own:
		p.forward(env, id)
		env.Because("RE2", "%v > its own %v, so it forwards %v", id, own, id)
	case id < own && !p.Participant:
		p.forward(env, own)
		env.Because("RE3", "%v < its own %v, so it sends %v instead", id, own, own)
	case id < own:
		env.Because("RE3", "%v < its own %v and it is a participant: discarded", id, own)
	default:
		p.accept(env, own)
		env.Because("RE4", "its own id, %v, has come all the way round: it wins", own)
	}
}

func (p *ringElection) forward(env *Env, id int) {
	p.Participant = true
	env.Send(env.Next(), candidate{id})
}

// RE5: record the winner and pass the news on, until it is back.
func (p *ringElection) onElected(env *Env, id int) {
	if id == env.ID() {
		env.Because("RE5", "its announcement is back, so everyone knows")
		return
	}
	p.accept(env, id)
	env.Because("RE5", "it records that %v has won, and passes the news on", id)
}

func (p *ringElection) accept(env *Env, id int) {
	p.Participant, p.Elected = false, env.WithID(id)
	setElected(env, p.Elected)
	env.Send(env.Next(), winner{id})
}

func (p *ringElection) OnMessage(env *Env, _ Ref, m Message) {
	switch m := m.(type) {
	case candidate:
		p.onElection(env, m.ID)
	case winner:
		p.onElected(env, m.ID)
	}
}
