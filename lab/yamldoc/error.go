package yamldoc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxErrors is how many mistakes one report lists.
const maxErrors = 50

// Error is one mistake in a document. It prints as its position and message,
// the underlined source, and the fix.
type Error struct {
	place        place
	message, fix string
	kind         error
}

// ErrNotPlainText is wrapped by the error for a file that was saved in another format or encoding, in
// which what was typed may be right.
var ErrNotPlainText = errors.New("not plain text in UTF-8")

// Unwrap returns [ErrNotPlainText], or nil.
func (e *Error) Unwrap() error { return e.kind }

func (e *Error) notPlainText() *Error {
	e.kind = ErrNotPlainText
	return e
}

// Errorf returns an error that points at n.
func (n Node) Errorf(format string, args ...any) *Error { return n.place.errorf(format, args...) }

func (p place) errorf(format string, args ...any) *Error {
	return &Error{place: p, message: clip(fmt.Sprintf(format, args...), 400)}
}

// Fix returns e with advice on how to mend it, which may have several lines.
func (e *Error) Fix(format string, args ...any) *Error {
	return &Error{place: e.place, kind: e.kind, message: e.message, fix: clip(fmt.Sprintf(format, args...), 2000)}
}

// Message returns what is wrong, without the position, source and fix.
func (e *Error) Message() string { return printable(e.message) }

// Advice returns what Fix added, which may be nothing.
func (e *Error) Advice() string { return e.fix }

// Span returns the stretch of one line that an editor should underline, in
// characters counted from 1. The line is 0 for a mistake that has no place.
func (e *Error) Span() (line, column, length int) {
	if e.place.source == nil {
		return 0, 0, 0
	}
	_, _, length = e.place.span()
	return int(e.place.line), int(e.place.column), length
}

func (e *Error) Error() string {
	var b strings.Builder
	margin := "    "
	if p := e.place; p.source == nil {
		b.WriteString(e.Message())
	} else {
		text, underline := p.excerpt()
		number := fmt.Sprintf("  %d ", p.line)
		margin = strings.Repeat(" ", len(number))
		fmt.Fprintf(&b, "%s:%d:%d: %s", printable(p.source.name), p.line, p.column, e.Message())
		if text != "" {
			fmt.Fprintf(&b, "\n%s| %s\n%s| %s", number, text, margin, underline)
		}
	}
	for line := range strings.Lines(e.fix) {
		b.WriteString("\n" + margin + printable(strings.TrimSuffix(line, "\n")))
	}
	return b.String()
}

// Errors collects mistakes, so that all are reported in one go. The zero value
// is empty and ready to use.
type Errors struct {
	list []error
	more bool
}

// Add records err unless it is nil or already there, and reports whether it was nil.
func (e *Errors) Add(err error) (ok bool) {
	if many, isMany := err.(*report); isMany {
		for _, one := range many.list {
			e.Add(one)
		}
		e.more = e.more || many.more
		return false
	}
	switch {
	case err == nil:
		return true
	case e.more || slices.ContainsFunc(e.list, func(old error) bool { return same(old, err) }):
	case len(e.list) == maxErrors:
		e.more = true
	default:
		e.list = append(e.list, err)
	}
	return false
}

// Full reports whether e has stopped recording, so that looking for more
// mistakes would be wasted.
func (e *Errors) Full() bool { return e.more }

// Err returns nil, or an error that prints every mistake in the order of the
// source. Its Unwrap method returns them one by one.
func (e *Errors) Err() error {
	if len(e.list) == 0 {
		return nil
	}
	list := slices.Clone(e.list)
	slices.SortStableFunc(list, func(a, b error) int {
		fileA, lineA, columnA := positionOf(a)
		fileB, lineB, columnB := positionOf(b)
		return cmp.Or(cmp.Compare(fileA, fileB), cmp.Compare(lineA, lineB), cmp.Compare(columnA, columnB))
	})
	return &report{list: list, more: e.more}
}

func same(a, b error) bool {
	x, okX := a.(*Error)
	y, okY := b.(*Error)
	return okX && okY && *x == *y
}

func positionOf(err error) (file string, line, column int) {
	if e, ok := err.(*Error); ok {
		return Node{place: e.place}.Position()
	}
	return "", 0, 0
}

type report Errors

func (r *report) Unwrap() []error { return slices.Clone(r.list) }

func (r *report) Error() string {
	text := errors.Join(r.list...).Error()
	if r.more {
		text += fmt.Sprintf("\nthere are more mistakes than these %d", maxErrors)
	}
	return text
}
