package election

import (
	"coordlab/lab/internal/problems/detection"
	. "coordlab/lab/internal/problems/textbook"
)

var heartbeatBullyMistakes = []Mistake{
	Mistaken[impatientFollower]("wait-never-restarts", "BH2", "it counts suspect_after from the election, and its coordinator's heartbeats do not restart the wait"),
	Mistaken[heartbeatIgnorer]("heartbeat-elects-nobody", "BH3", "only a coordinator message changes whom it has elected, never a heartbeat"),
	Mistaken[smugCoordinator]("answers-only", "BH4", "a coordinator answers an election, but does not announce itself again"),
}

var heartbeat Message = detection.Heartbeat{}

type impatientFollower struct{ watchfulBully }

func (p *impatientFollower) OnMessage(env *Env, from Ref, m Message) {
	if m == heartbeat && from == p.Elected {
		env.Because("BH2", "its coordinator is alive")
		return
	}
	p.watchfulBully.OnMessage(env, from, m)
}

type heartbeatIgnorer struct{ watchfulBully }

func (p *heartbeatIgnorer) OnMessage(env *Env, from Ref, m Message) {
	if m != heartbeat || from == p.Elected {
		p.watchfulBully.OnMessage(env, from, m)
		return
	}
	p.trust(env, from)
	env.Because("BH3", "%v is not its coordinator, so it ignores this", from)
}

type smugCoordinator struct{ watchfulBully }

func (p *smugCoordinator) OnMessage(env *Env, from Ref, m Message) {
	if !isElection(m) || p.Elected != env.Self {
		p.watchfulBully.OnMessage(env, from, m)
		return
	}
	env.Send(from, answer{})
	env.Because("BH4", "it is the coordinator already, so it answers %v", from)
}
