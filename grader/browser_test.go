//go:build full

package grader_test

import (
	"context"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"coordlab/grader"
	"coordlab/lab/testdata/programs"
)

func newBrowser(t *testing.T) context.Context {
	browser := programs.Need(t, "chromium")
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, _ = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browser),
		chromedp.NoSandbox, chromedp.WSURLReadTimeout(time.Minute))...)
	ctx, closeBrowser := chromedp.NewContext(ctx)
	t.Cleanup(closeBrowser)
	return ctx
}

const hostileTag = `<img src=x onerror=document.title=1>`

func TestInABrowser(t *testing.T) {
	ctx := newBrowser(t)
	t.Run("feedback", func(t *testing.T) { testFeedbackPage(ctx, t) })
	t.Run("paper", func(t *testing.T) { testPaper(ctx, t) })
}

func testFeedbackPage(ctx context.Context, t *testing.T) {
	dir := folder(t, files{"class/s1/answers.yaml": "q1: '" + hostileTag + "'\nq2: 9",
		"a.yaml": question("predict: {scenario: "+generals+", ask: decisions.p2}") +
			"  - {id: q2, points: 1, predict: {scenario: " + generals + ", ask: messages}}\n"})
	grade(t, dir, grader.GradeOptions{Out: dir + "/out"})

	type seen struct {
		Text     string
		Widths   []int
		Overflow bool
	}
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(dir) + "/out/feedback/s1/feedback.html"}
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(390, 800), chromedp.Navigate(address.String())); err != nil {
		t.Fatal(err)
	}
	page, err := chromedp.Run(ctx, chromedp.Evaluate[seen](`({
		text: document.body.innerText,
		widths: [...document.images].map(image => image.naturalWidth),
		overflow: [...document.querySelectorAll("html, body *")].some(e => e.scrollWidth > 390 || e.getBoundingClientRect().right > 390)})`))
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, page.Text, "s1: 1 of 13", hostileTag+" is wrong", "majority(u, v, w)")
	if len(page.Widths) != 1 || page.Widths[0] < 100 || page.Overflow {
		t.Errorf("want one diagram, for the wrong answer, on a page that fits a phone: %+v", page)
	}
}

func testPaper(ctx context.Context, t *testing.T) {
	dir := handOut(t, question("prompt: '"+hostileTag+"'\n    predict: {scenario: "+generals+", figure: true, ask: decisions}")+
		"  - {id: q2, points: 1, "+claim(oneRound, "agreement")+"}\n", "student\ns01\n")
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(dir) + "/class/s01/questions.html"}
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(660, 900), chromedp.Navigate(address.String())); err != nil {
		t.Fatal(err)
	}
	type seen struct {
		Text           string
		Figures, Lines int
		Overflow       bool
	}
	// Its rules for print are made to apply, on a screen as wide as the text of a page.
	page, err := chromedp.Run(ctx, chromedp.Evaluate[seen](`
		[...document.styleSheets[0].cssRules].filter(rule => rule.media).forEach(rule => rule.media.mediaText = "all");
		({text: document.body.innerText, figures: document.querySelectorAll("svg").length,
			lines: document.querySelectorAll(".line").length, overflow: document.documentElement.scrollWidth > 660})`))
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, page.Text, hostileTag, "Does agreement hold in every run", "OM1", "Conventions")
	if page.Figures != 1 || page.Lines < 3 || page.Overflow || strings.Contains(page.Text, "answers.yaml") {
		t.Errorf("want a figure, room to write and no word of files, within the page: %+v", page)
	}
}
