//go:build full

package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"coordlab/lab"
)

// rewrite replaces all that is in the editor, as pasting does.
func (b tab) rewrite(text string) {
	b.Helper()
	b.settle()
	if len(b.texts(".cm-content")) == 0 {
		b.click("#edit")
	}
	b.enter(".cm-content", controlKey)
	b.press(controlKey + "a")
	script[any](b, `const paste = new Event("paste", {bubbles: true, cancelable: true});
		paste.clipboardData = {getData: () => arguments[0]};
		all(".cm-content")[0].dispatchEvent(paste)`, text)
}

func native(b tab, name, text, format string) []byte {
	b.Helper()
	s, err := lab.Load(name, []byte(text), lab.LoadOptions{})
	must(b, err)
	result, err := s.Run(b.Context(), lab.RunOptions{})
	must(b, err)
	var out bytes.Buffer
	must(b, result.Write(b.Context(), &out, lab.WriteOptions{Format: format}))
	return out.Bytes()
}

func watches(b tab) {
	b.shows("h1", "Three generals")
	b.shows("player #link", "Step 0 of")
	b.click(".welcome button|Play this run")
	b.shows("player #play", "Pause")
	b.click("player #last")
	b.shows("player #board", "integrity")
	b.click("player #predict")
	b.lacks("h1|traitor") // the title would tell the end
	b.click("#tab-trace")
	b.shows("h1", "one traitor")
	b.shows(".terminal", "majority(v, u) = ⊥")
	b.click("#tab-rules")
	b.shows(".terminal", "OM1")
}

func browses(b tab) {
	b.click("#bar a|Lessons", ".card|Elections")
	b.shows("#found h3", "Bully")
	b.enter("#query", "VOTERS deadlock")
	b.lacks("#found h3|Bully")
	b.click(".card|Three voters deadlock")
	b.shows("player #board", "each votes for itself first")
	b.click("a[rel=next]")
	lessons := lab.Lessons()
	for i, lesson := range lessons {
		if lesson.Name() == "maekawa-deadlock" {
			next, err := lessons[i+1].Load(lab.LoadOptions{})
			must(b, err)
			b.shows("h1", next.Title())
		}
	}
}

// A request among N processes costs 2(N−1) messages.
const oneRequest = "title: My own\nalgorithm: ricart-agrawala\nscript: [{request: p1}]\nprocesses: 3"

func edits(b tab) {
	b.visit("#lesson=ricart-agrawala&tab=trace")
	b.rewrite(oneRequest)
	b.shows(".terminal", "4 = 2 request + 2 reply")
	b.press(backspaceKey + "5")
	b.shows(".terminal", "8 = 4 request + 4 reply")
	b.rewrite(oneRequest + "\nnetwrk: 1")
	b.shows(".cm-lintRange-error", "netwrk")
	b.shows(".mistakes", `did you mean "network"`)
}

func completes(b tab) {
	b.visit("#lesson=raft&tab=trace")
	until[bool](b, `texts(selector)[0]?.split("\n").some((line) => line.length > 66)`, ".terminal") // it fills its pane
	b.rewrite("algorithm: raft\nprocesses: 3\nmistake: ")
	b.press("f")
	b.shows(".cm-tooltip-autocomplete", "forgets-vote")
	b.rewrite(oneRequest + "\nnetwork: {")
	b.press("fi")
	b.shows(".cm-tooltip-autocomplete", "keeps its messages in order")
	eventually(b, func() error { // the editor ignores a click in a list's first moments
		if len(b.texts(".cm-line|fifo: ")) > 0 {
			return nil
		}
		b.click(".cm-completionLabel|fifo")
		return fmt.Errorf("the editor has %q", b.texts(".cm-line"))
	})
	b.press("false}")
	b.lacks(".mistakes li")

	b.click("#share")
	until[bool](b, `texts(selector)[0] === location.href`, "#link") // the address follows the edits
	b.post("/refresh", object{}, nil)
	b.shows(".heading", "Your draft")
	b.shows(".terminal", "4 = 2 request + 2 reply")
}

func shares(b tab) {
	b.visit("#lesson=ricart-agrawala&step=1")
	b.rewrite(strings.Replace(oneRequest, "My own", "Für dich 😀", 1))
	b.shows("h1", "Für dich 😀")
	b.click("player #next", "#share")
	b.shows("#link", "step=2")
	link := b.texts("#link")[0]
	b.click("dialog button|Close")
	b.rewrite(strings.Replace(oneRequest, "My own", "Changed since", 1))
	b.shows("h1", "Changed since")

	b.visit(strings.TrimPrefix(link, b.address))
	b.shows("h1", "Für dich 😀")
	b.shows("player #link", "Step 2 of")
	b.rewrite(strings.Replace(oneRequest, "My own", "From the link", 1))
	b.click("#bar a|Drafts")
	b.shows(".card", "Changed since") // neither opening the link nor editing it replaced that
	b.shows(".card", "From the link")
}

