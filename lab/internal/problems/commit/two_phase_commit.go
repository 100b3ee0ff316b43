package commit

import (
	"cmp"

	. "coordlab/lab/internal/problems/textbook"
)

// Two-phase commit: first everyone votes, and then everyone carries out the joint decision.
type (
	coordinator struct {
		Passive
		Decision Value `var:"decision" state:"stable" doc:"commit or abort, on stable storage"`
		Awaiting Set   `var:"awaiting" doc:"the participants whose vote the coordinator still needs"`
		Willing  Set   `var:"voted_yes" doc:"the participants whose yes it has"`
	}
	participant struct {
		Passive
		Vote     Value `var:"vote" state:"stable" doc:"a participant's vote, on stable storage"`
		Decision Value `var:"decision" state:"stable" doc:"commit or abort, on stable storage"`
	}
)

type (
	canCommit struct{}
	vote      struct {
		Value Value `var:"value"`
	}
	outcome     struct{ Decision Value }
	getDecision struct{}
)

func (canCommit) Type() string   { return "can_commit" }
func (vote) Type() string        { return "vote" }
func (o outcome) Type() string   { return "do_" + string(o.Decision) }
func (getDecision) Type() string { return "get_decision" }

// Each process waits for one thing at a time, so it has one timer.
const waitTimer = "wait"

// TP1: the coordinator asks every participant whether it can commit.
func (c *coordinator) OnStart(env *Env, recovered bool) {
	if recovered {
		c.recover(env)
		return
	}
	c.Awaiting = env.Everyone()
	env.Multicast(c.Awaiting, canCommit{})
	env.SetTimer(waitTimer, env.Int(timeoutKey))
	env.Because("TP1", "it asks each participant for its vote")
}

// TP2: a participant saves its vote and sends it. One that votes no aborts at once.
func (p *participant) onCanCommit(env *Env) {
	switch {
	case p.Vote != "":
		env.Because("TP2", "it has voted already, so it says the same again")
	case p.Decision == abort:
		p.cast(env, no)
		env.Because("TP2", "it has aborted already, so it must vote no")
	case env.Values(votesKey.Name)[env.Self] == no:
		p.cast(env, no)
		p.decide(env, abort)
		env.Because("TP2", "it cannot commit, so nobody will: it need not wait")
	default:
		p.cast(env, yes)
		env.SetTimer(waitTimer, env.Int(timeoutKey))
		env.Because("TP2", "it can commit. From now on it is uncertain, and may not decide alone")
	}
	env.Send(env.Server, vote{p.Vote})
}

// TP3: with every vote, commit if all are yes, and otherwise abort. Tell those that voted yes.
func (c *coordinator) onVote(env *Env, from Ref, v Value) {
	if !c.Awaiting.Has(from) {
		env.Because("TP3", "it awaits no vote from %v, so it ignores this", from)
		return
	}
	if c.Awaiting.Remove(from); v == yes {
		c.Willing.Add(from)
	}
	switch {
	case !c.Awaiting.Empty():
		env.Because("TP3", "it still needs a vote from %v", Listed(env, c.Awaiting))
	case c.Willing.Len() == env.N:
		env.Because("TP3", "all have voted yes")
		c.announce(env, commit, c.Willing)
	default:
		env.Because("TP3", "%v voted no", Listed(env, env.Everyone().Minus(c.Willing)))
		c.announce(env, abort, c.Willing)
	}
}

// TP4: a participant does as it is told.
func (p *participant) onOutcome(env *Env, told Value) {
	if p.Decision != "" {
		env.Because("TP4", "it has decided already, so it ignores this")
		return
	}
	p.decide(env, told)
	env.Because("TP4", "it now knows the outcome")
}

// TP5: a coordinator that times out aborts.
func (c *coordinator) OnTimer(env *Env, _ string) {
	env.Because("TP5", "no vote came from %v, and nobody can have committed yet", Listed(env, c.Awaiting))
	c.announce(env, abort, c.Willing)
}

// TP6: a participant that times out aborts if it has not voted. If it voted yes it can only ask.
func (p *participant) OnTimer(env *Env, _ string) { p.resolve(env, "TP6") }

func (p *participant) resolve(env *Env, rule string) {
	switch {
	case p.Decision != "":
		env.Because(rule, "it finds its decision, %v, on stable storage", p.Decision)
	case p.Vote == "":
		p.decide(env, abort)
		env.Because(rule, "it has not voted, so nobody can commit and it may abort")
	default:
		if env.Send(env.Server, getDecision{}); env.Flag(askPeersKey) {
			env.Multicast(env.Others(), getDecision{})
		}
		env.Because(rule, "it voted yes, so others may have committed or aborted: it asks")
	}
}

// TP7: whoever knows the decision answers get_decision. A participant that has not voted aborts first.
func (c *coordinator) onGetDecision(env *Env, from Ref) {
	if c.Decision == "" {
		env.Because("TP7", "it has not decided yet, so it has nothing to say")
		return
	}
	env.Send(from, outcome{c.Decision})
	env.Because("TP7", "it tells %v its decision", from)
}

func (p *participant) onGetDecision(env *Env, from Ref) {
	switch {
	case p.Decision != "":
		env.Because("TP7", "it knows the outcome, and tells %v", from)
	case p.Vote == "":
		p.decide(env, abort)
		env.Because("TP7", "it has not voted, so it can abort for both")
	default:
		env.Because("TP7", "it is as uncertain as %v, so it has nothing to say", from)
		return
	}
	env.Send(from, outcome{p.Decision})
}

// TP8: a coordinator that recovers sends its decision to all, or aborts if it has none. A participant
// that recovers acts as on a timeout.
func (c *coordinator) recover(env *Env) {
	if c.Decision == "" {
		env.Because("TP8", "it finds no decision on stable storage, so it aborts")
	} else {
		env.Because("TP8", "it finds its decision on stable storage, and sends it again")
	}
	c.announce(env, cmp.Or(c.Decision, abort), env.Everyone())
}

func (p *participant) OnStart(env *Env, recovered bool) {
	if recovered {
		p.resolve(env, "TP8")
	} else {
		env.SetTimer(waitTimer, env.Int(timeoutKey))
	}
}

func (c *coordinator) announce(env *Env, v Value, to Set) {
	env.Multicast(to, outcome{v})
	env.Output(decision, v)
	env.CancelTimer(waitTimer)
	c.Decision, c.Awaiting, c.Willing = v, nil, nil
}

func (p *participant) cast(env *Env, v Value) {
	p.Vote = v
	env.Output(ballot, v)
}

func (p *participant) decide(env *Env, v Value) {
	p.Decision = v
	env.Output(decision, v)
	env.CancelTimer(waitTimer)
}

func (c *coordinator) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case vote:
		c.onVote(env, from, m.Value)
	case getDecision:
		c.onGetDecision(env, from)
	}
}

func (p *participant) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case canCommit:
		p.onCanCommit(env)
	case outcome:
		p.onOutcome(env, m.Decision)
	case getDecision:
		p.onGetDecision(env, from)
	}
}
