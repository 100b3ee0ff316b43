package snapshot

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

var chandyLamportMistakes = []Mistake{
	Mistaken[linkBlind]("ignores-links", "CL4", "a process records only its balance, and takes every link to be empty"),
	Mistaken[overlong]("records-past-marker", "CL3", "a process records all its links until the last marker comes, and not each until its own"),
	Mistaken[overeager]("records-links-early", "CL4", "a process notes every transfer before a link's marker, even those that are in its recorded balance"),
	Mistaken[sparing]("no-marker-back", "CL2", "a process sends no marker to the one from which its first marker came"),
}

type linkBlind struct{ chandyLamport }

func (p *linkBlind) OnMessage(env *Env, from Ref, m Message) {
	if money, ok := m.(transfer); ok && p.Recording.Has(from) {
		p.Balance += money.Amount
		env.Because("CL4", "it has recorded its balance, so it takes no note of this")
		return
	}
	p.chandyLamport.OnMessage(env, from, m)
}

type overlong struct {
	chandyLamport
	Marked Set `state:"stable"`
}

func (p *overlong) OnMessage(env *Env, from Ref, m Message) {
	if money, ok := m.(transfer); ok && p.Marked.Has(from) && p.Recording.Has(from) {
		p.Balance, p.Arrived[from] = p.Balance+money.Amount, append(p.Arrived[from], money.Amount)
		env.Because("CL3", "the marker from %v has come, but it is still recording", from)
		return
	} else if ok {
		p.onMoney(env, from, money.Amount)
		return
	}
	if !p.Recorded {
		env.Because("CL3", "this is its first marker, so it records its state")
		p.recordState(env)
	}
	if p.Marked.Add(from); !p.Recording.Minus(p.Marked).Empty() {
		env.Because("CL3", "it records all its links until it also has a marker from %v", Listed(env, p.Recording.Minus(p.Marked)))
		return
	}
	env.Because("CL3", "it has all its markers, so it stops recording")
	for _, sender := range p.Recording.Refs() {
		p.recordLink(env, sender)
	}
}

type overeager struct{ chandyLamport }

func (p *overeager) OnMessage(env *Env, from Ref, m Message) {
	switch money, isMoney := m.(transfer); {
	case isMoney && !p.Recorded:
		p.Balance, p.Arrived[from] = p.Balance+money.Amount, append(p.Arrived[from], money.Amount)
		env.Because("CL4", "no marker has come from %v, so it notes this as in transit", from)
	case !p.Recorded:
		env.Because("CL3", "this is its first marker, so it records its state, and what it has noted for this link")
		p.recordState(env)
		p.recordLink(env, from)
	default:
		p.chandyLamport.OnMessage(env, from, m)
	}
}

type sparing struct{ chandyLamport }

func (p *sparing) OnMessage(env *Env, from Ref, m Message) {
	if _, isMarker := m.(marker); !isMarker || p.Recorded {
		p.chandyLamport.OnMessage(env, from, m)
		return
	}
	p.Recorded, p.Recording = true, env.Incoming(env.Self)
	env.Output(stateRecord, p.Balance)
	env.Multicast(env.Neighbours().Minus(process.SetOf(from)), marker{})
	env.Because("CL2", "%v knows of the snapshot already, so it sends markers only to the others", from)
	p.recordLink(env, from)
}
