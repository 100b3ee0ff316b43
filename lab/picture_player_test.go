//go:build full

package lab_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

func TestInChromium(t *testing.T) {
	b := newChromium(t)
	testInBrowser(t, b)
	t.Run("mermaid", func(t *testing.T) { mermaidAcceptsOurDiagrams(t, b) })
}

func TestInFirefox(t *testing.T) { testInBrowser(t, newFirefox(t)) }

func testInBrowser(t *testing.T, b *browser) {
	for _, test := range []struct {
		name string
		run  func(*testing.T, *browser)
	}{
		{"states", playerShowsTheStatesOfTheJSON}, {"controls", playerControls}, {"past", playerHighlightsThePast},
		{"own view", playerOwnView}, {"predict", playerPredicts}, {"scenes", playerScenes},
		{"every lesson", playerPlaysEveryLesson}, {"unusual runs", playerPlaysUnusualRuns}, {"phone", playerFitsAPhone},
		{"program", playerPlaysAProgram}, {"hostile text", hostileTextStaysText}, {"labels", labelsDoNotCollide},
		{"projector", playerFitsAProjector}, {"gallery", galleryLeadsOn},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.run(t, b)
			for _, complaint := range b.takeComplaints() {
				t.Error(complaint)
			}
		})
	}
	t.Run("complaints are heard", func(t *testing.T) {
		server := httptest.NewServer(http.NotFoundHandler()) // Firefox does not tell of a request for a file
		defer server.Close()
		b.open(t, `<img src="`+server.URL+`"><script>console.error("x"); absent()</script>`, "")
		evaluate[bool](t, b, "true")
		got := strings.Join(b.takeComplaints(), "\n")
		for _, want := range []string{"a request for", "a console error", "absent is not defined"} {
			if !strings.Contains(got, want) {
				t.Errorf("%q is not among:\n%s", want, got)
			}
		}
	})
}

// bare writes a value without the brackets and quotes, in which the page and JSON differ.
func bare(value any) string {
	text, ok := value.(string)
	if !ok {
		data, _ := json.Marshal(value)
		text = string(data)
	}
	return strings.NewReplacer("[", "", "]", "", "{", "", "}", "", `"`, "", " ", "", "nobody", "null", "none", "null").Replace(text)
}

func playerShowsTheStatesOfTheJSON(t *testing.T, b *browser) {
	for _, lesson := range []string{"heartbeat", "ricart-agrawala", "bully", "causal-multicast", "flooding-crash",
		"three-generals", "inconsistent-three"} {
		run := asJSON(t, ran(t, lesson))
		b.open(t, drawing(t, lesson, "html"), "")
		want := map[string]string{}
		for _, step := range run.Steps {
			b.press(t, kb.ArrowRight)
			for key := range want {
				if strings.HasPrefix(key, step.Process+" ") {
					delete(want, key)
				}
			}
			for name, value := range step.State {
				want[step.Process+" "+name] = bare(value)
			}
			got := map[string]string{}
			for _, line := range b.each(t, "#states dt", "`${e.closest('.process').dataset.process} ${e.textContent}=${e.nextSibling.textContent}`") {
				key, value, _ := strings.Cut(line, "=")
				if strings.HasSuffix(key, " hold_back") { // the page adds each message's timestamp
					value = regexp.MustCompile(`\(.*?\)| ?\[[\d, ]+\]`).ReplaceAllString(value, "")
				}
				got[key] = bare(value)
			}
			if fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%s, step %d:\n got %v\nwant %v", lesson, step.Step, got, want)
			}
		}
		for fact, verb := range map[string]string{"decisions": "decided ", "elected": "elected "} {
			byProcess, _ := run.Facts[fact].(map[string]any)
			for p, value := range byProcess {
				b.shows(t, "[data-process="+p+"] .condition", verb+strings.ReplaceAll(fmt.Sprint(value), " ", ", "))
			}
		}
	}
}

