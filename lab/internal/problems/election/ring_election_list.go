package election

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

// The ring election with "method: list": collect every live id, and let the starter pick.
type listElection struct {
	Passive
	Elected Ref `var:"elected" doc:"whom it has elected"`
}

// Both messages carry the starter's suspects, which stands in for finding a neighbour dead.
type (
	roll struct {
		IDs  []int `var:"ids"` // the starter's first
		Skip Set
	}
	rollResult struct {
		ID      int `var:"id"`
		Starter Ref
		Skip    Set
	}
)

func (roll) Type() string       { return "election" }
func (rollResult) Type() string { return "elected" }

// RL1: to begin, send a list that holds one's own id.
func (p *listElection) OnElect(env *Env, suspects Set) {
	env.Because("RL1", "it begins a list with its own id, %v", env.ID())
	sendPast(env, "RL1", suspects, roll{[]int{env.ID()}, suspects})
}

// RL2: add one's id and pass the list on. The starter picks the largest instead.
func (p *listElection) onRoll(env *Env, m roll) {
	if m.IDs[0] != env.ID() {
		env.Because("RL2", "it adds its own id, %v, to the list", env.ID())
		sendPast(env, "RL2", m.Skip, roll{append(slices.Clip(m.IDs), env.ID()), m.Skip})
		return
	}
	largest := slices.Max(m.IDs)
	env.Because("RL3", "its list is back, and the largest id in it is %v", largest)
	p.accept(env, rollResult{largest, env.Self, m.Skip})
}

// RL3: the result goes round once, from the starter.
func (p *listElection) onResult(env *Env, m rollResult) {
	if m.Starter == env.Self {
		env.Because("RL3", "its announcement is back, so everyone knows")
		return
	}
	env.Because("RL3", "it records that %v has won, and passes the news on", m.ID)
	p.accept(env, m)
}

func (p *listElection) accept(env *Env, m rollResult) {
	p.Elected = env.WithID(m.ID)
	setElected(env, p.Elected)
	sendPast(env, "RL3", m.Skip, m)
}

// sendPast sends a message to the next process that is not suspected.
func sendPast(env *Env, rule string, suspects Set, m Message) {
	next := env.Next()
	for ; next != env.Self && suspects.Has(next); next = (next + 1) % Ref(env.N) {
		env.Because(rule, "it skips %v, which is taken for dead", next)
	}
	env.Send(next, m)
}

// cannotSkip is how the other methods say that suspects make no difference to them.
func cannotSkip(env *Env, rule string, suspects Set) {
	if !suspects.Empty() {
		env.Because(rule, "it cannot skip %v: that needs \"method: list\"", Listed(env, suspects))
	}
}

func (p *listElection) OnMessage(env *Env, _ Ref, m Message) {
	switch m := m.(type) {
	case roll:
		p.onRoll(env, m)
	case rollResult:
		p.onResult(env, m)
	}
}
