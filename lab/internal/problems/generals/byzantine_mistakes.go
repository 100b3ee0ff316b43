package generals

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var byzantineMistakes = []Mistake{
	{Name: "missing-is-no-vote", Rule: "OM2", Text: "it leaves a missing message out of the count, instead of counting the default",
		New: underOrders[oralCommander, absenceIgnorer]},
	{Name: "one-round-short", Rule: "OM3", Text: "it decides a round early: after f rounds, not f + 1",
		New: underOrders[oralCommander, shortLieutenant]},
	{Name: "trusts-commander", Rule: "OM4", Text: "it decides what the commander told it, whatever the others report",
		New: underOrders[oralCommander, trustingLieutenant]},
	{Name: "leaves-out-own", Rule: "OM4", Text: "it takes the majority of what the others report, without what it heard itself",
		New: underOrders[oralCommander, modestLieutenant]},
	{Name: "most-votes-wins", Rule: "OM4", Text: "it takes the value with the most votes, even if that is not more than half",
		New: underOrders[oralCommander, pluralityLieutenant]},
	{Name: "one-level", Rule: "OM4", Text: "it takes one majority of the reports of round 2, and never uses the later rounds",
		New: underOrders[oralCommander, shallowLieutenant]},
}

// A tally is another way to follow OM4.
type tally struct {
	depth  int                                      // the length of the chains that it takes at their word
	votes  func(chain Path, values []Value) []Value // those that count, of what it heard and the longer chains' values
	winner func(values []Value) Value
}

// byTheBook is the tally of OM4 itself, for a mistake to change one part of.
func byTheBook(env *Env) tally {
	return tally{
		depth:  LastRound(env.Config),
		votes:  func(_ Path, values []Value) []Value { return values },
		winner: func(values []Value) Value { return Majority(values, env.Value("default")) },
	}
}

func (p *OralLieutenant) resolveBy(env *Env, t tally, chain Path) Value {
	values := []Value{p.Said(env, chain)}
	if len(chain) < t.depth {
		for witness := range outside(env, chain).All() {
			values = append(values, p.resolveBy(env, t, chain.Then(witness)))
		}
	} else if len(chain) > 1 {
		return values[0]
	}
	values = t.votes(chain, values)
	result := t.winner(values)
	if len(chain) == 1 {
		env.Because("OM4", "majority(%v) = %v", values, result)
	} else {
		env.Because("OM4", "for %v, majority(%v) = %v", chain, values, result)
	}
	return result
}

// endRoundBy is OnTimer with another tally.
func (p *OralLieutenant) endRoundBy(env *Env, t tally) {
	if p.endRound(env) {
		p.decide(env, p.resolveBy(env, t, order(env)))
	}
}

type absenceIgnorer struct{ OralLieutenant }

func (p *absenceIgnorer) OnTimer(env *Env, _ string) {
	t := byTheBook(env)
	t.votes = func(chain Path, values []Value) (cast []Value) {
		if *p.Heard.at(env, chain) != "" {
			cast = append(cast, values[0])
		}
		for i, witness := range outside(env, chain).Refs()[:len(values)-1] {
			if *p.Heard.at(env, chain.Then(witness)) != "" {
				cast = append(cast, values[i+1])
			}
		}
		return cast
	}
	p.endRoundBy(env, t)
}

type shortLieutenant struct{ OralLieutenant }

func (p *shortLieutenant) OnTimer(env *Env, name string) {
	t := byTheBook(env)
	if t.depth--; p.Round != t.depth {
		p.OralLieutenant.OnTimer(env, name)
		return
	}
	env.Because("OM3", "round %v is over, and it has nothing more to repeat", p.Round)
	p.decide(env, p.resolveBy(env, t, order(env)))
}

type trustingLieutenant struct{ OralLieutenant }

func (p *trustingLieutenant) OnTimer(env *Env, _ string) {
	if p.endRound(env) {
		said := p.Said(env, order(env))
		p.decide(env, said)
		env.Because("OM4", "the commander's order to it was %v", said)
	}
}

type modestLieutenant struct{ OralLieutenant }

func (p *modestLieutenant) OnTimer(env *Env, _ string) {
	t := byTheBook(env)
	t.votes = func(_ Path, values []Value) []Value { return values[min(1, len(values)-1):] }
	p.endRoundBy(env, t)
}

type pluralityLieutenant struct{ OralLieutenant }

func (p *pluralityLieutenant) OnTimer(env *Env, _ string) {
	t := byTheBook(env)
	t.winner = func(values []Value) Value {
		if v := Plurality(values); v != process.Bottom {
			return v
		}
		return env.Value("default")
	}
	p.endRoundBy(env, t)
}

type shallowLieutenant struct{ OralLieutenant }

func (p *shallowLieutenant) OnTimer(env *Env, _ string) {
	t := byTheBook(env)
	t.depth = min(t.depth, 2)
	p.endRoundBy(env, t)
}