func playerControls(t *testing.T, b *browser) {
	b.open(t, drawing(t, "three-generals", "html"), "#step=9")
	b.shows(t, "#board h2", "p2 gets 3:1:u from p3")
	at := func(step int) {
		t.Helper()
		b.shows(t, "#link", fmt.Sprintf("Step %d of 11", step))
	}
	b.click(t, "#next")
	b.shows(t, "#board h2 + .reason, #board .verdict b", "OM4majority(v, u) = ⊥|✗ integrity ")
	b.click(t, "#back")
	b.press(t, kb.ArrowLeft)
	at(8)
	b.await(t, `location.hash === "#step=8"`)
	b.press(t, kb.End, kb.ArrowRight)
	at(11)
	b.click(t, `[data-step="3"] circle`)
	at(4)
	b.click(t, "#scrub")
	b.await(t, `["5", "6"].includes(scrub.value) && byId("link").textContent.includes(scrub.value)`)
	b.press(t, kb.Home, " ")
	b.await(t, `Number(scrub.value) >= 2`)
	b.press(t, " ")
	b.shows(t, "#play", "Play")
	light := b.each(t, "body", "getComputedStyle(e).backgroundColor")
	if b.press(t, "t"); slices.Equal(light, b.each(t, "body", "getComputedStyle(e).backgroundColor")) {
		t.Error("the theme did not change")
	}
}

func playerHighlightsThePast(t *testing.T, b *browser) {
	run := asJSON(t, ran(t, "bully"))
	pasts := run.pasts()
	b.open(t, drawing(t, "bully", "html"), "")
	for _, step := range run.Steps {
		b.press(t, kb.ArrowRight)
		for i, when := range b.each(t, "#diagram [data-step]", "e.dataset.when") {
			if lit := when == "before" || when == "now"; lit != pasts[step.Step][i+1] && !step.Ignored {
				t.Errorf("at step %d, step %d is %q", step.Step, i+1, when)
			}
		}
	}
}

func playerOwnView(t *testing.T, b *browser) {
	b.open(t, drawing(t, "three-generals", "html"), "#step=10")
	evaluate[bool](t, b, `viewMenu.selectedIndex = 2; viewMenu.dispatchEvent(new Event("change"))`)
	b.shows(t, "head title, #link, #title, #states b", "What p2 sees|What p2 sees|p2|Step 5 of 5")
	const seen = `document.querySelector("main").textContent`
	first := evaluate[string](t, b, seen)
	if strings.Contains(first, "traitor") || strings.Contains(first, "lie") || strings.Contains(first, "integrity") {
		t.Errorf("p2 sees too much: %s", first)
	}
	b.open(t, drawing(t, "three-generals-commander", "html"), "#step=5&as=p2")
	if second := evaluate[string](t, b, seen); first != second {
		t.Errorf("p2 can tell the runs apart:\n%s\n%s", first, second)
	}
	// Step 8 is p3's, so p2's view stays at an earlier one, and the whole view comes back to it.
	b.open(t, drawing(t, "three-generals", "html"), "#step=8")
	evaluate[bool](t, b, `viewMenu.focus(); true`)
	evaluate[bool](t, b, `for (viewMenu.selectedIndex of [2, 0]) viewMenu.dispatchEvent(new Event("change")); true`)
	b.shows(t, "#link", "Step 8 of 11")
	b.press(t, kb.ArrowRight)
	b.shows(t, "#link, #view :checked", "everything|Step 9 of 11")
}

func playerPredicts(t *testing.T, b *browser) {
	b.open(t, drawing(t, "ricart-agrawala", "html"), "#step=5&predict=on")
	b.press(t, kb.ArrowRight)
	b.shows(t, "#board h2, #board .reason, #link", "p2 gets request(41) from p1|Step 5 of 15")
	if later := b.each(t, `[data-step="5"]`, "getComputedStyle(e).visibility"); later[0] != "hidden" {
		t.Error("the diagram gives the step away")
	}
	b.shows(t, ".acting b, [data-node]:has(.halo) text", "p2|p2")
	answer := func(text string) {
		i := slices.IndexFunc(b.each(t, ".choices button", "e.textContent"), func(c string) bool { return strings.HasSuffix(c, text) })
		b.click(t, fmt.Sprintf(".choices button:nth-child(%d)", i+1))
	}
	answer("sends reply") // its own request is the earlier, so it defers
	b.shows(t, ".marking", "✗ You said that it sends reply. 0 of 1 so far")
	b.press(t, kb.ArrowRight)
	answer("sends reply")
	b.shows(t, ".marking, #link", "✓ Right. 1 of 2 so far|Step 7 of 15")
	b.press(t, kb.ArrowLeft, kb.ArrowLeft, kb.ArrowRight)
	answer("sends nothing")
	b.shows(t, ".marking, #link", "✓ Right. 1 of 2 so far|Step 6 of 15")

	s := loaded(t, "maekawa-deadlock")
	b.open(t, drawing(t, "maekawa-deadlock", "html"), "#predict=on")
	if seen := evaluate[string](t, b, `document.title + document.body.innerText`); strings.Contains(seen, s.Title()) || strings.Contains(seen, s.About()[:30]) {
		t.Errorf("the opening gives the run away: %s", seen)
	}
}

