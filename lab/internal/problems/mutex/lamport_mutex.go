package mutex

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// Lamport's algorithm: everyone keeps a copy of one queue, in timestamp order.
type lamportMutex struct {
	Passive
	State    string          `var:"state" doc:"RELEASED, WANTED or HELD"`
	Clock    int             `var:"clock" doc:"its Lamport clock"`
	Queue    []queuedRequest `var:"queue" doc:"the requests that it knows of, earliest first"`
	Awaiting Set             `var:"awaiting" doc:"those from whom it has had nothing stamped later than its request"`
	Mine     Stamp           // of its own request
}

type queuedRequest struct {
	Process Ref   `var:"process" fact:"alone"`
	Stamp   Stamp `var:"stamp"`
}

type stampedRelease struct {
	Clock int `var:"clock"`
}

func (stampedRelease) Type() string { return "release" }

// LM1: to enter, queue a stamped request and send it to all others.
func (p *lamportMutex) OnRequest(env *Env) {
	p.ask(env)
	p.enterIfFirst(env)
}

func (p *lamportMutex) ask(env *Env) {
	p.Clock++
	p.State, p.Mine, p.Awaiting = wanted, Stamp{Time: p.Clock, ID: env.ID()}, env.Others()
	p.enqueue(env.Self, p.Mine)
	env.Multicast(p.Awaiting, stampedRequest{p.Clock})
	env.Because("LM1", "it queues its request %v and tells the others", p.Mine)
}

// LM2: queue another's request, and always reply at once.
func (p *lamportMutex) onRequestFrom(env *Env, from Ref, theirs Stamp) {
	p.enqueue(from, theirs)
	env.Send(from, stampedReply{p.Clock})
	env.Because("LM2", "it queues %v and replies, as it always does", theirs)
}

// LM3: enter when one's request is first, and no earlier one can still be on its way.
func (p *lamportMutex) enterIfFirst(env *Env) {
	switch {
	case p.State != wanted:
	case !p.Awaiting.Empty():
		env.Because("LM3", "it needs a message later than %v from %v", p.Mine, Listed(env, p.Awaiting))
	case p.Queue[0].Process != env.Self:
		env.Because("LM3", "%v's %v is ahead of its own %v", p.Queue[0].Process, p.Queue[0].Stamp, p.Mine)
	default:
		p.State = held
		enter(env)
		env.Because("LM3", "its %v is first, and it has a later message from everyone", p.Mine)
	}
}

func (p *lamportMutex) onReply(env *Env) {
	if p.State != wanted {
		env.Because("LM3", "it is not waiting, so this only moves its clock")
	}
}

// LM4: on leaving, have everyone take the request off their queue.
func (p *lamportMutex) OnExit(env *Env) {
	p.Clock++
	p.State, p.Mine = released, Stamp{}
	p.dequeue(env.Self)
	env.Multicast(env.Others(), stampedRelease{p.Clock})
	env.Because("LM4", "it takes its request off the queue, and tells the others")
}

func (p *lamportMutex) onRelease(env *Env, from Ref) {
	p.dequeue(from)
	env.Because("LM4", "it takes %v's request off the queue", from)
}

// LM5: every message carries the Lamport clock, or ME3 would fail.
func (p *lamportMutex) OnSend(env *Env, _ Ref) {
	p.Clock++
	env.Attach(p.Clock)
	env.Because("LM5", "the message carries its clock, %v", p.Clock)
}

func (p *lamportMutex) OnMessage(env *Env, from Ref, m Message) {
	if p.receive(env, from, m); m.Type() != process.AppType {
		p.enterIfFirst(env)
	}
}

func (p *lamportMutex) receive(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case stampedRequest:
		p.onRequestFrom(env, from, p.witness(env, from, m.Clock))
	case stampedReply:
		p.witness(env, from, m.Clock)
		p.onReply(env)
	case stampedRelease:
		p.witness(env, from, m.Clock)
		p.onRelease(env, from)
	case process.App:
		p.Clock = max(p.Clock, m.Attached.(int)) + 1
		env.Because("LM5", "its clock catches up with the sender's %v", m.Attached)
	}
}

// witness takes in a message's clock, and returns its stamp.
func (p *lamportMutex) witness(env *Env, from Ref, clock int) Stamp {
	p.Clock = max(p.Clock, clock) + 1
	theirs := Stamp{Time: clock, ID: env.IDs[from]}
	if p.Mine.Before(theirs) {
		p.Awaiting.Remove(from)
	}
	return theirs
}

func (p *lamportMutex) enqueue(q Ref, stamp Stamp) {
	p.Queue = Inserted(p.Queue, queuedRequest{q, stamp}, func(a, b queuedRequest) int { return CompareStamps(a.Stamp, b.Stamp) })
}

func (p *lamportMutex) dequeue(q Ref) {
	if at := slices.IndexFunc(p.Queue, func(r queuedRequest) bool { return r.Process == q }); at >= 0 {
		p.Queue = slices.Delete(p.Queue, at, at+1)
	}
}
