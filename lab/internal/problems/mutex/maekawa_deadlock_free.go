package mutex

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

// Maekawa without deadlock: requests have priorities, and a voter can ask for its vote back.
type yieldingMaekawa struct {
	Passive
	State     string `var:"state" doc:"RELEASED, WANTED or HELD"`
	Clock     int    `var:"clock" doc:"the largest timestamp that it has made or seen"`
	Awaiting  Set    `var:"awaiting" doc:"the voters whose vote it still needs"`
	BlockedBy Set    `var:"blocked_by" doc:"the voters known to prefer another request"`
	Inquirers Set    `var:"inquirers" doc:"the voters that have asked for their vote back"`

	VotedFor   Ref     `var:"voted_for" doc:"who has its vote"`
	Queue      []Ref   `var:"queue" doc:"those who wait for its vote, earliest stamp first"`
	VotedStamp Stamp   // of the request that has its vote
	Stamps     []Stamp // of the requests in Queue
	Told       Set     // those in Queue who know that they must wait
	Inquired   bool    // it has asked for its vote back
}

type (
	failed  struct{}
	inquire struct{}
	yield   struct{}
)

func (failed) Type() string  { return "failed" }
func (inquire) Type() string { return "inquire" }
func (yield) Type() string   { return "yield" }

// MD1: to enter, send a stamped request to the whole voting set.
func (p *yieldingMaekawa) OnRequest(env *Env) {
	p.Clock++
	p.State, p.Awaiting = wanted, votingSet(env.Config, env.Self).Clone()
	env.Multicast(p.Awaiting, stampedRequest{p.Clock})
	env.Because("MD1", "it stamps its request %v and asks %v", Stamp{Time: p.Clock, ID: env.ID()}, p.Awaiting)
	p.enterIfAllVoted(env)
}

// MD2: a free voter votes. A locked one queues the request, and tells whoever is behind.
func (p *yieldingMaekawa) onRequestFrom(env *Env, from Ref, theirs Stamp) {
	p.Clock = max(p.Clock, theirs.Time)
	p.enqueue(from, theirs)
	switch {
	case p.VotedFor == Nobody:
		env.Because("MD2", "its vote is free, so it votes for %v", Whom(env, from))
		p.voteForEarliest(env)
	case !theirs.Before(p.VotedStamp):
		env.Because("MD2", "%v's %v loses to the holder's %v", from, theirs, p.VotedStamp)
		p.tellToWait(env, from)
	case p.Stamps[0] != theirs:
		env.Because("MD2", "%v's %v loses to the queued %v", from, theirs, p.Stamps[0])
		p.tellToWait(env, from)
	default:
		p.onEarliestRequest(env, theirs)
	}
}

// MD3: for a request that beats all others, ask for the vote back.
func (p *yieldingMaekawa) onEarliestRequest(env *Env, theirs Stamp) {
	if p.Inquired {
		env.Because("MD3", "%v is earliest; it has already inquired", theirs)
	} else {
		p.Inquired = true
		env.Send(p.VotedFor, inquire{})
		env.Because("MD3", "%v beats %v, so it asks for its vote back", theirs, p.VotedStamp)
	}
	for _, displaced := range p.Queue[1:] {
		if !p.Told.Has(displaced) {
			env.Because("MD3", "%v is overtaken in the queue, and is told so", displaced)
			p.tellToWait(env, displaced)
		}
	}
}

// MD4: remember an inquire for a vote that is held while still waiting.
func (p *yieldingMaekawa) onInquire(env *Env, voter Ref) {
	switch {
	case p.State == held:
		env.Because("MD4", "it is inside, so %v must wait for the release", voter)
	case p.State == released || p.Awaiting.Has(voter):
		env.Because("MD4", "it does not have %v's vote, so it ignores this", voter)
	case !p.BlockedBy.Empty():
		p.Inquirers.Add(voter)
		p.yieldVotes(env)
	default:
		p.Inquirers.Add(voter)
		env.Because("MD4", "it may yet win: it keeps the vote, but remembers")
	}
}

