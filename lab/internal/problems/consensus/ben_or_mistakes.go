package consensus

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var benOrMistakes = []Mistake{
	Mistaken[parochialBenOr]("majority-of-heard", "BO2", "a process proposes a value that more than half of its reports have, and not half of all N"),
	Mistaken[hastyBenOr]("decides-on-one", "BO3", "a process decides a value as soon as one of its proposals has it"),
	Mistaken[gamblingBenOr]("always-tosses", "BO4", "a process that cannot decide tosses a coin, even if a proposal has a value"),
}

type parochialBenOr struct{ benOr }

func (p *parochialBenOr) onReports(env *Env, t tally) {
	if v, count := t.commonest(); 2*count > t.From.Len() && 2*count <= env.N {
		env.Because("BO2", "%v of its %v reports say %v, which it takes for a majority, so it proposes %v", count, t.From.Len(), v, v)
		p.propose(env, v)
		return
	}
	p.benOr.onReports(env, t)
}

func (p *parochialBenOr) OnMessage(env *Env, from Ref, m Message) {
	p.hear(env, from, m)
	p.advance(env, p.onReports, p.onProposals)
}

func (p *parochialBenOr) OnCoin(env *Env, side int) {
	p.onCoin(env, side)
	p.advance(env, p.onReports, p.onProposals)
}

type hastyBenOr struct{ benOr }

func (p *hastyBenOr) onProposals(env *Env, t tally) {
	if v, count := t.commonest(); 0 < count && count <= env.Int(process.FaultsKey) {
		env.Because("BO3", "it counts %v of its proposals for the value %v, which it takes to be enough", count, v)
		p.decide(env, v)
		return
	}
	p.benOr.onProposals(env, t)
}

func (p *hastyBenOr) OnMessage(env *Env, from Ref, m Message) {
	p.hear(env, from, m)
	p.advance(env, p.onReports, p.onProposals)
}

func (p *hastyBenOr) OnCoin(env *Env, side int) {
	p.onCoin(env, side)
	p.advance(env, p.onReports, p.onProposals)
}

type gamblingBenOr struct{ benOr }

func (p *gamblingBenOr) onProposals(env *Env, t tally) {
	if v, count := t.commonest(); 0 < count && count <= env.Int(process.FaultsKey) {
		env.Because("BO4", "it counts %v of its proposals for the value %v, too few to decide, so it leaves the matter to chance", count, v)
		p.toss(env)
		return
	}
	p.benOr.onProposals(env, t)
}

func (p *gamblingBenOr) OnMessage(env *Env, from Ref, m Message) {
	p.hear(env, from, m)
	p.advance(env, p.onReports, p.onProposals)
}

func (p *gamblingBenOr) OnCoin(env *Env, side int) {
	p.onCoin(env, side)
	p.advance(env, p.onReports, p.onProposals)
}