func saves(b tab) {
	b.visit("#lesson=ricart-agrawala&tab=trace")
	b.rewrite(oneRequest)
	b.click("#save", "dialog button|.yaml")
	if got := b.downloaded("ricart-agrawala.yaml"); string(got) != oneRequest {
		b.Errorf("the saved scenario is %q", got)
	}
	b.click("#save", "dialog button|.svg")
	if !bytes.Equal(b.downloaded("ricart-agrawala.svg"), native(b, "ricart-agrawala", oneRequest, "svg")) {
		b.Error("the saved diagram is not the program's")
	}
	b.visit("#drafts")
	b.enter("input[type=file]", writeTemp(b, "windows.yaml", []byte("\ufeff"+strings.ReplaceAll(oneRequest, "\n", "\r\n"))))
	b.shows("h1", "My own")
}

func explores(b tab) {
	b.visit("#lesson=maekawa-deadlock&tab=explore")
	b.click("#search")
	b.shows(".verdict", "ME2 is violated")
	b.click("player #last")
	b.shows("player #board", "in a cycle")
	b.click("button|Open as a scenario")
	b.shows(".cm-content", "schedule:")
}

func exploresFaults(b tab) {
	b.visit("#lesson=ricart-agrawala&tab=explore")
	b.click("#search")
	b.shows(".verdict", "Holds in every run")
	b.click("summary|Faults and bounds")
	b.enter("select[name=crashes]", "1")
	b.shows("summary", "crashes: 1")
	b.click("#search")
	b.shows(".verdict", "ME2 is violated")
}

func stopsASearch(b tab) {
	b.visit(linkTo("algorithm: ricart-agrawala\nprocesses: 9\nscript: [{request: all}]") + "&tab=explore")
	b.click("#search")
	b.shows(".meter", " states in ")
	b.click("#search|Stop")
	b.shows(".verdict", "Nothing is proved")
}

func bearsHugeRuns(b tab) {
	b.visit(linkTo(oneRequest))
	b.rewrite("algorithm: heartbeat\nprocesses: 2000\nperiod: 1\ntimeout: 3\nuntil: 1000000")
	b.shows(".note", "Still working")
	script[any](b, `all(".note button")[0].click()`) // a click would wait for the run
	b.shows(".note", "Stopped")
	b.rewrite("algorithm: central-server\nprocesses: 50\nscript: [{request: p1}]")
	b.shows(".note", "too large to draw")
	b.shows(".terminal", "p1")
}

func agreesWithTheProgram(b tab) {
	var sources []object
	for _, lesson := range lab.Lessons() {
		sources = append(sources, object{"name": lesson.Name(), "text": string(lesson.YAML()), "save": "json"})
	}
	sums := script[[]string](b, `return Promise.all(arguments[0].map(async (source) => {
		const {text} = await coordlabEngine.call("run", source);
		const sum = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
		return [...new Uint8Array(sum)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
	}))`, sources)
	for i, lesson := range lab.Lessons() {
		if want := sha256.Sum256(native(b, lesson.Name(), string(lesson.YAML()), "json")); sums[i] != fmt.Sprintf("%x", want) {
			b.Errorf("the page's JSON of %s is not the program's", lesson.Name())
		}
	}
}

// tabTo presses Tab until the focus is on an element with some words.
func (b tab) tabTo(words string) {
	b.Helper()
	b.settle()
	for range 60 {
		b.press(tabKey)
		if regexp.MustCompile(words).MatchString(script[string](b, "return document.activeElement.textContent")) {
			return
		}
	}
	b.Fatalf("Tab never reaches %q", words)
}

func worksByKeyboard(b tab) {
	b.visit("#lessons")
	for _, words := range []string{"^[0-9]+ lessonsElections", "^[^ ].*ring"} {
		b.tabTo(words)
		b.press(enterKey)
	}
	b.shows("player #link", "Step 0 of")
	b.settle()
	b.press(rightKey + rightKey)
	b.shows("player #link", "Step 2 of")
	b.tabTo("^Watch$")
	b.press(rightKey)
	b.shows(".terminal", "elected")

	b.visit("#puzzle=lost-update")
	b.tabTo("^p1 asks")
	b.press(enterKey)
	b.lacks("#choices button|p1 asks")
	b.tabTo("^p2 asks")
	b.press(enterKey)
	b.shows(".verdict", "You have won")
}
