package lab_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var updatePicture = flag.Bool("update-picture", false, "rewrite the README's picture")

// ran runs a lesson, given its name, or else a scenario in YAML.
func ran(t testing.TB, source string) *lab.Result {
	t.Helper()
	result, err := loaded(t, source).Run(t.Context(), lab.RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func loaded(t testing.TB, source string) *lab.Scenario {
	t.Helper()
	data := []byte(source)
	if lesson, err := lab.FindLesson(source); err == nil {
		data = lesson.YAML()
	}
	s, err := lab.Load("test.yaml", data, lab.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func written(t testing.TB, result *lab.Result, options lab.WriteOptions) string {
	t.Helper()
	var out bytes.Buffer
	if err := result.Write(t.Context(), &out, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func drawing(t testing.TB, source, format string) string {
	t.Helper()
	return written(t, ran(t, source), lab.WriteOptions{Format: format})
}

// toldRun is the JSON result, which pictures are checked against.
type toldRun struct {
	Facts map[string]any
	Steps []struct {
		Step    int
		Process string
		Ignored bool
		Event   struct {
			SentIn int `json:"sent_in"`
		}
		Sends []toldSend
		State map[string]any
	}
}

type toldSend struct {
	Message struct{ Type string }
}

func asJSON(t testing.TB, result *lab.Result) (run toldRun) {
	t.Helper()
	if err := json.Unmarshal([]byte(written(t, result, lab.WriteOptions{Format: "json"})), &run); err != nil {
		t.Fatal(err)
	}
	return run
}

// pasts lists, for each step, the steps from which process order and messages lead to it.
func (r toldRun) pasts() []map[int]bool {
	pasts, latest := []map[int]bool{nil}, map[string]int{}
	for _, s := range r.Steps {
		past := map[int]bool{s.Step: true}
		for _, direct := range []int{latest[s.Process], s.Event.SentIn} {
			for step := range pasts[direct] {
				past[step] = true
			}
		}
		if pasts = append(pasts, past); !s.Ignored {
			latest[s.Process] = s.Step
		}
	}
	return pasts
}

// svgTexts parses a picture strictly, and fails on whatever could disturb a page that holds it.
func svgTexts(t *testing.T, svg string) (texts []string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "g", "rect", "path", "circle", "text"}, token.Name.Local) {
				t.Errorf("it has a <%s>", token.Name.Local)
			}
			for _, a := range token.Attr {
				if name := a.Name.Local; name == "id" || name == "style" || strings.HasPrefix(name, "on") || a.Value == "NaN" {
					t.Errorf("it has %s=%q", name, a.Value)
				}
			}
		case xml.CharData:
			if text := strings.TrimSpace(string(token)); text != "" {
				texts = append(texts, text)
			}
		}
	}
}

func TestEveryLessonIsDrawn(t *testing.T) {
	for _, lesson := range suite.Sample(lab.Lessons(), 20) {
		t.Run(lesson.Name(), func(t *testing.T) {
			result := ran(t, lesson.Name())
			svg := written(t, result, lab.WriteOptions{Format: "svg"})
			svgTexts(t, svg)
			if strings.Contains(svg, "no room to label") {
				t.Error("an arrow has no label")
			}
			sent, drawn := 0, 0
			for _, step := range asJSON(t, result).Steps {
				sent += len(step.Sends)
			}
			sent += len(regexp.MustCompile(`·[^<]* copy`).FindAllString(svg, -1))
			for _, group := range regexp.MustCompile(`data-messages="([\d ]+)"`).FindAllStringSubmatch(svg, -1) {
				drawn += len(strings.Fields(group[1]))
			}
			if drawn != 2*sent {
				t.Errorf("%d messages have %d arrows and labels", sent, drawn)
			}
			if size := len(written(t, result, lab.WriteOptions{Format: "html"})); size >= 300_000 {
				t.Errorf("its page has %d bytes", size)
			}
			written(t, result, lab.WriteOptions{Format: "diagram"})
		})
	}
}

func TestDiagramsShowWhatHappened(t *testing.T) {
	for lesson, want := range map[string][]string{
		"three-generals":            {"3:1:u · lie", "2:1:v", "decides ⊥", "✗ integrity", "traitor"},
		"central-server-overtaking": {"request · overtaken", "✗ ME3", "asks (step 4)", "asks (step 7)", "waiting", "in the critical section"},
		"lamport-mutex-needs-fifo":  {"request(1) · overtaken"},
		"maekawa-needs-fifo":        {"reply · overtaken"},
		"fifo-is-not-causal":        {"data(ask, 1) · overtaken", "delivers reply"},
		"lost-token":                {"token · lost", "✗ ME2"},
		"bully":                     {"crashes", "answer timer", "elects p2", "its receiver is down"},
		"bully-returns":             {"recovers"},
		"silent-general":            {"3:1:v · withheld"},
		"flooding-crash":            {"never sent"},
		"late-general":              {"4:1:v · late", "4:1:v"},
		"signed-generals":           {"3:1:u · forged", "discards it"},
		"signed-collusion":          {"2:1:u · lie"},
		"causal-multicast":          {"holds it back"},
		"dead-sequencer":            {"sequencer"},
		"bully-partition":           {"lost at a partition"},
		"ricart-agrawala":           {"defers p1"},
		"maekawa":                   {"queues p3", "p1 needs the votes of p1, p2 and p4. p3 needs the votes of p3, p4 and p6."},
		"lost-update":               {"✗ an update is lost"},
		"semaphore":                 {"queue = [p2, p3]", "a call or a return, which takes no time"},
	} {
		texts := svgTexts(t, drawing(t, lesson, "svg"))
		for _, text := range want {
			if !slices.Contains(texts, text) {
				t.Errorf("%s does not show %q", lesson, text)
			}
		}
	}
	// With one delay everywhere, nothing can overtake, not even messages that leave together.
	for _, lesson := range []string{"seven-generals", "bully-worst", "maekawa-deadlock-free", "ricart-agrawala"} {
		if mishap := regexp.MustCompile(`overtaken|· late|forged`).FindString(drawing(t, lesson, "svg")); mishap != "" {
			t.Errorf("%s shows %q", lesson, mishap)
		}
	}
}

func TestAnOwnViewGivesNothingAway(t *testing.T) {
	for _, format := range pictureFormats {
		options := lab.WriteOptions{Format: format, As: "p2"}
		if strings.Contains(written(t, ran(t, "lost-token"), options), "· lost") {
			t.Errorf("in %s, p2 knows that its message was lost", format)
		}
		if strings.Contains(written(t, ran(t, "lost-update"), options), "update is") {
			t.Errorf("in %s, p2 knows that it lost an update", format)
		}
	}
}

// shivizClocks reads a log by the expression on its first line.
func shivizClocks(t *testing.T, log string) (clocks []map[string]int) {
	pattern, events, _ := strings.Cut(log, "\n\n")
	for _, event := range regexp.MustCompile(pattern).FindAllStringSubmatch(events, -1) {
		var clock map[string]int
		if err := json.Unmarshal([]byte(event[2]), &clock); err != nil {
			t.Fatal(err)
		}
		clocks = append(clocks, clock)
	}
	return clocks
}

// A clock must count, for each process, its shown steps in the step's past.
func TestVectorClocksAgreeWithHappenedBefore(t *testing.T) {
	for _, lesson := range suite.Sample(lab.Lessons(), 20) {
		s, result := loaded(t, lesson.Name()), ran(t, lesson.Name())
		if last := s.Processes()[len(s.Processes())-1]; last == "semaphore" || last == "monitor" {
			continue // their JSON has no messages to follow
		}
		run := asJSON(t, result)
		pasts := run.pasts()
		for _, options := range []lab.WriteOptions{{Processes: s.Processes()}, {Processes: s.Processes()[1:], FirstStep: 4}} {
			shown := func(step int) bool {
				s := run.Steps[step-1]
				return !s.Ignored && step >= options.FirstStep && slices.Contains(options.Processes, s.Process)
			}
			var want []map[string]int
			for _, s := range run.Steps {
				clock := map[string]int{}
				for step := range pasts[s.Step] {
					if shown(step) {
						clock[run.Steps[step-1].Process]++
					}
				}
				if shown(s.Step) {
					want = append(want, clock)
				}
			}
			options.Format = "shiviz"
			if got := shivizClocks(t, written(t, result, options)); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s from step %d:\n got %v\nwant %v", lesson.Name(), options.FirstStep, got, want)
			}
		}
	}
}

func TestCallsOrderThreads(t *testing.T) {
	clocks := shivizClocks(t, drawing(t, "semaphore", "shiviz"))
	if last := clocks[len(clocks)-1]; len(last) != 4 {
		t.Errorf("the last signal follows all three threads, but its clock is %v", last)
	}
}

func TestTooLargeWritesNothing(t *testing.T) {
	crowd := ran(t, "{algorithm: ricart-agrawala, processes: 60, script: [{request: all}]}")
	long := ran(t, "{algorithm: heartbeat, processes: 3, period: 1, timeout: 3, until: 1000}")
	for _, format := range pictureFormats {
		for _, result := range []*lab.Result{crowd, long} {
			var out bytes.Buffer
			if err := result.Write(t.Context(), &out, lab.WriteOptions{Format: format}); !errors.Is(err, lab.ErrTooLarge) || out.Len() > 0 {
				t.Errorf("%s: error %v, after %d bytes", format, err, out.Len())
			}
			written(t, result, lab.WriteOptions{Format: format, Processes: []string{"p1", "p3"}, FirstStep: 100, LastStep: 300})
		}
	}
}

func TestCompare(t *testing.T) {
	const beats = "{algorithm: heartbeat, processes: 2, period: 2, timeout: 5, until: "
	const asks = "{algorithm: ricart-agrawala, processes: 2, script: [{request: p1}]"
	const proposes = "{algorithm: majority-consensus, processes: 3, proposals: "
	for _, c := range []struct {
		name, a, b, as, says string
		differs              bool
	}{
		{"the proof", "three-generals", "three-generals-commander", "p2", "It decides ⊥ in both", false},
		{"the other lieutenant", "three-generals", "three-generals-commander", "p3", "first differ in its step 2", true},
		{"only slower", asks + "}", asks + ", network: {delay: 9}}", "p1", "cannot tell the two runs apart.", false},
		{"a crash or a loss", asks + ", crashes: [{process: p2, at: 0}]}", asks + ", network: {links: [{lose: true}]}}", "p1", "cannot tell", false},
		{"silence", asks + "}", asks + ", crashes: [{process: p2, at: 0}]}", "p1", "Only in A", true},
		{"its own proposal", proposes + "[a, b, b]}", proposes + "[c, b, b]}", "p1", "knows from the start: proposal", true},
		{"stopped sooner", beats + "4}", beats + "9}", "p1", "until run A is stopped", false},
	} {
		comparison, err := lab.Compare(t.Context(), ran(t, c.a), ran(t, c.b), c.as)
		if err != nil {
			t.Fatal(err)
		}
		if comparison.Distinguishable() != c.differs {
			t.Errorf("%s: distinguishable is %v", c.name, !c.differs)
		}
		for _, format := range []string{"text", "svg"} {
			var out strings.Builder
			if err := comparison.Write(t.Context(), &out, lab.WriteOptions{Format: format}); err != nil {
				t.Fatal(err)
			}
			text := out.String()
			if format == "svg" {
				text = strings.Join(svgTexts(t, text), " ")
			}
			if !strings.Contains(strings.Join(strings.Fields(text), " "), c.says) {
				t.Errorf("%s: the %s does not say %q:\n%s", c.name, format, c.says, text)
			}
		}
	}
}

func TestReadmePicture(t *testing.T) {
	const path = "../docs/three-generals.svg"
	want := drawing(t, "three-generals", "svg")
	if *updatePicture {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s is out of date (%v): run this test with -update-picture", path, err)
	}
}
