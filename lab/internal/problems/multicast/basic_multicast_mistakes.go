package multicast

import . "coordlab/lab/internal/problems/textbook"

var basicMulticastMistakes = []Mistake{
	Mistaken[selfSkipper]("skips-itself", "BM1", "it sends only to the others, and never delivers its own message"),
	Harmless(Mistaken[shortcutSender]("delivers-own-at-once", "BM1", "it delivers its own message at once, and sends only to the others")),
	Mistaken[doubleDeliverer]("delivers-own-twice", "BM1", "it delivers its own message at once, and again when its copy arrives"),
}

type selfSkipper struct{ basicMulticast }

func (*selfSkipper) OnMulticast(env *Env, v Value) {
	env.Multicast(env.Others(), data{v})
	env.Because("BM1", "it sends %v to %v", v, Listed(env, env.Others()))
}

type shortcutSender struct{ selfSkipper }

func (p *shortcutSender) OnMulticast(env *Env, v Value) {
	p.selfSkipper.OnMulticast(env, v)
	deliver(env, v)
}

type doubleDeliverer struct{ basicMulticast }

func (p *doubleDeliverer) OnMulticast(env *Env, v Value) {
	p.basicMulticast.OnMulticast(env, v)
	deliver(env, v)
}
