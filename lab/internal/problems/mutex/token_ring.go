package mutex

import . "coordlab/lab/internal/problems/textbook"

// The token ring: the right to enter travels round the ring.
type tokenRing struct {
	Passive
	State    string `var:"state" doc:"RELEASED, WANTED or HELD"`
	HasToken bool   `var:"has_token" doc:"whether the token is here"`
}

type token struct{}

func (token) Type() string { return "token" }

// TR1: to enter, wait for the token.
func (p *tokenRing) OnRequest(env *Env) {
	p.State = wanted
	if p.HasToken {
		p.onToken(env)
	} else {
		env.Because("TR1", "it asks nobody, and waits for the token to come by")
	}
}

// TR2: keep the token to enter, or else pass it on at once.
func (p *tokenRing) onToken(env *Env) {
	p.HasToken = true
	if p.State == wanted {
		p.State = held
		enter(env)
		env.Because("TR2", "it wants to enter, so it keeps the token")
	} else {
		p.pass(env, "TR2", "it does not want to enter")
	}
}

// TR3: on leaving, pass the token on.
func (p *tokenRing) OnExit(env *Env) {
	p.State = released
	p.pass(env, "TR3", "it has finished")
}

func (p *tokenRing) pass(env *Env, rule, why string) {
	if env.N == 1 {
		env.Because(rule, "it is alone in the ring, so the token stays")
		return
	}
	p.HasToken = false
	env.Send(env.Next(), token{})
	env.Because(rule, "%v, so it passes the token on", why)
}

func (p *tokenRing) OnMessage(env *Env, _ Ref, m Message) {
	if _, ok := m.(token); ok {
		p.onToken(env)
	}
}
