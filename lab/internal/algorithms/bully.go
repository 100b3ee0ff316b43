package algorithms

import "coordlab/lab/internal/process"

// The bully: challenge everyone above, and take over if none of them answers.
type bully struct {
	process.Passive
	State   string `var:"state" doc:"IDLE; CALLING, until an answer comes; or WAITING, for a coordinator"`
	Elected Ref    `var:"elected" doc:"whom it has elected"`
	Won     bool   // it has announced itself; kept only for late_election: answer
}

const (
	idle    = "IDLE"
	calling = "CALLING"
	waiting = "WAITING"

	answerTimer      = "answer"
	coordinatorTimer = "coordinator"
)

type (
	election struct {
		Skip Set // the starter's suspects; sent only for skip_suspects: everyone
	}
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
		p.announce(env, "no id is higher than its own")
	case called.Empty():
		p.announce(env, "it suspects every higher id")
	default:
		p.become(env, calling, nobody)
		env.Multicast(called, electionFor(env, suspects))
		env.SetTimer(answerTimer, env.Int("timeout"))
		if called.Equal(higher) {
			env.Because("BU1", "it calls every higher id")
		} else {
			env.Because("BU1", "it calls every higher id but the suspected %v", higher.Intersect(suspects))
		}
	}
}

// BU2: with nobody higher to answer, announce oneself to every lower id.
func (p *bully) announce(env *Env, why string) {
	told := env.Others()
	if env.Word("announce_to") == "lower" {
		told = told.Minus(above(env.Config, env.Self))
	}
	p.become(env, idle, env.Self)
	p.Won = env.Word("late_election") == "answer"
	env.Multicast(told, coordinator{})
	env.Because("BU2", "%v, so it announces itself", why)
}

// BU3: answer an election, and begin one's own unless in one already.
func (p *bully) onElection(env *Env, from Ref, skip Set) {
	env.Send(from, answer{})
	switch {
	case p.State != idle:
		env.Because("BU3", "it answers %v, and is already in an election", from)
	case p.Won:
		env.Because("BU3", "it has already won, so it only answers %v", from)
	default:
		env.Because("BU3", "it outranks %v, so it answers and begins an election", from)
		p.begin(env, skip)
	}
}

// BU4: after the first answer, wait for a coordinator.
func (p *bully) onAnswer(env *Env, from Ref) {
	if p.State != calling {
		env.Because("BU4", "it is not waiting for an answer, so it ignores this one")
		return
	}
	p.become(env, waiting, nobody)
	env.SetTimer(coordinatorTimer, env.Int("coordinator_timeout"))
	env.Because("BU4", "the higher %v is alive, so it waits for a coordinator", from)
}

// BU5: elect whoever announces itself.
func (p *bully) onCoordinator(env *Env, from Ref) {
	p.become(env, idle, from)
	env.Because("BU5", "it accepts %v, which has announced itself", from)
}

// BU6: a recovered process begins an election.
func (p *bully) OnStart(env *Env, recovered bool) {
	if recovered {
		env.Because("BU6", "it has recovered, so it begins an election")
		p.begin(env, nil)
	} else {
		p.become(env, idle, env.Process("coordinator"))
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
	switch m := m.(type) {
	case election:
		p.onElection(env, from, m.Skip)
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
	if elected != p.Elected {
		env.Elected(elected)
	}
	p.State, p.Elected, p.Won = state, elected, false
}

func electionFor(env *Env, suspects Set) election {
	if env.Word("skip_suspects") == "everyone" {
		return election{Skip: suspects}
	}
	return election{}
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
