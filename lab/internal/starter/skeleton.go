package starter

import (
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/program"
	"coordlab/lab/internal/spec"
)

// A skeleton is what the templates are filled with.
type skeleton struct {
	*language
	Algorithm *spec.Algorithm
	Guide     string            // the comment at the top of the student's file
	Handlers  map[string]string // the comment of each that it needs for the lab's own events
	Inputs    []call
	AllInputs []call // those of other problems too
	Outputs   []call
	Stable    bool // its rules call for stable storage
	Try       []string
	World     []field
	Claim     []field // the fields of a message, where they are fixed
}

type field struct{ Name, Type, Doc string }

func describe(catalogue *spec.Catalogue, a *spec.Algorithm, lang *language, first sample) *skeleton {
	s := &skeleton{language: lang, Algorithm: a, Handlers: handlers(a, lang), Stable: program.HasStable(a), Try: lang.commands(a, first),
		Inputs: lang.inputs(a), AllInputs: lang.inputs(slices.Concat([]*spec.Algorithm{a}, catalogue.Algorithms)...),
		Outputs: lang.outputs(catalogue, a)}
	for _, known := range program.World(a) {
		kind := lang.typeName(listed(known.Type))
		if when := whenNull(a, first.scenario.Config, known.Name); when != "" {
			kind += lang.orNull
			known.Doc += "; " + lang.null(known.Type) + " " + when
		}
		s.World = append(s.World, field{known.Name, kind, known.Doc})
	}
	s.Claim = process.Mapped(program.ClaimFields(first.scenario), func(f program.Known) field { return field{f.Name, lang.typeName(f.Type), f.Doc} })
	s.Guide = strings.Join([]string{a.Title, a.Summary, s.rules(), s.knowledge(), s.actions(), s.messages(),
		section("Try it, in this folder:", s.Try)}, "\n\n")
	return s
}

// whenNull says when an entry of the world is null, or nothing if it never is.
func whenNull(a *spec.Algorithm, c *process.Config, name string) string {
	mayBeNobody := func(key process.Key) bool {
		return key.Name == name && key.Shape == process.ProcessKey && key.Default != nil && key.Default(c) == process.Nobody
	}
	switch {
	case name == "id" && a.Server != "":
		return "for the " + a.Server
	case slices.ContainsFunc(a.Keys, mayBeNobody):
		return "if there is none"
	}
	return ""
}

func section(heading string, lines []string) string {
	return strings.Join(append([]string{heading}, lines...), "\n  ")
}

// rules leaves out those that only a variant has.
func (s *skeleton) rules() string {
	if s.Algorithm.Bare() {
		return s.properties()
	}
	return section("The rules:", process.Mapped(s.Algorithm.UsualRules(), func(r spec.Rule) string { return r.ID + ": " + r.Text }))
}

func (s *skeleton) knowledge() string {
	lines := []string{s.calls["me"] + `: its name, such as "p1"`}
	if !s.Algorithm.Ring {
		lines = append(lines, s.calls["others"]+": the names of all other processes, in order")
	}
	var variants []string
	for _, f := range s.World {
		if slices.ContainsFunc(s.Algorithm.Keys, func(key process.Key) bool { return key.Name == f.Name && isVariant(key) }) && !s.Algorithm.Bare() {
			variants = append(variants, s.calls["world"]+s.name(f.Name))
		} else {
			lines = append(lines, fmt.Sprintf("%s%s (%s): %s", s.calls["world"], s.name(f.Name), f.Type, f.Doc))
		}
	}
	if len(variants) > 0 {
		lines = append(lines, fmt.Sprintf(`%s: for the variants in "coordlab explain %s", which the scenarios here do not use`,
			strings.Join(variants, ", "), s.Algorithm.Name))
	}
	return section("What a process knows:", lines)
}

func isVariant(key process.Key) bool {
	return key.ChoosesRules() && key.Default != nil
}

func (s *skeleton) actions() string {
	docs := map[string]string{
		"send":         "send a message; to is " + s.calls["receivers"],
		"attach":       "give the application message that is about to leave something to carry",
		"set_timer":    "have a timer fire after some ticks; it replaces one of the same name",
		"cancel_timer": "stop a timer, if it is set",
		"note":         "show a text in the trace",
	}
	var lines []string
	for _, action := range program.Actions(s.Algorithm) {
		if i := slices.IndexFunc(s.Outputs, func(c call) bool { return c.Name == action }); i >= 0 {
			lines = append(lines, s.usage(s.Outputs[i]))
		} else {
			lines = append(lines, s.calls[action]+": "+docs[action])
		}
	}
	return section("What it can do:", lines)
}

func (s *skeleton) messages() string {
	a := s.Algorithm
	if a.Bare() {
		return s.ownMessages()
	} else if len(a.Messages) == 0 {
		return "This algorithm sends no messages."
	}
	lines := []string{"types: " + strings.Join(a.Messages, ", "), "to read one: " + s.calls["unpack"]}
	if !a.Traitors {
		return section("Messages:", append(lines, "fields: any that you need"))
	}
	for _, f := range s.Claim {
		lines = append(lines, fmt.Sprintf("%s (%s): %s", f.Name, f.Type, f.Doc))
	}
	return section("Messages:", lines) + "\n\nA traitor runs this program too, and the lab changes the values that it sends. " +
		"So a message has no other fields, and each process sends exactly the messages of the rules, even if it has heard nothing."
}

func (s *language) commands(a *spec.Algorithm, first sample) []string {
	var lines []string
	if s.Build != "" {
		lines = append(lines, s.Build)
	}
	lines = append(lines, fmt.Sprintf("coordlab run %s --program %q", first.run, s.Command))
	if a.Exam != nil || a.Problem.Exam != nil {
		subject := a.Name
		if a.Bare() { // so that it keeps the topology and settings that the student adds
			subject = first.run
		}
		lines = append(lines, fmt.Sprintf("coordlab examine %s --program %q", subject, s.Command))
	}
	for _, search := range first.explore {
		lines = append(lines, fmt.Sprintf("coordlab explore %s --program %q", search, s.Command))
	}
	return lines
}

func handlers(a *spec.Algorithm, lang *language) map[string]string {
	needed := map[string]string{
		"start":   "The process starts, or starts afresh after a crash.",
		"message": "A message arrives.",
	}
	if len(a.Messages) == 0 && !a.Bare() {
		needed["message"] = "An application message arrives."
	}
	if a.Token != nil {
		needed["message"] += " The first token arrives in this way too."
	}
	if a.Timers {
		needed["timer"] = "A timer fires."
	}
	length := lang.calls["world"] + lang.name(process.RoundLengthKey)
	if a.Bare() {
		needed["timer"] += fmt.Sprintf(" In a scenario with rounds, end each round with the timer %q, after %s ticks, and send only as a round begins.",
			process.RoundTimer, length)
	} else if a.Rounds {
		needed["start"] += fmt.Sprintf(" Round 1 begins. To end a round, set the timer %q to fire after %s ticks.", process.RoundTimer, length)
		needed["timer"] += " The round is over: act on what it brought, and send the next round's messages now."
	}
	if a.Coins {
		needed["coin"] = "A coin that this process tossed has landed. Its sides are numbered from 0."
	}
	if a.HasApplication() {
		needed["message"] += ` One of type "app" is the application's own, and ` + lang.calls["attached"] + " is what its sender attached."
	}
	return needed
}
