package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var deadlockFreeMistakes = []Mistake{
	Mistaken[silentDisplacer]("no-failed-to-displaced", "MD3", "it sends no failed to a queued request that a newcomer overtakes"),
	Mistaken[inquireForgetter]("forgets-inquire", "MD4", "it forgets an inquire unless it can answer it at once"),
	Mistaken[voteKeeper]("counts-yielded-vote", "MD5", "it gives a vote back, but still counts it as its own"),
}

type silentDisplacer struct{ yieldingMaekawa }

func (p *silentDisplacer) OnMessage(env *Env, from Ref, m Message) {
	if _, asks := m.(stampedRequest); !asks {
		p.yieldingMaekawa.OnMessage(env, from, m)
		return
	}
	untold := process.SetOf(p.Queue...).Minus(p.Told)
	p.Told = p.Told.Union(untold) // so that MD3 passes them over
	p.yieldingMaekawa.OnMessage(env, from, m)
	p.Told = p.Told.Minus(untold)
}

type inquireForgetter struct{ yieldingMaekawa }

func (p *inquireForgetter) OnMessage(env *Env, from Ref, m Message) {
	if m == Message(inquire{}) && p.State == wanted && p.BlockedBy.Empty() {
		env.Because("MD4", "it may yet win, so it keeps the vote")
		return
	}
	p.yieldingMaekawa.OnMessage(env, from, m)
}

type voteKeeper struct{ yieldingMaekawa }

func (p *voteKeeper) OnMessage(env *Env, from Ref, m Message) {
	awaiting := p.Awaiting.Clone()
	p.yieldingMaekawa.OnMessage(env, from, m)
	p.Awaiting = p.Awaiting.Intersect(awaiting)
}