func playerScenes(t *testing.T, b *browser) {
	const end = "#step=9999"
	for _, c := range []struct{ source, fragment, selector, expression, want string }{
		{"token-ring", "#step=8", "[data-token]", "e.parentNode.dataset.node", "p2"},
		{"token-ring", "#step=9", "[data-token]", "e.parentNode.dataset.node", ""},
		{"token-ring", "", "[data-ring]", "e.dataset.ring", "p1 p2|p2 p3|p3 p4|p4 p1"},
		{"suzuki-kasami", "#step=3", "[data-token]", "e.parentNode.dataset.node", "p1"},
		{"maekawa-deadlock", end, "[data-waits]", "e.dataset.waits", "p1 p2|p2 p3|p3 p1"},
		{"maekawa-deadlock", end, "#scene td", "e.textContent", "●|?|||●|?|?||●"},
		{"lamport-mutex", "#step=13", "[data-waits]", "e.dataset.waits", "p2 p1"},
		{"dead-holder", end, "#scene .chip", "e.textContent", "p2"},
		{"heartbeat", end, "[data-suspects]", "e.dataset.suspects", "p1 p3|p2 p3"},
		{"three-generals", "#step=10", ".tree b, .tree .chip", "e.textContent", "p2: ⊥|1:v|3:1:u"},
		{"three-generals", end, "#scene td", "e.textContent", "1:v|1:v||2:1:v|3:1:u (lie)|"},
		{"fifo-is-not-causal", end, "#scene .chips", "e.textContent", "p1askreply|p2askreply|p3replyask"},
		{"causal-multicast", "#step=8", "#scene .chip.faint", `e.parentNode.firstChild.textContent + " " + e.textContent.slice(0, 5)`, "p3 reply"},
		{"signed-commander", end, "#scene .chips", "e.textContent", "p2uv|p3uv"},
		{"semaphore", "#step=12", "#scene .chips", "e.textContent", "value0|queuep2p3|counter1"},
		{"maekawa", "#step=18", "#states tr:last-child > *", "e.textContent", "queue|[]|[]|[]|[p3]|[]|[]|[]"},
	} {
		b.open(t, drawing(t, c.source, "html"), c.fragment)
		if got := strings.Join(b.each(t, c.selector, c.expression), "|"); got != c.want {
			t.Errorf("%s%s: %s shows %q, want %q", c.source, c.fragment, c.selector, got, c.want)
		}
	}
}

// playAll steps through each view of the open page, and fails if a value is missing or a label is hidden.
func playAll(t *testing.T, b *browser, name string) {
	t.Helper()
	if flaw := evaluate[string](t, b, `(() => {
		for (const other of [page.views[0], ...page.views.slice(2, 3)]) {
			document.body.style.display = "";
			setView(other);
			document.body.style.display = "none"; // laying the page out is most of the work
			for (let place = -1; place < other.steps.length; place++) {
				go(place);
				const flaw = ["board", "scene", "states"].map((id) => byId(id).innerHTML).join().match(/undefined|NaN|\[object/);
				if (flaw) return flaw.input.slice(Math.max(flaw.index - 60, 0), flaw.index + 10);
				const tags = [...document.querySelectorAll("[data-tag]")];
				const meet = (a, b, at, size) => +a.getAttribute(at) + 0.1 < +b.getAttribute(at) + +b.getAttribute(size);
				const hides = (a, b) => meet(a, b, "x", "width") && meet(b, a, "x", "width") && meet(a, b, "y", "height") && meet(b, a, "y", "height");
				const hidden = tags.find((a, i) => tags.slice(i + 1).some((b) => hides(a, b)));
				if (hidden) return "a label over " + hidden.dataset.tag;
			}
		}
		return "";
	})()`); flaw != "" {
		t.Errorf("%s shows %s", name, flaw)
	}
}

func playerPlaysEveryLesson(t *testing.T, b *browser) {
	played := map[string]bool{}
	for _, lesson := range lab.Lessons() {
		if name := loaded(t, lesson.Name()).Algorithm().Name(); !played[name] {
			played[name] = true
			b.open(t, drawing(t, lesson.Name(), "html"), "")
			playAll(t, b, lesson.Name())
		}
	}
}

