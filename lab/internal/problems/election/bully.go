package election

import . "coordlab/lab/internal/problems/textbook"

// The bully: challenge everyone above, and take over if none of them answers.
type bully struct {
	Passive
	State   string `var:"state" doc:"IDLE; CALLING, until an answer comes; or WAITING, for a coordinator"`
	Elected Ref    `var:"elected" doc:"whom it has elected"`
}

const (
	idle    = "IDLE"
	calling = "CALLING"
	waiting = "WAITING"

	answerTimer      = "answer"
	coordinatorTimer = "coordinator"
)

type (
	election    struct{}
	answer      struct{}
	coordinator struct{}
)

func (election) Type() string    { return "election" }
func (answer) Type() string      { return "answer" }
func (coordinator) Type() string { return "coordinator" }

func (p *bully) OnElect(env *Env, suspects Set) {
	if p.State != idle {
		env.Because("BU1", "it is already in an election, so it does nothing")
		return
	}
	p.begin(env, suspects)
}

// BU1: to begin an election, send election to every higher id that is not suspected.
func (p *bully) begin(env *Env, suspects Set) {
	higher := above(env.Config, env.Self)
	called := higher.Minus(suspects)
	switch {
	case higher.Empty():
		p.announce(env, "no id is higher")
	case called.Empty():
		p.announce(env, "it suspects every higher id")
	default:
		p.become(env, calling, Nobody)
		env.Multicast(called, election{})
		env.SetTimer(answerTimer, env.Int("timeout"))
		if called.Equal(higher) {
			env.Because("BU1", "it calls every higher id")
		} else {
			env.Because("BU1", "it calls every higher id but %v", Listed(env, higher.Minus(called)))
		}
	}
}

// BU2: with nobody higher to answer, announce oneself to every lower id.
func (p *bully) announce(env *Env, why string) {
	p.become(env, idle, env.Self)
	env.Multicast(below(env), coordinator{})
	env.Because("BU2", "%v, so it takes over", why)
}

// BU3: answer an election, and begin one's own unless in one already.
func (p *bully) onElection(env *Env, from Ref) {
	env.Send(from, answer{})
	if p.State != idle {
		env.Because("BU3", "it answers %v, and is already in an election", from)
		return
	}
	env.Because("BU3", "it answers %v, and begins its own election", from)
	p.begin(env, nil)
}

// BU4: after the first answer, wait for a coordinator.
func (p *bully) onAnswer(env *Env, from Ref) {
	if p.State != calling {
		env.Because("BU4", "it awaits no answer, so it ignores this")
		return
	}
	p.become(env, waiting, Nobody)
	env.SetTimer(coordinatorTimer, env.Int("coordinator_timeout"))
	env.Because("BU4", "%v is alive, so it waits for a coordinator", from)
}

// BU5: elect whoever announces itself.
func (p *bully) onCoordinator(env *Env, from Ref) {
	p.become(env, idle, from)
	env.Because("BU5", "it accepts %v, which has announced itself", from)
}

// BU6: a recovered process begins an election. Any other starts with the first coordinator.
func (p *bully) OnStart(env *Env, recovered bool) {
	if recovered {
		env.Because("BU6", "it has recovered, so it begins an election")
		p.begin(env, nil)
	} else if first := env.Process("coordinator"); first != Nobody {
		p.become(env, idle, first)
		env.Because("BU6", "the scenario makes %v the first coordinator", first)
	}
}

func (p *bully) OnTimer(env *Env, name string) {
	p.State = idle
	if name == answerTimer {
		p.announce(env, "no answer came in time")
	} else {
		env.Because("BU4", "no coordinator came in time, so it begins again")
		p.begin(env, nil)
	}
}

func (p *bully) OnMessage(env *Env, from Ref, m Message) {
	switch m.(type) {
	case election:
		p.onElection(env, from)
	case answer:
		p.onAnswer(env, from)
	case coordinator:
		p.onCoordinator(env, from)
	}
}

// become moves to a new state, and stops the timer of the old one.
func (p *bully) become(env *Env, state string, elected Ref) {
	switch p.State {
	case calling:
		env.CancelTimer(answerTimer)
	case waiting:
		env.CancelTimer(coordinatorTimer)
	}
	if elected != Nobody || p.Elected != Nobody {
		setElected(env, elected)
	}
	p.State, p.Elected = state, elected
}

// above returns the processes whose ids are higher than p's.
func above(c *Config, p Ref) Set {
	var higher Set
	for q := range Ref(c.N) {
		if c.IDs[q] > c.IDs[p] {
			higher.Add(q)
		}
	}
	return higher
}

// below returns the processes whose ids are lower than this one's.
func below(env *Env) Set { return env.Others().Minus(above(env.Config, env.Self)) }
