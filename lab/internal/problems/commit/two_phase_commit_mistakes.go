package commit

import . "coordlab/lab/internal/problems/textbook"

var twoPhaseCommitMistakes = []Mistake{
	{Name: "commits-on-timeout", Rule: "TP5", Text: "the coordinator takes a missing vote for a yes, and commits unless it has heard a no",
		New: WithServer[hopefulCoordinator, participant]},
	{Name: "aborts-when-uncertain", Rule: "TP6", Text: "a participant that has voted yes aborts when it times out",
		New: WithServer[coordinator, impatientParticipant]},
	{Name: "forgets-vote", Rule: "TP8", Text: "a participant does not save its vote, so after a crash it believes that it may abort",
		New: WithServer[coordinator, forgetfulParticipant]},
}

type hopefulCoordinator struct{ coordinator }

func (c *hopefulCoordinator) OnTimer(env *Env, name string) {
	if c.Willing.Len()+c.Awaiting.Len() < env.N {
		c.coordinator.OnTimer(env, name)
		return
	}
	env.Because("TP5", "no vote came from %v, but it has heard no objection", Listed(env, c.Awaiting))
	c.announce(env, commit, env.Everyone())
}

type impatientParticipant struct{ participant }

func (p *impatientParticipant) OnTimer(env *Env, _ string) {
	p.decide(env, abort)
	env.Because("TP6", "it has waited long enough, so it aborts")
}

type forgetfulParticipant struct{ participant }

func (p *forgetfulParticipant) OnStart(env *Env, recovered bool) {
	if !recovered || p.Decision != "" {
		p.participant.OnStart(env, recovered)
		return
	}
	p.decide(env, abort)
	env.Because("TP8", "it finds no record of any vote, so it aborts")
}