func playerPlaysUnusualRuns(t *testing.T, b *browser) {
	found, err := loaded(t, "maekawa-deadlock").Explore(t.Context(), lab.ExploreOptions{})
	if err != nil {
		t.Fatal(err)
	}
	stopped, err := loaded(t, "bully").Run(t.Context(), lab.RunOptions{MaxSteps: 9})
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		result  *lab.Result
		options lab.WriteOptions
	}{
		"counterexample": {found.Counterexample().Result(), lab.WriteOptions{}},
		"stopped":        {stopped, lab.WriteOptions{}},
		"part":           {ran(t, "maekawa"), lab.WriteOptions{Processes: []string{"p1", "p4"}, FirstStep: 12, LastStep: 25}},
		"own view":       {ran(t, "maekawa-projective"), lab.WriteOptions{As: "p2"}},
		"no steps":       {ran(t, "three-generals"), lab.WriteOptions{Processes: []string{"p1"}, FirstStep: 5}},
		"alone":          {ran(t, "{algorithm: token-ring, processes: 1, script: [{request: p1}]}"), lab.WriteOptions{}},
	} {
		c.options.Format = "html"
		b.open(t, written(t, c.result, c.options), "")
		playAll(t, b, name)
	}
}

func playerFitsAPhone(t *testing.T, b *browser) {
	b.open(t, drawing(t, "ring-election", "html"), "#step=20")
	b.sized(t, 390, 844)
	b.await(t, `innerWidth === 390 &&
		Math.abs(document.querySelector("[data-names]").getBoundingClientRect().x - byId("diagram").getBoundingClientRect().x) < 4`)
	for _, lesson := range []string{"seven-generals", "maekawa-projective"} {
		b.open(t, drawing(t, lesson, "html"), "#step=9999")
		if width := evaluate[int](t, b, "document.documentElement.scrollWidth"); width > 390 {
			t.Errorf("%s is %d pixels wide", lesson, width)
		}
		if !evaluate[bool](t, b, `byId("next").getBoundingClientRect().bottom <= innerHeight`) {
			t.Errorf("%s has its controls out of sight", lesson)
		}
	}
}

// In each lesson's middle, the words are large enough and the acting process is in sight.
func playerFitsAProjector(t *testing.T, b *browser) {
	b.sized(t, 1024, 768)
	for _, lesson := range []string{"ring-election", "maekawa-projective", "bully-worst", "seven-generals"} {
		b.open(t, drawing(t, lesson, "html"), fmt.Sprintf("#step=%d", ran(t, lesson).Steps()/2))
		b.await(t, `[["#diagram .halo", "diagram"], ["#states .acting", "states"]].every(([part, frame]) => {
			const a = document.querySelector(part).getBoundingClientRect(), b = byId(frame).getBoundingClientRect();
			return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.top < b.bottom;
		})`)
		for _, size := range b.each(t, "#scene text, #diagram [data-messages] text", "Math.round(parseFloat(getComputedStyle(e).fontSize) * e.getScreenCTM().a)") {
			if len(size) < 2 || size < "12" {
				t.Fatalf("%s has words of %s pixels", lesson, size)
			}
		}
	}
	if !evaluate[bool](t, b, `byId("diagram").scrollHeight < 1.1 * byId("diagram").clientHeight && byId("diagram").scrollWidth < 1.6 * byId("diagram").clientWidth`) {
		t.Error("seven generals need much scrolling")
	}
	for _, lesson := range []string{"paxos", "paxos-adopts", "raft-figure-8"} { // their variables have long names
		b.open(t, drawing(t, lesson, "html"), "#step=20")
		if slices.Contains(b.each(t, "#states dd", "String(e.offsetWidth < 2 * rem())"), "true") {
			t.Errorf("%s has no room for its values", lesson)
		}
	}
	b.open(t, drawing(t, "interactive-consistency", "html"), "")
	label := b.each(t, "#diagram [data-messages] text + text", "e.textContent")[0]
	b.click(t, "#diagram [data-messages] text + text")
	if heading := b.each(t, "#board h2", "e.textContent")[0]; !strings.Contains(heading, " gets "+strings.TrimSuffix(label, " · lie")+" ") {
		t.Errorf("a click on %s leads to %q", label, heading)
	}
}

