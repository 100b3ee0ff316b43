package starter

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/program"
	"coordlab/lab/internal/spec"
)

// A call is a handler for an input, or a method for an output, in one language.
type call struct {
	Name, Method, Doc string
	Params            []param
}

type param struct {
	Field      string // in the protocol
	Name, Type string
	Optional   bool
	kinds      program.Type
}

func (p param) IsID() bool  { return p.kinds.Kind == program.ID }
func (p param) IsSet() bool { return p.kinds.Kind == program.Set }

// Sentence is the Doc of an output, standing alone.
func (c call) Sentence() string { return capital(c.Doc) + "." }

// toss has the form of an output, though the lab itself answers it.
var toss = &process.Output{Name: "toss", Fields: []process.Key{{Name: "sides", Shape: process.IntKey}},
	Guide: "toss a coin with that many sides, which lands in a later step"}

// add appends a call, unless there is one of that name already.
func (l *language) add(calls []call, name, method, doc string, fields []process.Key) []call {
	if slices.ContainsFunc(calls, func(c call) bool { return c.Name == name }) {
		return calls
	}
	c := call{Name: name, Method: l.name(method), Doc: doc, Params: make([]param, len(fields))}
	optional := true // only the last ones can be
	for i, key := range slices.Backward(fields) {
		optional = optional && key.Default != nil
		t := program.TypeOf(key)
		c.Params[i] = param{key.Name, l.variable(key.Name), l.typeName(t), optional, t}
	}
	return append(calls, c)
}

func (l *language) inputs(algorithms ...*spec.Algorithm) (calls []call) {
	for _, a := range algorithms {
		for _, in := range a.Inputs {
			for ; in != nil; in = in.Release {
				calls = l.add(calls, in.Name, "on_"+in.Name, cmp.Or(in.Guide, "The script says "+in.Name+"."), in.Fields)
			}
		}
	}
	return calls
}

// outputs lists the algorithm's own, and then those that every starter has.
func (l *language) outputs(catalogue *spec.Catalogue, a *spec.Algorithm) (calls []call) {
	outputs := slices.Clone(a.Outputs)
	if a.Coins {
		outputs = append(outputs, toss)
	}
	for _, p := range catalogue.Problems {
		outputs = append(outputs, slices.DeleteFunc(slices.Clone(p.Outputs), func(o *process.Output) bool { return !o.Everywhere })...)
	}
	for _, o := range outputs {
		calls = l.add(calls, o.Name, cmp.Or(o.Method, o.Name), cmp.Or(o.Guide, "tell the application"), o.Fields)
	}
	return calls
}

// params writes a call's parameters as they are declared.
func (l *language) params(c call) string {
	return process.Joined(c.Params, ", ", func(p param) string { return fmt.Sprintf(l.param, p.Name, p.Type) })
}

// usage shows how a handler makes an output.
func (l *language) usage(c call) string {
	var names, remarks []string
	for _, p := range c.Params {
		names = append(names, p.Name)
		switch t := p.kinds; {
		case p.IsID():
			remarks = append(remarks, ", or "+l.calls["nobody"]+" for ⊥")
		case t.Kind == program.Text || t.Elem != nil && t.Elem.Kind == program.Text:
			remarks = append(remarks, "; "+l.calls["bottom"]+" is ⊥")
		}
	}
	return fmt.Sprintf("%s%s(%s): %s%s", l.self, c.Method, strings.Join(names, ", "), c.Doc, strings.Join(slices.Compact(remarks), ""))
}
