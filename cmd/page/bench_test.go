//go:build full

package main

import (
	"slices"
	"testing"

	"coordlab/lab"
)

func report(b *testing.B, milliseconds []float64) {
	slices.Sort(milliseconds)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds[0], "least-ms")
	b.ReportMetric(milliseconds[len(milliseconds)/2], "median-ms")
	b.ReportMetric(milliseconds[len(milliseconds)*95/100], "p95-ms")
	b.ReportMetric(milliseconds[len(milliseconds)-1], "most-ms")
}

const untilShown = `const untilShown = async (old) => {
	while (!player() || player() === old) await new Promise(requestAnimationFrame);
	return performance.now();
};`

// BenchmarkFirstTrace times the page from the start of its loading to a lesson's picture.
func BenchmarkFirstTrace(b *testing.B) {
	page := tab{b, chromium(b), onDisk(b)}
	var times []float64
	for b.Loop() {
		page.load("")
		times = append(times, script[float64](page, untilShown+"return untilShown()"))
	}
	report(b, times)
}

// BenchmarkRedraw times every lesson from a key in the editor to the new picture.
func BenchmarkRedraw(b *testing.B) {
	page := tab{b, chromium(b), onDisk(b)}
	page.load("")
	page.click("#edit")
	var times []float64
	for b.Loop() {
		for _, lesson := range lab.Lessons() {
			page.visit("#lesson=" + lesson.Name())
			page.enter(".cm-content", controlKey)
			page.press(controlKey + endKey)
			script[any](page, untilShown+`const old = player();
				window.redrawn = new Promise((done) => addEventListener("keydown", async ({timeStamp}) => done(await untilShown(old) - timeStamp), {once: true, capture: true}))`)
			page.press(enterKey)
			times = append(times, script[float64](page, "return redrawn"))
		}
	}
	report(b, times)
}
