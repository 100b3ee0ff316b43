//go:build full

package engine

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"coordlab/lab"
	"coordlab/lab/yamldoc"
)

func newEngine(t *testing.T) *Engine {
	return &Engine{Mount: func(files map[string][]byte) (string, error) {
		dir, disk := t.TempDir(), fstest.MapFS{}
		for name, data := range files {
			disk[name] = &fstest.MapFile{Data: data}
		}
		return dir, os.CopyFS(dir, disk)
	}}
}

// call asks as the page does.
func call[Reply any](t *testing.T, e *Engine, name string, request any) (reply Reply) {
	t.Helper()
	data, err := json.Marshal(request)
	if err == nil {
		data, err = e.Call(name, data)
	}
	if err == nil {
		err = json.Unmarshal(data, &reply)
	}
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestAMistakeHasItsPlace(t *testing.T) {
	reply := call[runReply](t, newEngine(t), "run", source{"s", "algorithm: bully\nprocesses: 3\nscript: [{elect: p9}]\nnetwrk: {}"})
	var got [][3]int
	for _, m := range reply.Mistakes {
		got = append(got, [3]int{m.Line, m.Column, m.Length})
	}
	if len(got) != 2 || got[0] != [3]int{3, 18, 2} || got[1] != [3]int{4, 1, 6} || !strings.Contains(reply.Mistakes[1].Advice, "network") {
		t.Errorf("the mistakes are %+v", reply.Mistakes)
	}
}

func TestAProblemSaysThatItNeedsTheProgram(t *testing.T) {
	request := []byte(`{"name": "s", "text": "problem: mutex\nprocesses: 3", "show": "player"}`)
	for _, name := range []string{"run", "step", "explore"} {
		if _, err := newEngine(t).Call(name, request); err == nil || !strings.Contains(err.Error(), "a web page cannot start one") {
			t.Errorf("%s says %v", name, err)
		}
	}
}

// With every fault allowed, whatever the student does must be drawn, and kept as a scenario that runs.
func TestTheAdversaryPlaysEveryAlgorithm(t *testing.T) {
	dice, played := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for _, lesson := range lab.Lessons() {
		e, of := newEngine(t), setting{empowered{source: source{lesson.Name(), string(lesson.YAML())}}, true}
		if s, err := of.load(); err != nil || played[s.Algorithm().Name()] {
			continue
		} else if e.game, err = newGame(of); err != nil {
			t.Fatal(err)
		}
		played[e.game.loaded.Algorithm().Name()] = true
		end := call[stepReply](t, e, "step", stepRequest{of, wander(e.game, dice, 12)})
		kept := call[runReply](t, e, "run", runRequest{source: source{"kept", end.Scenario}, Show: "trace"})
		if end.Player == "" || kept.Mistakes != nil || kept.Unmet != nil {
			t.Errorf("%s: %s %v %v in\n%s", lesson.Name(), end.Note, kept.Mistakes, kept.Unmet, end.Scenario)
		}
	}
	if len(played) != len(lab.Algorithms()) {
		t.Errorf("only %d algorithms were played", len(played))
	}
}

// wander plays at random from the start.
func wander(g *game, dice *rand.Rand, most int) (path []int) {
	for _ = g.follow(path); len(path) < most && len(g.stepper.Choices()) > 0; _ = g.follow(path) {
		path = append(path, dice.IntN(len(g.stepper.Choices())))
	}
	return path
}

func TestEveryLessonIsDrawnWhole(t *testing.T) {
	for _, lesson := range lab.Lessons() {
		reply := call[runReply](t, newEngine(t), "run", runRequest{source: source{lesson.Name(), string(lesson.YAML())}, Show: "player"})
		if reply.Player == "" || reply.Note != "" || reply.Unmet != nil {
			t.Errorf("%s: %s %v", lesson.Name(), reply.Note, reply.Unmet)
		}
	}
}

func TestALongRunIsCutAndSaysSo(t *testing.T) {
	long := source{"s", "algorithm: heartbeat\nprocesses: 2\nperiod: 1\ntimeout: 3\nuntil: 2000"}
	for show, want := range map[string]string{"player": "first 600 of", "trace": "first 2000 of"} {
		if reply := call[runReply](t, newEngine(t), "run", runRequest{source: long, Show: show}); !strings.Contains(reply.Note, want) {
			t.Errorf("the note on a %s is %q", show, reply.Note)
		}
	}
}

func TestOnlyPowersThatApplyAreOffered(t *testing.T) {
	for text, want := range map[string]string{
		"algorithm: byzantine\nprocesses: 4\nvalue: v\nexplore: {traitors: 1}": "1",
		"algorithm: bully\nprocesses: 3":                                       "",
	} {
		got := ""
		for _, p := range call[[]power](t, newEngine(t), "powers", source{"s", text}) {
			if p.Key == "traitors" {
				got = p.Value
			}
		}
		if got != want {
			t.Errorf("traitors is %q in %s", got, text)
		}
	}
}

// Random play must win each puzzle, but not before it has begun. A run of the scenario that it
// leaves must then reach the goal too.
func TestEachPuzzleCanBeWon(t *testing.T) {
	puzzles, err := readPuzzles()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range puzzles {
		e, of := newEngine(t), setting{empowered: empowered{source: source{p.Name, p.Text}}}
		if call[stepReply](t, e, "step", stepRequest{of, nil}).Won || p.Hint == "" {
			t.Errorf("%s is won from the start, or has no hint", p.Name)
		}
		end := call[stepReply](t, e, "step", stepRequest{of, winningPath(t, of)})
		goal, _ := yamldoc.Parse(p.Name, []byte(p.Text))
		replay, _ := yamldoc.Parse(p.Name, []byte(end.Scenario))
		reply := call[runReply](t, e, "run", runRequest{source: source{p.Name, string(replay.With("expect", goal.Get("expect")).YAML())}, Show: "trace"})
		if !end.Won || reply.Mistakes != nil || reply.Unmet != nil {
			t.Errorf("%s: won is %v, and the replay has %v %v", p.Name, end.Won, reply.Mistakes, reply.Unmet)
		}
	}
}

func winningPath(t *testing.T, of setting) []int {
	g, err := newGame(of)
	if err != nil {
		t.Fatal(err)
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		path := wander(g, dice, 60)
		if result, err := g.stepper.Result(t.Context()); err == nil && g.won(t.Context(), result) {
			return path
		}
	}
	t.Fatalf("random play never wins %s", of.Name)
	return nil
}
