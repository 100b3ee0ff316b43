package spec

import (
	"encoding/json"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

// Bare says whether it only stands in for the algorithm of a scenario that names a problem. It then
// has no rules, and a program must take its steps.
func (a *Algorithm) Bare() bool { return a.New == nil }

// Key is the scenario key that names it.
func (a *Algorithm) Key() string {
	if a.Bare() {
		return "problem"
	}
	return "algorithm"
}

// All says whether each of the problem's algorithms passes a test.
func (p *Problem) All(test func(*Algorithm) bool) bool {
	return !slices.ContainsFunc(p.Algorithms, func(a *Algorithm) bool { return !test(a) })
}

// BareOf finds what stands in for an algorithm of the problem, with rounds or without.
func (c *Catalogue) BareOf(p *Problem, rounds bool) *Algorithm {
	return c.Bare()[slices.IndexFunc(c.Bare(), func(a *Algorithm) bool { return a.Problem == p && a.Rounds == rounds })]
}

// RoundsKey makes a bare problem synchronous. Its value is 0 where the scenario gives no number.
var RoundsKey = process.Key{
	Name: process.RoundsKey, Shape: process.DataKey, Like: 0, Doc: "makes it synchronous: how many rounds the program is to run, or true",
	Default: func(*process.Config) any { return 0 }, DefaultDoc: "there are none",
	Read: func(r process.KeyReader, n yamldoc.Node) any {
		if _, notFlag := n.Bool(); notFlag == nil {
			return 0
		}
		return r.Number(n, 1)
	},
	Schema: yamldoc.Schema{"type": []string{"integer", "boolean"}, "minimum": 1},
	Told: process.Told{Doc: "how many rounds it is to run, if the scenario says",
		To: func(c *process.Config, _ process.Ref) bool { return c.Int(process.RoundsKey) > 0 }},
}

// SettingsKey hands a program whatever it needs to know.
var SettingsKey = process.Key{
	Name: process.SettingsKey, Shape: process.DataKey, Doc: "any data, handed to the program as it is",
	Default: func(*process.Config) any { return process.Data("{}") }, DefaultDoc: "{}",
	Guesses: []string{"config", "parameter", "param", "option"},
	Read: func(r process.KeyReader, n yamldoc.Node) any {
		r.Fail(n.Check())
		text, _ := json.Marshal(plainData(n)) // it holds only what JSON has
		return process.Data(text)
	},
	Schema: yamldoc.Schema{},
	Told:   process.Told{Doc: "the scenario's settings, which may be any data"},
}

// plainData takes a scalar for a number or a truth value if it is written as one, and has no quotes.
func plainData(n yamldoc.Node) any {
	switch n.Kind() {
	case yamldoc.List:
		return process.Mapped(n.Items(), plainData)
	case yamldoc.Map:
		fields := map[string]any{}
		entries, _ := n.Entries() // Check reports these errors
		for _, e := range entries {
			fields[e.Name] = plainData(e.Value)
		}
		return fields
	case yamldoc.Scalar:
		written := strings.ToLower(strings.TrimSpace(string(n.YAML())))
		if json.Valid([]byte(written)) && written[0] != '"' {
			return json.RawMessage(written)
		}
		text, _ := n.Text()
		return text
	}
	return nil
}
