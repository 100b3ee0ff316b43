package mutex

import . "coordlab/lab/internal/problems/textbook"

var maekawaMistakes = []Mistake{
	Mistaken[selflessVoter]("leaves-itself-out", "MK1", "it asks and releases only the others in its set, so its own vote stays free for anyone"),
	{Name: "or-for-and", SameAs: "vote_rule=or", Rule: "MK2", Text: "a voter votes whenever it is not inside, even if it has voted already",
		New: Make[doubleVoter]},
	Mistaken[majorityCounter]("majority-is-enough", "MK3", "it enters with the votes of more than half of its set"),
	Mistaken[selfForgetter]("release-skips-itself", "MK4", "it sends no release to itself, so its own vote never comes back"),
	Mistaken[stackingVoter]("newest-first", "MK5", "on a release, a voter votes for the newest in its queue"),
	Mistaken[idleVoter]("no-handover", "MK5", "on a release, a voter frees its vote without looking at its queue"),
}

func otherVoters(env *Env) Set { return votingSet(env.Config, env.Self).Intersect(env.Others()) }

type selfForgetter struct{ variedMaekawa }

func (p *selfForgetter) OnExit(env *Env) {
	p.State = released
	env.Multicast(otherVoters(env), release{})
	env.Because("MK4", "it gives %v the vote back", Listed(env, otherVoters(env)))
}

type selflessVoter struct{ selfForgetter }

func (p *selflessVoter) OnRequest(env *Env) {
	p.State, p.Awaiting = wanted, otherVoters(env)
	env.Multicast(p.Awaiting, request{})
	env.Because("MK1", "it asks its voters %v", p.Awaiting)
	p.enterIfAllVoted(env)
}

type doubleVoter struct{ variedMaekawa }

func (p *doubleVoter) OnMessage(env *Env, from Ref, m Message) {
	if !p.votedButOutside(m) {
		p.maekawa.OnMessage(env, from, m)
		return
	}
	env.Because("MK2", "it is not inside, so it votes for %v", Whom(env, from))
	p.voteFor(env, from)
}

type majorityCounter struct{ variedMaekawa }

func (p *majorityCounter) OnMessage(env *Env, from Ref, m Message) {
	voters := votingSet(env.Config, env.Self).Len()
	votes := voters - p.Awaiting.Len() + 1
	if m != Message(vote{}) || p.State != wanted || !p.Awaiting.Has(from) || 2*votes <= voters || votes == voters {
		p.variedMaekawa.OnMessage(env, from, m)
		return
	}
	p.State, p.Awaiting = held, nil
	enter(env)
	env.Because("MK3", "it has %v of the %v votes, so it has won", votes, voters)
}

type stackingVoter struct{ variedMaekawa }

func (p *stackingVoter) OnMessage(env *Env, from Ref, m Message) {
	if m != Message(release{}) || len(p.Queue) < 2 {
		p.variedMaekawa.OnMessage(env, from, m)
		return
	}
	p.voteFor(env, pop(&p.Queue))
	env.Because("MK5", "its vote is back, and %v is next", p.VotedFor)
}

type idleVoter struct{ variedMaekawa }

func (p *idleVoter) OnMessage(env *Env, from Ref, m Message) {
	if m != Message(release{}) || len(p.Queue) == 0 {
		p.variedMaekawa.OnMessage(env, from, m)
		return
	}
	p.VotedFor = Nobody
	env.Because("MK5", "its vote is back, so it is free again")
}
