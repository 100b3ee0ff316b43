package render

import (
	"encoding/json"
	"io"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

type jsonAlgorithm struct {
	Version     int            `json:"version"`
	Name        string         `json:"name"`
	Title       string         `json:"title"`
	Problem     string         `json:"problem"`
	Summary     string         `json:"summary"`
	Rules       []jsonRule     `json:"rules"`
	Properties  []jsonProperty `json:"properties"`
	Assumptions []string       `json:"assumptions"`
	Costs       []string       `json:"costs"`
	Mistakes    []jsonMistake  `json:"mistakes"`
}

type jsonRule struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

type jsonProperty struct {
	Name       string `json:"name"`
	Text       string `json:"text"`
	Guaranteed bool   `json:"guaranteed"`
}

type jsonMistake struct {
	Name     string `json:"name"`
	Rule     string `json:"rule"`
	Text     string `json:"text"`
	Harmless bool   `json:"harmless"`
}

// ExplainJSON writes an algorithm's rules, properties, assumptions, costs and mistakes.
func ExplainJSON(w io.Writer, a *spec.Algorithm) error {
	out := jsonAlgorithm{Version: 1, Name: a.Name, Title: a.Title, Problem: a.Problem.Name, Summary: a.Summary,
		Rules:       process.Mapped(a.Rules, func(r spec.Rule) jsonRule { return jsonRule{r.ID, r.Text} }),
		Properties:  process.Mapped(a.Properties, func(p *spec.Property) jsonProperty { return jsonProperty{p.Name, p.Doc, a.Promises(p)} }),
		Assumptions: assumptions(a),
		Costs:       append([]string{}, a.Costs...),
		Mistakes:    process.Mapped(a.Mistakes, func(m spec.Mistake) jsonMistake { return jsonMistake{m.Name, m.Rule, m.Text, m.Harmless} }),
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(out)
}