func galleryLeadsOn(t *testing.T, b *browser) {
	files, err := lab.Gallery(t.Context())
	must(t, err)
	must(t, os.Mkdir(filepath.Join(b.folder, "site"), 0o755))
	for name, data := range files {
		must(t, os.WriteFile(filepath.Join(b.folder, "site", name), data, 0o644))
	}
	b.sized(t, 390, 844)
	b.show(t, "site/", "site/bully.html")
	for _, link := range b.each(t, "#site a", `e.getAttribute("href").split("#")[0]`) {
		if files[link] == nil {
			t.Errorf("a lesson's page leads to %s, which is not there", link)
		}
	}
	b.show(t, "site/", "site/"+b.each(t, "#site a", `e.getAttribute("href")`)[0])
	b.shows(t, "details[open] summary code", "bully")
	if screens := evaluate[float64](t, b, "document.documentElement.scrollHeight / innerHeight"); screens > 6 {
		t.Errorf("the index is %.0f screens long", screens)
	}
	b.click(t, "#search")
	b.press(t, "Maekawa deadlock")
	found := b.each(t, "details[open] article:not([hidden]) code", "e.textContent")
	if !slices.Contains(found, "coordlab run maekawa-deadlock") || slices.Contains(found, "coordlab run bully") {
		t.Errorf("the search finds %q", found)
	}
}

const hostile = `</script></template></svg><img src=x onerror=alert(1)> "' &amp; ]]> %%{init:{}}%% #35; $$x$$; end`

// A client of the central server with variables of its own, which fails when it has to leave.
const program = `
import json, sys
for line in sys.stdin:
    q = json.loads(line)
    event, actions = q["event"], [{"do": "note", "text": sys.argv[1]}]
    kind = event.get("message", event)["type"]
    if event["type"] == "request":
        actions.append({"do": "send", "to": "server", "message": {"type": "request", "why": sys.argv[1]}})
    elif kind == "request" and event["from"] == "p1":
        actions.append({"do": "send", "to": "p1", "message": {"type": "grant"}})
    elif kind == "grant":
        actions.append({"do": "enter"})
    elif kind == "exit":
        sys.exit(sys.argv[1])
    print(json.dumps({"state": {"<b>": sys.argv[1], "queue": {"a": [1]}}, "actions": actions}), flush=True)
`

