//go:build full

package main

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"strings"
)

// linkTo writes a link as docs/page.md says, apart from the page's own code.
func linkTo(scenario string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(scenario))
	_ = w.Close()
	return "#v=1&scenario=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func refusesBadLinks(b tab) {
	good := linkTo(oneRequest)
	for link, want := range map[string]string{
		good[:len(good)-3]:                     "damaged, or was cut short",
		good[:30] + "AA" + good[32:]:           "damaged, or was cut short",
		"#v=1&scenario=%%%":                    "damaged, or was cut short",
		"#v=1":                                 "damaged, or was cut short",
		strings.Replace(good, "v=1", "v=2", 1): "later version",
		good + strings.Repeat("A", 60_000):     "limit of 60,000 characters",
		linkTo(strings.Repeat(" ", 30<<20)):    "limit of 512 KB",
		"#lesson=none":                         "No lesson is called “none”",
		"#draft=none":                          "not in this browser",
		"#homework=none":                       "not in this browser",
		"#constructor":                         "names nothing",
	} {
		b.visit(link)
		b.shows(".lead", want)
	}
}

func refusesBadZips(b tab) {
	_, good := handOut(b, assignmentText)
	b.openZip(good[:len(good)/2])
	b.shows("#notices", "week3.zip cannot be opened: this is not a zip file, or it is damaged")
	b.openZip(make([]byte, 3<<20))
	b.shows("#notices", "larger than the limit of 2,048 KB")
}

// The test's last look at the console would show a request that the policy stopped.
func keepsTextAsText(b tab) {
	const markup = `<img src=x onerror=top.hacked=1></script><script>top.hacked=1</script> ![a](x.png) [b](javascript:1)`
	isText := func(selector string) {
		b.Helper()
		b.shows(selector, markup)
		if script[bool](b, `return Boolean(window.hacked) || all("img, .prose a").length + all("player img").length > 0`) {
			b.Errorf("%s has become markup", selector)
		}
	}
	scenario := strings.Replace(oneRequest, "My own", markup+"\nabout: "+markup, 1)
	b.visit(linkTo(scenario))
	isText("h1")
	isText("player #board")
	b.rewrite(scenario + "\n")
	b.visit("#drafts")
	isText(".card")
	_, zipped := handOut(b, strings.Replace(assignmentText, "Who goes first?", markup, 1))
	b.openZip(zipped)
	isText("[data-question=q1]")
}

func sharesStorage(b tab) {
	titled := func(title string) string { return strings.Replace(oneRequest, "My own", title, 1) }
	b.visit("#lesson=ricart-agrawala&tab=trace")
	b.rewrite(titled("In both tabs"))
	var first string
	var second struct{ Handle string }
	must(b, b.try("GET", "/window", nil, &first))
	b.post("/window/new", object{"type": "tab"}, &second)
	b.post("/window", object{"handle": second.Handle}, nil)
	b.load("#drafts")
	b.click(".card|In both tabs")
	b.rewrite(titled("The second tab's"))
	must(b, b.try("DELETE", "/window", nil, nil))
	b.post("/window", object{"handle": first}, nil)
	b.rewrite(titled("The first tab's"))
	b.shows("#notices", "changed in another tab")
	b.click("#notices button", "#bar a|Drafts")
	b.shows(".card", "The first tab's")
	b.shows(".card", "The second tab's")
}

// These were written by the first release of the page. Add to them, and never edit them.
func opensVersion1(b tab) {
	script[any](b, `localStorage["coordlab/draft/old"] = arguments[0]; localStorage["coordlab/puzzle/slander"] = '{"version":1,"scenario":""}'`,
		`{"version":1,"name":"bully","text":"title: An old draft\nalgorithm: bully\nprocesses: 3\n","saved":1798500000000}`)
	b.visit("#draft=old")
	b.shows("h1", "An old draft")
	b.visit("#puzzles")
	b.shows(".card|suspected", "Solved")
	b.visit("#v=1&scenario=eJwrySzJSbVScMxTyM9JUcjJzMvmSsxJzy_KLMnItVJIKs3JqeQqKMpPTi0uTi22UjDmAgC1MREk&step=2")
	b.shows("h1", "An old link")
	b.shows("player #link", "Step 2 of")
}

func warnsWithoutStorage(b tab) {
	b.visit("#lesson=ricart-agrawala&tab=trace")
	script[any](b, `for (let size = 1 << 22, i = 0; size; ) {
		try { localStorage["filler" + i++] = "x".repeat(size) } catch { size >>= 1 }
	}`)
	b.rewrite(strings.Replace(oneRequest, "My own", "Nowhere to go", 1))
	b.shows("#notices", "Your work is not being saved")
	b.shows(".heading", "NOT SAVED")

	script[any](b, `localStorage.clear();
		window.storage = Object.getOwnPropertyDescriptor(window, "localStorage");
		Object.defineProperty(window, "localStorage", {configurable: true, get() { throw new DOMException("off", "SecurityError") }})`)
	b.click("#bar a|Drafts", ".card|Nowhere to go") // the tab still has it
	b.rewrite(oneRequest)
	b.shows(".heading", "NOT SAVED")

	script[any](b, `Object.defineProperty(window, "localStorage", storage)`)
	b.press(enterKey)
	b.shows(".heading", "saved in this browser")
	b.lacks("#notices p")
}
