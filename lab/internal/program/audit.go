package program

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
)

// Audit asks remembered questions again, shuffled, in a fresh process. It fails if an answer
// differs, or if the program leaves processes behind when its input ends.
func (p *Program) Audit() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	first := p.dismiss()
	err := p.askAgain()
	return cmp.Or(<-p.dismiss(), <-first, err)
}

func (p *Program) askAgain() error {
	for _, a := range sample(p.answered()) {
		again := p.askAfresh(a.question)
		if p.ctx.Err() != nil {
			return stopped(p.ctx)
		}
		if errors.Is(again.err, ErrMachine) { // that is no second answer
			return again.err
		}
		if err := a.compare(again); err != nil {
			return err
		}
	}
	return nil
}

// dismiss lets the present process end, without waiting for it.
func (p *Program) dismiss() <-chan error {
	c, verdict := p.child, make(chan error, 1)
	p.child = nil
	go func() {
		defer close(verdict)
		left := c != nil && c.leavesChildren()
		if c.kill(); left {
			verdict <- mistake("the program left other processes running when it ended",
				"a program needs no processes of its own: start none, or wait for them")
		}
	}()
	return verdict
}

// compare ignores notes, which change no run.
func (a answer) compare(again *reply) error {
	var first, second string
	switch {
	case again.err != nil:
		return fmt.Errorf("the program failed when a fresh process was asked a question that it had answered before%s\n%w\n%s",
			a.describe(), again.err, "    "+strings.ReplaceAll(ownStateOnly, "\n", "\n    "))
	case !slices.Equal(a.inEffect(a.actions), a.inEffect(again.actions)):
		first, second = differingActions(a.inEffect(a.actions), a.inEffect(again.actions))
	case a.reply.state != again.state:
		first, second = differingState(decoded(a.reply.state), decoded(again.state))
	case cmp.Or(a.reply.stable, a.question.stable) != cmp.Or(again.stable, a.question.stable):
		first, second = differingState(decoded(cmp.Or(a.reply.stable, a.question.stable)), decoded(cmp.Or(again.stable, a.question.stable)))
	default:
		return nil
	}
	return mistake("the program answered the same question in two ways%s\n  first:   %s\n  then:    %s", ownStateOnly, a.describe(), first, second)
}

const ownStateOnly = "a step may depend only on the process's own state and the event: look for a global, static\n" +
	"or class variable, randomness, the clock, or a loop over something that has no order"

func (q question) describe() string {
	return fmt.Sprintf("\n  process: %s\n  state:   %s\n  event:   %s", q.seat.me, show(decoded(q.state), shownText), show(decoded(q.event), shownText))
}

// inEffect orders the actions whose order changes nothing, such as messages to different receivers.
func (q question) inEffect(actions []action) []action {
	rank := func(a action) string {
		switch {
		case a.do == "send" && q.seat.patterned:
			return "send " + a.name + a.message.JSON
		case a.do == "send":
			return "send " + a.name
		case a.name != "" && a.data != "":
			return "about " + a.name
		}
		return ""
	}
	return slices.SortedStableFunc(slices.Values(actions), func(a, b action) int { return strings.Compare(rank(a), rank(b)) })
}

// differingActions leaves out a long beginning that both have, so that the difference shows.
func differingActions(a, b []action) (first, second string) {
	skipped := ""
	for len(a) > 3 && len(b) > 3 && a[0] == b[0] {
		a, b, skipped = a[1:], b[1:], "...; "
	}
	return skipped + describeActions(a), skipped + describeActions(b)
}

func describeActions(actions []action) string {
	return safe(cmp.Or(process.Joined(actions, "; ", action.describe), "no action"), shownText)
}

func (a action) describe() string {
	switch {
	case a.do == "send":
		return fmt.Sprintf("send %s to %s", a.message.Label(nil), a.name)
	case a.data != "":
		return describeData(a)
	case a.sides > 0:
		return fmt.Sprintf("%s %d", a.do, a.sides)
	case a.after > 0:
		return fmt.Sprintf("%s %s after %d", a.do, a.name, a.after)
	}
	return strings.TrimSpace(a.do + " " + a.name)
}

func describeData(a action) string {
	data := decoded(a.data)
	if _, core := actionFields[a.do]; core {
		return a.do + " " + format(data)
	}
	fields := data.(object)
	delete(fields, "do")
	return a.do + process.Joined(sortedKeys(fields), "", func(key string) string { return " " + format(fields[key]) })
}

// differingState shows the first field in which two states differ.
func differingState(a, b any) (first, second string) {
	name := "its state"
	fieldsA, _ := a.(object)
	fieldsB, _ := b.(object)
	for _, key := range slices.Concat(sortedKeys(fieldsA), sortedKeys(fieldsB)) {
		if canonical(fieldsA[key]) != canonical(fieldsB[key]) {
			name, a, b = safe(key, shownLabel), fieldsA[key], fieldsB[key]
			break
		}
	}
	return name + " became " + show(a, shownText), name + " became " + show(b, shownText)
}
