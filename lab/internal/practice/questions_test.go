//go:build full

package practice

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
	"coordlab/scenarios"
)

var questions = flag.Int("questions", 8, "how many questions to check for each topic; from 1000 on, it also checks how their answers vary")

func sitting(seed uint64, count int, algorithms ...*spec.Algorithm) Sitting {
	return Sitting{Catalogue: problems.Catalogue, Algorithms: algorithms, Seed: seed, Count: count}
}

func algorithm(name string) *spec.Algorithm {
	all := problems.Catalogue.Algorithms
	return all[slices.IndexFunc(all, func(a *spec.Algorithm) bool { return a.Name == name })]
}

// eachTopic gives the algorithms of each folder of lessons.
func eachTopic() map[string][]*spec.Algorithm {
	topics := map[string][]*spec.Algorithm{}
	files, _ := fs.Glob(scenarios.FS, "*/*.yaml")
	for _, file := range files {
		text, _ := fs.ReadFile(scenarios.FS, file)
		_, topic, _ := strings.Cut(path.Dir(file), "-")
		if name := regexp.MustCompile(`(?m)^algorithm: *(\S+)`).FindSubmatch(text); name != nil && !slices.Contains(topics[topic], algorithm(string(name[1]))) {
			topics[topic] = append(topics[topic], algorithm(string(name[1])))
		}
	}
	// A topic's name that is also an algorithm's means the algorithm.
	for name := range topics {
		if slices.ContainsFunc(topics[name], func(a *spec.Algorithm) bool { return a.Name == name }) {
			topics[name] = []*spec.Algorithm{algorithm(name)}
		}
	}
	covered := slices.Concat(slices.Collect(maps.Values(topics))...)
	for _, a := range problems.Catalogue.Algorithms {
		if !slices.Contains(covered, a) {
			topics[a.Name] = []*spec.Algorithm{a}
		}
	}
	return topics
}

// A student types into a session.
type student struct {
	testing.TB
	*Session
	lines []string
}

func newStudent(t testing.TB, s Sitting) *student {
	st := &student{TB: t, Session: New(s)}
	st.types()
	return st
}

func (st *student) types(lines ...string) Turn {
	st.Helper()
	st.lines = append(st.lines, lines...)
	turn, err := st.After(st.Context(), st.lines)
	if err != nil {
		st.Fatalf("seed %d, after %q: %v", st.Seed, st.lines, err)
	}
	return turn
}

func (st *student) text() string {
	position, choices := st.open.position()
	return fmt.Sprintln(st.open.algorithm.Name, st.open.setting(), position, choices)
}

func (st *student) fail(format string, values ...any) {
	st.Helper()
	st.Fatalf("seed %d, question %d: %s\n%s\n%s", st.Seed, st.asked, fmt.Sprintf(format, values...), st.text(), st.open.played().Scenario.Expecting(nil))
}

// rightLines works out an answer apart from the question's own marking, where it can.
func (st *student) rightLines() (lines []string) {
	switch q := st.open.question.(type) {
	case *prediction:
		return []string{st.rerun(q)}
	case *role:
		for _, i := range q.asked {
			lines = append(lines, strconv.Itoa(1+slices.Index(q.steps[i].Choices, q.steps[i].Right)))
		}
	case *slip:
		lines = []string{q.Scenario.Mistake.Rule}
	case *puzzle:
		for _, i := range q.way {
			lines = append(lines, strconv.Itoa(i+1))
		}
		lines = []string{strings.Join(lines, " ")}
	}
	return lines
}

// rerun reads the scenario afresh, with another seed unless the question lists its chances.
func (st *student) rerun(q *prediction) string {
	root, _ := yamldoc.Parse("", q.Scenario.Expecting(nil))
	options := scenario.Options{}
	if !q.Algorithm.Coins && q.Traitors.Empty() {
		options.Seed = new(q.Scenario.Seed + 1)
	}
	s, err := scenario.Read(problems.Catalogue, root, options)
	if err != nil {
		st.Fatal(err)
	}
	result, _ := run.Run(st.Context(), s, run.Options{})
	name, _ := check.ParseName(s, q.truth.Name)
	facts, _ := result.Named(st.Context(), run.Options{}, []*check.Name{name})
	return strings.Trim(spoken(facts[0].String()), "[]")
}

