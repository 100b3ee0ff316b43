package check

import (
	"slices"

	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// A Verdict is what a run showed about one property.
type Verdict struct {
	*spec.Property
	Result   string // fact.Holds, Violated or Unknown
	Evidence *spec.Evidence
	Reason   string // why it holds or is unknown, if its audit says
}

// Verdicts judges each of the scenario's properties, once the run has ended.
func (r *Run) Verdicts() []Verdict {
	if r.verdicts == nil {
		r.verdicts = process.Mapped(Properties(r.Scenario), r.judge)
	}
	return r.verdicts
}

func (r *Run) judge(p *spec.Property) Verdict {
	var evidence *spec.Evidence
	if i := slices.IndexFunc(r.safety, func(w *watched) bool { return w.Property == p }); i >= 0 {
		evidence = r.safety[i].broken
	} else if p.Audit != nil {
		evidence = p.Audit(&r.Run)
	}
	unknown, holds := Verdict{Property: p, Result: fact.Unknown}, Verdict{Property: p, Result: fact.Holds}
	switch {
	case evidence == nil:
	case evidence.Result == fact.Unknown:
		unknown.Reason = evidence.Text
		return unknown
	case evidence.Result == fact.Holds:
		holds.Reason, evidence = evidence.Text, nil
	default:
		return Verdict{Property: p, Result: fact.Violated, Evidence: evidence}
	}
	if !r.Finished() && (r.Ending == spec.Failed || p.Settled == nil || !p.Settled(&r.Run)) {
		return unknown
	}
	if p.Unmet != nil {
		evidence = p.Unmet(&r.View)
	}
	switch {
	case evidence == nil:
		return holds
	case r.Ending == spec.Until && p.TooSoon != nil && p.TooSoon(&r.Run):
		return unknown
	case p.Explain != nil:
		evidence.Text += p.Explain(&r.Run)
	}
	return Verdict{Property: p, Result: fact.Violated, Evidence: evidence}
}

// A Breach is an assumption that a run broke.
type Breach struct {
	Assumption, How string
}

// Breaches lists the algorithm's assumptions that the run broke.
func (r *Run) Breaches() []Breach {
	var breaches []Breach
	for _, a := range r.Algorithm.Assumptions {
		if how := a.Broken(&r.Run); how != "" {
			breaches = append(breaches, Breach{a.Text, how})
		}
	}
	return breaches
}

// Cost gives the textbook's message count for the run, if a formula applies.
func (r *Run) Cost() (spec.Cost, bool) {
	if r.Algorithm.Cost == nil || !r.Finished() {
		return spec.Cost{}, false
	}
	return r.Algorithm.Cost(&r.Run)
}
