package multicast

import . "coordlab/lab/internal/problems/textbook"

// Basic multicast: one ordinary send for each member of the group.
type basicMulticast struct{ Passive }

type data struct {
	Value Value `var:"value"`
}

func (data) Type() string { return "data" }

// BM1: to multicast, send the message to every member, oneself included.
func (*basicMulticast) OnMulticast(env *Env, v Value) {
	env.Multicast(env.Everyone(), data{v})
	env.Because("BM1", "it sends %v to each of the %v members", v, env.N)
}

// BM2: deliver a message as soon as it arrives.
func (*basicMulticast) OnMessage(env *Env, _ Ref, m Message) {
	deliver(env, m.(data).Value)
	env.Because("BM2", "it delivers whatever arrives, at once")
}
