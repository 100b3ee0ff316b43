//go:build full

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"coordlab/lab/testdata/programs"
)

// patience bounds each wait. It is long, since no test should fail for a busy machine.
const patience = 90 * time.Second

type object = map[string]any

// A session is a browser under the WebDriver protocol, which all three speak.
type session struct {
	url       string
	downloads string
}

// Each browser would spend longer on optimizing the engine than the tests spend in it, so they are told
// not to. The benchmarks leave Chromium as a student has it.

func chromium(t testing.TB) *session {
	args := strings.Fields("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking " +
		"--disable-component-update --disable-sync --window-size=1100,800")
	if _, isTest := t.(*testing.T); isTest {
		args = append(args, "--js-flags=--liftoff-only", "--force-device-scale-factor=0.5")
	}
	binary, err := exec.LookPath("chromium-headless-shell") // the same without its toolbars, and much cheaper
	if err != nil {
		binary = programs.Need(t, "chromium")
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	downloads := t.TempDir()
	s := drive(t, exec.Command(programs.Need(t, "chromedriver")), object{
		"goog:loggingPrefs":  object{"browser": "ALL"},
		"goog:chromeOptions": object{"binary": binary, "args": args},
	})
	s.downloads = downloads
	// The driver would end only the script that started the browser.
	t.Cleanup(func() {
		_ = s.try("POST", "/goog/cdp/execute", object{"cmd": "Browser.close", "params": object{}}, nil)
	})
	must(t, s.try("POST", "/goog/cdp/execute", object{"cmd": "Browser.setDownloadBehavior", "params": object{"behavior": "allow", "downloadPath": downloads}}, nil))
	return s
}

func firefox(t testing.TB) *session {
	return drive(t, exec.Command(programs.Need(t, "geckodriver")), object{"moz:firefoxOptions": object{
		"binary": programs.Need(t, "firefox-esr"), "args": strings.Fields("-headless -width 1100 -height 800"),
		"prefs": object{"javascript.options.wasm_optimizingjit": false, "layout.frame_rate": 10, "ui.caretBlinkTime": 0,
			"dom.ipc.processPrelaunch.enabled": false, "fission.autostart": false, "browser.newtab.preload": false},
	}})
}

// webkit has no headless mode, so it gets a screen of its own.
func webkit(t testing.TB) *session {
	driver, screen := exec.Command(programs.Need(t, "WebKitWebDriver")), exec.Command(programs.Need(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp")
	out, err := screen.StdoutPipe()
	must(t, err)
	start(t, screen)
	number, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	driver.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1",
		"JSC_useOMGJIT=0", "JSC_useFTLJIT=0")
	return drive(t, driver, object{})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t testing.TB, cmd *exec.Cmd) {
	must(t, cmd.Start())
	t.Cleanup(func() {
		if cmd.Process.Signal(syscall.SIGTERM) != nil {
			_ = cmd.Process.Kill()
		}
		_, _ = cmd.Process.Wait()
	})
}

func drive(t testing.TB, driver *exec.Cmd, capabilities object) *session {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	driver.Args = append(driver.Args, fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	start(t, driver)
	s := &session{url: "http://" + free.Addr().String()}
	eventually(t, func() error { return s.try("GET", "/status", nil, nil) })
	capabilities["timeouts"] = object{"script": 2 * patience.Milliseconds()}
	var made struct{ SessionID string }
	must(t, s.try("POST", "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &made))
	s.url += "/session/" + made.SessionID
	t.Cleanup(func() { _ = s.try("DELETE", "", nil, nil) })
	return s
}

func (s *session) try(method, path string, body, result any) error {
	var data []byte
	if body != nil {
		data, _ = json.Marshal(body)
	}
	request, err := http.NewRequest(method, s.url+path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: 3 * patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&reply); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %.400s", path, reply.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(reply.Value, result)
}

func eventually(t testing.TB, attempt func() error) {
	t.Helper()
	for began := time.Now(); ; time.Sleep(20*time.Millisecond + time.Since(began)/4) {
		if err := attempt(); err == nil {
			return
		} else if time.Since(began) > patience {
			t.Fatal(err)
		}
	}
}

// A tab is the page as one test uses it. A selector that begins with "player " looks inside the player
// that is shown, and one that ends in "|words" takes only elements with those words.
type tab struct {
	testing.TB
	*session
	address string
}

const finder = `
	const shown = (e) => e.getClientRects().length && !e.closest(".loading");
	const player = () => [...document.querySelectorAll("iframe")].find(shown);
	const all = (selector) => {
		const [css, words = ""] = selector.replace(/^player /, "").split("|");
		const root = selector.startsWith("player ") ? player()?.contentDocument : document;
		return [...(root?.querySelectorAll(css) ?? [])].filter((e) => shown(e) && e.textContent.includes(words));
	};
	const texts = (selector) => all(selector).map((e) => e.matches("input, textarea") ? e.value : e.textContent);
	const settled = () => !all("[aria-busy=true], #view > .waiting").length;`

func (b tab) post(path string, body, result any) {
	b.Helper()
	must(b, b.try("POST", path, body, result))
}

func (b tab) tryScript(result any, script string, args ...any) error {
	return b.try("POST", "/execute/sync", object{"script": finder + "return (async () => {" + script + "})()", "args": append([]any{}, args...)}, result)
}

// script runs the body of an async function.
func script[T any](b tab, body string, args ...any) (result T) {
	b.Helper()
	must(b, b.tryScript(&result, body, args...))
	return result
}

// load loads the page afresh, as a link from elsewhere does.
func (b tab) load(fragment string) {
	b.Helper()
	b.post("/url", object{"url": "about:blank"}, nil)
	b.post("/url", object{"url": b.address + fragment}, nil)
}

// visit follows a link within the page, which saves starting the engine again.
func (b tab) visit(fragment string) {
	b.Helper()
	script[any](b, `for (const hash of ["#homework", arguments[0]]) {
		if (location.hash !== hash) await new Promise((done) => { addEventListener("hashchange", () => setTimeout(done), {once: true}); location.hash = hash; });
	}`, fragment)
}

func (b tab) texts(selector string) []string {
	b.Helper()
	return script[[]string](b, `return texts(arguments[0])`, selector)
}

// until waits for an expression to be true, and returns its value. It waits inside the page, since
// asking again and again costs more than the page's own work. A failure tells what the selector shows.
func until[T any](b tab, expression, selector string, args ...any) T {
	b.Helper()
	value, err := tryUntil[T](b, expression, selector, args...)
	must(b, err)
	return value
}

func tryUntil[T any](b tab, expression, selector string, args ...any) (value T, err error) {
	var got struct {
		Value          *T
		Shown, Notices []string
	}
	err = b.tryScript(&got, fmt.Sprintf(`const selector = arguments[0];
		for (const began = Date.now(); Date.now() - began < %d; ) {
			const value = %s;
			if (value) return {value};
			await new Promise((go) => setTimeout(go, 10 + (Date.now() - began) / 8));
		}
		return {shown: texts(selector), notices: texts("#notices p, .note p")}`, patience.Milliseconds(), expression), append([]any{selector}, args...)...)
	if err != nil {
		return value, err
	} else if got.Value == nil {
		return value, fmt.Errorf("%s shows %.600q, and the notices are %q, while waiting for %s %q", selector, got.Shown, got.Notices, expression, args)
	}
	return *got.Value, nil
}

// shows waits until an element has some words.
func (b tab) shows(selector, words string) {
	b.Helper()
	until[bool](b, `texts(selector).some((text) => text.includes(arguments[1]))`, selector, words)
}

func (b tab) lacks(selector string) {
	b.Helper()
	until[bool](b, `!all(selector).length`, selector)
}

// settle waits until no run is being worked out.
func (b tab) settle() {
	b.Helper()
	until[bool](b, `settled()`, "#view")
}

const elementKey = "element-6066-11e4-a52e-4f735466cecf"

// act does something to an element, as soon as it can be done.
func (b tab) act(selector, action string, body object) {
	b.Helper()
	eventually(b, func() error {
		css, inPlayer := strings.CutPrefix(selector, "player ")
		if inPlayer {
			frame, err := tryUntil[object](b, `settled() && player()`, "iframe")
			if err == nil {
				err = b.try("POST", "/frame", object{"id": frame}, nil)
			}
			if err != nil {
				return err
			}
			defer b.post("/frame", object{"id": nil}, nil)
		}
		element, err := tryUntil[map[string]string](b, `settled() && (all(selector)[0]?.scrollIntoView({block: "center"}), all(selector)[0])`, css)
		if err != nil { // such as a frame that has just been replaced
			return err
		}
		return b.try("POST", "/element/"+element[elementKey]+"/"+action, body, nil)
	})
}

func (b tab) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.act(selector, "click", object{})
	}
}

// enter types in a field, or gives it the file with that path.
func (b tab) enter(selector, text string) {
	b.Helper()
	b.act(selector, "value", object{"text": text})
}

// The keys that have no character, as WebDriver writes them.
const (
	backspaceKey = "\ue003"
	tabKey       = "\ue004"
	enterKey     = "\ue007"
	controlKey   = "\ue009"
	escapeKey    = "\ue00c"
	endKey       = "\ue010"
	rightKey     = "\ue014"
)

// press presses keys wherever the focus is. Control stays down for the key after it.
func (b tab) press(keys string) {
	b.Helper()
	var actions, held []object
	for key := range strings.SplitSeq(keys, "") {
		actions = append(actions, object{"type": "keyDown", "value": key})
		if held = append([]object{{"type": "keyUp", "value": key}}, held...); key != controlKey {
			actions, held = append(actions, held...), nil
		}
	}
	b.post("/actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}}, nil)
}

// downloaded waits for a file to be saved, and takes it.
func (b tab) downloaded(name string) (data []byte) {
	b.Helper()
	path := filepath.Join(b.downloads, name)
	eventually(b, func() (err error) {
		if data, err = os.ReadFile(path); err == nil && len(data) == 0 {
			return fmt.Errorf("%s is empty", name)
		}
		return err
	})
	must(b, os.Remove(path))
	return data
}
