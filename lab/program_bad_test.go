package lab_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"coordlab/lab"
	"coordlab/lab/testdata/programs"
)

const twoAsk = "algorithm: ricart-agrawala\nprocesses: 2\nscript: [{request: all}]\n"

// raw is a program that does nothing, except that it runs some Python on each request.
func raw(t *testing.T, onRequest string) []string {
	return []string{programs.Python(t), "-S", "-c", `
import json, os, random, sys, time
seen = 0
for line in sys.stdin:
    question, state, actions = json.loads(line), {}, []
    if question["event"]["type"] == "request":
        ` + onRequest + `
    print(json.dumps({"state": state, "actions": actions}), flush=True)
`}
}

func TestBadPrograms(t *testing.T) {
	const event = "step 3, at tick 0, when p1 asks to enter"
	for name, c := range map[string]struct {
		code string
		want []string
	}{
		"crashes":             {`1 / 0`, []string{event, "it crashed (exit status 1)", "line 7", "ZeroDivisionError"}},
		"ends":                {`break`, []string{event, "ended without answering"}},
		"closes its output":   {`os.close(1); time.sleep(60)`, []string{"closed its output"}},
		"prints a word":       {`print("hello")`, []string{event, "not an answer: hello", `"do": "note"`}},
		"prints a dict":       {`print({"state": None})`, []string{"not valid JSON", "{'state': None}"}},
		"answers twice":       {`os.write(1, b'{"state": 1}\n{"state": 2}\n')`, []string{"more after its answer"}},
		"floods":              {`while True: print("x" * 999, end="")`, []string{"flooded its output"}},
		"floods blank lines":  {`while True: print("\n" * 999)`, []string{"flooded its output"}},
		"floods errors":       {`while True: print("x" * 99, file=sys.stderr)`, []string{"flooded its error output"}},
		"eats memory":         {`bytearray(1 << 60)`, []string{"ran out of memory"}},
		"sends to nobody":     {`actions = [{"do": "send", "to": "p9", "message": {"type": "reply"}}]`, []string{`"p9"`, "p1 or p2"}},
		"sends another type":  {`actions = [{"do": "send", "to": "p2", "message": {"type": "app"}}]`, []string{"request or reply"}},
		"sets a timer":        {`actions = [{"do": "set_timer", "name": "t", "after": 1}]`, []string{"ricart-agrawala does not have"}},
		"decides":             {`actions = [{"do": "decide", "value": "u"}]`, []string{"it used decide"}},
		"attaches too soon":   {`actions = [{"do": "attach", "data": 1}]`, []string{"only on the event send"}},
		"enters twice":        {`actions = [{"do": "enter"}] * 2`, []string{"already inside"}},
		"moves the cursor":    {`sys.exit("\x1b[2J\u202e" * 999)`, []string{`\x1b[2J`}},
		"tosses a coin":       {`state = {"coin": random.random() < 0.5}`, []string{"in two ways", "coin became true", "coin became false"}},
		"keeps a global":      {`seen += 1; state = {"seen": seen}`, []string{"in two ways", "{type: request}", "seen became"}},
		"fails when shuffled": {`seen += 1; assert seen < 3`, []string{"a fresh process", "AssertionError", "look for a global"}},
		"leaves a child": {`import subprocess; seen = seen or subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])`,
			[]string{"left other processes running"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			err := verdictOn(t, launch(t, 0, raw(t, c.code)...), twoAsk)
			wantError(t, err, c.want...)
			if text := err.Error(); len(text) > 8000 || strings.ContainsAny(text, "\x1b\u202e") {
				t.Errorf("the message is not fit to print: %q", text)
			}
		})
	}
}

func TestSilentPrograms(t *testing.T) {
	for want, code := range map[string]string{
		"a loop that never ends": `time.sleep(60)`,
		"flush":                  `print('{"state": 1}'); continue`,
		"a newline":              `print('{"state": 1}', end="", flush=True); continue`,
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			p := launch(t, time.Second, raw(t, code)...)
			wantError(t, verdictOn(t, p, twoAsk), "when p1 asks to enter", want)
		})
	}
}

