package register

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var quorumMistakes = []Mistake{
	Mistaken[hastyReader]("skips-write-back", "QR5", "a read returns the latest value that it has found, without storing it"),
	Mistaken[hastyWriter]("skips-query", "QR1", "a write takes its tag from its own copy, without asking a read quorum"),
	Mistaken[overwriter]("stores-older", "QR6", "a copy takes whatever is stored, even with a lower tag than its own"),
	Mistaken[carelessCounter]("takes-old-replies", "QR3", "it counts a reply without looking at which operation it is for"),
	Mistaken[doubleCounter]("counts-twice", "QR7", "it counts acks and not who sent them, so a duplicate counts as another copy"),
	Mistaken[copyForgetter]("forgets-copy", "QR8", "it does not keep its copy on stable storage"),
}

type hastyReader struct{ voter }

func (p *hastyReader) OnMessage(env *Env, from Ref, m Message) {
	if r, is := m.(reply); !is {
		p.voter.OnMessage(env, from, m)
	} else if p.onReply(env, from, r) {
		p.afterReply(env)
	}
}

func (p *hastyReader) afterReply(env *Env) {
	if p.Writing != "" || p.Heard.Len() < env.Int(readQuorumKey) {
		p.voter.afterReply(env)
		return
	}
	env.Because("QR5", "the latest in a read quorum is %v, and it sees no need to store that", p.Latest)
	p.finish(env)
}

type hastyWriter struct{ voter }

func (p *hastyWriter) OnWrite(env *Env, value Value) {
	p.Op, p.Writing = p.Op+1, value
	env.Because("QR1", "its own copy has the number %v, so it stores with the next, and asks nobody", p.Tag.Time)
	p.storeAbove(env, p.Tag.Time)
}

type overwriter struct{ voter }

func (p *overwriter) OnMessage(env *Env, from Ref, m Message) {
	if s, is := m.(store); is && s.Tag.Before(p.Tag) {
		env.Because("QR6", "it takes %v, and overlooks that tag %v < its own %v", s.Value, s.Tag, p.Tag)
		p.Tag, p.Value = s.Tag, s.Value
		env.Send(from, stored{s.Op})
		return
	}
	p.voter.OnMessage(env, from, m)
}

type carelessCounter struct{ voter }

func (p *carelessCounter) OnMessage(env *Env, from Ref, m Message) {
	if r, is := m.(reply); is && r.Op != p.Op && p.Phase == querying && !p.Heard.Has(from) {
		env.Because("QR3", "it overlooks that the reply is for its operation %v, and not %v", r.Op, p.Op)
		m = reply{p.Op, r.Tag, r.Value}
	}
	p.voter.OnMessage(env, from, m)
}

type doubleCounter struct{ voter }

func (p *doubleCounter) OnMessage(env *Env, from Ref, m Message) {
	if ack, is := m.(stored); is && ack.Op == p.Op && p.Phase == storing && p.Heard.Has(from) {
		env.Because("QR7", "it counts one more ack, whoever sent it")
		from = env.Everyone().Minus(p.Heard).Refs()[0]
	}
	p.voter.OnMessage(env, from, m)
}

type copyForgetter struct{ voter }

func (p *copyForgetter) OnStart(env *Env, recovered bool) {
	if recovered {
		p.Value, p.Tag = process.Bottom, Stamp{}
		env.Because("QR8", "it never saved its copy, so it starts again from ⊥")
	}
}
