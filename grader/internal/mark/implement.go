package mark

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"coordlab/grader/internal/assignment"
	"coordlab/grader/internal/confine"
	"coordlab/grader/internal/submission"
	"coordlab/lab"
	"coordlab/lab/yamldoc"
)

func (p *paper) implement(ctx context.Context, t *assignment.Task) (Mark, error) {
	language, source, err := p.language(t)
	if err != nil {
		return refuse(err), nil
	}
	b, err := p.newBench(ctx, &language.Program, t.Algorithm, source)
	if errors.As(err, new(buildError)) {
		return Mark{Feedback: language.File + ": " + err.Error(), Mistakes: []string{"does not build"}}, nil
	} else if err != nil {
		return Mark{}, machineFault(t, err)
	}
	defer b.close()
	results, err := p.checkAll(ctx, b, language.Checks)
	if err != nil {
		return Mark{}, machineFault(t, err)
	}
	var mark Mark
	for i, c := range language.Checks {
		if results[i].Passed() {
			mark.Score += c.Share * t.Points
		}
		mark.add(p.report(t, i+1, c, results[i]))
	}
	return mark, nil
}

// machineFault stops the marking, since a missing interpreter must not cost anyone a mark.
func machineFault(t *assignment.Task, err error) error {
	return fmt.Errorf("cannot mark %s: %w", t.ID, err)
}

// language picks the file that the student wrote. A handout has a skeleton in every language.
func (p *paper) language(t *assignment.Task) (*assignment.Implement, []byte, error) {
	var found, written []*assignment.Implement
	sources := map[*assignment.Implement][]byte{}
	for _, language := range t.Implement {
		file, err := p.file(language.File)
		if errors.Is(err, submission.ErrNotFound) {
			continue
		} else if err != nil {
			return nil, nil, err
		}
		found, sources[language] = append(found, language), file.Data
		if !slices.EqualFunc(bytes.Fields(file.Data), bytes.Fields(language.Starter(t.Algorithm)[language.File]), bytes.Equal) {
			written = append(written, language)
		}
	}
	switch {
	case len(found) == 0:
		return nil, nil, fmt.Errorf("%s %w", strings.Join(t.Files(), " or "), submission.ErrNotFound)
	case len(written) > 1:
		return nil, nil, doubt{fmt.Errorf("both %s and %s could be the answer; hand in only one", written[0].File, written[1].File)}
	}
	chosen := append(written, found...)[0]
	return chosen, sources[chosen], nil
}

// report words a check's result for the student. Of a hidden check it keeps only whether it passed.
func (p *paper) report(t *assignment.Task, number int, c *assignment.Check, one Mark) Mark {
	name := fmt.Sprintf("check %d (%s)", number, label(c))
	if c.Hidden && !p.ShowHidden {
		name, one.Feedback, one.Exhibits = fmt.Sprintf("check %d (hidden)", number), "", nil
	}
	verdict := "passed"
	if one.Pending {
		verdict, one.Notice = "not decided, so your instructor will look at it", fmt.Sprintf("check %d: %s", number, one.Notice)
	} else if !one.Passed() {
		verdict, one.Mistakes = "failed", []string{fmt.Sprintf("check %d: %s", number, one.Mistakes[0])}
	}
	one.Feedback = name + ": " + verdict + "\n" + Indent("    ", confine.Tidy(one.Feedback))
	for i := range one.Exhibits {
		e := &one.Exhibits[i]
		e.Caption, e.File = "The run that fails "+name, fmt.Sprintf("%s-check-%d.yaml", t.ID, number)
		if !p.Draw { // there is no folder to put it in
			one.Feedback += "    This scenario replays it:\n" + Indent("        ", string(e.Scenario))
		} else {
			one.Feedback += "    " + e.File + " replays it.\n"
		}
	}
	return one
}

func label(c *assignment.Check) string {
	if c.Explore {
		return strings.TrimSpace("explore " + c.Name)
	}
	return strings.TrimSpace("run " + c.Name)
}

func (m *Mark) add(other Mark) {
	m.Pending = m.Pending || other.Pending
	m.Feedback += other.Feedback
	m.Notice = strings.TrimSpace(m.Notice + "\n" + other.Notice)
	m.Mistakes = append(m.Mistakes, other.Mistakes...)
	m.Exhibits = append(m.Exhibits, other.Exhibits...)
}

// againstProgram marks a scenario that has to break the instructor's faulty program, and only that.
func (p *paper) againstProgram(ctx context.Context, t *assignment.Task, root yamldoc.Node, s *lab.Scenario) (Mark, error) {
	faulty := t.Construct.Program
	b, err := p.sharedBench(ctx, faulty, t.Algorithm)
	if err != nil {
		return Mark{}, machineFault(t, err)
	}
	trial := b.newTrial(ctx)
	mark, err := trial.end(p.attempt(trial.ctx, t, root, s.WithProgram(trial.Program)))
	switch {
	case err != nil:
		return Mark{}, machineFault(t, err)
	case mark.Passed() && t.Goal.ReachedBy(ctx, s, assignment.MaxSteps):
		return Mark{Feedback: "The correct algorithm reaches the goal in this scenario too, so it shows no fault of " + faulty.File + ".",
			Mistakes: []string{"breaks the correct algorithm too"}}, nil
	}
	return mark, nil
}
