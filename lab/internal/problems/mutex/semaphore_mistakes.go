package mutex

import . "coordlab/lab/internal/problems/textbook"

var semaphoreMistakes = []Mistake{
	{Name: "wait-takes-nothing", Rule: "SE2", Text: "wait() tests the value, but does not take 1 from it",
		New: WithServer[testingSemaphore, semaphoreThread]},
	{Name: "wakes-and-adds", Rule: "SE5", Text: "signal() adds 1 to the value even when it wakes a sleeper",
		New: WithServer[generousSemaphore, semaphoreThread]},
	{Name: "signal-is-lost", Rule: "SE5", Text: "signal() does nothing if nobody sleeps, as on a condition variable",
		New: WithServer[forgetfulSemaphore, semaphoreThread]},
	{Name: "newest-first", Rule: "SE5", Text: "signal() wakes the newest sleeper",
		New: WithServer[stackingSemaphore, semaphoreThread]},
}

var signalCall Message = call{"signal"}

type testingSemaphore struct{ semaphore }

func (s *testingSemaphore) OnMessage(env *Env, thread Ref, m Message) {
	if m == signalCall || s.Value == 0 {
		s.semaphore.OnMessage(env, thread, m)
		return
	}
	env.Send(thread, resume{"wait"})
	env.Because("SE2", "the value is %v, so %v goes on", s.Value, thread)
}

type generousSemaphore struct{ semaphore }

func (s *generousSemaphore) OnMessage(env *Env, thread Ref, m Message) {
	if m != signalCall || len(s.Queue) == 0 {
		s.semaphore.OnMessage(env, thread, m)
		return
	}
	env.Send(s.Queue[0], resume{"wait"})
	env.Because("SE5", "the value goes up, and it wakes %v, the oldest sleeper", s.Queue[0])
	s.Value, s.Queue = s.Value+1, s.Queue[1:]
}

type forgetfulSemaphore struct{ semaphore }

func (s *forgetfulSemaphore) OnMessage(env *Env, thread Ref, m Message) {
	if m == signalCall && len(s.Queue) == 0 {
		env.Because("SE5", "nobody sleeps, so there is nobody to wake")
		return
	}
	s.semaphore.OnMessage(env, thread, m)
}

type stackingSemaphore struct{ semaphore }

func (s *stackingSemaphore) OnMessage(env *Env, thread Ref, m Message) {
	if m != signalCall || len(s.Queue) < 2 {
		s.semaphore.OnMessage(env, thread, m)
		return
	}
	next := pop(&s.Queue)
	env.Send(next, resume{"wait"})
	env.Because("SE5", "it wakes %v, the next sleeper, and the value stays 0", next)
}
