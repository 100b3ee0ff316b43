package consensus

import . "coordlab/lab/internal/problems/textbook"

// Single-decree Paxos, as in Lamport's "Paxos Made Simple". Every process is an acceptor and a
// learner, and a proposer when it is asked to be. A ballot is a Stamp: a round, and then an id.
type paxos struct {
	Passive

	Promised      Stamp `var:"promised" state:"stable" doc:"the highest ballot that it has promised or accepted, as round and id; stable"`
	Accepted      Stamp `var:"accepted" state:"stable" doc:"the last ballot that it accepted; stable"`
	AcceptedValue Value `var:"accepted_value" state:"stable" doc:"the value of that ballot; stable"`

	Round   int `var:"round" state:"stable" doc:"the round of the last ballot that it began; stable"`
	Attempt attempt

	Decided bool
}

// An attempt is what a proposer knows of the ballot that it is running. It is zero if there is none.
type attempt struct {
	Awaits  string // the type of answer that it is collecting
	Heard   Set    // who has given one
	Value   Value  // what it will ask them to accept
	Highest Stamp  // the ballot from which it took that value, unless it is its own
	Retries int    // that are left
	Own     Value  // to begin those with
}

const (
	promises    = "promise"
	acceptances = "accepted"
	retryTimer  = "retry"
)

// PX1: to propose, begin a ballot in a new round, and send prepare to everyone.
func (p *paxos) onPropose(env *Env, v Value, round int) {
	switch {
	case round == 0:
		p.begin(env, p.nextRound(), v, env.Int(retriesKey))
		env.Because("PX1", "round %v is one above any that it has seen, so its ballot is %v", p.Round, p.ballot(env))
	case round <= p.Round:
		env.Because("PX1", "it has already reached round %v, and no ballot may be used twice, so it does nothing", p.Round)
	default:
		p.begin(env, round, v, env.Int(retriesKey))
		env.Because("PX1", "it is told to use round %v, so its ballot is %v", round, p.ballot(env))
	}
}

func (p *paxos) begin(env *Env, round int, v Value, retries int) {
	p.finish(env)
	p.Round, p.Attempt = round, attempt{Awaits: promises, Value: v}
	env.Multicast(env.Everyone(), prepare{p.ballot(env)})
	if retries > 0 {
		p.Attempt.Retries, p.Attempt.Own = retries, v
		env.SetTimer(retryTimer, env.Int(timeoutKey))
	}
}

// PX2: an acceptor promises a ballot above any that it has promised, and reports what it last accepted.
func (p *paxos) onPrepare(env *Env, from Ref, m prepare) {
	if !p.Promised.Before(m.Ballot) {
		env.Because("PX2", "%v is not above its promise, %v, so it ignores this", m.Ballot, p.Promised)
		return
	}
	p.Promised = m.Ballot
	env.Send(from, promise{m.Ballot, p.Accepted, p.AcceptedValue})
	if p.AcceptedValue == "" {
		env.Because("PX2", "it promises to accept nothing below %v. It has accepted nothing yet", m.Ballot)
	} else {
		env.Because("PX2", "it promises to accept nothing below %v, and reports %v from %v", m.Ballot, p.AcceptedValue, p.Accepted)
	}
}

// PX3: with promises from a majority, ask everyone to accept the value of the highest ballot that
// they report, or one's own if they report none.
func (p *paxos) onPromise(env *Env, from Ref, m promise) {
	if !p.hears(env, "PX3", from, promises, m.Ballot) {
		return
	}
	if p.Attempt.Highest.Before(m.Accepted) {
		p.Attempt.Highest, p.Attempt.Value = m.Accepted, m.Value
		env.Because("PX3", "%v is the highest ballot reported so far, so it takes up %v, which may have been chosen", m.Accepted, m.Value)
	}
	if p.hasMajority(env, "PX3") {
		p.ask(env)
	}
}

func (p *paxos) ask(env *Env) {
	a := &p.Attempt
	env.Multicast(env.Everyone(), accept{p.ballot(env), a.Value})
	if a.Highest == (Stamp{}) {
		env.Because("PX3", "it asks all to accept its own value, %v", a.Value)
	} else {
		env.Because("PX3", "it asks all to accept %v, the value of ballot %v", a.Value, a.Highest)
	}
	a.Awaits, a.Heard, a.Highest = acceptances, nil, Stamp{}
}

