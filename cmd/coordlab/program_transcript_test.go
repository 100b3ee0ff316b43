package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// Each NAME.jsonl in testdata/v1/protocol has the questions of a run of NAME.yaml under version 1,
// each followed by a program's answer. A program that knows only those must keep working.
func TestVersion1Transcripts(t *testing.T) {
	self, err := os.Executable()
	transcripts, _ := filepath.Glob("testdata/v1/protocol/*.jsonl")
	if err != nil || len(transcripts) == 0 {
		t.Fatal("there is nothing to replay:", err)
	}
	for _, name := range transcripts {
		scenario, program := strings.TrimSuffix(name, "jsonl")+"yaml", fmt.Sprintf(`"%s" %s "%s"`, self, replayWord, name)
		if out, err := exec.Command("coordlab", "run", scenario, "--program", program).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
}

// With this argument, the test's own binary is that program.
const replayWord = "replay-transcript"

func init() {
	if len(os.Args) != 3 || os.Args[1] != replayWord {
		return
	}
	text, err := os.ReadFile(os.Args[2])
	if err == nil {
		err = replayTranscript(strings.Split(strings.TrimSpace(string(text)), "\n"))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

type protocolQuestion struct {
	Me           string
	State        any
	World, Event map[string]any
}

func replayTranscript(lines []string) error {
	recorded := make([]protocolQuestion, len(lines)/2)
	for i := range recorded {
		if err := json.Unmarshal([]byte(lines[2*i]), &recorded[i]); err != nil {
			return err
		}
	}
questions:
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		var asked protocolQuestion
		if err := json.Unmarshal(in.Bytes(), &asked); err != nil {
			return err
		}
		for i, r := range recorded {
			if asked.Me == r.Me && reflect.DeepEqual(asked.State, r.State) && extends(asked.World, r.World) && extends(asked.Event, r.Event) {
				fmt.Println(lines[2*i+1])
				continue questions
			}
		}
		return fmt.Errorf("version 1 never asked %s", in.Text())
	}
	return nil
}

// extends lets a later release add entries to a world or an event, and change none.
func extends(now, before map[string]any) bool {
	for key, value := range before {
		if present, has := now[key]; !has || !reflect.DeepEqual(present, value) {
			return false
		}
	}
	return true
}
