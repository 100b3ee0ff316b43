package election

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var bullyMistakes = []Mistake{
	Mistaken[neighbourCaller]("calls-only-next", "BU1", "it calls only the next higher id, not all of them"),
	Mistaken[nonAnswerer]("no-answer", "BU3", "it begins its own election, but does not answer the caller"),
	Mistaken[mereAnswerer]("answers-only", "BU3", "it answers, but begins no election of its own"),
	Mistaken[restarter]("begins-every-time", "BU3", "it begins an election for every call, even when it is already in one"),
	Mistaken[answerElector]("elects-first-answer", "BU4", "it elects whoever answers first, without waiting for a coordinator"),
	Mistaken[endlessWaiter]("waits-for-ever", "BU4", "after an answer it waits for a coordinator with no timeout"),
	Mistaken[quietRecoverer]("quiet-recovery", "BU6", "a recovered process begins no election"),
}

type neighbourCaller struct{ variedBully }

func (p *neighbourCaller) OnStart(env *Env, recovered bool) {
	p.variedBully.OnStart(env, recovered)
	callOnlyNext(env)
}

func (p *neighbourCaller) OnElect(env *Env, suspects Set) {
	p.variedBully.OnElect(env, suspects)
	callOnlyNext(env)
}

func (p *neighbourCaller) OnMessage(env *Env, from Ref, m Message) {
	p.variedBully.OnMessage(env, from, m)
	callOnlyNext(env)
}

func (p *neighbourCaller) OnTimer(env *Env, name string) {
	p.variedBully.OnTimer(env, name)
	callOnlyNext(env)
}

// callOnlyNext keeps the lowest of a step's calls, which are the last things that it did and explained.
func callOnlyNext(env *Env) {
	sends := env.Effects.Sends
	first := slices.IndexFunc(sends, func(send process.Outgoing) bool { return isElection(send.Message) })
	if first < 0 {
		return
	}
	next := slices.MinFunc(sends[first:], func(a, b process.Outgoing) int { return env.IDs[a.To] - env.IDs[b.To] })
	env.Effects.Sends = append(sends[:first], next)
	if reasons := env.Effects.Reasons; env.Explain {
		reasons[len(reasons)-1].Text = env.Format("it calls %v, which is next above it", next.To)
	}
}

type nonAnswerer struct{ variedBully }

func (p *nonAnswerer) OnMessage(env *Env, from Ref, m Message) {
	call, _ := m.(variedElection)
	switch {
	case !isElection(m):
		p.variedBully.OnMessage(env, from, m)
	case p.State != idle:
		env.Because("BU3", "it is already in an election")
	default:
		env.Because("BU3", "it outranks %v, so it takes the election over", from)
		p.begin(env, call.Skip)
	}
}

type mereAnswerer struct{ variedBully }

func (p *mereAnswerer) OnMessage(env *Env, from Ref, m Message) {
	if !isElection(m) || p.State != idle {
		p.variedBully.OnMessage(env, from, m)
		return
	}
	env.Send(from, answer{})
	env.Because("BU3", "it answers %v, to show that it is alive", from)
}

type restarter struct{ variedBully }

func (p *restarter) OnMessage(env *Env, from Ref, m Message) {
	if isElection(m) && p.State != idle {
		p.become(env, idle, Nobody)
	}
	p.variedBully.OnMessage(env, from, m)
}

type answerElector struct{ variedBully }

func (p *answerElector) OnMessage(env *Env, from Ref, m Message) {
	if m != Message(answer{}) || p.State != calling {
		p.variedBully.OnMessage(env, from, m)
		return
	}
	p.become(env, idle, from)
	env.Because("BU4", "%v is alive and outranks it, so it accepts %v", from, from)
}

type endlessWaiter struct{ variedBully }

func (p *endlessWaiter) OnMessage(env *Env, from Ref, m Message) {
	if m != Message(answer{}) || p.State != calling {
		p.variedBully.OnMessage(env, from, m)
		return
	}
	p.become(env, waiting, Nobody)
	env.Because("BU4", "%v is alive, so it leaves the election to %v", from, from)
}

type quietRecoverer struct{ variedBully }

func (p *quietRecoverer) OnStart(env *Env, recovered bool) {
	if recovered {
		env.Because("BU6", "it has recovered, and waits to hear who the coordinator is")
		return
	}
	p.variedBully.OnStart(env, recovered)
}