// checkOpen checks that the open question marks every answer as it should, and gives none away.
func (st *student) checkOpen(lines []string, known map[string]string) {
	ctx := st.Context()
	switch q := st.open.question.(type) {
	case *prediction:
		if before, met := known[st.text()]; met && before != lines[0] {
			st.fail("the same words have the answers %s and %s", before, lines[0])
		}
		if last := known[q.truth.Name]; last != "" && last != lines[0] {
			if got, _, _ := q.answer(ctx, last); got == right {
				st.fail("both %s and %s are right", last, lines[0])
			}
		}
		known[st.text()], known[q.truth.Name] = lines[0], lines[0]
		text := q.text
		if _, number := q.truth.Value.(int); number || strings.Contains(lines[0], ",") {
			text += fmt.Sprint(q.facts)
		}
		if lines[0] != "none" && regexp.MustCompile(`(^|[\s\[{(])`+regexp.QuoteMeta(lines[0])+`($|[\s\]}),.?;:])`).MatchString(text) {
			st.fail("the answer %s is in the question", lines[0])
		}
	case *role:
		for at, i := range q.asked {
			seen := fmt.Sprint(q.Algorithm.Name, q.setting(), q.list("", q.steps[:i], 0), q.steps[i].Event)
			if before, met := known[seen]; met && before != strings.Join(q.steps[i].Deeds, ";") {
				st.fail("the same history leads to %q and to %q", before, q.steps[i].Deeds)
			}
			known[seen] = strings.Join(q.steps[i].Deeds, ";")
			for number, choice := range q.steps[i].Choices {
				trial := *q
				trial.asked = q.asked[at:]
				got, _, _ := trial.answer(ctx, strconv.Itoa(number+1))
				if (got != wrong) != (strconv.Itoa(number+1) == lines[at]) || !q.Algorithm.Shared && got != wrong && !sendsAgree(choice, q.steps[i].Deeds) {
					st.fail("%q is marked %d, and the step %q", choice, got, q.steps[i].Deeds)
				}
			}
		}
	case *slip:
		shown := fmt.Sprint(q.setting())
		m := q.Scenario.Mistake
		if strings.Contains(shown, m.Name) || strings.Contains(shown, m.Text) || slices.Contains(split(shown), strings.ToLower(m.Rule)) {
			st.fail("the trace names %s", m.Name)
		}
		for i := -1; i < len(q.Algorithm.Mistakes); i++ {
			other := *q.Scenario
			if other.Mistake = nil; i >= 0 {
				other.Mistake = &q.Algorithm.Mistakes[i]
			}
			played, _ := play(ctx, &other, q.Options)
			steps, _ := played.steps(ctx, process.Nobody)
			if fmt.Sprint(played.list("", steps[:min(len(steps), len(q.shown))], onlooker)) != fmt.Sprint(q.list("", q.shown, onlooker)) {
				continue
			} else if i < 0 {
				st.fail("the right rules give this trace too")
			} else if got, _, _ := q.answer(ctx, other.Mistake.Rule); got == wrong {
				st.fail("%s gives this trace too, but its rule is refused", other.Mistake.Name)
			}
		}
	}
}

// sendsAgree says whether a step sends what a choice says that it does.
func sendsAgree(choice string, deeds []string) bool {
	done := strings.Join(deeds, "; ")
	for _, claim := range regexp.MustCompile(`sends (\w+)`).FindAllStringSubmatch(choice, -1) {
		labelled := strings.Contains(done, ":") || claim[1] == process.AppType // such a label lacks the type
		if claim[1] == "nothing" && strings.Contains(done, "sends ") || claim[1] != "nothing" && !strings.Contains(done, claim[0]) && !labelled {
			return false
		}
	}
	return true
}

func commonest(counts map[string]int) (answer string, share float64) {
	total := 0
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		if total += counts[key]; counts[key] > counts[answer] {
			answer = key
		}
	}
	return answer, float64(counts[answer]) / float64(max(total, 1))
}

func TestEveryQuestionIsFair(t *testing.T) {
	for topic, algorithms := range eachTopic() {
		t.Run(topic, func(t *testing.T) {
			known, answers, kindCounts := map[string]string{}, map[string]map[string]int{"": {}}, map[string]int{}
			for seed := range uint64(*questions / 8) {
				for st := newStudent(t, sitting(seed, 8, algorithms...)); st.open != nil; {
					q, lines, before := st.open, st.rightLines(), st.counts[right]
					st.checkOpen(lines, known)
					kindCounts[q.kind.title]++
					if answers[q.kind.title] == nil {
						answers[q.kind.title] = map[string]int{}
					}
					for _, answer := range st.acceptable(lines) {
						answers[q.kind.title][answer]++
						answers[""][answer]++
					}
					if st.types(lines...); st.counts[right] != before+1 {
						st.open = q
						st.fail("%q is not marked right: %v", lines, st.turn.Reply)
					}
				}
			}
			kindCounts[""] = *questions / 8 * 8
			for _, title := range slices.Sorted(maps.Keys(answers)) {
				answer, _ := commonest(answers[title])
				share := float64(answers[title][answer]) / float64(kindCounts[title])
				t.Logf("%-22s %4d questions; %q would score %.2f", title, kindCounts[title], answer, share)
				if *questions >= 1000 && title == "" && share >= 0.5 {
					t.Errorf("always answering %q scores %.2f", answer, share)
				}
			}
		})
	}
}

// acceptable lists what a student who always gives one answer could pass the open question with.
func (st *student) acceptable(lines []string) []string {
	switch q := st.open.question.(type) {
	case *slip:
		return q.accepted
	case *role:
		if len(slices.Compact(slices.Clone(lines))) == 1 {
			return lines[:1]
		}
		return nil
	}
	return lines
}
