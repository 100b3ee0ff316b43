package mark

import (
	"fmt"
	"slices"
	"strings"

	"coordlab/grader/internal/assignment"
	"coordlab/lab/yamldoc"
)

// strays returns the entries whose keys are neither known nor the start of a known path.
func strays(n yamldoc.Node, known []string) []yamldoc.Entry {
	entries, _ := n.Entries() // whoever reads a key reports its errors
	return slices.DeleteFunc(entries, func(e yamldoc.Entry) bool { return isKnown(e, known) })
}

func isKnown(e yamldoc.Entry, known []string) bool {
	return slices.ContainsFunc(known, func(name string) bool { return strings.HasPrefix(yamldoc.Fold(name)+".", yamldoc.Fold(e.Name)+".") })
}

// strayRemarks points the strays out to the student.
func strayRemarks(n yamldoc.Node, known []string, problem string) (remarks []string) {
	all := strays(n, known)
	for _, e := range all[:min(len(all), maxRemarks)] {
		remarks = append(remarks, e.Key.Errorf(problem, e.Name).Fix("%s", yamldoc.Suggest(e.Name, known)).Error())
	}
	return remarks
}

// strayNotice points them out to the instructor.
func strayNotice(entries []yamldoc.Entry) string {
	var keys []string
	for _, e := range entries[:min(len(entries), maxRemarks)] {
		_, line, _ := e.Key.Position()
		keys = append(keys, fmt.Sprintf("%q on line %d", Clip(e.Name, maxQuoted), line))
	}
	return assignment.AnswersFile + " has text under no question: " + strings.Join(keys, ", ")
}

// topKeys are those that answers.yaml may have.
func (p *paper) topKeys() []string {
	known := []string{assignment.StudentKey, assignment.FingerprintKey}
	for _, q := range p.Assignment.Questions {
		known = append(known, q.ID)
	}
	return known
}

// straysOf returns the strays that may be part of a question's answer: those just below it, which
// may have lost their indentation, or all of them if its own key is not there.
func (p *paper) straysOf(t *assignment.Task) []yamldoc.Entry {
	known := p.topKeys()
	entries, _ := p.answers.Entries() // whoever reads a key reports its errors
	own := slices.IndexFunc(entries, func(e yamldoc.Entry) bool { return yamldoc.Fold(e.Name) == yamldoc.Fold(t.ID) })
	if own < 0 {
		return strays(p.answers, known)
	}
	below := entries[own+1:]
	if next := slices.IndexFunc(below, func(e yamldoc.Entry) bool { return isKnown(e, known) }); next >= 0 {
		return below[:next]
	}
	return below
}
