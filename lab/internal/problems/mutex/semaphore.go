package mutex

import . "coordlab/lab/internal/problems/textbook"

// A semaphore on one machine. The lab has no shared memory, so the semaphore takes the server's
// place, and each of its steps is one indivisible operation.
type (
	semaphoreThread struct {
		Passive
		State string `var:"state" doc:"a thread is RELEASED, WANTED or HELD"`
	}
	semaphore struct {
		Passive
		Value int   `var:"value" doc:"how many more threads the semaphore would let through"`
		Queue []Ref `var:"queue" doc:"the threads that sleep on the semaphore, oldest first"`
	}
)

// SE1: call wait() before the critical section.
func (p *semaphoreThread) OnRequest(env *Env) {
	p.State = wanted
	env.Send(env.Server, call{"wait"})
	env.Because("SE1", "it must pass the semaphore first")
}

// SE2: wait() takes 1 from the value, or puts the thread to sleep if it is 0.
func (s *semaphore) wait(env *Env, thread Ref) {
	if s.Value == 0 {
		s.Queue = append(s.Queue, thread)
		env.Because("SE2", "the value is 0, so %v sleeps", thread)
		return
	}
	env.Because("SE2", "the value is %v, so %v takes 1 and goes on", s.Value, thread)
	s.Value--
	env.Send(thread, resume{"wait"})
}

// SE3: enter when wait() returns.
func (p *semaphoreThread) OnMessage(env *Env, _ Ref, m Message) {
	if _, ok := m.(resume); ok && p.State == wanted {
		p.State = held
		enter(env)
		env.Because("SE3", "it is past the semaphore")
	}
}

// SE4: call signal() after the critical section.
func (p *semaphoreThread) OnExit(env *Env) {
	p.State = released
	env.Send(env.Server, call{"signal"})
	env.Because("SE4", "it has written, so another may read")
}

// SE5: signal() wakes the oldest sleeper, or adds 1 to the value if there is none.
func (s *semaphore) signal(env *Env) {
	if len(s.Queue) == 0 {
		s.Value++
		env.Because("SE5", "nobody sleeps, so the value goes up")
		return
	}
	env.Send(s.Queue[0], resume{"wait"})
	env.Because("SE5", "it wakes %v, the oldest sleeper, and the value stays 0", s.Queue[0])
	s.Queue = s.Queue[1:]
}

func (s *semaphore) OnMessage(env *Env, thread Ref, m Message) {
	if m.(call).Procedure == "wait" {
		s.wait(env, thread)
	} else {
		s.signal(env)
	}
}
