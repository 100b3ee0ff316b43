package lab_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	cdpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// lacking skips a test for want of a tool, but fails it in CI.
func lacking(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal("this test needs " + what)
	}
	t.Skip("skipped: this test needs " + what)
}

// smallDesktop keeps the tests quick, since painting is most of their work.
var smallDesktop = chromedp.EmulateViewport(960, 540)

// A browser is one tab of Chromium. It notes each console error, and each request for anything
// but the page.
type browser struct {
	ctx        context.Context
	folder     string
	pages      int
	mutex      sync.Mutex
	address    string
	complaints []string
}

func newBrowser(t testing.TB) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil {
		lacking(t, "chromium on the PATH")
	}
	b := &browser{folder: t.TempDir()}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, end := chromedp.NewExecAllocator(ctx, options...)
	b.ctx, _ = chromedp.NewContext(ctx, chromedp.WithListener(b.listen))
	t.Cleanup(func() {
		_ = chromedp.Cancel(b.ctx)
		end()
		stop()
	})
	b.do(t, smallDesktop)
	return b
}

func (b *browser) listen(event any) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		b.complaints = append(b.complaints, "a console "+e.Type.String())
	case *log.EventEntryAdded:
		b.complaints = append(b.complaints, e.Entry.Text)
	case *network.EventRequestWillBeSent:
		if e.Request.URL != b.address && !strings.HasPrefix(e.Request.URL, "data:") {
			b.complaints = append(b.complaints, "a request for "+e.Request.URL)
		}
	}
}

func (b *browser) takeComplaints() (complaints []string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	complaints, b.complaints = b.complaints, nil
	return complaints
}

func (b *browser) do(t testing.TB, actions ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		t.Fatal(err)
	}
}

// open shows a page from a file, as a reader who is offline would.
func (b *browser) open(t testing.TB, page, fragment string) {
	t.Helper()
	b.pages++
	path := filepath.Join(b.folder, fmt.Sprintf("%d.html", b.pages))
	if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
		t.Fatal(err)
	}
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
	b.mutex.Lock()
	b.address = address
	b.mutex.Unlock()
	// Navigate alone may take the last page's change of address for this one's arrival.
	loads := chromedp.WaitEvent(cdpage.LoadEventFired, func(cdpage.EventLoadEventFired) bool { return true }, chromedp.Navigate(address+fragment))
	if _, err := chromedp.Run(b.ctx, loads); err != nil {
		t.Fatal(err)
	}
}

// evaluate runs JavaScript in the page, and awaits it if it is a promise.
func evaluate[T any](t testing.TB, b *browser, script string) T {
	t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatal(err)
	}
	return result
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
	b.do(t, chromedp.KeyEvent(strings.Join(keys, "")))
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
	b.do(t, chromedp.MouseClickXY(at[0], at[1]))
}
