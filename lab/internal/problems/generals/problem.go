// Package generals is the Byzantine generals problem (section 15.5.3).
package generals

import (
	"coordlab/lab/internal/problems/consensus"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// Problem is for the loyal lieutenants to agree, and to obey a loyal commander.
var Problem = lieutenants.Agreeing(spec.Problem{
	Name: "generals", Title: "Byzantine generals",
	Facts: []spec.Fact{HeardFact(lieutenants)}, Watch: Listen, Untold: Untold,
	Exam: problemExam,
	Searches: []string{
		"processes: 4\nvalue: v\n",
	},
	Picture:    Picture,
	Practice:   practice,
	Algorithms: []*spec.Algorithm{&OralMessages, &signedByzantineAlgorithm},
}, lieutenants.Bound("if the commander is correct, no correct lieutenant decides against its order", commandersOrder))

var lieutenants = consensus.Deciders{Who: "correct lieutenant", Decision: consensus.Decision,
	Test: func(v *View, p Ref) bool { return v.Correct(p) && p != v.Process(CommanderKey) }}

// underOrders is the New of an algorithm that has a commander and lieutenants.
func underOrders[Commander, Lieutenant any](c *Config, self Ref) process.Process {
	if self == c.Process(CommanderKey) {
		return Make[Commander](c, self)
	}
	return Make[Lieutenant](c, self)
}

func decide(env *Env, v Value) { consensus.Decide(env, v) }

func commandersOrder(v *View) (Value, string) {
	commander, order := v.Process(CommanderKey), v.Value(orderKey)
	if !v.Correct(commander) {
		return "", ""
	}
	return order, v.Format("%v is loyal and said %v", commander, order)
}

// Untold refuses a chain that the rules never send. With no commander, everyone commands.
func Untold(c *Config, traitor, to Ref, path Path) *spec.Refusal {
	commander, commanded := c.Keys[CommanderKey].(Ref)
	faults, bounded := c.Keys[process.FaultsKey].(int)
	switch {
	case len(path) == 0 && commanded && to == commander:
		return &spec.Refusal{Problem: c.Format("%v lies only to the commander, to whom it sends nothing", traitor), Fix: "name a lieutenant"}
	case len(path) > 0 && commanded && path[0] != commander:
		return &spec.Refusal{Problem: "this chain does not come from the commander",
			Fix: c.Format("its last id must be %v, for %v", c.IDs[commander], commander)}
	case path.Has(to):
		return &spec.Refusal{Problem: c.Format("%v is never sent this message", to), Fix: "a chain goes only to those who are not in it"}
	case bounded && len(path) > faults+1:
		return &spec.Refusal{Problem: c.Format("this chain belongs to round %v, and the last round is %v", len(path), faults+1),
			Fix: c.Format("shorten it, or set %v: %v", process.FaultsKey, len(path)-1)}
	}
	return nil
}
