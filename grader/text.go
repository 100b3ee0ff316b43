package grader

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"coordlab/grader/internal/mark"
	"coordlab/internal/lazy"
)

const (
	commonestMistakes = 3
	noticeWidth       = 160 // characters of a notice in the list; the JSON has the whole of it
	namesInALine      = 12
)

// WriteText writes a table of marks, a summary of each question, and what needs the instructor.
// For one student it writes their feedback in place of the summary.
func (r *Report) WriteText(w io.Writer) error {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n\n", r.Title)
	r.writeMarks(&b)
	if len(r.Students) == 1 {
		for _, q := range r.Students[0].Questions {
			fmt.Fprintf(&b, "\n%s\n%s", q.heading(), mark.Indent("  ", q.Feedback))
		}
	} else {
		r.writeSummary(&b)
		r.writeCauses(&b)
	}
	if notices := r.allNotices(); len(notices) > 0 {
		fmt.Fprintf(&b, "\nFor you to look at\n%s", mark.Indent("  ", strings.Join(notices, "\n")))
	}
	if r.Confinement != "" {
		fmt.Fprintf(&b, "\nConfinement of programs: %s\n", r.Confinement)
	}
	_, err := io.WriteString(w, mark.Printable(b.String()))
	return err
}

func (q *Question) heading() string {
	if q.Pending {
		return fmt.Sprintf("%s: pending, worth %s", q.ID, mark.Number(q.Points))
	}
	return fmt.Sprintf("%s: %s of %s", q.ID, mark.Number(q.Score), mark.Number(q.Points))
}

// questions has each question's id and points.
func (r *Report) questions() []Question {
	if len(r.Students) == 0 {
		return nil
	}
	return r.Students[0].Questions
}

func (r *Report) writeMarks(b *strings.Builder) {
	header := []string{"student"}
	for _, q := range r.questions() {
		header = append(header, q.ID)
	}
	rows := [][]string{append(header, "total", "")}
	for _, s := range r.Students {
		row := []string{oneLine(s.ID)}
		for _, q := range s.Questions {
			if row = append(row, mark.Number(q.Score)); q.Pending {
				row[len(row)-1] = "?"
			}
		}
		rows = append(rows, append(row, mark.Number(s.Score)+"/"+mark.Number(s.Points), strings.Join(s.status(), ", ")))
	}
	writeTable(b, rows)
}

func (r *Report) writeSummary(b *strings.Builder) {
	rows := [][]string{{"question", "mean", "full", "part", "zero", "pending", "commonest mistakes"}}
	for i, q := range r.questions() {
		var full, part, zero, pending int
		var sum float64
		mistakes := map[string]int{}
		for _, s := range r.Students {
			switch q := s.Questions[i]; {
			case s.Missing:
				continue
			case q.Pending:
				pending++
				continue
			case q.Score >= mark.Round(q.Points):
				full++
			case q.Score > 0:
				part++
			default:
				zero++
			}
			sum += s.Questions[i].Score
			for _, mistake := range s.Questions[i].Mistakes {
				mistakes[mistake]++
			}
		}
		mean := "-"
		if marked := full + part + zero; marked > 0 {
			mean = mark.Number(sum/float64(marked)) + "/" + mark.Number(q.Points)
		}
		top := append(commonest(mistakes), "")
		rows = append(rows, []string{q.ID, mean, fmt.Sprint(full), fmt.Sprint(part), fmt.Sprint(zero), fmt.Sprint(pending), top[0]})
		for i := 1; i < len(top)-1; i++ {
			rows = append(rows, []string{6: top[i]})
		}
	}
	b.WriteString("\n")
	writeTable(b, rows)
}

func commonest(counts map[string]int) []string {
	top := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	top = top[:min(len(top), commonestMistakes)]
	for i, mistake := range top {
		top[i] = fmt.Sprintf("%d × %s", counts[mistake], mark.Clip(oneLine(mistake), 50))
	}
	return top
}

// allNotices lists the missing, the late, the unreadable, and each mark that waits for the instructor.
func (r *Report) allNotices() []string {
	var missing, late, lines []string
	toMark, unread := map[string][]string{}, map[string][]string{}
	type notice struct{ question, text string }
	var notices []notice
	whose := map[notice][]string{} // one cause, such as a broken compiler, is one line
	note := func(student string, n notice) {
		n.text = mark.Clip(oneLine(n.text), noticeWidth)
		if whose[n] = append(whose[n], student); len(whose[n]) == 1 {
			notices = append(notices, n)
		}
	}
	for _, s := range r.Students {
		if s.Missing {
			missing = append(missing, s.ID)
		}
		if s.Late {
			late = append(late, s.ID)
		}
		for _, text := range s.Notices {
			note(s.ID, notice{"", text})
		}
		for _, q := range s.Questions {
			if !q.Adjusted && slices.ContainsFunc(q.Mistakes, func(m string) bool { return strings.HasSuffix(m, mark.Unreadable) }) {
				unread[q.ID] = append(unread[q.ID], s.ID)
			}
			if strings.HasPrefix(q.Notice, mark.ToMark) {
				toMark[q.ID] = append(toMark[q.ID], s.ID)
			} else if q.Notice != "" {
				note(s.ID, notice{", " + q.ID, excerpt().ReplaceAllString(q.Notice, ";")})
			}
		}
	}
	for _, n := range notices {
		lines = append(lines, listed(whose[n])+n.question+": "+n.text)
	}
	lists := slices.Concat(named("missing", missing), named("late", late))
	for _, q := range r.questions() {
		lists = slices.Concat(lists, named(q.ID+" is yours to mark", toMark[q.ID]), named(q.ID+" lost marks for being unreadable", unread[q.ID]))
	}
	return slices.Concat(lists, lines, r.Notices)
}

// excerpt matches the line of a file that an error quotes, and its underlining. On one line they
// would only crowd out the advice that follows.
var excerpt = lazy.Regexp(`\n +\d+ \|.*\n +\|.*`)

func named(label string, ids []string) []string {
	if len(ids) == 0 {
		return nil
	}
	return []string{oneLine(label) + ": " + listed(ids)}
}

func listed(ids []string) string {
	if more := len(ids) - namesInALine; more > 0 {
		return fmt.Sprintf("%s and %d more", listed(ids[:namesInALine]), more)
	}
	return oneLine(strings.Join(ids, ", "))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// writeTable aligns the first and last columns to the left, and those between to the right.
func writeTable(b *strings.Builder, rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if i == 0 || i == len(row)-1 {
				line += cell + padding + "  "
			} else {
				line += padding + cell + "  "
			}
		}
		b.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}
