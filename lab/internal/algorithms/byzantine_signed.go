package algorithms

import (
	"slices"

	"coordlab/lab/internal/process"
)

// The Byzantine generals with signed messages, SM(m): pass on each new order, and see how many there are.
type (
	signingCommander  struct{ process.Passive }
	signingLieutenant struct {
		process.Passive
		Round   int           `var:"round" doc:"the round that a lieutenant is in"`
		Orders  []Value       `var:"orders" doc:"the values that it has seen properly signed, shorter ones first, and then in alphabetical order"`
		Fresh   []process.Say // to pass on when the round ends
		Decided bool
	}
)

// SM1: in round 1 the commander signs its value and sends it to every lieutenant.
func (*signingCommander) OnStart(env *Env, _ bool) {
	env.Multicast(env.Others(), process.Signed{Path: Path{env.Self}, Value: env.Value(process.OrderKey)})
	env.Because("SM1", "the commander signs its order")
}

func (p *signingLieutenant) OnStart(env *Env, _ bool) {
	p.Round = 1
	env.SetTimer(process.RoundTimer, env.Int(process.RoundLengthKey))
}

// SM2: discard a forged or late message, and otherwise note its value.
func (p *signingLieutenant) OnMessage(env *Env, _ Ref, m Message) {
	signed := m.(process.Signed)
	said := process.Say{Path: signed.Path, Value: signed.Value}
	switch {
	case signed.Forged:
		env.Because("SM2", "a signature on %v is FORGED, so it discards it", said)
	case p.Decided || len(said.Path) < p.Round:
		env.Because("SM2", "round %v is over, so %v comes too late", len(said.Path), said)
	case slices.Contains(p.Orders, said.Value):
		env.Because("SM2", "the signatures are good, but it already has %v", said.Value)
	default:
		p.Orders = withValue(p.Orders, said.Value)
		if len(said.Path) < lastRound(env.Config) {
			p.Fresh = append(p.Fresh, said)
		}
		env.Because("SM2", "the signatures are good, and %v is new", said.Value)
	}
}

// SM3: when a round ends, sign each message that brought a new value, and send it to those not in it.
func (p *signingLieutenant) OnTimer(env *Env, _ string) {
	if p.Round == lastRound(env.Config) {
		p.decide(env)
		return
	}
	for _, said := range p.Fresh {
		if listeners := outside(env, said.Path); !listeners.Empty() {
			env.Multicast(listeners, process.Signed{Path: said.Path.Then(env.Self), Value: said.Value})
			env.Because("SM3", "it signs %v and passes it to %v", said, listed(env, listeners))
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
		env.Decide(env.Value("default"))
		env.Because("SM4", "no signed order came, so it takes the default")
	case 1:
		env.Decide(p.Orders[0])
		env.Because("SM4", "%v is the only order that it has seen signed", p.Orders[0])
	default:
		env.Decide(env.Value("default"))
		env.Because("SM4", "different orders (%v) are signed, so the commander is a traitor: it takes the default", p.Orders)
	}
}

func signedCost(r *Conditions) (process.Cost, bool) {
	cost := exactly((r.N-1)*(r.N-1), "with a loyal commander, (N−1)²")
	if lastRound(r.Config) == 1 {
		cost = exactly(r.N-1, "N−1")
	}
	cost.AtMost = r.Silences > 0
	return cost, undisturbed(r) && !r.Traitors.Has(r.Process(process.CommanderKey)) && roundsAreLongEnough.Broken(r) == ""
}

var signedByzantineAlgorithm = process.Algorithm{
	Name:    "byzantine-signed",
	Title:   "Byzantine generals, signed messages",
	Problem: process.Generals,
	Summary: "Everyone signs what it passes on, so a traitor that changes a loyal general's words is found " +
		"out. Any number of generals can then survive f traitors in f + 1 rounds. Traitors can sign for one " +
		"another, and can change or keep back any message that the rules make them send.",
	Rules: []process.Rule{
		{ID: "SM1", Text: "In round 1 the commander signs its value and sends it to every lieutenant."},
		{ID: "SM2", Text: "A lieutenant discards a message that is forged, or has fewer signatures than the " +
			"number of the round. Otherwise it adds the value to its set of orders."},
		{ID: "SM3", Text: "When each of the first f rounds ends, it takes the first message that brought each " +
			"new value in that round, adds its signature, and sends it to those who have not signed it."},
		{ID: "SM4", Text: "After round f + 1 it decides the order in its set if there is exactly one, and otherwise the default."},
	},
	Messages: []string{"say"},
	Keys:     generalsKeys,
	Costs:    []string{"f + 1 rounds", "(N−1)² messages with a loyal commander, whatever f ≥ 1 is"},
	New: func(c *Config, self Ref) process.Process {
		if self == c.Process(process.CommanderKey) {
			return &signingCommander{}
		}
		return &signingLieutenant{}
	},
	Examples:    []process.Process{&signingCommander{}, &signingLieutenant{}},
	Assumptions: []Assumption{atMostFaults("at most f generals lie or crash"), roundsAreLongEnough, noLoss},
	Cost:        signedCost,
	Timers:      true,
	Rounds:      true,
	Traitors:    true,
	// A traitorous commander can give each lieutenant an order of its own to pass on.
	Size:  func(c *Config) int { return min(c.N*c.N*c.N, maxMessages) },
	Check: refuseMoreFaultsThanGenerals,
}
