package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var ricartAgrawalaMistakes = []Mistake{
	Harmless(Mistaken[earlyStamper]("stamps-before-tick", "RA1", "it stamps a request with its clock as it was, and ticks afterwards")),
	Mistaken[tieIgnorer]("no-tie-break", "RA2", "it compares timestamps without ids, so on a tie both reply"),
	Harmless(Mistaken[tieReverser]("higher-id-wins", "RA2", "on a tie of timestamps, it lets the higher id go first")),
	Mistaken[clockComparer]("compares-current-clock", "RA2", "it compares a request with its clock as it is now, not with its own request's stamp"),
	Mistaken[insideReplier]("replies-while-inside", "RA2", "it defers only while WANTED, so it replies while it is inside"),
	Mistaken[majorityEnterer]("majority-is-enough", "RA3", "it enters once more than half of all have agreed, itself included"),
	Mistaken[deferredKeeper]("keeps-deferred", "RA4", "it never empties its list of those deferred, so it replies to them again at every exit"),
	Mistaken[lonelyClock]("no-max", "RA5", "a receipt only ticks its clock, without first taking the larger of the two"),
	Harmless(Mistaken[lazyClock]("no-tick-on-receipt", "RA5", "a receipt takes the larger of the two clocks, but does not tick")),
}

type earlyStamper struct{ ricartAgrawala }

func (p *earlyStamper) OnRequest(env *Env) {
	p.Clock-- // undoes RA1's tick, until the stamp is made
	p.ricartAgrawala.OnRequest(env)
	p.Clock++
}

// tied returns the stamp of a request whose timestamp equals that of the process's own.
func (p *ricartAgrawala) tied(env *Env, from Ref, m Message) (theirs Stamp, is bool) {
	asked, is := m.(stampedRequest)
	return Stamp{Time: asked.Clock, ID: env.IDs[from]}, is && p.State == wanted && asked.Clock == p.Mine.Time
}

type tieIgnorer struct{ ricartAgrawala }

func (p *tieIgnorer) OnMessage(env *Env, from Ref, m Message) {
	theirs, tied := p.tied(env, from, m)
	if !tied {
		p.ricartAgrawala.OnMessage(env, from, m)
		return
	}
	p.witness(env, theirs.Time)
	p.reply(env, from)
	env.Because("RA2", "its own %v is no earlier than %v's %v, so it replies", p.Mine.Time, from, theirs.Time)
}

type tieReverser struct{ ricartAgrawala }

func (p *tieReverser) OnMessage(env *Env, from Ref, m Message) {
	theirs, tied := p.tied(env, from, m)
	if !tied {
		p.ricartAgrawala.OnMessage(env, from, m)
		return
	}
	if p.witness(env, theirs.Time); p.Mine.ID > theirs.ID {
		p.Deferred.Add(from)
		env.Because("RA2", "its own %v beats %v's %v, so it defers", p.Mine, from, theirs)
	} else {
		p.reply(env, from)
		env.Because("RA2", "%v's %v beats its own %v, so it replies", from, theirs, p.Mine)
	}
}

type clockComparer struct{ ricartAgrawala }

func (p *clockComparer) OnMessage(env *Env, from Ref, m Message) {
	mine := p.Mine
	p.Mine.Time = p.Clock
	p.ricartAgrawala.OnMessage(env, from, m)
	p.Mine = mine
}

// Forget and Blank keep the clock, because here it decides who is deferred.
func (*clockComparer) Forget()                 {}
func (*clockComparer) Blank(m Message) Message { return m }

type insideReplier struct{ ricartAgrawala }

func (p *insideReplier) OnMessage(env *Env, from Ref, m Message) {
	asked, asks := m.(stampedRequest)
	if !asks || p.State != held {
		p.ricartAgrawala.OnMessage(env, from, m)
		return
	}
	p.witness(env, asked.Clock)
	p.reply(env, from)
	env.Because("RA2", "it is not waiting to enter, so it replies")
}

type majorityEnterer struct{ ricartAgrawala }

func (p *majorityEnterer) OnMessage(env *Env, from Ref, m Message) {
	replied, replies := m.(stampedReply)
	agreed := env.N - p.Awaiting.Len() + 1
	if !replies || p.State != wanted || !p.Awaiting.Has(from) || 2*agreed <= env.N || agreed == env.N {
		p.ricartAgrawala.OnMessage(env, from, m)
		return
	}
	p.witness(env, replied.Clock)
	p.State, p.Awaiting = held, nil
	enter(env)
	env.Because("RA3", "%v of the %v agree, which is enough", agreed, env.N)
}

type deferredKeeper struct{ ricartAgrawala }

func (p *deferredKeeper) OnExit(env *Env) {
	deferred := p.Deferred
	p.ricartAgrawala.OnExit(env)
	p.Deferred = deferred
}

// carriedClock is the clock on any message of the algorithms that have one.
func carriedClock(m Message) int {
	switch m := m.(type) {
	case stampedRequest:
		return m.Clock
	case stampedReply:
		return m.Clock
	case stampedRelease:
		return m.Clock
	}
	return m.(process.App).Attached.(int)
}

// handle is OnMessage once the clock has been set.
func (p *ricartAgrawala) handle(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case stampedRequest:
		p.onRequestFrom(env, from, Stamp{Time: m.Clock, ID: env.IDs[from]})
	case stampedReply:
		p.onReply(env, from)
	default:
		env.Because("RA5", "after this receipt its clock is %v", p.Clock)
	}
}

type lonelyClock struct{ ricartAgrawala }

func (p *lonelyClock) OnMessage(env *Env, from Ref, m Message) {
	p.tick(env)
	p.handle(env, from, m)
}

type lazyClock struct{ ricartAgrawala }

func (p *lazyClock) OnMessage(env *Env, from Ref, m Message) {
	p.Clock = max(p.Clock, carriedClock(m))
	p.handle(env, from, m)
}
