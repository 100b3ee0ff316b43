package mutex

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

var suzukiKasamiMistakes = []Mistake{
	Mistaken[needlessAsker]("asks-with-token", "SK1", "it sends a request to all others even when it has the token"),
	Mistaken[staleServer]("no-stale-check", "SK2", "it sends an idle token to any requester, even if that request was served already"),
	Mistaken[idleHolder]("idle-holder-waits", "SK2", "it hands the token on only when it leaves, so an idle holder just notes a request"),
	Mistaken[queuelessHolder]("no-token-queue", "SK4", "it sends the token to the first outstanding request in process order, and keeps no queue"),
}

type needlessAsker struct{ suzukiKasami }

func (p *needlessAsker) OnRequest(env *Env) {
	if !p.HasToken {
		p.suzukiKasami.OnRequest(env)
		return
	}
	p.State = held
	p.Requested[env.Self]++
	env.Multicast(env.Others(), numberedRequest{p.Requested[env.Self]})
	enter(env)
	env.Because("SK1", "it sends its request number %v to all, and has the token", p.Requested[env.Self])
}

type staleServer struct{ suzukiKasami }

func (p *staleServer) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case numberedRequest:
		if p.HasToken && p.State != held {
			p.Requested[from] = max(p.Requested[from], m.Number)
			env.Because("SK2", "its token is idle, and %v asks for it", from)
			p.pass(env, from)
			return
		}
	case queueToken:
		if p.State != wanted {
			p.HasToken, p.Token = true, queueToken{slices.Clone(m.Served), slices.Clone(m.Queue)}
			env.Because("SK3", "it does not want to enter, so it just keeps the token")
			return
		}
	}
	p.suzukiKasami.OnMessage(env, from, m)
}

type idleHolder struct{ suzukiKasami }

func (p *idleHolder) OnMessage(env *Env, from Ref, m Message) {
	asked, asks := m.(numberedRequest)
	if !asks || !p.HasToken || p.State == held {
		p.suzukiKasami.OnMessage(env, from, m)
		return
	}
	p.Requested[from] = max(p.Requested[from], asked.Number)
	env.Because("SK2", "it notes the request, for when it next leaves")
}

type queuelessHolder struct{ suzukiKasami }

func (p *queuelessHolder) OnExit(env *Env) {
	waiting := slices.DeleteFunc(env.Others().Refs(), func(q Ref) bool { return !p.isOutstanding(q) })
	if len(waiting) == 0 {
		p.suzukiKasami.OnExit(env)
		return
	}
	p.State, p.Token.Served[env.Self] = released, p.Requested[env.Self]
	env.Because("SK4", "requested %v against served %v shows that %v is waiting", p.Requested, p.Token.Served, waiting[0])
	p.pass(env, waiting[0])
}
