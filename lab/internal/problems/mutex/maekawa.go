package mutex

import . "coordlab/lab/internal/problems/textbook"

// Maekawa: ask only a voting set. Any two sets share a voter, and a voter has one vote.
type maekawa struct {
	Passive
	State    string `var:"state" doc:"RELEASED, WANTED or HELD"`
	Awaiting Set    `var:"awaiting" doc:"the voters whose vote it still needs"`
	VotedFor Ref    `var:"voted_for" doc:"who has its vote"`
	Queue    []Ref  `var:"queue" doc:"those who wait for its vote, oldest first"`
}

type vote struct{}

func (vote) Type() string { return "reply" }

// MK1: to enter, ask the whole voting set, oneself included.
func (p *maekawa) OnRequest(env *Env) {
	p.State, p.Awaiting = wanted, votingSet(env.Config, env.Self).Clone()
	env.Multicast(p.Awaiting, request{})
	env.Because("MK1", "it asks its voting set %v", p.Awaiting)
	p.enterIfAllVoted(env)
}

// MK2: give the vote if it is free, and otherwise queue the request.
func (p *maekawa) onRequestFrom(env *Env, from Ref) {
	if p.VotedFor == Nobody {
		env.Because("MK2", "its vote is free, so it votes for %v", Whom(env, from))
		p.voteFor(env, from)
	} else {
		p.Queue = append(p.Queue, from)
		env.Because("MK2", "it has voted for %v, so it queues %v", Whom(env, p.VotedFor), Whom(env, from))
	}
}

func (p *maekawa) voteFor(env *Env, candidate Ref) {
	p.VotedFor = candidate
	env.Send(candidate, vote{})
}

// MK3: enter when all K have voted.
func (p *maekawa) onVote(env *Env, from Ref) {
	p.Awaiting.Remove(from)
	switch {
	case p.State != wanted:
		env.Because("MK3", "it awaits no vote, so it ignores this")
	case !p.Awaiting.Empty():
		env.Because("MK3", "it still needs a vote from %v", Listed(env, p.Awaiting))
	}
	p.enterIfAllVoted(env)
}

func (p *maekawa) enterIfAllVoted(env *Env) {
	if p.State == wanted && p.Awaiting.Empty() {
		p.State = held
		enter(env)
		env.Because("MK3", "it has every vote of its set %v", votingSet(env.Config, env.Self))
	}
}

// MK4: on leaving, release the whole set.
func (p *maekawa) OnExit(env *Env) {
	p.State = released
	env.Multicast(votingSet(env.Config, env.Self), release{})
	env.Because("MK4", "it gives each voter its vote back")
}

// MK5: on a release, vote for the oldest in the queue, or become free.
func (p *maekawa) onRelease(env *Env) {
	if len(p.Queue) == 0 {
		p.VotedFor = Nobody
		env.Because("MK5", "its vote is back, and nobody is queued")
		return
	}
	env.Because("MK5", "its vote is back, and %v is oldest in the queue", p.Queue[0])
	p.voteFor(env, p.Queue[0])
	p.Queue = p.Queue[1:]
}

func (p *maekawa) OnMessage(env *Env, from Ref, m Message) {
	switch m.(type) {
	case request:
		p.onRequestFrom(env, from)
	case vote:
		p.onVote(env, from)
	case release:
		p.onRelease(env)
	}
}
