// Package trace tells a run in words. Text, JSON and pictures all draw on it.
package trace

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// A Step is one step with its words. Its strings may be kept; the rest is good until the next step.
type Step struct {
	*world.Taken
	Heading string     // such as "Tick 3", "Round 2" or "Decision"
	Event   string     // such as "gets request(41) from p1"
	Remark  string     // the lab's own word on the event, such as that its process is down
	Labels  []string   // of the Sends
	Acts    []spec.Act // other than timers
	Timers  []string   // such as "timer answer set for tick 4"
	State   []Variable
	// Calls is the step as it was taken on one machine, where Taken has lost its calls and returns.
	Calls *world.Taken
}

// Quiet says whether the step is a first start that shows nothing but a first state and timers.
func (s *Step) Quiet() bool {
	return s.Kind == process.Start && len(s.Sends)+len(s.Acts)+len(s.Reasons) == 0
}

// SeenBy says whether p knows of the step.
func (s *Step) SeenBy(p process.Ref) bool { return s.Process == p && !s.Ignored }

// narrator keeps what it takes to tell the next step.
type narrator struct {
	*process.Config
	s        *scenario.Scenario
	step     Step
	states   [][]Variable // by Ref
	rounds   []int        // by Ref: round timers that have fired
	round    int
	decided  bool // the last round is over
	tick     int
	onlooker func(t *world.Taken) []spec.Act
	vars     []inspect.Var
	buffer   []byte
}

// ErrEnough lets a listener stop Tell, which then gives no error.
var ErrEnough = errors.New("the listener has heard enough")

// Tell runs a scenario and gives each step to listen.
func Tell(ctx context.Context, s *scenario.Scenario, options run.Options, listen func(*Step) error) error {
	n := &narrator{Config: s.Config, s: s, tick: -1,
		states: make([][]Variable, len(s.Config.Names)), rounds: make([]int, len(s.Config.Names))}
	if s.Algorithm.Onlooker != nil {
		n.onlooker = s.Algorithm.Onlooker(s.Config)
	}
	options.Observe = func(t *world.Taken) error {
		step := &n.step
		*step = Step{Taken: t, Heading: step.Heading, Labels: step.Labels[:0], Acts: step.Acts[:0],
			Timers: step.Timers[:0]}
		n.head(step)
		step.Event = n.event(&t.Choice)
		step.Remark = n.remark(t)
		n.label(step)
		n.act(step)
		n.compare(step)
		return listen(step)
	}
	if _, err := run.Run(ctx, s, options); !errors.Is(err, ErrEnough) {
		return err
	}
	return nil
}

func (n *narrator) head(step *Step) {
	switch {
	case step.Looping:
		step.Heading, n.tick = "Repeated for ever", -1
	case n.s.Planned():
		step.Heading = "Events"
	case n.s.Algorithm.Rounds:
		n.headRound(step)
	case step.Scheduled:
		step.Heading, n.tick = "Schedule (tick 0)", -1
	case step.Tick != n.tick:
		step.Heading, n.tick = "Tick "+strconv.Itoa(step.Tick), step.Tick
	}
}

// headRound begins a new heading when the first process goes on to the next round, or decides.
// What comes later than the decision goes by its tick.
func (n *narrator) headRound(step *Step) {
	if step.Kind == process.Timeout && step.Timer == process.RoundTimer {
		n.rounds[step.Process]++
	} else if step.Kind == process.Recover {
		n.rounds[step.Process] = 0
	}
	if n.rounds[step.Process] < n.round {
		if n.decided && step.Tick > n.tick {
			step.Heading, n.tick = "Tick "+strconv.Itoa(step.Tick), step.Tick
		}
		return
	}
	n.round, n.tick = n.rounds[step.Process]+1, step.Tick
	step.Heading = "Round " + strconv.Itoa(n.round)
	if n.decided = step.Kind == process.Timeout && slices.ContainsFunc(step.Actions, decides); n.decided {
		step.Heading = "Decision"
	}
	if !step.Scheduled {
		step.Heading += " (tick " + strconv.Itoa(step.Tick) + ")"
	}
}

func decides(a process.Action) bool { return a.Verb == process.DoOutput && a.Output.Decides }

// Event says what happens to a process in a step.
func Event(c *process.Config, choice *world.Choice) string {
	switch choice.Kind {
	case process.Invoke:
		return choice.Input.Words(c, choice.Args)
	case process.Deliver:
		return string(appendArrival(nil, "gets ", c, choice))
	case process.Lose:
		return string(appendArrival(nil, "never gets ", c, choice))
	case process.Duplicate:
		return string(appendArrival(nil, "will get a copy of ", c, choice))
	case process.Coin:
		return c.Format("sees its coin land on %v", choice.Side)
	case process.Timeout:
		if choice.Timer == process.RoundTimer {
			return "ends the round"
		}
		return "timer " + choice.Timer + " fires"
	case process.Crash:
		return "CRASHES"
	case process.Recover:
		return "RECOVERS"
	}
	return "starts"
}

func appendArrival(b []byte, verb string, c *process.Config, choice *world.Choice) []byte {
	b = inspect.AppendLabel(append(b, verb...), c, choice.Message)
	if choice.Peer == choice.Process {
		return append(b, " from itself"...)
	}
	return append(append(b, " from "...), c.Names[choice.Peer]...)
}

// event is Event, but makes no garbage for the commonest kind of step.
func (n *narrator) event(choice *world.Choice) string {
	if choice.Kind == process.Timeout && choice.Timer == process.RoundTimer && n.s.Algorithm.Rounds {
		// The step stands under the next round's heading, so it has to say which one ends.
		return "ends round " + strconv.Itoa(n.rounds[choice.Process])
	}
	if choice.Kind != process.Deliver {
		return Event(n.Config, choice)
	}
	n.buffer = appendArrival(n.buffer[:0], "gets ", n.Config, choice)
	return string(n.buffer)
}

func (n *narrator) remark(t *world.Taken) string {
	switch {
	case t.Kind == process.Lose:
		return "LOST by the network"
	case t.Kind == process.Duplicate:
		return "DUPLICATED by the network"
	case t.Ignored && t.Kind == process.Deliver:
		n.step.Event = string(appendArrival(nil, "misses ", n.Config, &t.Choice))
		return "it is down"
	case t.Ignored:
		n.step.Event = "skips its " + t.Verb()
		return "it is down"
	case t.Queued && t.Input.Release != nil:
		return "it has asked already, so this waits until it leaves"
	case t.Queued:
		return "its last operation has not returned, so this waits"
	case t.Kind == process.Invoke && t.Input.Application && len(t.Reasons) == 0 && !n.s.Planned():
		return "an application message: it creates happened-before"
	case t.Kind == process.Deliver && t.Cause == 0:
		n.step.Event = "begins with the token"
	case t.Kind == process.Crash && t.Node.Disk != nil:
		return "it loses its timers, and all that is not on stable storage"
	case t.Kind == process.Crash && t.Reaches != nil:
		return "in mid-step; it loses its state and timers"
	case t.Kind == process.Crash:
		return "it loses its state and timers"
	}
	return ""
}

func (n *narrator) label(step *Step) {
	for _, send := range step.Sends {
		n.buffer = inspect.AppendLabel(n.buffer[:0], n.Config, send.Message)
		if last := len(step.Labels) - 1; last >= 0 && step.Labels[last] == string(n.buffer) {
			step.Labels = append(step.Labels, step.Labels[last])
		} else {
			step.Labels = append(step.Labels, string(n.buffer))
		}
	}
}
