package detection

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var heartbeatMistakes = []Mistake{
	Mistaken[lateBeater]("no-first-beat", "HB1", "it sends its first heartbeat after one period, not at the start"),
	Mistaken[lateWatcher]("waits-for-first", "HB2", "it starts to watch a process only once it has heard from it"),
	Mistaken[grudgeHolder]("never-takes-back", "HB3", "it takes a suspicion for a fact, and ignores heartbeats from a suspect"),
	Mistaken[allForgiver]("clears-all", "HB3", "a heartbeat from one suspect takes back its suspicion of all"),
}

type lateBeater struct{ heartbeatDetector }

func (p *lateBeater) OnStart(env *Env, _ bool) {
	env.SetTimer(BeatTimer, env.Int("period"))
	p.watchAll(env)
	env.Because("HB1", "its heartbeat is due in %v ticks", env.Int("period"))
}

type lateWatcher struct{ heartbeatDetector }

func (p *lateWatcher) OnStart(env *Env, _ bool) { p.beat(env) }

type grudgeHolder struct{ heartbeatDetector }

func (p *grudgeHolder) OnMessage(env *Env, from Ref, m Message) {
	if p.Suspects.Has(from) {
		env.Because("HB3", "it has already counted %v as crashed", from)
		return
	}
	p.heartbeatDetector.OnMessage(env, from, m)
}

type allForgiver struct{ heartbeatDetector }

func (p *allForgiver) OnMessage(env *Env, from Ref, m Message) {
	if p.Suspects.Has(from) {
		for other := range p.Suspects.Minus(process.SetOf(from)).All() {
			p.Suspects.Remove(other)
			Unsuspect(env, other)
		}
	}
	p.heartbeatDetector.OnMessage(env, from, m)
}