// PX4: an acceptor accepts, unless it has promised a higher ballot. Accepting raises its promise.
func (p *paxos) onAccept(env *Env, from Ref, m accept) {
	if m.Ballot.Before(p.Promised) {
		env.Because("PX4", "%v is below its promise, %v, so it ignores this", m.Ballot, p.Promised)
		return
	}
	p.Promised = m.Ballot
	p.accept(env, from, m)
	env.Because("PX4", "it has promised no ballot above %v", m.Ballot)
}

func (p *paxos) accept(env *Env, from Ref, m accept) {
	p.Accepted, p.AcceptedValue = m.Ballot, m.Value
	env.Output(acceptance, m.Value, m.Ballot.Time, m.Ballot.ID)
	env.Send(from, accepted{m.Ballot})
}

// PX5: once a majority has accepted its ballot, the value is chosen. Decide it, and tell everyone.
func (p *paxos) onAccepted(env *Env, from Ref, m accepted) {
	if p.hears(env, "PX5", from, acceptances, m.Ballot) && p.hasMajority(env, "PX5") {
		p.announce(env)
	}
}

func (p *paxos) announce(env *Env) {
	v := p.Attempt.Value
	env.Multicast(env.Everyone(), decide{v})
	env.Because("PX5", "so it knows that %v is chosen, and tells everyone", v)
	p.learn(env, v)
}

// PX6: on decide, decide that value and stop any ballot, unless one has decided already.
func (p *paxos) onDecide(env *Env, m decide) {
	if p.Decided {
		env.Because("PX6", "it has decided already")
		return
	}
	p.learn(env, m.Value)
	env.Because("PX6", "it learns that %v was chosen", m.Value)
}

// PX7: a proposer that times out begins a new ballot. It sets the timer only while it has retries left.
func (p *paxos) OnTimer(env *Env, _ string) {
	failed := p.ballot(env)
	p.begin(env, p.nextRound(), p.Attempt.Own, p.Attempt.Retries-1)
	env.Because("PX7", "ballot %v has taken too long, so it tries %v. Retries left: %v", failed, p.ballot(env), p.Attempt.Retries)
}

// PX8: the fields tagged stable survive a crash, and the rest do not.
func (*paxos) OnStart(env *Env, recovered bool) {
	if recovered {
		env.Because("PX8", "it has kept its promise, what it accepted and its round, and nothing else")
	}
}

func (p *paxos) ballot(env *Env) Stamp { return Stamp{Time: p.Round, ID: env.ID()} }

func (p *paxos) nextRound() int { return max(p.Round, p.Promised.Time) + 1 }

// hears notes an answer, if it is one that the present ballot still needs.
func (p *paxos) hears(env *Env, rule string, from Ref, answer string, ballot Stamp) bool {
	switch {
	case !p.awaits(env, answer, ballot):
		env.Because(rule, "it is no longer collecting these for ballot %v, so it ignores this", ballot)
	case p.Attempt.Heard.Has(from):
		env.Because(rule, "it has counted %v already", Whom(env, from))
	default:
		p.Attempt.Heard.Add(from)
		return true
	}
	return false
}

func (p *paxos) awaits(env *Env, answer string, ballot Stamp) bool {
	return p.Attempt.Awaits == answer && ballot == p.ballot(env)
}

func (p *paxos) hasMajority(env *Env, rule string) bool {
	heard := p.Attempt.Heard
	if heard.Len() < majority(env.Config) {
		env.Because(rule, "it has heard from %v: %v of the %v that it needs", Listed(env, heard), heard.Len(), majority(env.Config))
		return false
	}
	env.Because(rule, "it has heard from %v: a majority, %v of %v", Listed(env, heard), heard.Len(), env.N)
	return true
}

func (p *paxos) learn(env *Env, v Value) {
	if !p.Decided {
		p.Decided = true
		Decide(env, v)
	}
	p.finish(env)
}

func (p *paxos) finish(env *Env) {
	if p.Attempt.Retries > 0 {
		env.CancelTimer(retryTimer)
	}
	p.Attempt = attempt{}
}

func (p *paxos) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case prepare:
		p.onPrepare(env, from, m)
	case promise:
		p.onPromise(env, from, m)
	case accept:
		p.onAccept(env, from, m)
	case accepted:
		p.onAccepted(env, from, m)
	case decide:
		p.onDecide(env, m)
	}
}
