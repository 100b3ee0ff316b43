package mutex

import . "coordlab/lab/internal/problems/textbook"

// The central server: one process lends out the only token.
type (
	tokenClient struct {
		Passive
		State string `var:"state" doc:"a client is RELEASED, WANTED or HELD"`
	}
	tokenServer struct {
		Passive
		Holder Ref   `var:"holder" doc:"the client to which the server has lent the token"`
		Queue  []Ref `var:"queue" doc:"the clients that wait at the server, oldest first"`
	}
)

type (
	request struct{}
	grant   struct{}
	release struct{}
)

func (request) Type() string { return "request" }
func (grant) Type() string   { return "grant" }
func (release) Type() string { return "release" }

// CS1: to enter, ask the server for the token.
func (p *tokenClient) OnRequest(env *Env) {
	p.State = wanted
	env.Send(env.Server, request{})
	env.Because("CS1", "it asks the server for the token")
}

// CS2: the server grants the token if it is free, and otherwise queues the request.
func (s *tokenServer) onRequestFrom(env *Env, client Ref) {
	if s.Holder == Nobody {
		s.Holder = client
		env.Send(client, grant{})
		env.Because("CS2", "the token is free, so %v gets it", client)
	} else {
		s.Queue = append(s.Queue, client)
		env.Because("CS2", "%v has the token, so %v is queued in silence", s.Holder, client)
	}
}

// CS3: enter when the token arrives.
func (p *tokenClient) onGrant(env *Env) {
	if p.State != wanted {
		env.Because("CS3", "it forgot its request, so it ignores this")
		return
	}
	p.State = held
	enter(env)
	env.Because("CS3", "it has the token")
}

// CS4: on leaving, give the token back.
func (p *tokenClient) OnExit(env *Env) {
	p.State = released
	env.Send(env.Server, release{})
	env.Because("CS4", "it gives the token back")
}

// CS5: when the token returns, the server grants it to the oldest in the queue.
func (s *tokenServer) onRelease(env *Env) {
	if len(s.Queue) == 0 {
		s.Holder = Nobody
		env.Because("CS5", "the token is back, and nobody is queued")
		return
	}
	s.Holder, s.Queue = s.Queue[0], s.Queue[1:]
	env.Send(s.Holder, grant{})
	env.Because("CS5", "the token is back, and %v is oldest in the queue", s.Holder)
}

func (p *tokenClient) OnMessage(env *Env, _ Ref, m Message) {
	if _, ok := m.(grant); ok {
		p.onGrant(env)
	}
}

func (s *tokenServer) OnMessage(env *Env, from Ref, m Message) {
	switch m.(type) {
	case request:
		s.onRequestFrom(env, from)
	case release:
		s.onRelease(env)
	}
}
