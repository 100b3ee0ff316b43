//go:build full

package lab_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// A driver works one tab of one make of browser.
type driver interface {
	visit(address string) error
	// evaluate runs JavaScript, awaits it if it is a promise, and returns its value as JSON.
	evaluate(script string) ([]byte, error)
	press(keys string) error // as in chromedp's package kb
	click(x, y float64) error
	resize(width, height int) error
}

// A browser notes each console error, and each request for anything outside its folder's pages.
type browser struct {
	driver
	folder     string
	pages      int
	mutex      sync.Mutex
	address    string
	complaints []string
}

// The size that tests begin with. It keeps them quick, since painting is most of their work.
const smallWidth, smallHeight = 960, 540

func (b *browser) complain(text string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.complaints = append(b.complaints, text)
}

func (b *browser) requested(address string) {
	b.mutex.Lock()
	allowed := strings.HasPrefix(address, b.address) || strings.HasPrefix(address, "data:")
	b.mutex.Unlock()
	if !allowed {
		b.complain("a request for " + address)
	}
}

func (b *browser) takeComplaints() (complaints []string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	complaints, b.complaints = b.complaints, nil
	return complaints
}

// open shows a page from a file, as a reader who is offline would.
func (b *browser) open(t testing.TB, page, fragment string) {
	t.Helper()
	b.pages++
	name := fmt.Sprintf("%d.html", b.pages)
	must(t, os.WriteFile(filepath.Join(b.folder, name), []byte(page), 0o644))
	b.show(t, name, name+fragment)
}

// show goes to a file in the browser's folder. It may ask for those whose names have a prefix.
func (b *browser) show(t testing.TB, prefix, name string) {
	t.Helper()
	folder := (&url.URL{Scheme: "file", Path: filepath.ToSlash(b.folder)}).String() + "/"
	b.mutex.Lock()
	b.address = folder + prefix
	b.mutex.Unlock()
	must(t, b.visit(folder+name))
}

// sized gives the rest of a test a window of some size.
func (b *browser) sized(t testing.TB, width, height int) {
	t.Helper()
	must(t, b.resize(width, height))
	t.Cleanup(func() { must(t, b.resize(smallWidth, smallHeight)) })
}

// evaluate runs JavaScript in the page, and awaits it if it is a promise.
func evaluate[T any](t testing.TB, b *browser, script string) (result T) {
	t.Helper()
	data, err := b.driver.evaluate(script)
	must(t, err)
	must(t, json.Unmarshal(data, &result))
	return result
}

// await waits until an expression is true.
func (b *browser) await(t testing.TB, expression string) {
	t.Helper()
	if !evaluate[bool](t, b, `(async () => {
		for (let tries = 0; tries < 3000 && !(`+expression+`); tries++) await new Promise((done) => setTimeout(done, 20));
		return Boolean(`+expression+`);
	})()`) {
		t.Fatalf("it never came true that %s", expression)
	}
}

// each gives the value of an expression for each element e that a selector matches.
func (b *browser) each(t testing.TB, selector, expression string) []string {
	t.Helper()
	return evaluate[[]string](t, b, fmt.Sprintf("[...document.querySelectorAll(%q)].map((e) => String(%s))", selector, expression))
}

// shows checks the text of the elements that a selector matches, which are joined with "|".
func (b *browser) shows(t testing.TB, selector, want string) {
	t.Helper()
	if got := strings.Join(b.each(t, selector, "e.textContent"), "|"); got != want {
		t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func (b *browser) press(t testing.TB, keys ...string) {
	t.Helper()
	must(t, b.driver.press(strings.Join(keys, "")))
}

// click clicks with the mouse, in the middle of an element.
func (b *browser) click(t testing.TB, selector string) {
	t.Helper()
	at := evaluate[[2]float64](t, b, fmt.Sprintf(`{
		const e = document.querySelector(%q);
		e.scrollIntoView({block: "nearest", inline: "center"});
		const box = e.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2]
	}`, selector))
	must(t, b.driver.click(at[0], at[1]))
}
