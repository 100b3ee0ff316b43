// Package multicast is reliable and ordered multicast to one group (section 15.4).
package multicast

import (
	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// Problem is to deliver each member's messages to all of them.
var Problem = spec.Problem{
	Name: "multicast", Title: "multicast",
	Inputs:     []*process.Input{Multicast},
	Outputs:    []*process.Output{Delivery},
	Recorder:   world.Recorder{NewRecord: func() any { return &Record{} }},
	Properties: []*spec.Property{deliveryIntegrity, &validity, &deliveryAgreement, fifoOrder, causalOrder, totalOrder},
	Liveness:   &validity,
	Facts: []spec.Fact{
		{Name: "multicasts", Type: WholeNumber, Doc: "how many multicasts were made", Value: func(r *Run) any { return multicasts(r) }},
		{Name: "delivered", Type: fact.Of(fact.ByProcess, fact.List, fact.Text),
			Doc: "what each process delivered, in order, even if it later crashed", Value: func(r *Run) any {
				return r.ByProcess(r.Everyone(), func(p Ref) any { return Texts(RecordOf(r.Records[p]).Delivered) })
			}},
	},
	Watch: watchStamps,
	Sweep: []string{"time"},
	Exam:  problemExam,
	Searches: []string{
		"processes: 3\nscript:\n  - {multicast: p1}\n  - {multicast: p2}\n",
		"processes: 2\nscript:\n  - {multicast: p1}\n  - {multicast: p1}\n  - {multicast: p2}\n",
	},
	Picture:  picture,
	Practice: practice,
	Algorithms: []*spec.Algorithm{&basicMulticastAlgorithm, &reliableMulticastAlgorithm, &nackMulticastAlgorithm,
		&fifoMulticastAlgorithm, &causalMulticastAlgorithm, &sequencerMulticastAlgorithm, &isisMulticastAlgorithm, &gossipAlgorithm},
}

// A Record is what a process has multicast and delivered.
type Record struct {
	Multicasts []Made
	Delivered  []Value
}

// Made is a message that a process gave to the group.
type Made struct {
	Label Value
	After int // how many it had delivered by then
}

// Crash keeps it all: what was delivered stays so.
func (*Record) Crash() {}

// RecordOf returns this problem's part of a record.
func RecordOf(r *process.Record) *Record { return r.Own.(*Record) }

// Multicast gives the group a message.
var Multicast = &process.Input{
	Guesses: []string{"broadcast", "sender", "message"},
	Name:    "multicast", Doc: "who multicasts", Guide: "The application gives the group a value.",
	Fields: []process.Key{{Name: "value", Shape: process.ValueKey, Doc: "the message's label", Label: "m",
		Default: func(*Config) any { return Value("") }}},
	Handle: func(p process.Process, env *Env, args Args) {
		p.(interface{ OnMulticast(*Env, Value) }).OnMulticast(env, args.Value(0))
	},
	Note: func(r *process.Record, args Args) {
		own := RecordOf(r)
		own.Multicasts = append(own.Multicasts, Made{args.Value(0), len(own.Delivered)})
	},
	Words: process.Saying("multicasts %v"),
}

// Delivery hands a message to the application.
var Delivery = &process.Output{
	Name: "deliver", Fields: []process.Key{{Name: "value", Shape: process.ValueKey}},
	Guide: "hand a multicast value to the application", Words: process.Saying("DELIVERS %v"), Everywhere: true,
	Note: func(r *process.Record, args Args) (bool, error) {
		RecordOf(r).Delivered = append(RecordOf(r).Delivered, args.Value(0))
		return true, nil
	},
}

func deliver(env *Env, label Value) { env.Output(Delivery, label) }

func multicasts(r *Run) int { return Times(r, Multicast) }
