package scenario

import (
	"strings"

	"coordlab/lab/yamldoc"
)

// Each of these reads a node, records its mistakes, and returns something harmless after one.

func (r *reader) fields(n yamldoc.Node, keys yamldoc.Keys) map[string]yamldoc.Node {
	fields, err := n.Fields(keys)
	r.errs.Add(err)
	return fields
}

func (r *reader) entries(n yamldoc.Node) []yamldoc.Entry {
	entries, err := n.Entries()
	r.errs.Add(err)
	return entries
}

func (r *reader) text(n yamldoc.Node) string {
	text, err := n.Text()
	r.errs.Add(err)
	return text
}

func (r *reader) Word(n yamldoc.Node) string {
	word, err := n.Word()
	r.errs.Add(err)
	return word
}

func (r *reader) Choice(n yamldoc.Node, what string, choices []string) string {
	if r.errs.Full() {
		return ""
	}
	choice, err := n.Choice(what, choices...)
	r.errs.Add(err)
	return choice
}

func (r *reader) number(n yamldoc.Node, least, otherwise int) int {
	value, err := n.Int(least, maxNumber)
	if !r.errs.Add(err) || !n.Exists() {
		return otherwise
	}
	return value
}

func (r *reader) count(n yamldoc.Node, least, most int) int {
	count, err := n.Int(least, most)
	r.errs.Add(err)
	return count
}

func (r *reader) flag(n yamldoc.Node, otherwise bool) bool {
	value, err := n.Bool()
	if !r.errs.Add(err) || !n.Exists() {
		return otherwise
	}
	return value
}

// List returns the items of a list, or nil if its brackets were forgotten.
func (r *reader) List(n yamldoc.Node) []yamldoc.Node {
	word := peek(n)
	if numbers := strings.Fields(word); isNumber(strings.Join(numbers, "")) {
		word = strings.Join(numbers, ", ")
	}
	if strings.Contains(word, ",") {
		r.errs.Add(n.Errorf("a list needs square brackets").Fix("write [%s]", strings.Trim(word, "()")))
		return nil
	}
	return n.Items()
}

// filledList is List for where an empty one could be taken for either all or nothing.
func (r *reader) filledList(n yamldoc.Node) []yamldoc.Node {
	if n.Exists() && len(n.Items()) == 0 {
		r.errs.Add(n.Errorf("this list is empty").Fix("give it at least one item"))
	}
	return r.List(n)
}

// within says whether one more than count stays within a limit.
func (r *reader) within(n yamldoc.Node, count, limit int, what string) bool {
	if count >= limit {
		r.errs.Add(n.Errorf("this passes the limit of %d %s", limit, what))
	}
	return count < limit
}

// peek returns the word that n holds, if any, and leaves its mistakes to whoever reads it.
func peek(n yamldoc.Node) string {
	if n.Kind() != yamldoc.Scalar {
		return ""
	}
	word, _ := n.Word()
	return word
}

func isNumber(word string) bool {
	return word != "" && strings.Trim(word, "+-.0123456789") == ""
}
