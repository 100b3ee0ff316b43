package render

import (
	"context"
	"fmt"
	"io"
	"strings"

	"coordlab/lab/internal/explore"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// Position writes where a stepper stands: the steps of its run from options.First on, each
// process's state, the verdicts if the run has ended, and the choices.
func Position(ctx context.Context, w io.Writer, st *explore.Stepper, r Replay, options Options) error {
	p := newPage(w, options.Style)
	if st.Begun() {
		options.As = process.Nobody
		if err := p.steps(ctx, r, options, r.Steps); err != nil {
			return err
		}
		p.line()
		p.states(st, r)
	}
	if st.Begun() && r.Ending != spec.Paused && (r.Ending != spec.Served || len(r.Scenario.Script) > 0) {
		p.closing(r.Result)
	}
	var rows []trace.Line
	for i, choice := range st.Choices() {
		rows = append(rows, trace.Line{fmt.Sprintf("%d)", i+1), choice.Text})
	}
	p.section("What happens next?", rows)
	return p.out.Flush()
}

func (p *page) states(st *explore.Stepper, r Replay) {
	var rows []trace.Line
	for i, node := range r.Nodes {
		vars := process.Mapped(inspect.AppendVars(nil, node.Process), func(v inspect.Var) string {
			return v.Name + " " + string(inspect.AppendText(nil, r.Config, v.Value))
		})
		for _, v := range inspect.AppendVars(nil, node.Record.Own) {
			if value := inspect.Fact(r.Config, v.Value); value != nil {
				vars = append(vars, v.Name+" "+fact.Format(value))
			}
		}
		switch {
		case node.Record.Status == process.Down:
			vars = []string{"down"}
		case len(vars) == 0:
			vars = []string{"up"}
		}
		rows = append(rows, trace.Line{r.Names[i], strings.Join(vars, "; ")})
		if pending := st.Pending(process.Ref(i)); len(pending) > 0 {
			rows = append(rows, trace.Line{"", "to come: " + strings.Join(pending, ", ")})
		}
	}
	p.table(2, rows)
}
