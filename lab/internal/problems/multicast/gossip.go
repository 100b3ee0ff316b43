package multicast

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// Gossip: in each round, everyone talks to a few others at random, and news spreads like an epidemic.
type gossip struct {
	Passive
	Round int     `var:"round" doc:"the round that it is in"`
	Known []Value `var:"known" doc:"the messages that it has, shorter names first, and then in alphabetical order"`
	Older []Value // those that it had when the round began, if it answers pulls
}

type (
	push struct {
		Values []Value `var:"values"`
	}
	// A pull says what its sender has, so that the reply need hold only news.
	pull  push
	reply push
)

func (push) Type() string  { return "push" }
func (pull) Type() string  { return "pull" }
func (reply) Type() string { return "reply" }

const gossipTimer = "gossip"

func (p *gossip) OnStart(env *Env, _ bool) {
	env.SetTimer(gossipTimer, env.Int(process.RoundLengthKey))
}

// GO1: to multicast, deliver the message. It will spread in the rounds to come.
func (p *gossip) OnMulticast(env *Env, v Value) {
	p.learn(env, []Value{v})
	env.Because("GO1", "it alone has %v, until the next round", v)
}

// GO2: in each round, pick fanout peers at random. With only push, that needs something to tell.
func (p *gossip) OnTimer(env *Env, _ string) {
	if p.Round++; p.Round < env.Int("rounds") {
		env.SetTimer(gossipTimer, env.Int(process.RoundLengthKey))
	}
	if env.Word("mode") != "push" {
		p.Older = slices.Clone(p.Known)
	}
	if env.N == 1 || env.Word("mode") == "push" && len(p.Known) == 0 {
		env.Because("GO2", "it has nothing to tell in round %v", p.Round)
		return
	}
	for range env.Int("fanout") {
		env.Toss(env.N - 1)
	}
	env.Because("GO2", "it picks whom to talk to in round %v", p.Round)
}

// GO3: push what one has to each peer, or pull from it, or both.
func (p *gossip) OnCoin(env *Env, side int) {
	peer := Ref(side)
	if peer >= env.Self {
		peer++
	}
	switch env.Word("mode") {
	case "push":
		env.Send(peer, push{slices.Clone(p.Known)})
		env.Because("GO3", "it tells %v all that it has", peer)
	default:
		env.Send(peer, pull{slices.Clone(p.Known)})
		env.Because("GO3", "it asks %v for what it lacks", peer)
	}
}

// GO4: deliver whatever is new.
// GO5: answer a pull with what its sender lacks, of what one had when the round began.
// With push-pull, also take what it has.
func (p *gossip) OnMessage(env *Env, from Ref, m Message) {
	switch m := m.(type) {
	case push:
		p.hear(env, m.Values)
	case reply:
		p.hear(env, m.Values)
	case pull:
		if news := Unknown(p.Older, m.Values); len(news) > 0 {
			env.Send(from, reply{news})
			env.Because("GO5", "%v lacks %v", from, news)
		} else {
			env.Because("GO5", "it began the round with nothing that %v lacks", from)
		}
		if env.Word("mode") == "push-pull" {
			p.hear(env, m.Values)
		}
	}
}

func (p *gossip) hear(env *Env, values []Value) {
	if news := Unknown(values, p.Known); len(news) > 0 {
		p.learn(env, news)
		env.Because("GO4", "it learns %v", news)
	} else {
		env.Because("GO4", "nothing in it is new")
	}
}

func (p *gossip) learn(env *Env, news []Value) {
	for _, v := range news {
		p.Known = WithValue(p.Known, v)
		deliver(env, v)
	}
}
