package generals

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// The Byzantine generals with signed messages, SM(m): pass on each new order, and see how many there are.
type (
	signingCommander  struct{ Passive }
	signingLieutenant struct {
		Passive
		Round   int           `var:"round" doc:"the round that a lieutenant is in"`
		Orders  []Value       `var:"orders" doc:"the values that it has seen properly signed, shorter ones first, and then in alphabetical order"`
		Fresh   []process.Say // to pass on when the round ends
		Decided bool
	}
)

// SM1: in round 1 the commander signs its value and sends it to every lieutenant.
func (*signingCommander) OnStart(env *Env, _ bool) {
	env.Multicast(env.Others(), Signed{Path: Path{env.Self}, Value: env.Value(orderKey)})
	env.Because("SM1", "the commander signs its order")
}

func (p *signingLieutenant) OnStart(env *Env, _ bool) {
	p.Round = 1
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
}

// SM2: discard a forged or late message, and otherwise note its value.
func (p *signingLieutenant) OnMessage(env *Env, _ Ref, m Message) {
	signed := m.(Signed)
	said := process.Say{Path: signed.Path, Value: signed.Value}
	switch {
	case signed.Forged:
		env.Because("SM2", "a signature on %v is FORGED, so it discards it", said)
	case p.Decided || len(said.Path) < p.Round:
		env.Because("SM2", "round %v is over, so %v comes too late", len(said.Path), said)
	case slices.Contains(p.Orders, said.Value):
		env.Because("SM2", "the signatures are good, but it already has %v", said.Value)
	default:
		p.Orders = WithValue(p.Orders, said.Value)
		if len(said.Path) < LastRound(env.Config) {
			p.Fresh = append(p.Fresh, said)
		}
		env.Because("SM2", "the signatures are good, and %v is new", said.Value)
	}
}

// SM3: when a round ends, sign each message that brought a new value, and send it to those not in it.
func (p *signingLieutenant) OnTimer(env *Env, _ string) {
	if p.Round == LastRound(env.Config) {
		p.decide(env)
		return
	}
	for _, said := range p.Fresh {
		if listeners := outside(env, said.Path); !listeners.Empty() {
			env.Multicast(listeners, Signed{Path: said.Path.Then(env.Self), Value: said.Value})
			env.Because("SM3", "it signs %v and passes it to %v", said, Listed(env, listeners))
		}
	}
	if len(p.Fresh) == 0 {
		env.Because("SM3", "it has nothing new to pass on")
	}
	p.Round, p.Fresh = p.Round+1, nil
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
}

// SM4: after the last round, obey the order if there is exactly one.
func (p *signingLieutenant) decide(env *Env) {
	p.Decided = true
	switch len(p.Orders) {
	case 0:
		decide(env, env.Value("default"))
		env.Because("SM4", "no signed order came, so it takes the default")
	case 1:
		decide(env, p.Orders[0])
		env.Because("SM4", "%v is the only order that it has seen signed", p.Orders[0])
	default:
		decide(env, env.Value("default"))
		env.Because("SM4", "different orders (%v) are signed, so the commander is a traitor: it takes the default", p.Orders)
	}
}
