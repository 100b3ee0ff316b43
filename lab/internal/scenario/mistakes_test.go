package scenario

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/rogpeppe/go-internal/txtar"

	"coordlab/lab/testdata/suite"
)

var update = flag.Bool("update", false, "rewrite the expected messages")

const mistakesFile = "testdata/mistakes.txtar"

func mistakes(t testing.TB) (archive *txtar.Archive, scenarios []txtar.File) {
	archive, err := txtar.ParseFile(mistakesFile)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		if strings.HasSuffix(file.Name, ".yaml") {
			scenarios = append(scenarios, file)
		}
	}
	return archive, scenarios
}

func TestMistakes(t *testing.T) {
	want, scenarios := mistakes(t)
	got := &txtar.Archive{Comment: want.Comment}
	for _, file := range scenarios {
		_, err := tryRead(string(file.Data))
		if err == nil {
			t.Fatalf("%s was accepted", file.Name)
		}
		got.Files = append(got.Files, file, txtar.File{Name: file.Name + ".err", Data: []byte(err.Error())})
	}
	if *update {
		if err := os.WriteFile(mistakesFile, txtar.Format(got), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := udiff.Unified("want", "got", string(txtar.Format(want)), string(txtar.Format(got))); diff != "" {
		t.Error(diff)
	}
}

// oversized has scenarios that are past a limit or costly to judge, and a part of each refusal.
func oversized() map[string][2]string {
	const mutex = "algorithm: maekawa\nprocesses: 2000\n"
	const generals = "algorithm: byzantine\nprocesses: 2000\nvalue: v\nfaults: 1\n"
	many := func(item string, n int) string { return "[" + strings.Repeat(item+",", n) + "]\n" }
	numbered := func(format string, n int) string {
		var b strings.Builder
		for i := range n {
			fmt.Fprintf(&b, format+",", i+2)
		}
		return b.String()
	}
	return map[string][2]string{
		"processes":  {"algorithm: bully\nprocesses: [" + numbered("p%d", 2001) + "]", "limit of 2000 processes"},
		"script":     {mutex + "script: " + many("request: all", 30_000), "limit of 100000 steps"},
		"schedule":   {mutex + "schedule: " + many("start: all", 30_000), "limit of 100000 steps"},
		"crashes":    {mutex + "crashes: " + many("process: all", 30_000), "limit of 100000 crashes"},
		"links":      {mutex + "network:\n links: " + many("to: [all, p1]", 10_001), "twice"},
		"rules":      {mutex + "network:\n links: " + many("{}", 10_001), "limit of 10000 links"},
		"partitions": {mutex + "network:\n partitions: " + many("groups: all", 30_000), "limit of 1000 partitions"},
		"names":      {mutex + "script: {request: " + many("x", 90_000) + "}", "more mistakes"},
		"keys":       {mutex + "network: {" + numbered("k%d", 45_000) + "}", "more mistakes"},
		"expect":     {mutex + "expect: {" + numbered("k%d: 1", 5001) + "}", "limit of 5000 entries"},
		"verbs":      {mutex + "script: " + many("{}", 90_000), "more mistakes"},
		"om":         {"algorithm: byzantine\nprocesses: 2000\nvalue: v\nfaults: 600", "messages"},
		"chains": {generals + "traitors: {" + numbered("p%d: {}", 1999) + "}\nschedule: " +
			many("{start: ["+numbered("p%d", 1999)+"], says: {"+numbered("p%d: u", 1999)+"}}", 8), "one process"},
	}
}

func TestLimits(t *testing.T) {
	suite.Slow(t)
	for name, c := range oversized() {
		if _, err := tryRead(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s: got %.300v, want %q", name, err, c[1])
		}
	}
	mustRead(t, "algorithm: maekawa\nprocesses: 2000\nscript: {request: all}")
}

func BenchmarkRefusal(b *testing.B) {
	for name, c := range oversized() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := tryRead(c[0]); err == nil || err.Error() == "" {
					b.Fatal("accepted")
				}
			}
		})
	}
}
