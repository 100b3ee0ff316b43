package mutex

import . "coordlab/lab/internal/problems/textbook"

var monitorMistakes = []Mistake{
	{Name: "if-for-while", SameAs: "wait_with=if", Rule: "MO3", Text: "a thread that is woken does not test busy again",
		New: WithServer[trustingMonitor, monitorThread]},
	{Name: "sleeps-with-lock", Rule: "MO3", Text: "a thread keeps the lock while it sleeps on the condition",
		New: WithServer[clingingMonitor, monitorThread]},
	{Name: "no-signal", Rule: "MO5", Text: "release() clears busy, but does not signal the condition",
		New: WithServer[silentMonitor, monitorThread]},
}

type trustingMonitor struct{ variedMonitor }

func (m *trustingMonitor) OnMessage(env *Env, from Ref, message Message) {
	c, runs := message.(running)
	if !runs || !c.Woken {
		m.variedMonitor.OnMessage(env, from, message)
		return
	}
	env.Because("MO3", "%v was signalled, so it sets busy and leaves the monitor", c.Thread)
	m.lend(env, c)
	m.passLock(env)
}

type clingingMonitor struct{ variedMonitor }

func (m *clingingMonitor) OnMessage(env *Env, from Ref, message Message) {
	c, runs := message.(running)
	if !runs || c.Procedure != "acquire" || !m.Busy {
		m.variedMonitor.OnMessage(env, from, message)
		return
	}
	m.Condition = append(m.Condition, c.Thread)
	env.Because("MO3", "busy is true, so %v sleeps on the condition", c.Thread)
}

type silentMonitor struct{ variedMonitor }

func (m *silentMonitor) OnMessage(env *Env, from Ref, message Message) {
	c, runs := message.(running)
	if !runs || c.Procedure != "release" {
		m.variedMonitor.OnMessage(env, from, message)
		return
	}
	m.Busy = false
	env.Send(c.Thread, resume{"release"})
	env.Because("MO5", "%v clears busy, so the counter is free again", c.Thread)
	m.passLock(env)
}
