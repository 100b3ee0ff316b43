package election

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// A variedBully also follows the keys skip_suspects, announce_to and late_election. It lets the
// book's rules take each step, and then changes what they send.
type variedBully struct {
	bully
	Settled bool // an announcement ended its last election; kept only for late_election: answer
}

// A variedElection is an election message that says more than the book's.
type variedElection struct {
	Skip  Set  // the starter's suspects; sent only for skip_suspects: everyone
	Retry bool // the caller waited in vain, so it is not late; sent only for late_election: answer
}

func (variedElection) Type() string { return election{}.Type() }

func isElection(m Message) bool { return m.Type() == election{}.Type() }

func onlyAnswersLate(c *Config) bool { return c.Word("late_election") == "answer" }

func (p *variedBully) OnStart(env *Env, recovered bool) {
	if p.bully.OnStart(env, recovered); recovered {
		p.vary(env, variedElection{})
	}
}

func (p *variedBully) OnElect(env *Env, suspects Set) {
	if p.State != idle {
		p.bully.OnElect(env, suspects)
		return
	}
	p.begin(env, suspects)
}

func (p *variedBully) OnTimer(env *Env, name string) {
	p.bully.OnTimer(env, name)
	p.vary(env, variedElection{Retry: onlyAnswersLate(env.Config)})
}

func (p *variedBully) OnMessage(env *Env, from Ref, m Message) {
	call, _ := m.(variedElection)
	switch {
	case m == Message(coordinator{}):
		p.onCoordinator(env, from)
		p.Settled = onlyAnswersLate(env.Config)
	case !isElection(m):
		p.onAnswer(env, from)
	case p.State != idle:
		p.onElection(env, from)
	case p.Settled && !call.Retry:
		env.Send(from, answer{})
		env.Because("BU3", "the election is over, won by %v, so it only answers", p.Elected)
	default:
		env.Send(from, answer{})
		env.Because("BU3", "it answers %v, and begins its own election", from)
		p.begin(env, call.Skip)
	}
}

func (p *variedBully) begin(env *Env, suspects Set) {
	p.bully.begin(env, suspects)
	if env.Word("skip_suspects") != "everyone" {
		suspects = nil
	}
	p.vary(env, variedElection{Skip: suspects})
}

// vary follows a step that has either announced or called an election.
func (p *variedBully) vary(env *Env, call variedElection) {
	announced := p.State == idle
	p.Settled = announced && onlyAnswersLate(env.Config)
	if announced && env.Word("announce_to") == "all" {
		unsend[coordinator](env)
		env.Multicast(env.Others(), coordinator{})
	}
	for i, send := range env.Effects.Sends {
		if (call.Retry || !call.Skip.Empty()) && isElection(send.Message) {
			env.Effects.Sends[i].Message = call
		}
	}
}

func (p *variedBully) become(env *Env, state string, elected Ref) {
	p.bully.become(env, state, elected)
	p.Settled = false
}

// unsend takes back this step's messages of one kind.
func unsend[M Message](env *Env) {
	env.Effects.Sends = slices.DeleteFunc(env.Effects.Sends, func(send process.Outgoing) bool {
		_, is := send.Message.(M)
		return is
	})
}
