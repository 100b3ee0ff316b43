//go:build full

package practice

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/problems"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/spec"
)

func TestTheLinesAloneFixTheTurn(t *testing.T) {
	s := sitting(5, 6, algorithm("ricart-agrawala"))
	st := newStudent(t, s)
	for _, line := range []string{"hint", "???", "skip", "1", "last", "skip", "RA1", "run", "2", "undo"} {
		st.types(line)
	}
	for _, lines := range [][]string{st.lines, st.lines[:3], {"skip"}} {
		resumed, _ := st.After(t.Context(), lines)
		if afresh, _ := New(s).After(t.Context(), lines); !reflect.DeepEqual(afresh, resumed) {
			t.Errorf("after %q, a new session says\n%v\nand a used one\n%v", lines, afresh, resumed)
		}
	}
}

func TestLevelsRiseAndAMissComesBack(t *testing.T) {
	st := newStudent(t, sitting(1, 20, algorithm("chandy-lamport")))
	var got []string
	note := func() { got = append(got, fmt.Sprint(slices.Index(kinds, st.open.kind), "/", st.open.level)) }
	for range 4 {
		note()
		st.types(st.rightLines()...)
	}
	for range 3 {
		note()
		if st.open.kind == kinds[0] {
			st.types("999")
		} else {
			st.types("skip")
		}
	}
	note()
	// A second miss waits for one other question.
	if want := []string{"0/0", "1/0", "2/1", "3/1", "0/2", "0/1", "1/0", "0/0"}; !slices.Equal(got, want) {
		t.Errorf("the kinds and levels are %v, want %v", got, want)
	}
}

func TestHelpRaisesNoLevel(t *testing.T) {
	st := newStudent(t, sitting(1, 3, algorithm("chandy-lamport")))
	st.types(append([]string{"hint"}, st.rightLines()...)...)
	if turn := st.types(append([]string{"run"}, st.rightLines()...)...); st.level != 0 || turn.Score != "2 of 2 right, 2 with help." {
		t.Errorf("the level is %d, and the score %q", st.level, turn.Score)
	}
}

func TestWhatIsNoAnswerLeavesTheQuestionOpen(t *testing.T) {
	st := newStudent(t, sitting(2, 4, algorithm("byzantine")))
	for range kinds {
		before := st.text()
		for _, line := range []string{"", "atack", "[", "{a: b}", "&a *a", ",", "1 x", "\x1b[2J", "\xff", strings.Repeat("9", 600), "help", "rules"} {
			if turn := st.types(line); turn.Settled || turn.Reply == nil || st.text() != before || strings.Contains(fmt.Sprint(turn.Reply), "\x1b") {
				st.fail("%q is answered with %v", line, turn.Reply)
			}
		}
		st.types("skip")
	}
}

func TestAnyWinningRunIsAccepted(t *testing.T) {
	s := sitting(1, 1, algorithm("semaphore"))
	d := newDrawer(&s, s.Algorithms[0], spec.NewDice(1, 1), levels-1)
	p, err := d.puzzle(t.Context(), spec.Draft{"processes": 2, "permits": 2, "script": []spec.Draft{{"request": "all"}}})
	if p == nil {
		t.Fatal("there is no puzzle", err)
	}
	// Every run is played. It must win just if both threads are inside at once.
	ends := map[outcome]int{}
	var play func()
	play = func() {
		made := len(p.path)
		for i := range p.choices() {
			if ends[right] > 5 && ends[wrong] > 1 {
				return
			}
			got, _, _ := p.answer(t.Context(), strconv.Itoa(i+1))
			if got == moved {
				play()
			} else if ends[got]++; got == right && !bothInside(fmt.Sprint(p.now.list("", p.steps, 0))) {
				t.Fatalf("this run wins: %v", p.steps)
			} else if got == wrong && bothInside(fmt.Sprint(p.now.list("", p.steps, 0))) {
				t.Fatalf("this run loses: %v", p.steps)
			}
			_ = p.back(t.Context(), made)
		}
	}
	if play(); ends[right] < 2 || ends[wrong] == 0 {
		t.Errorf("%d runs win, and %d lose", ends[right], ends[wrong])
	}
}

func bothInside(run string) bool {
	untilExit, _, _ := strings.Cut(run, "leaves")
	return strings.Count(untilExit, "ENTERS") == 2
}

