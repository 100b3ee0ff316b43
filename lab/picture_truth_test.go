package lab_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

// A playedView is what a player is given of one view.
type playedView struct {
	As       string
	Closing  []string
	Verdicts []struct{ Name string }
	Steps    []struct {
		Number   int
		Process  string
		Question *struct {
			Choices []string
			Right   string
		}
		Scene playedScene
	}
}

type playedScene struct {
	Arrows []struct{ From, To string }
	Panels []struct {
		Columns []string
		Rows    []struct {
			Head  string
			Chips []struct{ Text string }
			Cells [][]struct{ Text string }
		}
	}
}

// played unpacks the data of a player, as its script does.
func played(t *testing.T, result *lab.Result, options lab.WriteOptions) []playedView {
	t.Helper()
	options.Format = "html"
	_, text, _ := strings.Cut(written(t, result, options), `type="application/json">`)
	var parts []any
	must(t, json.NewDecoder(strings.NewReader(text)).Decode(&parts))
	var resolve func(value any) any
	resolve = func(value any) any {
		switch v := value.(type) {
		case float64:
			if v < -1 {
				return parts[-2-int(v)]
			}
		case []any:
			for i := range v {
				v[i] = resolve(v[i])
			}
		case map[string]any:
			for key := range v {
				v[key] = resolve(v[key])
			}
		}
		return value
	}
	data, _ := json.Marshal(resolve(parts).([]any)[len(parts)-1])
	var page struct{ Views []playedView }
	must(t, json.Unmarshal(data, &page))
	return page.Views
}

var pictureFormats = []string{"svg", "html", "mermaid", "shiviz", "diagram"}

// Each lesson is set beside the next on its algorithm, and beside itself on a slower network.
func TestRunsThatCompareAlikeLookAlike(t *testing.T) {
	type pair struct{ a, b string }
	const ring = "{algorithm: ring-election, processes: [p1, p2, %s], ids: [3, 17, %s], script: [{elect: p1}]}"
	pairs := []pair{{"three-generals", "three-generals-commander"},
		{fmt.Sprintf(ring, "p3, p4, p5", "28, 5, 1"), fmt.Sprintf(ring, "p3, x, y, p5", "2, 4, 28, 1")}}
	latest, mistakeLine := map[string]string{}, regexp.MustCompile(`(?m)^mistake: .*`)
	for _, lesson := range suite.Sample(lab.Lessons(), 20) {
		// A process knows its own rules, so a mistaken one gives other reasons.
		rules := loaded(t, lesson.Name()).Algorithm().Name() + string(mistakeLine.Find(lesson.YAML()))
		if latest[rules] != "" {
			pairs = append(pairs, pair{latest[rules], lesson.Name()})
		}
		latest[rules] = lesson.Name()
		slower := string(lesson.YAML()) + "\nnetwork: {delay: 2}\n"
		if _, err := lab.Load("slower.yaml", []byte(slower), lab.LoadOptions{}); err == nil {
			pairs = append(pairs, pair{lesson.Name(), slower})
		}
	}
	alike := make([]int, len(pairs))
	for i, p := range pairs {
		a := ran(t, p.a)
		b, err := loaded(t, p.b).Run(t.Context(), lab.RunOptions{})
		for _, as := range []string{"p1", "p2"} {
			if err != nil { // its schedule needs the delay that it had
				break
			}
			var text strings.Builder
			if c, err := lab.Compare(t.Context(), a, b, as); err != nil || c.Write(t.Context(), &text, lab.WriteOptions{}) != nil ||
				!strings.Contains(text.String(), "cannot tell the two runs apart.") {
				continue
			}
			alike[i]++
			for _, format := range append([]string{"text"}, pictureFormats...) {
				if options := (lab.WriteOptions{Format: format, As: as}); written(t, a, options) != written(t, b, options) {
					t.Errorf("in %s, %s can tell %s from %s", format, as, p.a, p.b)
				}
			}
		}
	}
	if some := len(slices.DeleteFunc(slices.Clone(alike), func(n int) bool { return n == 0 })); alike[0] == 0 || alike[1] == 0 || some < suite.Size(3, 20) {
		t.Errorf("too few runs look alike to show much: %v", alike)
	}
}

func TestARingMemberKnowsTheWinnerByID(t *testing.T) {
	for _, format := range []string{"text", "html"} {
		page := written(t, ran(t, "ring-election"), lab.WriteOptions{Format: format, As: "p2"})
		if strings.Contains(page, "p5") || !strings.Contains(page, "elects id 28") {
			t.Errorf("in %s, p2 does not know the winner as id 28 alone", format)
		}
	}
}

