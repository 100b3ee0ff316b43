//go:build full

package lab_test

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	cdpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"coordlab/lab/testdata/suite"
)

// chromium is a driver that speaks the DevTools protocol.
type chromium struct{ ctx context.Context }

func newChromium(t testing.TB) *browser {
	path, err := exec.LookPath("chromium-headless-shell") // the same without its toolbars, and much cheaper
	if err != nil {
		path, err = exec.LookPath("chromium")
	}
	if err != nil {
		suite.Missing(t, "chromium on the PATH")
	}
	b := &browser{folder: t.TempDir()}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := context.WithTimeout(context.Background(), 8*time.Minute)
	ctx, end := chromedp.NewExecAllocator(ctx, options...)
	ctx, _ = chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			b.complain((&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
		case *runtime.EventConsoleAPICalled:
			b.complain("a console " + e.Type.String())
		case *log.EventEntryAdded:
			b.complain(e.Entry.Text)
		case *network.EventRequestWillBeSent:
			b.requested(e.Request.URL)
		}
	}))
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx)
		end()
		stop()
	})
	b.driver = chromium{ctx}
	must(t, b.resize(smallWidth, smallHeight))
	return b
}

func (c chromium) visit(address string) error {
	// Navigate alone may take the last page's change of address for this one's arrival.
	loads := chromedp.WaitEvent(cdpage.LoadEventFired, func(cdpage.EventLoadEventFired) bool { return true }, chromedp.Navigate(address))
	_, err := chromedp.Run(c.ctx, loads)
	return err
}

func (c chromium) evaluate(script string) ([]byte, error) {
	value, err := chromedp.Run(c.ctx, chromedp.Evaluate[any](script, chromedp.EvalAwaitPromise))
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

func (c chromium) press(keys string) error  { return chromedp.Do(c.ctx, chromedp.KeyEvent(keys)) }
func (c chromium) click(x, y float64) error { return chromedp.Do(c.ctx, chromedp.MouseClickXY(x, y)) }

func (c chromium) resize(width, height int) error {
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(int64(width), int64(height)))
}