// MD5: a blocked process yields every vote that has been asked back.
func (p *yieldingMaekawa) onFailed(env *Env, voter Ref) {
	if p.State != wanted {
		env.Because("MD5", "it awaits no vote, so it ignores this")
		return
	}
	p.BlockedBy.Add(voter)
	if p.Inquirers.Empty() {
		env.Because("MD5", "%v blocks it, but no vote has been asked back", voter)
	} else {
		p.yieldVotes(env)
	}
}

func (p *yieldingMaekawa) yieldVotes(env *Env) {
	env.Multicast(p.Inquirers, yield{})
	env.Because("MD5", "blocked by %v, it gives back the vote of %v", Listed(env, p.BlockedBy), Listed(env, p.Inquirers))
	p.Awaiting, p.BlockedBy, p.Inquirers = p.Awaiting.Union(p.Inquirers), p.BlockedBy.Union(p.Inquirers), nil
}

// MD6: on a yield, requeue the holder and vote for the earliest request.
func (p *yieldingMaekawa) onYield(env *Env, from Ref) {
	if from != p.VotedFor {
		env.Because("MD6", "%v does not have its vote, so it ignores this", from)
		return
	}
	p.enqueue(from, p.VotedStamp)
	p.Told.Add(from)
	env.Because("MD6", "it requeues %v and votes for the earliest, %v", from, p.Stamps[0])
	p.voteForEarliest(env)
}

// MD7: enter when all K have voted.
func (p *yieldingMaekawa) onVote(env *Env, voter Ref) {
	p.Awaiting.Remove(voter)
	p.BlockedBy.Remove(voter)
	switch {
	case p.State != wanted:
		env.Because("MD7", "it awaits no vote, so it ignores this")
	case !p.Awaiting.Empty():
		env.Because("MD7", "it still needs a vote from %v", Listed(env, p.Awaiting))
	}
	p.enterIfAllVoted(env)
}

func (p *yieldingMaekawa) enterIfAllVoted(env *Env) {
	if p.State == wanted && p.Awaiting.Empty() {
		p.State, p.BlockedBy, p.Inquirers = held, nil, nil
		enter(env)
		env.Because("MD7", "it has every vote of its set %v", votingSet(env.Config, env.Self))
	}
}

// MD8: on leaving, release the whole set. Each voter then votes for the earliest, or becomes free.
func (p *yieldingMaekawa) OnExit(env *Env) {
	p.State = released
	env.Multicast(votingSet(env.Config, env.Self), release{})
	env.Because("MD8", "it gives each voter its vote back")
}

func (p *yieldingMaekawa) onRelease(env *Env) {
	if len(p.Queue) == 0 {
		p.VotedFor, p.VotedStamp, p.Inquired = Nobody, Stamp{}, false
		env.Because("MD8", "its vote is back, and nobody is queued")
		return
	}
	env.Because("MD8", "its vote is back, and %v's %v is earliest", p.Queue[0], p.Stamps[0])
	p.voteForEarliest(env)
}

func (p *yieldingMaekawa) enqueue(from Ref, stamp Stamp) {
	at := slices.IndexFunc(p.Stamps, stamp.Before)
	if at < 0 {
		at = len(p.Stamps)
	}
	p.Queue, p.Stamps = slices.Insert(p.Queue, at, from), slices.Insert(p.Stamps, at, stamp)
}

func (p *yieldingMaekawa) voteForEarliest(env *Env) {
	p.VotedFor, p.VotedStamp, p.Inquired = p.Queue[0], p.Stamps[0], false
	p.Queue, p.Stamps = p.Queue[1:], p.Stamps[1:]
	p.Told.Remove(p.VotedFor)
	env.Send(p.VotedFor, vote{})
}

func (p *yieldingMaekawa) tellToWait(env *Env, requester Ref) {
	p.Told.Add(requester)
	env.Send(requester, failed{})
}

func (p *yieldingMaekawa) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case stampedRequest:
		p.onRequestFrom(env, from, Stamp{Time: m.Clock, ID: env.IDs[from]})
	case inquire:
		p.onInquire(env, from)
	case failed:
		p.onFailed(env, from)
	case yield:
		p.onYield(env, from)
	case vote:
		p.onVote(env, from)
	case release:
		p.onRelease(env)
	}
}
