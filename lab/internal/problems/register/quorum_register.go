package register

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// The quorum register: ask enough copies to be sure of the latest value, and store at enough to be found.
type voter struct {
	Passive
	Value Value `var:"value" state:"stable" doc:"its copy of the register"`
	Tag   Stamp `var:"tag" state:"stable" doc:"the tag of that copy: a number, and the id of its writer"`

	Op        int    `var:"op" state:"stable" doc:"how many operations it has called"`
	Phase     string `var:"phase" doc:"idle, querying or storing"`
	Heard     Set    `var:"heard" doc:"who has answered in this phase"`
	Writing   Value  `var:"writing" doc:"the value that it writes; none in a read"`
	Latest    Value  `var:"latest" doc:"the value with the highest tag that this operation has met"`
	LatestTag Stamp  `var:"latest_tag" doc:"that tag, while it queries"`

	Unfinished int `state:"stable"` // the number in the tag of its latest write, until that returns
}

const idle, querying, storing = "idle", "querying", "storing"

type (
	query struct {
		Op int `var:"op"`
	}
	reply struct {
		Op    int   `var:"op"`
		Tag   Stamp `var:"tag"`
		Value Value `var:"value"`
	}
	store struct {
		Op    int   `var:"op"`
		Tag   Stamp `var:"tag"`
		Value Value `var:"value"`
	}
	stored struct {
		Op int `var:"op"`
	}
)

func (query) Type() string  { return "query" }
func (reply) Type() string  { return "reply" }
func (store) Type() string  { return "store" }
func (stored) Type() string { return "ack" }

// QR1: a read or a write begins by asking every process for its copy.
func (p *voter) OnRead(env *Env) { p.OnWrite(env, "") }

func (p *voter) OnWrite(env *Env, value Value) {
	p.Op, p.Phase, p.Writing, p.Latest = p.Op+1, querying, value, process.Bottom
	env.Multicast(env.Everyone(), query{p.Op})
	env.Because("QR1", "any one copy may be old, so it asks for them all")
}

// QR2: answer a query with one's copy.
func (p *voter) onQuery(env *Env, from Ref, m query) {
	env.Send(from, reply{m.Op, p.Tag, p.Value})
	env.Because("QR2", "it tells %v what it holds", Whom(env, from))
}

// QR3: keep the highest tag, until a read quorum has answered.
func (p *voter) onReply(env *Env, from Ref, m reply) (counts bool) {
	if p.Phase != querying || m.Op != p.Op || p.Heard.Has(from) {
		env.Because("QR3", "it no longer waits for this reply")
		return false
	}
	if p.Heard.Add(from); p.LatestTag.Before(m.Tag) {
		p.Latest, p.LatestTag = m.Value, m.Tag
	}
	return true
}

// QR4: a write then stores its value with a higher tag. QR5: a read writes back what it found.
func (p *voter) afterReply(env *Env) {
	switch needed := env.Int(readQuorumKey); {
	case p.Heard.Len() < needed:
		env.Because("QR3", "it has seen %v of the %v copies that it needs", p.Heard.Len(), needed)
	case p.Writing != "":
		env.Because("QR4", "the highest number in a read quorum is %v, so it stores with the next", p.LatestTag.Time)
		p.storeAbove(env, p.LatestTag.Time)
	case env.Flag(writeBackKey):
		env.Because("QR5", "the latest in a read quorum is %v. It writes that back, so that no later read finds less", p.Latest)
		p.spread(env, p.LatestTag, p.Latest)
	default:
		env.Because("QR5", "the latest in a read quorum is %v, and write_back is false", p.Latest)
		p.finish(env)
	}
}

func (p *voter) storeAbove(env *Env, number int) {
	if p.Unfinished > number {
		env.Because("QR8", "but it used %v for a write that a crash cut short, so it goes above that", p.Unfinished)
	}
	p.Unfinished = max(number, p.Unfinished) + 1
	p.spread(env, Stamp{Time: p.Unfinished, ID: env.ID()}, p.Writing)
}

func (p *voter) spread(env *Env, tag Stamp, value Value) {
	p.Phase, p.Heard, p.Latest, p.LatestTag = storing, nil, value, Stamp{}
	env.Multicast(env.Everyone(), store{p.Op, tag, value})
}

// QR6: take a value only if its tag is higher, and acknowledge it either way.
func (p *voter) onStore(env *Env, from Ref, m store) {
	if p.Tag.Before(m.Tag) {
		env.Because("QR6", "tag %v > its own %v, so it takes %v", m.Tag, p.Tag, m.Value)
		p.Tag, p.Value = m.Tag, m.Value
	} else {
		env.Because("QR6", "tag %v ≤ its own %v, so it keeps %v", m.Tag, p.Tag, p.Value)
	}
	env.Send(from, stored{m.Op})
}

// QR7: return once a write quorum has acknowledged.
func (p *voter) onAck(env *Env, from Ref, m stored) {
	if p.Phase != storing || m.Op != p.Op || p.Heard.Has(from) {
		env.Because("QR7", "it no longer waits for this ack")
		return
	}
	p.Heard.Add(from)
	if needed := env.Int(writeQuorumKey); p.Heard.Len() < needed {
		env.Because("QR7", "it is stored at %v of the %v copies that it needs", p.Heard.Len(), needed)
		return
	}
	env.Because("QR7", "a write quorum, %v of the %v, holds %v or something later", p.Heard.Len(), env.N, p.Latest)
	p.finish(env)
}

func (p *voter) finish(env *Env) {
	respond(env, p.Writing, p.Latest)
	if p.Writing != "" {
		p.Unfinished = 0
	}
	p.Phase, p.Heard, p.Writing, p.Latest, p.LatestTag = idle, nil, "", "", Stamp{}
}

// QR8: the copy survives a crash, and so does what keeps an op or a tag from being used twice.
func (p *voter) OnStart(env *Env, recovered bool) {
	if recovered {
		env.Because("QR8", "it finds its copy, %v, on stable storage", p.Value)
	}
}

func (p *voter) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case query:
		p.onQuery(env, from, m)
	case reply:
		if p.onReply(env, from, m) {
			p.afterReply(env)
		}
	case store:
		p.onStore(env, from, m)
	case stored:
		p.onAck(env, from, m)
	}
}
