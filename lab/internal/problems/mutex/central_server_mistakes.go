package mutex

import . "coordlab/lab/internal/problems/textbook"

var centralServerMistakes = []Mistake{
	{Name: "no-queue", Rule: "CS2", Text: "the server drops a request that comes while the token is out",
		New: WithServer[queuelessServer, tokenClient]},
	{Name: "no-release", Rule: "CS4", Text: "a client tells nobody when it leaves",
		New: WithServer[tokenServer, silentClient]},
	{Name: "newest-first", Rule: "CS5", Text: "the server grants the token to the newest in its queue",
		New: WithServer[stackingServer, tokenClient]},
	{Name: "free-after-handover", Rule: "CS5", Text: "the server marks the token as free on every release, even when it lends it again at once",
		New: WithServer[carelessServer, tokenClient]},
}

type queuelessServer struct{ tokenServer }

func (s *queuelessServer) OnMessage(env *Env, from Ref, m Message) {
	if m == Message(request{}) && s.Holder != Nobody {
		env.Because("CS2", "%v has the token, so %v gets no reply", s.Holder, from)
		return
	}
	s.tokenServer.OnMessage(env, from, m)
}

type silentClient struct{ tokenClient }

func (p *silentClient) OnExit(env *Env) {
	p.State = released
	env.Because("CS4", "it has finished with the token")
}

type stackingServer struct{ tokenServer }

func (s *stackingServer) OnMessage(env *Env, from Ref, m Message) {
	if m != Message(release{}) || len(s.Queue) < 2 {
		s.tokenServer.OnMessage(env, from, m)
		return
	}
	s.Holder = pop(&s.Queue)
	env.Send(s.Holder, grant{})
	env.Because("CS5", "the token is back, and %v is next", s.Holder)
}

// pop takes from the wrong end of a queue.
func pop(queue *[]Ref) Ref {
	last := len(*queue) - 1
	newest := (*queue)[last]
	*queue = (*queue)[:last]
	return newest
}

type carelessServer struct{ tokenServer }

func (s *carelessServer) OnMessage(env *Env, from Ref, m Message) {
	if s.tokenServer.OnMessage(env, from, m); m == Message(release{}) {
		s.Holder = Nobody
	}
}
