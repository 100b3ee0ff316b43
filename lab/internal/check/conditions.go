package check

import (
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
)

// Conditions describes the run to an algorithm's assumptions and cost formula.
func (r *Run) Conditions() *process.Conditions {
	s := r.Scenario
	c := &process.Conditions{Config: r.Config, Traitors: r.Traitors, Lost: r.lost, FIFO: s.Network.FIFO,
		Uniform: uniform(s), Hurried: r.Hurried, Finished: r.Finished(),
		Announced: r.announced, Waiting: r.waiting(), Time: r.Time, Silences: r.silences,
		Requests: r.requests, Elections: r.elections}
	beforeStarts := true
	for i, m := range r.moments {
		beforeStarts = beforeStarts && m.step == i+1 && m.is(process.Crash)
		switch {
		case m.is(process.Crash):
			c.Crashed.Add(m.process)
			if beforeStarts {
				c.DownAtOnce.Add(m.process)
			}
		case m.is(process.Recover):
			c.Recovered.Add(m.process)
		case m.is(process.Multicast):
			c.Multicasts++
		}
	}
	return c
}

func uniform(s *scenario.Scenario) bool {
	for _, link := range s.Network.Links {
		if link.Delay != nil {
			return false
		}
	}
	return s.Network.Delay.Min == s.Network.Delay.Max && len(s.Schedule)+len(s.Repeat) == 0
}

// A Breach is an assumption that a run broke.
type Breach struct {
	Assumption, How string
}

// Breaches lists the algorithm's assumptions that the run broke.
func (r *Run) Breaches() []Breach {
	var breaches []Breach
	conditions := r.Conditions()
	for _, a := range r.Scenario.Algorithm.Assumptions {
		if how := a.Broken(conditions); how != "" {
			breaches = append(breaches, Breach{a.Text, how})
		}
	}
	return breaches
}

// Cost gives the textbook's message count for the run, if a formula applies.
func (r *Run) Cost() (process.Cost, bool) {
	if r.Scenario.Algorithm.Cost == nil || !r.Finished() {
		return process.Cost{}, false
	}
	return r.Scenario.Algorithm.Cost(r.Conditions())
}
