package detection

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

var adaptiveHeartbeatMistakes = []Mistake{
	Mistaken[sharedTimeout]("one-timeout-for-all", "HB2", "it keeps one timeout for everyone, so a false suspicion of one lengthens the wait for all"),
	Mistaken[everGrowing]("grows-on-every-beat", "HB4", "every heartbeat lengthens the timeout, not only one from a suspect"),
	Mistaken[doubler]("doubles-timeout", "HB4", "it doubles the timeout, instead of adding increase"),
}

type sharedTimeout struct{ adaptiveDetector }

func (p *sharedTimeout) OnMessage(env *Env, from Ref, m Message) {
	p.adaptiveDetector.OnMessage(env, from, m)
	p.Timeouts = slices.Repeat([]int{p.Timeouts[from]}, env.N)
}

type everGrowing struct{ adaptiveDetector }

func (p *everGrowing) OnMessage(env *Env, from Ref, m Message) {
	if p.Suspects.Has(from) {
		p.adaptiveDetector.OnMessage(env, from, m)
		return
	}
	p.Timeouts[from] = min(p.Timeouts[from]+env.Int("increase"), env.Int("max_timeout"))
	env.SetTimer(watchTimer(env, from), p.Timeouts[from])
	env.Because("HB3", "%v is alive, so it now allows it %v ticks", from, p.Timeouts[from])
}

type doubler struct{ adaptiveDetector }

func (p *doubler) OnMessage(env *Env, from Ref, m Message) {
	if !p.Suspects.Has(from) {
		p.adaptiveDetector.OnMessage(env, from, m)
		return
	}
	before := p.Timeouts[from]
	p.Timeouts[from] = min(2*before, env.Int("max_timeout"))
	p.Suspects.Remove(from)
	Unsuspect(env, from)
	env.SetTimer(watchTimer(env, from), p.Timeouts[from])
	env.Because("HB4", "%v is alive, so %v ticks were too few: it now allows %v", from, before, p.Timeouts[from])
}