func TestAComparisonIsAlikeAtFullStrength(t *testing.T) {
	c, err := lab.Compare(t.Context(), ran(t, "three-generals"), ran(t, "three-generals-commander"), "p2")
	must(t, err)
	var out strings.Builder
	must(t, c.Write(t.Context(), &out, lab.WriteOptions{Format: "svg"}))
	sides := regexp.MustCompile(`<g data-run="."><g transform="[^"]*">`).Split(out.String(), -1)[1:]
	a, paleA, _ := strings.Cut(sides[0], "<g opacity")
	b, paleB, _ := strings.Cut(sides[1], "<g opacity")
	if strings.ReplaceAll(a, "run A", "run B") != b || !strings.Contains(a, "3:1:u") {
		t.Errorf("what p2 sees differs:\n%s\n%s", a, b)
	}
	level := regexp.MustCompile(`translate\(0 [\d.]+\)|y="\d+"[^>]*data-node`)
	if a, b := level.FindAllString(paleA, -1), level.FindAllString(paleB, -1); !slices.Equal(a, b) {
		t.Errorf("the lines are not level:\n%v\n%v", a, b)
	}
}

func TestExactlyOneChoiceIsTrue(t *testing.T) {
	asked := 0
	for _, lesson := range suite.Sample(lab.Lessons(), 20) {
		result := ran(t, lesson.Name())
		run := asJSON(t, result)
		for _, step := range played(t, result, lab.WriteOptions{})[0].Steps {
			if step.Question == nil {
				continue
			}
			asked++
			told, done := run.Steps[step.Number-1], strings.Split(step.Question.Right, " and ")
			isTrue := func(claim string) bool {
				what, sends := strings.CutPrefix(claim, "sends ")
				if !sends {
					return slices.Contains(done, claim)
				}
				if strings.Contains(what, "(") { // only the text has labels
					return strings.Contains(written(t, result, lab.WriteOptions{FirstStep: step.Number, LastStep: step.Number}), claim+" to ")
				}
				return what == "nothing" && len(told.Sends) == 0 ||
					slices.ContainsFunc(told.Sends, func(s toldSend) bool { return s.Message.Type == what })
			}
			for _, choice := range step.Question.Choices {
				holds := !slices.ContainsFunc(strings.Split(choice, " and "), func(claim string) bool { return !isTrue(claim) })
				if verb, _, _ := strings.Cut(strings.ToLower(choice), " "); !strings.HasSuffix(verb, "s") {
					t.Errorf("%s, step %d: “It %s” is no sentence", lesson.Name(), step.Number, choice)
				}
				if holds != (choice == step.Question.Right) {
					t.Errorf("%s, step %d: %q is %v, and the answer is %q", lesson.Name(), step.Number, choice, holds, step.Question.Right)
				}
			}
		}
	}
	if asked < suite.Size(100, 1000) {
		t.Errorf("only %d questions are asked", asked)
	}
}

func TestARingAsksWhichIDGoesOn(t *testing.T) {
	for _, step := range played(t, ran(t, "ring-election"), lab.WriteOptions{})[0].Steps {
		if step.Question == nil {
			continue
		}
		choices := strings.Join(step.Question.Choices, "|")
		if step.Process == "p5" { // which has 28
			if want := "sends elected(24)|sends election(24)|sends election(28)|sends nothing"; choices != want {
				t.Errorf("p5 may do %s, want %s", choices, want)
			}
			return
		}
		if strings.Contains(choices, "p5") || strings.Contains(choices, "28") {
			t.Errorf("step %d gives the winner away: %s", step.Number, choices)
		}
	}
	t.Error("nothing is asked of p5")
}