// Relaying at once would seem to reach consensus in one round, whoever crashes.
func TestAProgramSendsOnlyAsARoundBegins(t *testing.T) {
	eager := programs.Program{Algorithm: "flooding-consensus", Language: "python", Source: `
from coordlab import Process, run
class Solution(Process):
    def on_start(self, recovered):
        self.send(self.others, "propose")
    def on_message(self, sender, message):
        self.send(self.others, "propose")
run(Solution)
`}
	err := verdictOn(t, launch(t, 0, eager.Build(t)...), "{algorithm: flooding-consensus, processes: 2, proposals: [u, v]}")
	wantError(t, err, "in the middle of a round")
}

func TestEvidenceNamesWhoFailedToAct(t *testing.T) {
	const replies = `actions = [{"do": "send", "to": "p1", "message": {"type": "reply"}}] if question["me"] == "p2" else []`
	for code, want := range map[string]string{
		"pass":  "p1 waits for a reply from p2, which never got its request",
		replies: "p1 has had every reply that it needs, but has not entered",
	} {
		trace := traceOf(t, run(t, load(t, twoAsk).WithProgram(launch(t, 0, raw(t, code)...))))
		if wantText(t, trace, want); strings.Contains(trace, "cycle") {
			t.Errorf("nobody waits in a cycle:\n%s", trace)
		}
	}
}

func TestProgramThatWillNotStart(t *testing.T) {
	wantError(t, verdictOn(t, launch(t, 0, filepath.Join(t.TempDir(), "absent")), twoAsk), "could not be started", "absent")
	wantError(t, verdictOn(t, launch(t, 0, programs.Python(t), "-c", "def f(:"), twoAsk), "when p1 starts", "SyntaxError")
	for _, command := range []string{"", "  "} {
		_, err := lab.NewProgram(t.Context(), command, lab.ProgramOptions{})
		wantError(t, err, "empty")
	}
}

func TestAnAuditThatCannotStartBlamesTheMachine(t *testing.T) {
	argv := raw(t, "pass")
	p := lab.NewProgramFunc(t.Context(), func() (*exec.Cmd, func(), error) {
		defer func() { argv = []string{filepath.Join(t.TempDir(), "gone")} }()
		return exec.Command(argv[0], argv[1:]...), nil, nil
	}, lab.ProgramOptions{})
	defer p.Close()
	run(t, load(t, twoAsk).WithProgram(p))
	if err := p.Audit(); !errors.Is(err, lab.ErrMachine) {
		t.Errorf("got %v", err)
	}
}

func TestAnswersAndFailuresAreRemembered(t *testing.T) {
	log := filepath.Join(t.TempDir(), "asked")
	argv := append(raw(t, `open(sys.argv[1], "a").write(question["me"]); assert question["me"] == "p1"`), log)
	started, stopped := 0, 0
	p := lab.NewProgramFunc(t.Context(), func() (*exec.Cmd, func(), error) {
		started++
		return exec.Command(argv[0], argv[1:]...), func() { stopped++ }, nil
	}, lab.ProgramOptions{})
	for range 3 {
		wantError(t, run(t, load(t, twoAsk).WithProgram(p)).Failure(), "when p2 asks to enter", "AssertionError")
	}
	p.Close()
	if asked, _ := os.ReadFile(log); string(asked) != "p1p2" || started != 1 || stopped != 1 {
		t.Errorf("requests were asked of %q, with %d starts and %d stops; want p1p2, 1 and 1", asked, started, stopped)
	}
}

func TestContextStopsAProgramThatHangs(t *testing.T) {
	argv := raw(t, `time.sleep(600)`)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	p := lab.NewProgramFunc(ctx, func() (*exec.Cmd, func(), error) { return exec.Command(argv[0], argv[1:]...), nil, nil },
		lab.ProgramOptions{Timeout: time.Hour})
	defer p.Close()
	if err := verdictOn(t, p, twoAsk); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestTextInATraceIsSafeAndShort(t *testing.T) {
	p := launch(t, 0, raw(t, `bad = "\x1b[2J" * 999; state = {bad: [bad], "\n": 1}; `+
		`actions = [{"do": "note", "text": (bad + "\n") * 50}, {"do": "send", "to": "p1", "message": {"type": "reply", bad: bad}}]`)...)
	trace := traceOf(t, run(t, load(t, twoAsk).WithProgram(p)))
	wantText(t, trace, `\x1b[2J`, "further notes of this step are left out")
	if len(trace) > 30_000 || strings.Contains(trace, "\x1b") {
		t.Errorf("the trace has %d bytes, or a terminal escape", len(trace))
	}
}
