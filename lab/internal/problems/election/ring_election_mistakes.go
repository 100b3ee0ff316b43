package election

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/spec"
)

var ringElectionMistakes = []Mistake{
	ringMistake[smallestWinner]("smallest-wins", "RE2", "it forwards smaller ids, and replaces or discards larger ones"),
	ringMistake[unmarkedForwarder]("forwards-unmarked", "RE2", "it forwards a larger id without becoming a participant"),
	{Name: "no-discard", SameAs: "discard=false", Rule: "RE3", Check: needsParticipants, Text: "a participant replaces a smaller id with its own, as a non-participant does",
		New: inRing[neverDiscarder]},
	ringMistake[alwaysDiscarder]("always-discards", "RE3", "it discards a smaller id even if it has not yet sent its own"),
	ringMistake[smallerForwarder]("forwards-smaller", "RE3", "it passes a smaller id on unchanged"),
	ringMistake[quietWinner]("no-announcement", "RE4", "the winner sends no elected message"),
	ringMistake[endlessAnnouncer]("elected-never-stops", "RE5", "the winner forwards its own elected message when it comes back"),
}

func ringMistake[P any](name, rule, text string) Mistake {
	return Mistake{Name: name, Rule: rule, Text: text, Check: needsParticipants, New: inRing[P]}
}

func needsParticipants(c *Config) *spec.Refusal {
	return RefuseIf(c.Word("method") != "participants", "mistake",
		"only the method with participants has the rule that this gets wrong", "remove mistake or method")
}

type smallestWinner struct{ variedRing }

func (p *smallestWinner) OnMessage(env *Env, from Ref, m Message) {
	got, is := m.(candidate)
	switch own := env.ID(); {
	case !is || got.ID == own:
		p.variedRing.OnMessage(env, from, m)
	case got.ID < own:
		p.forward(env, got.ID)
		env.Because("RE2", "%v beats its own %v, so it forwards %v", got.ID, own, got.ID)
	case !p.Participant:
		p.forward(env, own)
		env.Because("RE3", "its own %v beats %v, so it sends %v instead", own, got.ID, own)
	default:
		env.Because("RE3", "its own %v beats %v and it is a participant: discarded", own, got.ID)
	}
}

type unmarkedForwarder struct{ variedRing }

func (p *unmarkedForwarder) OnMessage(env *Env, from Ref, m Message) {
	participant := p.Participant
	p.variedRing.OnMessage(env, from, m)
	if got, is := m.(candidate); is && got.ID > env.ID() {
		p.Participant = participant
	}
}

// smaller returns the id of a message that RE3 is for.
func smaller(env *Env, m Message) (id int, is bool) {
	got, is := m.(candidate)
	return got.ID, is && got.ID < env.ID()
}

type neverDiscarder struct{ variedRing }

func (p *neverDiscarder) OnMessage(env *Env, from Ref, m Message) {
	if id, is := smaller(env, m); is {
		p.forward(env, env.ID())
		env.Because("RE3", "%v < its own %v, so it sends %v instead", id, env.ID(), env.ID())
		return
	}
	p.variedRing.OnMessage(env, from, m)
}

type alwaysDiscarder struct{ variedRing }

func (p *alwaysDiscarder) OnMessage(env *Env, from Ref, m Message) {
	if id, is := smaller(env, m); is && !p.Participant {
		env.Because("RE3", "%v < its own %v, so %v cannot win: discarded", id, env.ID(), id)
		return
	}
	p.variedRing.OnMessage(env, from, m)
}

type smallerForwarder struct{ variedRing }

func (p *smallerForwarder) OnMessage(env *Env, from Ref, m Message) {
	if id, is := smaller(env, m); is {
		p.forward(env, id)
		env.Because("RE3", "%v is not its own %v, so it forwards %v", id, env.ID(), id)
		return
	}
	p.variedRing.OnMessage(env, from, m)
}

type quietWinner struct{ variedRing }

func (p *quietWinner) OnMessage(env *Env, from Ref, m Message) {
	if p.variedRing.OnMessage(env, from, m); m == Message(candidate{env.ID()}) {
		unsend[winner](env)
	}
}

type endlessAnnouncer struct{ variedRing }

func (p *endlessAnnouncer) OnMessage(env *Env, from Ref, m Message) {
	if m != Message(winner{env.ID()}) {
		p.variedRing.OnMessage(env, from, m)
		return
	}
	p.accept(env, env.ID())
	env.Because("RE5", "it records that %v has won, and passes the news on", env.ID())
}
