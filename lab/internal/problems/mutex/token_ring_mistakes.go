package mutex

import . "coordlab/lab/internal/problems/textbook"

var tokenRingMistakes = []Mistake{
	Mistaken[tokenHoarder]("keeps-idle-token", "TR2", "it keeps the token until it has used it, even if it does not want to enter"),
	Mistaken[earlyPasser]("passes-on-entering", "TR2", "it passes the token on as soon as it has entered"),
	Mistaken[tokenCopier]("keeps-a-copy", "TR3", "on leaving it passes the token on, but still counts itself as having it"),
}

type tokenHoarder struct{ tokenRing }

func (p *tokenHoarder) OnMessage(env *Env, from Ref, m Message) {
	if m == Message(token{}) && p.State != wanted {
		p.HasToken = true
		env.Because("TR2", "it is its turn, so it keeps the token until it needs it")
		return
	}
	p.tokenRing.OnMessage(env, from, m)
}

type earlyPasser struct{ tokenRing }

func (p *earlyPasser) OnMessage(env *Env, from Ref, m Message) {
	if m != Message(token{}) || p.State == released {
		p.tokenRing.OnMessage(env, from, m)
		return
	}
	if p.HasToken = true; p.State == wanted {
		p.State = held
		enter(env)
	}
	p.pass(env, "TR2", "the token has let it in")
}

func (p *earlyPasser) OnExit(env *Env) {
	p.State = released
	env.Because("TR3", "it has finished")
}

type tokenCopier struct{ tokenRing }

func (p *tokenCopier) OnExit(env *Env) {
	p.tokenRing.OnExit(env)
	p.HasToken = true
}
