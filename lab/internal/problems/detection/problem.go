// Package detection is failure detection (section 15.1.1).
package detection

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// Problem is to suspect the processes that have crashed, and only those.
var Problem = spec.Problem{
	Name: "detection", Title: "failure detection",
	Outputs:    []*process.Output{Suspicion, Retraction},
	Recorder:   world.Recorder{NewRecord: func() any { return &Record{} }},
	Properties: []*spec.Property{&accuracy, &completeness},
	Liveness:   &completeness,
	Facts:      []spec.Fact{suspectsFact, FalseSuspicions, detectionTimeFact},
	Sweep:      []string{FalseSuspicions.Name, detectionTimeFact.Name},
	Exam:       problemExam,
	Open:       open,
	Picture:    picture,
	Practice:   practice,
	Algorithms: []*spec.Algorithm{&heartbeatAlgorithm, &adaptiveHeartbeatAlgorithm},
}

// open offers a program's own detector a period and a timeout, which it need not use.
func open(bare *spec.Algorithm) {
	bare.Keys = []process.Key{
		PositiveKey(PeriodKey.Name, "the ticks from one heartbeat or probe to the next", "2", func(*Config) int { return 2 }),
		PositiveKey("timeout", "the ticks of silence that raise suspicion", "period + the longest delay", LongestSilence),
	}
}

// A Record is whom a process suspects. The record of another problem may embed it.
type Record struct{ Suspects Set }

func (r *Record) suspects() *Set { return &r.Suspects }

// Suspects returns the set that a record keeps.
func Suspects(r *process.Record) *Set { return r.Own.(interface{ suspects() *Set }).suspects() }

var suspectField = []process.Key{{Name: "process", Shape: process.ProcessKey}}

var (
	Suspicion = &process.Output{
		Name: "suspect", Fields: suspectField, Guide: "report that a process seems to have crashed",
		Words: process.Saying("SUSPECTS %v"), Everywhere: true,
		Note: func(r *process.Record, args Args) (bool, error) {
			news := !Suspects(r).Has(args.Process(0))
			Suspects(r).Add(args.Process(0))
			return news, nil
		},
	}
	Retraction = &process.Output{
		Name: "unsuspect", Fields: suspectField, Guide: "take a suspicion back",
		Words: process.Saying("no longer suspects %v"), Everywhere: true,
		Note: func(r *process.Record, args Args) (bool, error) {
			news := Suspects(r).Has(args.Process(0))
			Suspects(r).Remove(args.Process(0))
			return news, nil
		},
	}
)

// Suspect reports that p seems to have crashed.
func Suspect(env *Env, p Ref) { env.Output(Suspicion, p) }

// Unsuspect takes a suspicion back.
func Unsuspect(env *Env, p Ref) { env.Output(Retraction, p) }
