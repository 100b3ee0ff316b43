package diagnose

import (
	"context"
	"maps"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/world"
)

// Slips of counting. Results files keep their names, so those do not change.
var (
	omitsSelf    = Cause{"omits-self-messages", "you leave out the messages that a process sends to itself", "They count like any other."}
	countsSelf   = Cause{"counts-self-messages", "you count messages from a process to itself", "Here a multicast goes only to the others."}
	asOne        = Cause{"multicast-as-one", "you count a multicast as one message", "It counts once for each receiver."}
	omitsLost    = Cause{"omits-lost-messages", "you leave out the messages that are lost", "A message counts when it is sent."}
	omitsToDown  = Cause{"omits-messages-to-crashed", "you leave out the messages to processes that are down", "A message counts when it is sent."}
	countsUnsent = Cause{"counts-unsent-messages", "you count messages that a crash or a traitor's silence kept from being sent", ""}
	countsCopies = Cause{"counts-duplicates", "you count the copies that the network makes", "A message counts once, when it is sent."}
	countsApp    = Cause{"counts-application-messages", "you count the application's own messages", "Only the algorithm's messages count."}
	perOperation = Cause{"one-operation", "you count the messages of only one of the script's steps", "The count is for the whole run."}
	tickBefore   = Cause{"start-of-tick", "you stop before the steps of that tick", "The fact is taken at the end of the tick."}
)

func omits(kind string) Cause {
	return Cause{Name: "omits-" + kind, Text: "you leave out the " + kind + " messages"}
}

// counts has messages by type.
type counts map[string]int

// A miscount is a slip, and how far it puts each count out.
type miscount struct {
	Cause
	by counts
}

func (d *Diagnoser) addSlips(ctx context.Context, right *run.Result, options run.Options, names []*check.Name) error {
	done := map[int]bool{}
	for _, name := range names {
		if _, counted := countOf(name); !counted || done[name.At] {
			continue
		}
		done[name.At] = true
		slips, err := miscounts(ctx, right.Scenario, options, name.At)
		if err != nil {
			return err
		}
		for _, slip := range slips {
			d.add(slip.Cause, d.miscounted(names, name.At, slip.by))
		}
	}
	return d.addTickBefore(ctx, right, options, names)
}

// countOf says whether a fact counts the messages sent, and of which type if only one.
func countOf(name *check.Name) (kind string, counted bool) {
	head, kind, _ := strings.Cut(name.Timeless(), ".")
	return kind, head == "messages" || head == "sent"
}

// miscounted gives the facts with the counts at one tick put out.
func (d *Diagnoser) miscounted(names []*check.Name, at int, by counts) []any {
	values := make([]any, len(names))
	for i, name := range names {
		kind, counted := countOf(name)
		switch values[i] = d.right[i].Value; {
		case !counted:
		case name.At != at:
			values[i] = unsettled{}
		default:
			values[i] = by.addTo(values[i], kind)
		}
	}
	return values
}

func (c counts) addTo(value any, kind string) any {
	if total, single := value.(int); single {
		for k, n := range c {
			if kind == "" || k == kind {
				total += n
			}
		}
		return total
	}
	sent, sum := value.(*fact.Map), &fact.Map{}
	for i, k := range sent.Keys {
		sum.Add(k, sent.Values[i].(int)+c[k])
	}
	if n := c[process.AppType]; n > 0 {
		sum.Add(process.AppType, n)
	}
	return sum
}

// A tally follows a run, and keeps how far each slip would put its counts out.
type tally struct {
	*scenario.Scenario
	out    map[Cause]counts
	order  []Cause
	inputs int // that the script gave, and that sent something
}

func (t *tally) note(slip Cause, kind string, n int) {
	if t.out[slip] == nil {
		t.out[slip], t.order = counts{}, append(t.order, slip)
	}
	t.out[slip][kind] += n
}

func (t *tally) counted(from, to process.Ref, m process.Message) bool {
	a := t.Algorithm
	return slices.Contains(a.Messages, m.Type()) && (a.Uncounted == nil || !a.Uncounted(t.Config, from, to))
}

