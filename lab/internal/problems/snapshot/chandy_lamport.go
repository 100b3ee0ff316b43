package snapshot

import . "coordlab/lab/internal/problems/textbook"

// Chandy and Lamport's snapshot: on each link, a marker parts what was sent before its sender recorded
// from what was sent after.
type chandyLamport struct {
	Passive
	Balance   int           `var:"balance" state:"stable" doc:"the money that it has now"`
	Recorded  bool          `var:"recorded" state:"stable" doc:"whether it has recorded its state"`
	Recording Set           `var:"recording" state:"stable" doc:"the senders whose links it is recording"`
	Arrived   map[Ref][]int `var:"arrived" state:"stable" doc:"the amounts that have come on those links since it recorded"`
}

type marker struct{}

func (marker) Type() string { return "marker" }

// CL1: a process that is told to begins the snapshot, unless it has recorded its state.
func (p *chandyLamport) OnSnapshot(env *Env) {
	if p.Recorded {
		env.Because("CL1", "it has recorded its state already, so it does nothing")
		return
	}
	env.Because("CL1", "it has not recorded its state, so it begins")
	p.recordState(env)
}

// CL2, the marker sending rule: on recording its state, a process sends a marker on every outgoing
// link before anything else, and begins to record every incoming link.
func (p *chandyLamport) recordState(env *Env) {
	p.Recorded, p.Recording = true, env.Incoming(env.Self)
	env.Output(stateRecord, p.Balance)
	env.Multicast(env.Neighbours(), marker{})
	env.Because("CL2", "a marker goes on every outgoing link, ahead of any later transfer")
}

// CL3, the marker receiving rule: at its first marker a process records its state. Every marker ends
// the recording of its link.
func (p *chandyLamport) onMarker(env *Env, from Ref) {
	switch {
	case !p.Recorded:
		env.Because("CL3", "this is its first marker, so it records its state, and this link as empty")
		p.recordState(env)
	case !p.Recording.Has(from):
		env.Because("CL3", "it has recorded this link already, so it ignores this")
		return
	default:
		env.Because("CL3", "all that %v sent before it recorded has now come", from)
	}
	p.recordLink(env, from)
}

func (p *chandyLamport) recordLink(env *Env, from Ref) {
	env.Output(linkRecord, from, p.Arrived[from])
	p.Recording.Remove(from)
	delete(p.Arrived, from)
}

// CL4: a transfer that comes on a link while it is being recorded was in transit.
func (p *chandyLamport) onMoney(env *Env, from Ref, amount int) {
	p.Balance += amount
	switch {
	case p.Recording.Has(from):
		p.Arrived[from] = append(p.Arrived[from], amount)
		env.Because("CL4", "it has recorded its state, and no marker has come from %v, so this %v was in transit", from, amount)
	case p.Recorded:
		env.Because("CL4", "it has finished recording this link, so this is no part of the snapshot")
	default:
		env.Because("CL4", "it has not recorded its state yet, so this only adds to its balance")
	}
}

func (p *chandyLamport) OnTransfer(_ *Env, _ Ref, amount int) { p.Balance -= amount }

func (p *chandyLamport) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case marker:
		p.onMarker(env, from)
	case transfer:
		p.onMoney(env, from, m.Amount)
	}
}
