package register

import . "coordlab/lab/internal/problems/textbook"

var primaryBackupMistakes = []Mistake{
	Mistaken[eagerPrimary]("acknowledges-early", "PB5", "the primary answers a write as it sends the update, without waiting for the acks"),
	Mistaken[silentSuccessor]("skips-handover", "PB7", "a new primary serves at once, without first giving its copy to its backups"),
	Mistaken[rejoiner]("rejoins-empty", "PB8", "a process that recovers serves again, with the copy ⊥"),
}

type eagerPrimary struct{ manager }

func (p *eagerPrimary) OnMessage(env *Env, from Ref, m Message) {
	p.receive(env, from, m)
	p.serve(env)
}

func (p *eagerPrimary) OnTimer(env *Env, name string) {
	p.expire(env, name)
	p.serve(env)
}

func (p *eagerPrimary) serve(env *Env) {
	for len(p.Queue) > 0 && p.Awaiting.Empty() {
		from, m := p.Queue[0].From, p.Queue[0].Request
		if p.isNew(from, m) {
			env.Because("PB5", "it writes %v, and answers %v before any backup has that", m.Value, Whom(env, from))
			p.execute(env, from, m)
		} else {
			env.Because("PB5", "no backup lacks version %v, so it answers %v", p.Version, Whom(env, from))
		}
		env.Send(from, response{m.Op, p.Value})
		p.Queue = p.Queue[1:]
	}
}

type silentSuccessor struct{ manager }

func (p *silentSuccessor) OnMessage(env *Env, from Ref, m Message) {
	if _, is := m.(request); is && p.Primary != env.Self && p.hasCopy() {
		p.takeOver(env)
	}
	p.manager.OnMessage(env, from, m)
}

func (p *silentSuccessor) OnTimer(env *Env, name string) {
	if name != responseTimer || p.Primary+1 != env.Self || !p.hasCopy() {
		p.manager.OnTimer(env, name)
		return
	}
	env.Because("PB6", "no response came from %v, so it turns to the next, itself", p.Primary)
	p.takeOver(env)
}

func (p *silentSuccessor) takeOver(env *Env) {
	env.Because("PB7", "it takes over as the primary, and supposes that every copy is like its own")
	if p.Primary, p.Backups = env.Self, after(env.Config, env.Self); p.Asking {
		p.ask(env)
	}
}

type rejoiner struct{ manager }

func (p *rejoiner) OnStart(env *Env, recovered bool) {
	if recovered {
		env.Because("PB8", "it starts as it did the first time, with ⊥")
	}
}
