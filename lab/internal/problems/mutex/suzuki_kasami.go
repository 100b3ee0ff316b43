package mutex

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// Suzuki–Kasami: ask everyone for the one token, which carries the queue with it.
type suzukiKasami struct {
	Passive
	State     string `var:"state" doc:"RELEASED, WANTED or HELD"`
	Requested []int  `var:"requested" doc:"RN: the highest request number that it has seen from each process"`
	HasToken  bool   `var:"has_token" doc:"whether the token is here"`
	Token     queueToken
}

type (
	numberedRequest struct {
		Number int `var:"number"`
	}
	queueToken struct {
		Served []int `var:"served"` // LN: the number of each process's last request that was served
		Queue  []Ref `var:"queue"`
	}
)

func (numberedRequest) Type() string { return "request" }
func (queueToken) Type() string      { return "token" }

// A recovered process must not make a second token.
func (p *suzukiKasami) OnStart(env *Env, recovered bool) {
	if !recovered && env.Self == env.Process("token") {
		p.HasToken, p.Token = true, queueToken{Served: make([]int, env.N)}
	}
}

// SK1: enter at once with the token, and otherwise send a numbered request to all others.
func (p *suzukiKasami) OnRequest(env *Env) {
	if p.HasToken {
		p.State = held
		enter(env)
		env.Because("SK1", "it has the token, so it asks nobody")
		return
	}
	p.State = wanted
	p.Requested[env.Self]++
	env.Multicast(env.Others(), numberedRequest{p.Requested[env.Self]})
	env.Because("SK1", "it cannot know who has the token, so it asks all")
}

// SK2: note a request, and hand over an idle token unless the request was served already.
func (p *suzukiKasami) onRequestFrom(env *Env, from Ref, number int) {
	p.Requested[from] = max(p.Requested[from], number)
	switch {
	case !p.HasToken:
		env.Because("SK2", "it has no token, so it only notes the request")
	case !p.isOutstanding(from):
		env.Because("SK2", "the token has served %v's number %v, so this is stale", from, p.Token.Served[from])
	case p.State == held:
		env.Because("SK2", "it is inside, so it only notes the request")
	default:
		env.Because("SK2", "its token is idle, and has not served %v's number %v", from, p.Requested[from])
		p.pass(env, from)
	}
}

func (p *suzukiKasami) isOutstanding(q Ref) bool { return p.Requested[q] == p.Token.Served[q]+1 }

// SK3: enter when the token arrives.
func (p *suzukiKasami) onToken(env *Env, t queueToken) {
	p.HasToken, p.Token = true, queueToken{slices.Clone(t.Served), slices.Clone(t.Queue)}
	if p.State != wanted {
		env.Because("SK3", "it forgot its request in the crash, so it just keeps the token")
		return
	}
	p.State = held
	enter(env)
	env.Because("SK3", "it has the token")
}

// SK4: on leaving, queue every outstanding request in the token, and send it to the first.
func (p *suzukiKasami) OnExit(env *Env) {
	p.State, p.Token.Served[env.Self] = released, p.Requested[env.Self]
	queue := p.Token.Queue
	for q := range env.Others().Minus(process.SetOf(queue...)).All() {
		if p.isOutstanding(q) {
			queue = append(queue, q)
		}
	}
	if len(queue) == 0 {
		env.Because("SK4", "it knows of no request that is not served, so it keeps the token")
		return
	}
	env.Because("SK4", "requested %v against served %v makes the queue %v", p.Requested, p.Token.Served, queue)
	p.Token.Queue = queue[1:]
	p.pass(env, queue[0])
}

func (p *suzukiKasami) pass(env *Env, to Ref) {
	env.Send(to, p.Token)
	p.HasToken, p.Token = false, queueToken{}
}

func (p *suzukiKasami) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case numberedRequest:
		p.onRequestFrom(env, from, m.Number)
	case queueToken:
		p.onToken(env, m)
	}
}
