package mutex

import . "coordlab/lab/internal/problems/textbook"

var noLockMistakes = []Mistake{
	Mistaken[flagWatcher]("busy-flag", "NL1", "it tells the others when it enters and leaves, and waits while it has heard that one is inside"),
	Mistaken[stuckInside]("stays-held", "NL2", "it stays HELD on leaving, so it takes its next request for one that is served already"),
}

type flagWatcher struct {
	noLock
	Busy Set // those that it has heard to be inside
}

func (p *flagWatcher) OnRequest(env *Env) {
	if !p.Busy.Empty() {
		p.State = wanted
		env.Because("NL1", "it has heard that %v went in, so it waits", Listed(env, p.Busy))
		return
	}
	p.State = held
	enter(env)
	env.Multicast(env.Others(), request{})
	env.Because("NL1", "it knows of nobody inside, so it goes in and says so")
}

func (p *flagWatcher) OnExit(env *Env) {
	p.State = released
	env.Multicast(env.Others(), release{})
	env.Because("NL2", "it has finished")
}

func (p *flagWatcher) OnMessage(env *Env, from Ref, m Message) {
	switch m.(type) {
	case request:
		p.Busy.Add(from)
		env.Because("NL1", "it notes that %v is inside", from)
	case release:
		p.Busy.Remove(from)
		env.Because("NL1", "it notes that %v has left", from)
		if p.State == wanted {
			p.OnRequest(env)
		}
	}
}

type stuckInside struct{ noLock }

func (p *stuckInside) OnRequest(env *Env) {
	if p.State == held {
		env.Because("NL1", "it is HELD, so there is nothing to do")
		return
	}
	p.noLock.OnRequest(env)
}

func (p *stuckInside) OnExit(env *Env) {
	p.noLock.OnExit(env)
	p.State = held
}
