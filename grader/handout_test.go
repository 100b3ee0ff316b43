package grader_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"
)

func TestAHandoutHoldsNothingPrivate(t *testing.T) {
	dir := handOut(t, `secret: a private phrase
questions:
  - id: q1
    points: 1
    predict:
      scenario: # a private remark
        title: a private title
        algorithm: ring-election # another private one
        processes: 3
        expect: {messages: 4711}
      vary: ids
      ask: messages
      accept: {messages: 4711}
  - {id: q2, points: 1, predict: {scenario: ricart-agrawala, ask: entry_order}}
  - id: q3
    points: 1
    implement:
      file: ra.py
      command: python3 ra.py
      checks:
        - {run: {algorithm: ricart-agrawala, processes: 2, script: {request: p1}}}
        - {run: {algorithm: ricart-agrawala, processes: [private, other], script: {request: all}}, hidden: true}
        - {run: ricart-agrawala-tie, hidden: true}
`, "student\ns01\n")
	err := fs.WalkDir(os.DirFS(dir+"/class/s01"), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text := name + read(t, dir, "class/s01", name)
		for _, private := range []string{"private", "4711", "[p2, p1]", "-tie", "scenarios/"} {
			if strings.Contains(text, private) {
				t.Errorf("%s has %q", name, private)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, read(t, dir, "class/s01/ra.py"), "coordlab check\n")
}
