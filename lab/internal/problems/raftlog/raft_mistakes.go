package raftlog

import . "coordlab/lab/internal/problems/textbook"

var raftMistakes = []Mistake{
	Mistaken[twiceVoter]("votes-twice", "RF3", "it grants its vote without looking at whom it has voted for in this term"),
	Mistaken[voteForgetter]("forgets-vote", "RF10", "it does not keep its vote on stable storage"),
	Mistaken[blindVoter]("no-log-check", "RF3", "it grants its vote without comparing the logs"),
	Mistaken[lengthVoter]("longest-log", "RF3", "it compares logs by their lengths alone, and not first by their last terms"),
	Mistaken[hastyCommitter]("commits-old-term", "RF9", "a leader commits any entry that a majority holds, even one of an earlier term"),
}

// asked applies RF1 to a request for a vote that is not stale, and says whether m is one.
func (p *raft) asked(env *Env, m Message) (requestVote, bool) {
	ask, is := m.(requestVote)
	return ask, is && ask.Term >= p.Term && p.current(env, ask.Term)
}

// outdates says whether RF3 would find the asker's log behind.
func (p *raft) outdates(ask requestVote) bool {
	return ask.LastTerm < p.Log.lastTerm() || ask.LastTerm == p.Log.lastTerm() && ask.LastIndex < len(p.Log)
}

type twiceVoter struct{ raft }

func (p *twiceVoter) OnMessage(env *Env, from Ref, m Message) {
	if ask, is := p.asked(env, m); is && !p.mayVoteFor(from) && !p.outdates(ask) {
		env.Because("RF3", "%v's log is up to date, and it overlooks that it has voted for %v", from, Whom(env, p.VotedFor))
		p.grant(env, from)
		return
	}
	p.raft.OnMessage(env, from, m)
}

type voteForgetter struct{ raft }

func (p *voteForgetter) OnStart(env *Env, recovered bool) {
	if recovered {
		p.VotedFor = Nobody
		env.Because("RF10", "it comes back with its term and its log, but it never stored its vote")
	}
	p.drawTimeout(env)
}

type blindVoter struct{ raft }

func (p *blindVoter) OnMessage(env *Env, from Ref, m Message) {
	if _, is := p.asked(env, m); is && p.mayVoteFor(from) {
		env.Because("RF3", "it has voted for no other, and it does not look at %v's log", from)
		p.grant(env, from)
		return
	}
	p.raft.OnMessage(env, from, m)
}

type lengthVoter struct{ raft }

func (p *lengthVoter) OnMessage(env *Env, from Ref, m Message) {
	switch ask, is := p.asked(env, m); {
	case !is || !p.mayVoteFor(from):
		p.raft.OnMessage(env, from, m)
	case ask.LastIndex < len(p.Log):
		env.Because("RF3", "no vote: %v's log is shorter, %v < %v", from, ask.LastIndex, len(p.Log))
		refuse(env, from, voteReply{Term: p.Term})
	default:
		env.Because("RF3", "it has voted for no other, and %v's log is no shorter: %v ≥ %v", from, ask.LastIndex, len(p.Log))
		p.grant(env, from)
	}
}

type hastyCommitter struct{ raft }

func (p *hastyCommitter) OnMessage(env *Env, from Ref, m Message) {
	reply, is := m.(appendReply)
	if !is {
		p.raft.OnMessage(env, from, m)
	} else if p.current(env, reply.Term) && p.onAppendReply(env, from, reply) && p.onMajority(env) > p.Commit {
		p.commit(env, p.onMajority(env))
		env.Because("RF9", "a majority holds index %v, of term %v, and it asks no more than that", p.Commit, p.Log.termAt(p.Commit))
	}
}