// The picture follows messages, and the algorithm keeps a variable.
func TestWaitingAgreesWithTheVariables(t *testing.T) {
	checked := 0
	for _, lesson := range lab.Lessons() {
		if lesson.Topic() != "mutex" && !strings.HasPrefix(lesson.Topic(), "mutual") {
			continue
		}
		result := ran(t, lesson.Name())
		run, states := asJSON(t, result), map[string]map[string]any{}
		for i, step := range played(t, result, lab.WriteOptions{})[0].Steps {
			if !run.Steps[i].Ignored {
				states[step.Process] = run.Steps[i].State
			}
			for p, state := range states {
				awaiting, has := state["awaiting"].([]any)
				if !has {
					continue
				}
				checked++
				points := slices.ContainsFunc(step.Scene.Arrows, func(a struct{ From, To string }) bool { return a.From == p })
				if waits := state["state"] == "WANTED"; points != waits && fmt.Sprint(awaiting) != "["+p+"]" {
					t.Errorf("%s, step %d: %s is %v, and has an arrow: %v", lesson.Name(), step.Number, p, state["state"], points)
				}
				if lacks, drawn := lackedVotes(step.Scene, p); drawn && fmt.Sprint(lacks) != fmt.Sprint(awaiting) {
					t.Errorf("%s, step %d: %s awaits %v, and is drawn to lack %v", lesson.Name(), step.Number, p, awaiting, lacks)
				}
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d states were checked", checked)
	}
}

// lackedVotes reads a process's row of the table of voting sets, if there is one.
func lackedVotes(scene playedScene, p string) (voters []string, drawn bool) {
	for _, panel := range scene.Panels {
		for _, row := range panel.Rows {
			for i, cell := range row.Cells {
				if drawn = true; row.Head == p && len(cell) > 0 && cell[0].Text == "?" {
					voters = append(voters, panel.Columns[i+1])
				}
			}
		}
	}
	return voters, drawn
}

func TestAPartShowsWhatTheWholeShows(t *testing.T) {
	for _, lesson := range suite.Sample(lab.Lessons(), 20) {
		result := ran(t, lesson.Name())
		first, last := result.Steps()/2, result.Steps()-1
		if first < 1 || last < first {
			continue
		}
		whole, part := played(t, result, lab.WriteOptions{})[0], played(t, result, lab.WriteOptions{FirstStep: first, LastStep: last})[0]
		for _, step := range part.Steps {
			if got, want := fmt.Sprint(step.Scene), fmt.Sprint(whole.Steps[step.Number-1].Scene); got != want {
				t.Fatalf("%s, step %d:\n got %s\nwant %s", lesson.Name(), step.Number, got, want)
			}
		}
	}
	for _, format := range pictureFormats {
		if early := written(t, ran(t, "maekawa-deadlock"), lab.WriteOptions{Format: format, LastStep: 7}); strings.Contains(early, "ME2") {
			t.Errorf("in %s, the deadlock is announced before it happens", format)
		}
	}
}

func TestABlankGivesNothingAway(t *testing.T) {
	worked := regexp.MustCompile(`✗|✓|\b(enters|elects|decides|delivers|suspects|holds it|queues|defers|majority|lie|overtaken|waiting)\b|\([^)]*\b\d+[^)]*\)$`)
	for _, lesson := range suite.Sample(lab.Lessons(), 20) {
		s, result := loaded(t, lesson.Name()), ran(t, lesson.Name())
		for _, text := range svgTexts(t, written(t, result, lab.WriteOptions{Format: "svg", Blank: true}))[2:] { // after the algorithm's title and name
			amount, isTransfer := strings.CutPrefix(strings.TrimSuffix(text, ")"), "transfer(")
			scripted := isTransfer && strings.Contains(string(lesson.YAML()), "amount: "+amount+"}")
			if worked.MatchString(text) && !strings.Contains(text, "(tick") && !scripted || text == s.Title() {
				t.Errorf("%s shows %q", lesson.Name(), text)
			}
		}
		if strings.Contains(written(t, result, lab.WriteOptions{Format: "svg", Blank: true, Asked: []string{"messages"}}), "data-messages") {
			t.Errorf("%s has its messages counted from the arrows", lesson.Name())
		}
	}
	texts := svgTexts(t, written(t, ran(t, "causal-multicast"), lab.WriteOptions{Format: "svg", Blank: true, Asked: []string{"delivered.p3"}}))
	if !slices.Contains(texts, "data(ask, ____)") || !slices.Contains(texts, "multicasts ask") {
		t.Errorf("the figure lacks what the scenario gives: %q", texts)
	}
}

func TestLongNamesStayApart(t *testing.T) {
	const stem = "the_general_who_commands_the_northern_army"
	result := ran(t, fmt.Sprintf("{algorithm: ricart-agrawala, processes: [%[1]s_a, %[1]s_b, %[1]s_c], script: [{request: all}]}", stem[:28]))
	for _, format := range []string{"svg", "html", "diagram"} {
		short := regexp.MustCompile(`\w*…\w*`).FindAllString(written(t, result, lab.WriteOptions{Format: format}), -1)
		for _, end := range []string{"…a", "…b", "…c"} {
			if !slices.ContainsFunc(short, func(name string) bool { return strings.HasSuffix(name, end) }) {
				t.Errorf("in %s, no name ends in %s: %q", format, end, short)
			}
		}
	}
}

func TestMessagesInFlightAreNamed(t *testing.T) {
	result := ran(t, "{algorithm: basic-multicast, processes: 2, network: {delay: 5}, until: 2, script: [{multicast: p1}, {at: 1, multicast: p1}]}")
	svg := written(t, result, lab.WriteOptions{Format: "svg"})
	for _, want := range []string{`data-node="p2"`, `data-from="p1" data-to="p2" data-nth="1"`, `data-from="p1" data-to="p2" data-nth="2"`} {
		if !strings.Contains(svg, want) {
			t.Errorf("the diagram lacks %s", want)
		}
	}
}

func TestACopyHasAnArrowOfItsOwn(t *testing.T) {
	const twice = "{algorithm: basic-multicast, processes: 2, script: [{multicast: p1}], "
	for _, source := range []string{
		twice + "network: {links: [{from: p1, to: p2, duplicate: true}]}}",
		twice + "schedule: [{multicast: p1}, {duplicate: p1 -> p2}]}",
	} {
		texts := strings.Join(svgTexts(t, drawing(t, source, "svg")), "|")
		if strings.Count(texts, "· copy") != 1 || strings.Contains(texts, "overtaken") {
			t.Errorf("%s shows %s", source, texts)
		}
		if own := written(t, ran(t, source), lab.WriteOptions{Format: "html", As: "p2"}); regexp.MustCompile(`· copy|"copy"|duplicated`).MatchString(own) {
			t.Errorf("in %s, p2 can tell a copy from its original", source)
		}
		clocks := shivizClocks(t, drawing(t, source, "shiviz"))
		if last := clocks[len(clocks)-1]; last["p1"] < 2 {
			t.Errorf("in %s, the last step has the clock %v", source, last)
		}
	}
}
