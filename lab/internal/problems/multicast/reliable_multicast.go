package multicast

import . "coordlab/lab/internal/problems/textbook"

// Reliable multicast: whoever delivers a message has first passed it on to everyone.
type reliableMulticast struct {
	Passive
	Received []Value `var:"received" doc:"the messages that it has seen, shorter names first, and then in alphabetical order"`
}

type relayedData struct {
	Value  Value `var:"value"`
	Origin Ref   `var:"origin"`
}

func (relayedData) Type() string { return "data" }

// RM1: to multicast, send the message to every member, oneself included.
func (*reliableMulticast) OnMulticast(env *Env, v Value) {
	env.Multicast(env.Everyone(), relayedData{v, env.Self})
	env.Because("RM1", "it sends %v to each of the %v members", v, env.N)
}

// RM2: pass a new message on, unless it is one's own, and then deliver it.
// RM3: ignore any later copy.
func (p *reliableMulticast) OnMessage(env *Env, _ Ref, m Message) {
	got := m.(relayedData)
	if HasValue(p.Received, got.Value) {
		env.Because("RM3", "it has seen %v, so it ignores this", got.Value)
		return
	}
	p.Received = WithValue(p.Received, got.Value)
	if got.Origin == env.Self {
		env.Because("RM2", "%v is its own, so it need only deliver it", got.Value)
	} else {
		env.Multicast(env.Everyone(), got)
		env.Because("RM2", "%v is new: it passes it on, in case %v crashed", got.Value, got.Origin)
	}
	deliver(env, got.Value)
}
