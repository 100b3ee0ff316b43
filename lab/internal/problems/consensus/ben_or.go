package consensus

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// Ben-Or's randomised consensus for crashes, from "Another Advantage of Free Choice". It agrees on one
// bit. A phase is two exchanges, and each waits only for N − f messages, since f may never come.
type benOr struct {
	Passive
	Phase    int     `var:"phase" doc:"the phase that it is in, or in which it decided"`
	Estimate Value   `var:"estimate" doc:"the value that it reported in that phase, or that it decided"`
	Awaits   string  // the type of message that it is collecting, or a coin, or nothing once it has decided
	Tallies  []tally // of this exchange and later ones, in order
}

const (
	zero, one Value = "0", "1"
	unsure    Value = "?"

	reports, proposals, coin = "report", "propose", "coin"
)

func (p *benOr) OnStart(env *Env, _ bool) { p.report(env, Proposals(env.Config)[env.Self]) }

// BO1: begin a phase by reporting one's estimate to everyone.
func (p *benOr) report(env *Env, estimate Value) {
	p.Phase, p.Estimate, p.Awaits = p.Phase+1, estimate, reports
	env.Output(newPhase, p.Phase)
	env.Multicast(env.Everyone(), report{p.Phase, estimate})
	env.Because("BO1", "it reports its estimate, %v", estimate)
}

// BO2: with N − f reports, propose a value that more than half of all N have reported, or else "?".
func (p *benOr) onReports(env *Env, t tally) {
	v, count := t.commonest()
	if 2*count > env.N {
		env.Because("BO2", "%v of its %v reports say %v, and that is more than half of N = %v, so it proposes %v", count, t.From.Len(), v, env.N, v)
		p.propose(env, v)
	} else {
		env.Because("BO2", "its reports are %v for 0 and %v for 1. Neither is more than half of N = %v, so it proposes ?", t.Zeros, t.Ones, env.N)
		p.propose(env, unsure)
	}
}

func (p *benOr) propose(env *Env, v Value) {
	p.Awaits = proposals
	env.Multicast(env.Everyone(), propose{p.Phase, v})
}

// BO3, BO4 and BO5: with N − f proposals, decide a value that f + 1 of them have, adopt one that any
// has, and otherwise toss a coin.
func (p *benOr) onProposals(env *Env, t tally) {
	v, count := t.commonest()
	switch f := env.Int(process.FaultsKey); {
	case count > f:
		env.Because("BO3", "it counts %v of its proposals for the value %v. That is more than f = %v, so nobody can miss it", count, v, f)
		p.decide(env, v)
	case count > 0:
		env.Because("BO4", "it counts %v of its proposals for the value %v: too few to decide. Another process may have decided it, so it adopts it", count, v)
		p.report(env, v)
	default:
		env.Because("BO5", "its proposals all say ?, so no value has f + 1 in this phase, and it is free to choose")
		p.toss(env)
	}
}

func (p *benOr) toss(env *Env) {
	p.Awaits = coin
	env.Toss(2)
}

func (p *benOr) onCoin(env *Env, side int) {
	if p.Awaits != coin {
		env.Because("BO5", "it has decided since it tossed")
		return
	}
	env.Because("BO5", "the coin gives its next estimate")
	p.report(env, []Value{zero, one}[side])
}

// BO6: a process that decides tells all others, and stops. One that is told does the same.
func (p *benOr) decide(env *Env, v Value) {
	p.Estimate, p.Awaits, p.Tallies = v, "", nil
	Decide(env, v)
	env.Multicast(env.Others(), decide{v})
	env.Because("BO6", "it tells the others, who would otherwise wait for it, and stops")
}

// BO7: count one message from each process in each exchange. Keep an early one, and drop a late one.
func (p *benOr) hear(env *Env, from Ref, m Message) {
	if p.Awaits == "" {
		env.Because("BO6", "it has decided and stopped")
		return
	}
	switch m := m.(type) {
	case report:
		p.count(env, from, exchange(m.Phase, reports), m.Value)
	case propose:
		p.count(env, from, exchange(m.Phase, proposals), m.Value)
	case decide:
		env.Because("BO6", "%v has decided %v, so it does too", from, m.Value)
		p.decide(env, m.Value)
	}
}

func (p *benOr) count(env *Env, from Ref, in int, v Value) {
	now := exchange(p.Phase, p.Awaits)
	if in < now {
		env.Because("BO7", "it has finished that exchange, so it ignores this")
		return
	}
	switch t := p.tallyOf(in); {
	case !t.add(from, v):
		env.Because("BO7", "it has counted %v already", Whom(env, from))
	case in > now:
		env.Because("BO7", "it has not reached that exchange, so it keeps this")
	case t.From.Len() < quorum(env):
		env.Because("BO7", "it has %v of the N − f = %v that it waits for", t.From.Len(), quorum(env))
	}
}

// advance ends each exchange that has its N − f messages. It takes the rules, as a mistake replaces one.
func (p *benOr) advance(env *Env, onReports, onProposals func(*Env, tally)) {
	for len(p.Tallies) > 0 && p.Tallies[0].Exchange == exchange(p.Phase, p.Awaits) && p.Tallies[0].From.Len() >= quorum(env) {
		t := p.Tallies[0]
		if p.Tallies = slices.Delete(p.Tallies, 0, 1); p.Awaits == reports {
			onReports(env, t)
		} else {
			onProposals(env, t)
		}
	}
}

func (p *benOr) OnMessage(env *Env, from Ref, m Message) {
	p.hear(env, from, m)
	p.advance(env, p.onReports, p.onProposals)
}

func (p *benOr) OnCoin(env *Env, side int) {
	p.onCoin(env, side)
	p.advance(env, p.onReports, p.onProposals)
}

func quorum(env *Env) int { return env.N - env.Int(process.FaultsKey) }
