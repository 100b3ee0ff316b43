package mutex

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

var lamportMutexMistakes = []Mistake{
	Mistaken[arrivalQueuer]("queue-by-arrival", "LM2", "it puts a request at the back of its queue, whatever its stamp"),
	Mistaken[hastyQueuer]("first-is-enough", "LM3", "it enters as soon as its request is first in its queue, without waiting to hear from the others"),
	Mistaken[queueIgnorer]("replies-are-enough", "LM3", "it takes replies for permission, and enters without looking at its queue"),
	Mistaken[requestKeeper]("keeps-own-request", "LM4", "on leaving it tells the others, but leaves its request in its own queue"),
	Mistaken[lonelyQueuer]("no-max", "LM5", "a receipt only ticks its clock, without first taking the larger of the two"),
}

type arrivalQueuer struct{ lamportMutex }

func (p *arrivalQueuer) OnMessage(env *Env, from Ref, m Message) {
	asked, asks := m.(stampedRequest)
	if !asks {
		p.lamportMutex.OnMessage(env, from, m)
		return
	}
	queue, theirs := slices.Clone(p.Queue), p.witness(env, from, asked.Clock)
	p.onRequestFrom(env, from, theirs)
	p.Queue = append(queue, queuedRequest{from, theirs})
	p.enterIfFirst(env)
}

type hastyQueuer struct{ lamportMutex }

func (p *hastyQueuer) OnRequest(env *Env) {
	p.ask(env)
	p.enterAtHead(env)
}

func (p *hastyQueuer) OnMessage(env *Env, from Ref, m Message) {
	p.receive(env, from, m)
	p.enterAtHead(env)
}

func (p *hastyQueuer) enterAtHead(env *Env) {
	if p.Awaiting = nil; p.State != wanted || p.Queue[0].Process != env.Self {
		p.enterIfFirst(env)
		return
	}
	p.State = held
	enter(env)
	env.Because("LM3", "its %v is first in the queue", p.Mine)
}

type queueIgnorer struct{ lamportMutex }

func (p *queueIgnorer) OnMessage(env *Env, from Ref, m Message) {
	if p.receive(env, from, m); p.State != wanted || !p.Awaiting.Empty() {
		p.enterIfFirst(env)
		return
	}
	p.State = held
	enter(env)
	env.Because("LM3", "it has a message later than %v from everyone", p.Mine)
}

type requestKeeper struct{ lamportMutex }

func (p *requestKeeper) OnExit(env *Env) {
	p.Clock++
	p.State, p.Mine = released, Stamp{}
	env.Multicast(env.Others(), stampedRelease{p.Clock})
	env.Because("LM4", "it tells the others to take its request off their queues")
}

type lonelyQueuer struct{ lamportMutex }

func (p *lonelyQueuer) OnMessage(env *Env, from Ref, m Message) {
	p.Clock++
	theirs := Stamp{Time: carriedClock(m), ID: env.IDs[from]}
	switch m.(type) {
	case stampedRequest:
		p.onRequestFrom(env, from, theirs)
	case stampedReply:
		p.onReply(env)
	case stampedRelease:
		p.onRelease(env, from)
	default:
		env.Because("LM5", "after this receipt its clock is %v", p.Clock)
		return
	}
	if p.Mine.Before(theirs) {
		p.Awaiting.Remove(from)
	}
	p.enterIfFirst(env)
}