func playerPlaysAProgram(t *testing.T, b *browser) {
	python, err := exec.LookPath("python3")
	if err != nil {
		suite.Missing(t, "python3")
	}
	p := lab.NewProgramFunc(t.Context(), func() (*exec.Cmd, func(), error) {
		return exec.Command(python, "-c", program, hostile), nil, nil
	}, lab.ProgramOptions{})
	defer p.Close()
	result, err := loaded(t, "{algorithm: central-server, processes: 2, script: [{request: all}]}").WithProgram(p).Run(t.Context(), lab.RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(svgTexts(t, written(t, result, lab.WriteOptions{Format: "svg"})), "✗ program fails") {
		t.Error("the diagram does not show the failure")
	}
	b.open(t, written(t, result, lab.WriteOptions{Format: "html"}), "#step=9999")
	b.shows(t, "#board .reason", hostile)
	b.shows(t, "#scene .chip", "") // its "queue" is no list, and p2's request is forgotten
	b.shows(t, "#failure:not([hidden]), #board > :first-child b", "✗ The program fails|✗ The program failed in step 9, at tick 3, when p1 leaves the critical section.\n")
	b.shows(t, "img", "")
	playAll(t, b, "a program")
}

// hostileScenario has markup and Mermaid's keywords wherever the reader allows them.
func hostileScenario() string {
	text, _ := json.Marshal(hostile)
	return fmt.Sprintf(`{title: %s, about: %s, algorithm: byzantine, processes: [end, loop, Note], value: "<b>#&;", traitors: {Note: {all: "style<i>"}}}`, text, text)
}

func hostileTextStaysText(t *testing.T, b *browser) {
	b.open(t, drawing(t, hostileScenario(), "html"), "")
	b.shows(t, "#title, #board > div", hostile+"|"+hostile)
	b.press(t, kb.End)
	b.shows(t, ".tree .chip.bad", "3:1:style<i>")
	if found := b.each(t, "img, i", "e.outerHTML"); len(found) > 0 {
		t.Errorf("text became markup: %v", found)
	}
	if texts := svgTexts(t, drawing(t, hostileScenario(), "svg")); !slices.Contains(texts, "1:<b>#&;") {
		t.Errorf("the order is not among %q", texts)
	}
}

// collisions lists the texts that overlap or leave their picture, as the browser measures them.
const collisions = `[...document.querySelectorAll("svg")].flatMap((svg) => {
	const frame = svg.getBoundingClientRect(), found = [];
	// Firefox's getBoundingClientRect would add a margin for strokes and for smoothing.
	const texts = [...svg.querySelectorAll("text")].map((e) => {
		const first = e.getExtentOfChar(0), last = e.getExtentOfChar(e.getNumberOfChars() - 1), {a, d, e: x, f: y} = e.getScreenCTM();
		return {text: e.textContent, box: new DOMRect(x + a * first.x, y + d * first.y, a * (last.x + last.width - first.x), d * first.height)};
	});
	texts.forEach(({text, box: a}, i) => {
		if (a.left < frame.left || a.right > frame.right || a.bottom > frame.bottom) found.push(svg.ariaLabel + ": " + text + " is cut off");
		for (const {text: other, box: b} of texts.slice(0, i)) {
			const across = Math.min(a.right, b.right) - Math.max(a.left, b.left), down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
			if (across > 0 && down > 2) found.push(svg.ariaLabel + ": " + text + " meets " + other);
		}
	});
	return found;
})`

func labelsDoNotCollide(t *testing.T, b *browser) {
	page := `<meta charset="utf-8">`
	for _, lesson := range lab.Lessons() {
		result, second := ran(t, lesson.Name()), loaded(t, lesson.Name()).Setup().Processes[1]
		page += written(t, result, lab.WriteOptions{Format: "svg"}) + written(t, result, lab.WriteOptions{Format: "svg", As: second})
	}
	b.open(t, page+`<svg aria-label="control"><text y="20">a</text><text x="3" y="24">b</text></svg>`, "")
	if got := evaluate[[]string](t, b, collisions); !slices.Equal(got, []string{"control: b meets a"}) {
		t.Error(strings.Join(got, "\n"))
	}
}

func mermaidAcceptsOurDiagrams(t *testing.T, b *browser) {
	library, err := os.ReadFile("../.ci/mermaid/node_modules/mermaid/dist/mermaid.min.js")
	if err != nil {
		suite.Missing(t, "Mermaid: run `npm ci` in .ci/mermaid")
	}
	sources := map[string]string{"control": "sequenceDiagram\n    P1->>: ;x",
		"part": written(t, ran(t, "maekawa"), lab.WriteOptions{Format: "mermaid", Processes: []string{"p1"}, FirstStep: 20})}
	for _, lesson := range lab.Lessons() {
		sources[lesson.Name()] = drawing(t, lesson.Name(), "mermaid")
	}
	data, _ := json.Marshal(sources)
	b.open(t, `<meta charset="utf-8"><body>`, "")
	evaluate[bool](t, b, string(library)+"\n;true")
	refused := evaluate[[]string](t, b, `(async () => {
		const refused = [];
		for (const [name, source] of Object.entries(`+string(data)+`)) {
			try { await mermaid.parse(source) } catch (error) { refused.push(name === "control" ? name : name + ": " + error) }
		}
		return refused;
	})()`)
	if !slices.Equal(refused, []string{"control"}) {
		t.Errorf("Mermaid refuses %q", refused)
	}
	data, _ = json.Marshal(drawing(t, hostileScenario(), "mermaid"))
	shown := evaluate[string](t, b, `mermaid.render("drawn", `+string(data)+`).then(({svg}) => {
		document.body.innerHTML = svg;
		return [...document.querySelectorAll("text")].map((e) => e.textContent).join("|");
	})`)
	for _, want := range []string{hostile, "1:<b>#&;", "3:1:style<i>", "end (commander)"} {
		if !strings.Contains(shown, want) {
			t.Errorf("Mermaid does not show %q, but %q", want, shown)
		}
	}
}

// BenchmarkPlayer measures a step in the middle of a 2,000-step run, until the browser has drawn it.
func BenchmarkPlayer(b *testing.B) {
	tab := newChromium(b)
	tab.sized(b, 1920, 1080)
	result := ran(b, "{algorithm: heartbeat, processes: 5, period: 2, timeout: 5, until: 200}")
	tab.open(b, written(b, result, lab.WriteOptions{Format: "html", LastStep: 2000}), "#step=1000")
	for b.Loop() {
		evaluate[bool](b, tab, `go((at + 1) % 2000); new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(true))))`)
	}
}
