package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// Ricart–Agrawala: ask everyone, and let the earlier request win.
type ricartAgrawala struct {
	Passive
	State    string `var:"state" doc:"RELEASED, WANTED or HELD"`
	Clock    int    `var:"clock" doc:"its Lamport clock"`
	Awaiting Set    `var:"awaiting" doc:"those whose reply it still needs"`
	Deferred Set    `var:"deferred" doc:"those whom it will answer on leaving"`
	Mine     Stamp  // of its own request
}

type (
	stampedRequest struct {
		Clock int `var:"clock"`
	}
	stampedReply struct {
		Clock int `var:"clock"`
	}
)

func (stampedRequest) Type() string { return "request" }
func (stampedReply) Type() string   { return "reply" }

// RA1: to enter, multicast a stamped request.
func (p *ricartAgrawala) OnRequest(env *Env) {
	p.Clock++
	p.State, p.Mine, p.Awaiting = wanted, Stamp{Time: p.Clock, ID: env.ID()}, env.Others()
	env.Multicast(p.Awaiting, stampedRequest{p.Clock})
	env.Because("RA1", "it stamps its request %v and asks everyone else", p.Mine)
	p.enterIfAllReplied(env)
}

// RA2: the earlier request wins.
func (p *ricartAgrawala) onRequestFrom(env *Env, from Ref, theirs Stamp) {
	switch {
	case p.State == held:
		p.Deferred.Add(from)
		env.Because("RA2", "it is inside, so it defers %v", from)
	case p.State == wanted && p.Mine.Before(theirs):
		p.Deferred.Add(from)
		env.Because("RA2", "its own %v < %v's %v, so it defers", p.Mine, from, theirs)
	case p.State == wanted:
		p.reply(env, from)
		env.Because("RA2", "%v's %v < its own %v, so it replies", from, theirs, p.Mine)
	default:
		p.reply(env, from)
		env.Because("RA2", "it does not want to enter, so it replies")
	}
}

func (p *ricartAgrawala) reply(env *Env, to Ref) {
	env.Send(to, stampedReply{p.clockForReply(env)})
}

// RA3: enter when all N−1 have replied.
func (p *ricartAgrawala) onReply(env *Env, from Ref) {
	p.Awaiting.Remove(from)
	switch {
	case p.State != wanted:
		env.Because("RA3", "it awaits no reply, so it ignores this")
	case !p.Awaiting.Empty():
		env.Because("RA3", "it still needs a reply from %v", Listed(env, p.Awaiting))
	}
	p.enterIfAllReplied(env)
}

func (p *ricartAgrawala) enterIfAllReplied(env *Env) {
	if p.State == wanted && p.Awaiting.Empty() {
		p.State = held
		enter(env)
		env.Because("RA3", "everyone else has replied")
	}
}

// RA4: on leaving, reply to all those deferred.
func (p *ricartAgrawala) OnExit(env *Env) {
	p.tick(env)
	for deferred := range p.Deferred.All() {
		p.reply(env, deferred)
	}
	if p.Deferred.Empty() {
		env.Because("RA4", "it deferred nobody, so it owes no reply")
	} else {
		env.Because("RA4", "it deferred %v, so it replies now", Listed(env, p.Deferred))
	}
	p.State, p.Mine, p.Deferred = released, Stamp{}, nil
}

// RA5: every message carries the Lamport clock, or ME3 would fail.
func (p *ricartAgrawala) OnSend(env *Env, _ Ref) {
	p.tick(env)
	env.Attach(p.Clock)
	env.Because("RA5", "the message carries its clock, %v", p.Clock)
}

func (p *ricartAgrawala) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case stampedRequest:
		p.witness(env, m.Clock)
		p.onRequestFrom(env, from, Stamp{Time: m.Clock, ID: env.IDs[from]})
	case stampedReply:
		p.witness(env, m.Clock)
		p.onReply(env, from)
	case process.App:
		p.witness(env, m.Attached.(int))
		env.Because("RA5", "its clock catches up with the sender's %v", m.Attached)
	}
}

func (p *ricartAgrawala) witness(env *Env, theirs int) {
	p.Clock = max(p.Clock, theirs)
	p.tick(env)
}
