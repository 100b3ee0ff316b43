package clocks

import . "coordlab/lab/internal/problems/textbook"

// A Lamport clock is one counter, which a message pulls forward.
type lamportClock struct {
	Passive
	Time int `var:"clock" doc:"the stamp of its latest event"`
}

// LC1: at every event, add 1 to the clock. That is the event's stamp.
// LC2: a message carries the stamp of the event that sends it.
func (p *lamportClock) OnEvent(env *Env, name Value) {
	p.Time++
	env.Because("LC1", "every event adds 1: %v + 1 = %v", p.Time-1, p.Time)
	env.Output(numberStamp, name, p.Time)
	env.Attach(p.Time)
}

// LC3: a receipt first takes the larger of the clock and the message's stamp.
func (p *lamportClock) OnMessage(env *Env, _ Ref, m Message) {
	sent := carried[int](m)
	env.Because("LC3", "it first takes the larger of its clock and the message's: max(%v, %v) = %v", p.Time, sent, max(p.Time, sent))
	p.Time = max(p.Time, sent)
}
