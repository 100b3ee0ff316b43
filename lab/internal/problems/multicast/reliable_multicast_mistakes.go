package multicast

import . "coordlab/lab/internal/problems/textbook"

var reliableMulticastMistakes = []Mistake{
	Mistaken[nonRelayer]("no-relay", "RM2", "it delivers a new message without passing it on"),
	Mistaken[firstHandRelayer]("relays-first-hand-only", "RM2", "it passes a message on only if it came straight from its origin"),
	Mistaken[selfRelayer]("origin-relays", "RM2", "it passes on its own messages too, when they come back to it"),
	Harmless(Mistaken[thriftyRelayer]("relays-to-others", "RM2", "it passes a message on to the others, but not to itself")),
	Mistaken[everyCopyDeliverer]("delivers-every-copy", "RM3", "it passes a message on only once, but delivers every copy of it"),
	Mistaken[originRememberer]("one-per-origin", "RM3", "it knows a copy by its origin alone, so it ignores all but the first message of each"),
}

// isNew says whether RM2 is for a message.
func (p *reliableMulticast) isNew(m Message) bool {
	return !HasValue(p.Received, m.(relayedData).Value)
}

// accept is RM2, with some choice of those to whom it passes the message on.
func (p *reliableMulticast) accept(env *Env, m Message, to Set) (v Value) {
	v = m.(relayedData).Value
	p.Received = WithValue(p.Received, v)
	env.Multicast(to, m)
	deliver(env, v)
	return v
}

type nonRelayer struct{ reliableMulticast }

func (p *nonRelayer) OnMessage(env *Env, from Ref, m Message) {
	if !p.isNew(m) || from == env.Self {
		p.reliableMulticast.OnMessage(env, from, m)
		return
	}
	env.Because("RM2", "%v is new, and %v has sent it to everyone", p.accept(env, m, nil), from)
}

type firstHandRelayer struct{ reliableMulticast }

func (p *firstHandRelayer) OnMessage(env *Env, from Ref, m Message) {
	if origin := m.(relayedData).Origin; !p.isNew(m) || origin == from || origin == env.Self {
		p.reliableMulticast.OnMessage(env, from, m)
		return
	}
	env.Because("RM2", "%v is new, and %v is already passing it on", p.accept(env, m, nil), from)
}

type selfRelayer struct{ reliableMulticast }

func (p *selfRelayer) OnMessage(env *Env, from Ref, m Message) {
	if !p.isNew(m) || m.(relayedData).Origin != env.Self {
		p.reliableMulticast.OnMessage(env, from, m)
		return
	}
	env.Because("RM2", "%v is new: it passes it on", p.accept(env, m, env.Everyone()))
}

type thriftyRelayer struct{ reliableMulticast }

func (p *thriftyRelayer) OnMessage(env *Env, from Ref, m Message) {
	origin := m.(relayedData).Origin
	if !p.isNew(m) || origin == env.Self {
		p.reliableMulticast.OnMessage(env, from, m)
		return
	}
	env.Because("RM2", "%v is new: it passes it on, in case %v crashed", p.accept(env, m, env.Others()), origin)
}

type everyCopyDeliverer struct{ reliableMulticast }

func (p *everyCopyDeliverer) OnMessage(env *Env, from Ref, m Message) {
	if p.isNew(m) {
		p.reliableMulticast.OnMessage(env, from, m)
		return
	}
	deliver(env, m.(relayedData).Value)
	env.Because("RM3", "it has seen %v, so it need not pass it on", m.(relayedData).Value)
}

type originRememberer struct {
	reliableMulticast
	Origins Set
}

func (p *originRememberer) OnMessage(env *Env, from Ref, m Message) {
	origin := m.(relayedData).Origin
	if p.isNew(m) && p.Origins.Has(origin) {
		env.Because("RM3", "it has had %v's message, so it ignores this", origin)
		return
	}
	p.Origins.Add(origin)
	p.reliableMulticast.OnMessage(env, from, m)
}
