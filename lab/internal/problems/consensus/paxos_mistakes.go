package consensus

import . "coordlab/lab/internal/problems/textbook"

var paxosMistakes = []Mistake{
	Mistaken[stubbornPaxos]("ignores-accepted", "PX3", "a proposer asks for its own value, whatever the promises report"),
	Mistaken[faithlessPaxos]("accepts-below-promise", "PX4", "an acceptor accepts any ballot, even one below its promise"),
	Mistaken[nostalgicPaxos]("oldest-value", "PX3", "a proposer takes the value of the lowest ballot that is reported, and not of the highest"),
	Mistaken[forgetfulPaxos]("forgets-promise", "PX8", "an acceptor does not save its promise, so a crash releases it"),
	Mistaken[countingPaxos]("counts-twice", "PX3", "a proposer counts answers and not acceptors, so a duplicate counts twice"),
}

type stubbornPaxos struct{ paxos }

func (p *stubbornPaxos) OnMessage(env *Env, from Ref, m Message) {
	if told, ok := m.(promise); ok && told.Value != "" && p.awaits(env, promises, told.Ballot) {
		env.Because("PX3", "it takes no notice of %v from %v", told.Value, told.Accepted)
		m = promise{Ballot: told.Ballot}
	}
	p.paxos.OnMessage(env, from, m)
}

type faithlessPaxos struct{ paxos }

func (p *faithlessPaxos) OnMessage(env *Env, from Ref, m Message) {
	if asked, ok := m.(accept); ok && asked.Ballot.Before(p.Promised) {
		p.accept(env, from, asked)
		env.Because("PX4", "it accepts, although it has promised %v", p.Promised)
		return
	}
	p.paxos.OnMessage(env, from, m)
}

type nostalgicPaxos struct{ paxos }

func (p *nostalgicPaxos) OnMessage(env *Env, from Ref, m Message) {
	told, ok := m.(promise)
	if !ok || told.Value == "" {
		p.paxos.OnMessage(env, from, m)
		return
	}
	if !p.hears(env, "PX3", from, promises, told.Ballot) {
		return
	}
	if a := &p.Attempt; a.Highest == (Stamp{}) || told.Accepted.Before(a.Highest) {
		a.Highest, a.Value = told.Accepted, told.Value
		env.Because("PX3", "%v is the oldest ballot reported so far, so it takes up %v", told.Accepted, told.Value)
	}
	if p.hasMajority(env, "PX3") {
		p.ask(env)
	}
}

type forgetfulPaxos struct{ paxos }

func (p *forgetfulPaxos) OnStart(env *Env, recovered bool) {
	if recovered {
		p.Promised = Stamp{}
		env.Because("PX8", "it has kept what it accepted and its round, but knows of no promise")
	}
}

type countingPaxos struct {
	paxos
	Extra int // answers of the kind that it awaits, from those that it had heard already
}

func (p *countingPaxos) onPropose(env *Env, v Value, round int) {
	defer p.recount(p.Round, p.Attempt.Awaits)
	p.paxos.onPropose(env, v, round)
}

func (p *countingPaxos) OnTimer(env *Env, name string) {
	p.Extra = 0
	p.paxos.OnTimer(env, name)
}

func (p *countingPaxos) OnMessage(env *Env, from Ref, m Message) {
	defer p.recount(p.Round, p.Attempt.Awaits)
	rule, proceed, ballot := "PX3", p.ask, Stamp{}
	switch m := m.(type) {
	case promise:
		ballot = m.Ballot
	case accepted:
		rule, proceed, ballot = "PX5", p.announce, m.Ballot
	}
	wanted := p.awaits(env, m.Type(), ballot)
	if wanted && p.Attempt.Heard.Has(from) {
		p.Extra++
		env.Because(rule, "it counts %v again", Whom(env, from))
	} else {
		p.paxos.OnMessage(env, from, m)
	}
	if count := p.Attempt.Heard.Len() + p.Extra; wanted && p.awaits(env, m.Type(), ballot) && count >= majority(env.Config) {
		env.Because(rule, "that makes %v answers, which it takes for a majority", count)
		proceed(env)
	}
}

// recount begins a new count if the proposer has moved on from a round, or from a kind of answer.
func (p *countingPaxos) recount(round int, awaited string) {
	if p.Round != round || p.Attempt.Awaits != awaited {
		p.Extra = 0
	}
}
