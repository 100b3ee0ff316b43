//go:build full

package lab_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"coordlab/lab/testdata/suite"
)

// firefox is a driver that speaks WebDriver BiDi.
type firefox struct {
	ctx     context.Context
	socket  *websocket.Conn
	browser *browser
	tab     string
	sent    int
}

// preferences keep Firefox from looking up any host, and from painting more often than a test needs.
const preferences = `user_pref("network.dns.disabled", true); user_pref("layout.frame_rate", 10);
	user_pref("fission.autostart", false); user_pref("dom.ipc.processPrelaunch.enabled", false);`

func newFirefox(t testing.TB) *browser {
	path, err := exec.LookPath("firefox-esr")
	if err != nil {
		suite.Missing(t, "firefox-esr on the PATH")
	}
	b, profile := &browser{folder: t.TempDir()}, t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644))
	ctx, stop := context.WithTimeout(context.Background(), 8*time.Minute)
	command := exec.CommandContext(ctx, path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0", "about:blank")
	command.Env = append(os.Environ(), "HOME="+profile)
	stderr, err := command.StderrPipe()
	must(t, err)
	must(t, command.Start())
	f := &firefox{ctx: ctx, browser: b}
	t.Cleanup(func() {
		if f.socket == nil {
			stop()
		} else if _, err := f.call("browser.close", object{}); err != nil {
			stop()
		}
		_ = command.Wait()
		stop()
	})
	address, found := "", false
	for lines := bufio.NewScanner(stderr); !found && lines.Scan(); {
		_, address, found = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	if !found {
		t.Fatal("Firefox did not start")
	}
	go func() { _, _ = io.Copy(io.Discard, stderr) }()
	must(t, f.connect(address))
	b.driver = f
	must(t, b.resize(smallWidth, smallHeight))
	return b
}

func (f *firefox) connect(address string) (err error) {
	if f.socket, _, err = websocket.Dial(f.ctx, address+"/session", nil); err != nil { //nolint:bodyclose // Dial has closed it
		return err
	}
	f.socket.SetReadLimit(-1)
	if _, err = f.call("session.new", object{"capabilities": object{}}); err != nil {
		return err
	}
	tab, err := f.call("browsingContext.create", object{"type": "tab"})
	if f.tab = tab.Context; err != nil {
		return err
	}
	_, err = f.call("session.subscribe", object{"events": []string{"log.entryAdded", "network.beforeRequestSent"}, "contexts": []string{f.tab}})
	return err
}

type object = map[string]any

// A reply has those fields of a command's result that the driver reads.
type reply struct {
	Context          string
	Result           struct{ Value any }
	ExceptionDetails *struct{ Text string }
}

// call sends a command, and hears the events that come before its answer.
func (f *firefox) call(method string, params object) (reply, error) {
	f.sent++
	if err := wsjson.Write(f.ctx, f.socket, object{"id": f.sent, "method": method, "params": params}); err != nil {
		return reply{}, err
	}
	for {
		var heard struct {
			Type, Method, Message string
			Result                reply
			Params                struct {
				Type, Level, Text string
				Request           struct{ URL string }
			}
		}
		switch err := wsjson.Read(f.ctx, f.socket, &heard); {
		case err != nil:
			return reply{}, err
		case heard.Type == "error":
			return reply{}, fmt.Errorf("%s: %s", method, heard.Message)
		case heard.Type == "success":
			return heard.Result, nil
		case heard.Method == "network.beforeRequestSent":
			f.browser.requested(heard.Params.Request.URL)
		case heard.Params.Type == "console":
			f.browser.complain("a console " + heard.Params.Level)
		default:
			f.browser.complain(heard.Params.Text)
		}
	}
}

func (f *firefox) visit(address string) error {
	// Firefox would take the last page's change of address for this one's arrival.
	if _, err := f.evaluate(`history.replaceState = () => {}; true`); err != nil {
		return err
	}
	_, err := f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"})
	return err
}

func (f *firefox) evaluate(script string) ([]byte, error) {
	r, err := f.call("script.callFunction", object{"target": object{"context": f.tab}, "awaitPromise": true,
		"functionDeclaration": "async (script) => JSON.stringify(await (0, eval)(script))",
		"arguments":           []object{{"type": "string", "value": script}}})
	if err == nil && r.ExceptionDetails != nil {
		err = errors.New(r.ExceptionDetails.Text)
	}
	return []byte(fmt.Sprint(r.Result.Value)), err
}

var webDriverKeys = strings.NewReplacer(kb.End, "\ue010", kb.Home, "\ue011", kb.ArrowLeft, "\ue012", kb.ArrowRight, "\ue014", kb.ArrowDown, "\ue015")

func (f *firefox) press(keys string) error {
	var actions []object
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return f.perform("key", actions...)
}

func (f *firefox) click(x, y float64) error {
	return f.perform("pointer", object{"type": "pointerMove", "x": int(x), "y": int(y)},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (f *firefox) perform(device string, actions ...object) error {
	_, err := f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": device, "id": device, "actions": actions}}})
	return err
}

func (f *firefox) resize(width, height int) error {
	_, err := f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}})
	return err
}
