package clocks

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

// A vector clock counts, for each process, the events there that this one has heard of.
type vectorClock struct {
	Passive
	Vector []int `var:"clock" doc:"the stamp of its latest event"`
}

// VC1: every entry starts at 0.
func (p *vectorClock) OnStart(env *Env, _ bool) { p.Vector = make([]int, env.N) }

// VC2: at every event, add 1 to the process's own entry. That is the event's stamp.
// VC3: a message carries the stamp of the event that sends it.
func (p *vectorClock) OnEvent(env *Env, name Value) {
	p.Vector[env.Self]++
	env.Because("VC2", "every event adds 1 to its own entry, and to no other")
	stamp := slices.Clone(p.Vector)
	env.Output(vectorStamp, name, stamp)
	env.Attach(stamp)
}

// VC4: a receipt first takes, entry by entry, the larger of the clock and the message's stamp.
func (p *vectorClock) OnMessage(env *Env, _ Ref, m Message) {
	sent, own := carried[[]int](m), slices.Clone(p.Vector)
	for q := range p.Vector {
		p.Vector[q] = max(own[q], sent[q])
	}
	if env.Explain {
		env.Because("VC4", "it first takes the larger of each entry: max(%v, %v) = %v", tuple(own), tuple(sent), tuple(p.Vector))
	}
}