func (t *tally) observe(step *world.Taken) error {
	switch {
	case !step.Kind.OnLink() || step.Cause == 0 || !t.counted(step.Peer, step.Process, step.Message):
	case step.Kind == process.Lose:
		t.note(omitsLost, step.Message.Type(), -1)
	case step.Kind == process.Duplicate:
		t.note(countsCopies, step.Message.Type(), 1)
	case step.Ignored:
		t.note(omitsToDown, step.Message.Type(), -1)
	}
	if step.Kind == process.Invoke && !step.Again && !step.Input.Application && step.Input.Ends == "" {
		t.inputs++
	}
	if len(step.Sends) > 0 {
		t.observeSends(step)
	}
	return nil
}

func (t *tally) observeSends(step *world.Taken) {
	receivers := map[string]process.Set{}
	for _, send := range step.Sends {
		kind := send.Message.Type()
		switch {
		case kind == process.AppType && send.Fate.Left():
			t.note(countsApp, kind, 1)
			continue
		case !t.counted(step.Process, send.To, send.Message):
			continue
		case !send.Fate.Left():
			t.note(countsUnsent, kind, 1)
			continue
		case send.Fate != world.Sent:
			t.note(omitsLost, kind, -1)
		case send.Twice:
			t.note(countsCopies, kind, 1)
		}
		if send.To == step.Process && t.Algorithm.Uncounted == nil { // otherwise a key chooses, and that is the cause
			t.note(omitsSelf, kind, -1)
		}
		t.note(omits(kind), kind, -1)
		set := receivers[kind]
		set.Add(send.To)
		receivers[kind] = set
	}
	for _, kind := range slices.Sorted(maps.Keys(receivers)) {
		set := receivers[kind]
		if set.Len() < 2 {
			continue
		}
		if t.note(asOne, kind, 1-set.Len()); set.Len() == t.Config.N-1 && !set.Has(step.Process) && step.Process != t.Config.Server {
			t.note(countsSelf, kind, 1)
		}
	}
}

// miscounts lists the slips that would change the count of messages at a tick.
func miscounts(ctx context.Context, s *scenario.Scenario, options run.Options, at int) (all []miscount, err error) {
	t := &tally{Scenario: s, out: map[Cause]counts{}}
	if options.Observe = t.observe; at != scenario.Never {
		options.Until = &at
	}
	r, err := run.Run(ctx, s, options)
	if err != nil {
		return nil, err
	}
	for _, slip := range t.order {
		if by := t.out[slip]; by.addTo(r.Messages(), "") != 0 { // to count nothing is no slip
			all = append(all, miscount{slip, by})
		}
	}
	// N for N−1 throughout: a process also answers its own multicast.
	if by := scaled(r.Sent(), r.N, r.N-1); by != nil && t.out[countsSelf] != nil {
		all = append(all, miscount{countsSelf, by})
	}
	if by := scaled(r.Sent(), 1, t.inputs); by != nil {
		all = append(all, miscount{perOperation, by})
	}
	return all, nil
}

// scaled is how far each count is out when it is multiplied by a fraction, or nil unless all stay whole.
func scaled(sent *fact.Map, times, over int) counts {
	by := counts{}
	for i, kind := range sent.Keys {
		n := sent.Values[i].(int)
		if over == 0 || n%over != 0 {
			return nil
		}
		by[kind] = n/over*times - n
	}
	return by
}

// addTickBefore adds the slip of reading at.T as the moment when tick T begins.
func (d *Diagnoser) addTickBefore(ctx context.Context, right *run.Result, options run.Options, names []*check.Name) error {
	earlier := slices.Clone(names)
	for i, name := range names {
		if name.At > 0 {
			before := *name
			before.At--
			earlier[i] = &before
		}
	}
	if slices.Equal(earlier, names) {
		return nil
	}
	facts, err := right.Named(ctx, options, earlier)
	d.add(tickBefore, process.Mapped(facts, func(f fact.Fact) any { return f.Value }))
	return err
}