func TestAProblemNeedsNoDeclaration(t *testing.T) {
	s := sitting(3, 1, algorithm("central-server"))
	for _, k := range kinds {
		d := newDrawer(&s, s.Algorithms[0], spec.NewDice(3, 1), 1)
		d.declared = spec.Practice{}
		if q, err := k.make(t.Context(), d); q == nil {
			t.Errorf("%s: no question (%v)", k.title, err)
		}
	}
}

// A scenario that cannot be read, or a fact that does not exist, is passed over in silence.
func TestDeclarationsAreSound(t *testing.T) {
	for _, problem := range problems.Catalogue.Problems {
		known := map[string]bool{}
		for _, a := range problem.Algorithms {
			s := sitting(1, 1, a)
			d := newDrawer(&s, a, spec.NewDice(1, 1), 0)
			for _, g := range d.declared.Scenarios {
				for _, n := range slices.Compact(slices.Clone(g.Sizes)) {
					if _, err := d.Read(d.Draw(g.Draw, d.Dice, n)); err != nil {
						t.Errorf("%s, N = %d: %v", a.Name, n, err)
					}
				}
			}
			reported, named, variables := check.Defs(a)
			for _, ask := range d.declared.Asks {
				parts := strings.Split(strings.TrimPrefix(strings.TrimPrefix(ask.Fact, "at.*."), "state.*."), ".")
				known[ask.Fact] = known[ask.Fact] || strings.Contains(fmt.Sprint(reported, named, variables), "{"+parts[0]+" ")
			}
		}
		for name, found := range known {
			if !found {
				t.Errorf("no algorithm of %s has the fact %s", problem.Name, name)
			}
		}
	}
}

func TestAChoiceThatAMistakeWouldMakeIsNamed(t *testing.T) {
	s := sitting(0, 1, algorithm("chandy-lamport"))
	d := newDrawer(&s, s.Algorithms[0], spec.NewDice(0, 0), 0)
	d.met = []string{"ignores-links", "records-past-marker", "records-links-early"}
	correct, err := d.Read(spec.Draft{"algorithm": "chandy-lamport", "processes": 3, "script": []spec.Draft{{"snapshot": "p2"}}})
	if err != nil {
		t.Fatal(err)
	}
	played, _ := play(t.Context(), correct, run.Options{})
	r, err := pitfall(t.Context(), d, []*sample{played})
	if r == nil {
		t.Fatal("no step is found: ", err)
	}
	r.asked = []int{len(r.steps) - 1}
	const records = ", and RECORDS its balance, 100, and RECORDS the link from p2 as empty"
	for line, want := range map[string]string{
		"sends marker to p2 and p3" + records: "Right",
		"sends marker to p3" + records:        "getting CL2 wrong",
	} {
		if _, reply, _ := r.answer(t.Context(), line); !strings.Contains(fmt.Sprint(reply), want) {
			t.Errorf("%q is answered with %v, want %q", line, reply, want)
		}
	}
}

func TestAListMayBeTypedAsPeopleWriteIt(t *testing.T) {
	p := &prediction{}
	p.truth.Type.Kind = fact.List
	for line, want := range map[string]string{
		"(1,2,0)": "1, 2, 0", "<1 2 0>": "1, 2, 0", "[1 2].": "1, 2", "m3, and then m1": "m3, m1", "a -> b": "a, b",
		"sand": "sand", "[]": "[]",
	} {
		if got := p.tidy(line); got != want {
			t.Errorf("%q is read as %q, want %q", line, got, want)
		}
	}
}

func TestAGeneralIsToldOfAForgery(t *testing.T) {
	s := sitting(0, 1, algorithm("byzantine-signed"))
	signed, err := newDrawer(&s, s.Algorithms[0], spec.NewDice(0, 0), 0).Read(
		spec.Draft{"algorithm": "byzantine-signed", "processes": 3, "value": "v", "traitors": spec.Draft{"p3": "u"}})
	if err != nil {
		t.Fatal(err)
	}
	played, _ := play(t.Context(), signed, run.Options{})
	steps, _ := played.steps(t.Context(), 1)
	if seen := fmt.Sprint(played.list("", steps, 0)); strings.Count(seen, "forged") != 1 || !strings.Contains(seen, "3:1:u from p3, with a forged") {
		t.Errorf("p2 sees %s", seen)
	}
}
