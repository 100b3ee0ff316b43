package grader

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"coordlab/grader/internal/lms"
	"coordlab/grader/internal/roster"
	"coordlab/internal/lazy"
)

// A latePenalty is what late work loses, once or for each day that was begun.
type latePenalty struct {
	roster.Amount
	daily bool
}

var perDay = lazy.Regexp(`(?i)\s*(/|per|a)\s*day$`)

func readLatePenalty(text string) (p latePenalty, err error) {
	if text == "" {
		return p, nil
	}
	amount := perDay().ReplaceAllString(strings.TrimSpace(text), "")
	if p.Amount, err = roster.ReadAmount(amount); err != nil || p.Percent && math.Abs(p.Number) > 100 {
		return p, fmt.Errorf("--late-penalty takes points or a percentage, once or for each day, such as 2, 10%% or 10%%/day; not %q", text)
	}
	p.Number, p.daily = math.Abs(p.Number), perDay().MatchString(strings.TrimSpace(text))
	return p, nil
}

func (p latePenalty) String() string {
	text := fmt.Sprint(p.Number)
	if p.Percent {
		text += "%"
	}
	if p.daily {
		text += "/day"
	}
	return text
}

// cost returns the points that so many days lose.
func (p latePenalty) cost(days, points float64) float64 {
	if p.daily {
		return p.Of(points) * days
	}
	return p.Of(points)
}

// status says how a student handed in. The instructor's word comes before the service's.
func (g *grading) status(who roster.Student, e entry) lms.Status {
	var status lms.Status
	if e.work != nil && e.work.Unknown == "" || g.isAnonymous(who) {
		listed, _ := g.roster.Listed(who.LMSID)
		status = cmp.Or(g.gradebook, g.export).Status(listed.LMSID, who.Group)
	}
	status.Late = status.Late || e.work != nil && e.work.Late
	if a, ok := g.adjustments.find(who.ID, e.students, adjustment{what: daysLate}); ok {
		status.Days = int(math.Ceil(a.Score.Number))
		status.Late = status.Days > 0
	}
	return status
}

func (g *grading) isAnonymous(who roster.Student) bool {
	listed, _ := g.roster.Listed(who.LMSID)
	return listed.IsAnonymous(who.Name)
}

// checkDays refuses a daily penalty for someone whose days are not known, before anyone is marked.
func (g *grading) checkDays(entries []entry) error {
	var unknown []string
	for _, e := range entries {
		for _, who := range e.students {
			if status := g.status(who, e); g.penalty.daily && status.Late && status.Days == 0 {
				unknown = append(unknown, who.ID)
			}
		}
	}
	if len(unknown) == 0 {
		return nil
	}
	return fmt.Errorf("%s\n    give each a row of %s with the days, such as %s,late,2, or leave /day out of --late-penalty",
		named("it is not known by how many days these are late", unknown)[0], adjustmentsFile, unknown[0])
}
