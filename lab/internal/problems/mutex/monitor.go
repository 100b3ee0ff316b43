package mutex

import . "coordlab/lab/internal/problems/textbook"

// A monitor on one machine, modelled as the semaphore is. It lends out the counter:
//
//	acquire() { while busy { free.wait() }; busy = true }
//	release() { busy = false; free.signal() }
type (
	monitorThread struct {
		Passive
		State     string `var:"state" doc:"a thread is RELEASED, WANTED or HELD"`
		Releasing bool   // release() has not returned yet
	}
	monitor struct {
		Passive
		Lock      Ref      `var:"lock" doc:"the thread that is running in the monitor"`
		Entry     []caller `var:"entry" doc:"the threads that wait for the lock, oldest first"`
		Busy      bool     `var:"busy" doc:"whether the counter is lent out"`
		Condition []Ref    `var:"condition" doc:"the threads that sleep on the condition, oldest first"`
	}
)

// A caller is a thread on its way into a procedure, or back into acquire() after its sleep.
type caller struct {
	Thread    Ref `var:"thread" fact:"alone"`
	Procedure string
	Woken     bool
}

// MO1: call acquire() before the critical section, and enter when it returns.
func (p *monitorThread) OnRequest(env *Env) {
	if p.State = wanted; p.Releasing {
		env.Because("MO1", "it must first return from release()")
		return
	}
	env.Send(env.Server, call{"acquire"})
	env.Because("MO1", "it must borrow the counter from the monitor")
}

func (p *monitorThread) OnMessage(env *Env, _ Ref, m Message) {
	switch m {
	case resume{"acquire"}:
		if p.State == wanted {
			p.State = held
			enter(env)
			env.Because("MO1", "it has the counter")
		}
	case resume{"release"}:
		if p.Releasing = false; p.State == wanted {
			p.OnRequest(env)
		}
	case wakeUp{}:
		env.Send(env.Server, relock{})
		env.Because("MO5", "it cannot go on without the lock")
	}
}

// MO2: only the holder of the lock runs in the monitor, and the others queue for it.
func (m *monitor) onCall(env *Env, c caller) {
	m.Entry = append(m.Entry, c)
	if m.Lock == Nobody {
		m.passLock(env)
	} else {
		env.Because("MO2", "%v has the lock, so %v queues for it", m.Lock, c.Thread)
	}
}

func (m *monitor) passLock(env *Env) {
	if m.Lock = Nobody; len(m.Entry) > 0 {
		next := m.Entry[0]
		m.Lock, m.Entry = next.Thread, m.Entry[1:]
		env.Send(env.Self, running(next))
		env.Because("MO2", "the lock is free, so %v takes it", next.Thread)
	}
}

// MO3: acquire() sleeps on the condition while the counter is busy, and then marks it busy.
func (m *monitor) acquire(env *Env, c running) {
	if m.Busy {
		m.Condition = append(m.Condition, c.Thread)
		env.Because("MO3", "busy is true, so %v gives up the lock and sleeps on the condition", c.Thread)
		return
	}
	env.Because("MO3", "busy is false, so %v sets it and leaves the monitor", c.Thread)
	m.lend(env, c)
}

func (m *monitor) lend(env *Env, c running) {
	m.Busy = true
	env.Send(c.Thread, resume{"acquire"})
}

// MO4: call release() after the critical section.
func (p *monitorThread) OnExit(env *Env) {
	p.State, p.Releasing = released, true
	env.Send(env.Server, call{"release"})
	env.Because("MO4", "it gives the counter back")
}

// MO5: release() clears busy and signals. The woken thread has to queue for the lock again.
func (m *monitor) release(env *Env, c running) {
	m.Busy = false
	env.Send(c.Thread, resume{"release"})
	if len(m.Condition) == 0 {
		env.Because("MO5", "%v clears busy, and its signal finds nobody asleep", c.Thread)
		return
	}
	env.Send(m.Condition[0], wakeUp{})
	env.Because("MO5", "%v clears busy, and signals %v, the oldest sleeper", c.Thread, m.Condition[0])
	m.Condition = m.Condition[1:]
}

func (m *monitor) OnMessage(env *Env, from Ref, message Message) {
	switch c := message.(type) {
	case call:
		m.onCall(env, caller{Thread: from, Procedure: c.Procedure})
	case relock:
		m.onCall(env, caller{from, "acquire", true})
	case running:
		if c.Procedure == "acquire" {
			m.acquire(env, c)
		} else {
			m.release(env, c)
		}
		m.passLock(env)
	}
}
