//go:build full

package assignment

import (
	"fmt"
	"slices"
	"testing"

	"coordlab/lab"
)

func lessonGrammar(t *testing.T, lesson lab.Lesson) (Grammar, *lab.Scenario) {
	s, err := lesson.Load(lab.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return readGrammar(Literal("%s", lesson.YAML()), s), s
}

func TestTheGrammarHasEveryLessonsKeysAndVerbs(t *testing.T) {
	for _, lesson := range lab.Lessons() {
		g, s := lessonGrammar(t, lesson)
		for _, name := range s.Setup().Keys {
			if name != "traitors" && !slices.ContainsFunc(g.Keys, func(k Key) bool { return k.Name == name }) {
				t.Errorf("%s: the key %s is missing", lesson.Name(), name)
			}
		}
		for _, step := range Literal("%s", lesson.YAML()).Get("script").Items() {
			if !slices.ContainsFunc(g.Verbs, func(v Verb) bool { return step.Get(v.Name).Exists() }) {
				t.Errorf("%s: no verb fits %s", lesson.Name(), step.YAML())
			}
		}
	}
}

func TestTheGrammarOfSomeAlgorithms(t *testing.T) {
	for name, want := range map[string]string{
		"ricart-agrawala":    "request hold; send to; timers: false",
		"flooding-consensus": "timers: true",
		"causal-multicast":   "multicast value; timers: false",
		"bully":              "elect suspects; timers: true",
	} {
		lesson, err := lab.FindLesson(name)
		if err != nil {
			t.Fatal(err)
		}
		g, _ := lessonGrammar(t, lesson)
		got := ""
		for _, verb := range g.Verbs {
			got += verb.Name
			for _, option := range verb.Options {
				got += " " + option.Name
			}
			got += "; "
		}
		if got += fmt.Sprint("timers: ", g.Timers); got != want {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
}
