package detection

import (
	"slices"
	"strings"

	. "coordlab/lab/internal/problems/textbook"
)

// A failure detector: keep saying "I am here", and suspect whoever falls silent.
type heartbeatDetector struct {
	Passive
	Suspects Set `var:"suspects" doc:"those whom it believes to have crashed"`
}

type Heartbeat struct{}

func (Heartbeat) Type() string { return "heartbeat" }

// There is one timer for the next heartbeat, and one for each other process's silence.
const (
	BeatTimer   = "beat"
	watchPrefix = "watch "
)

func watchTimer(env *Env, p Ref) string { return watchPrefix + env.Name(p) }

func (p *heartbeatDetector) OnStart(env *Env, _ bool) {
	p.beat(env)
	p.watchAll(env)
}

func (p *heartbeatDetector) watchAll(env *Env) {
	for other := range env.Others().All() {
		env.SetTimer(watchTimer(env, other), env.Int("timeout"))
	}
}

// HB1: send a heartbeat to all others, every period.
func (p *heartbeatDetector) beat(env *Env) {
	env.Multicast(env.Others(), Heartbeat{})
	env.SetTimer(BeatTimer, env.Int("period"))
	env.Because("HB1", "it says \"I am here\", as it does every period")
}

// HB2: suspect a process that has been silent for the whole timeout.
func (p *heartbeatDetector) onSilence(env *Env, silent Ref) {
	p.Suspects.Add(silent)
	Suspect(env, silent)
	env.Because("HB2", "no heartbeat has come from %v for %v ticks", silent, env.Int("timeout"))
}

// HB3: a heartbeat restarts the wait, and takes back any suspicion.
func (p *heartbeatDetector) OnMessage(env *Env, from Ref, _ Message) {
	env.SetTimer(watchTimer(env, from), env.Int("timeout"))
	if p.Suspects.Has(from) {
		p.Suspects.Remove(from)
		Unsuspect(env, from)
		env.Because("HB3", "%v has spoken, so it takes its suspicion back", from)
	} else {
		env.Because("HB3", "%v is in time, so the wait starts again", from)
	}
}

func (p *heartbeatDetector) OnTimer(env *Env, name string) {
	if watched, ok := strings.CutPrefix(name, watchPrefix); ok {
		p.onSilence(env, Ref(slices.Index(env.Names, watched)))
	} else {
		p.beat(env)
	}
}
