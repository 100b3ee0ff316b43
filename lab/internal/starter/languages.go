package starter

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/program"
)

// A language says how a program in it is written and run.
type language struct {
	Solution string // the file that the student edits
	Build    string // the command that compiles it, if one is needed
	Command  string

	name     func(snake string) string // of a method or field
	variable func(snake string) string // of a parameter
	param    string                    // formats a parameter from its name and type
	self     string                    // comes before a method's name in a call

	types  map[program.Kind]string // a %s stands for the type of the items
	boxed  map[string]string       // what a type becomes as that of items
	nulls  [2]string               // what a null becomes as a number, and as text
	orNull string                  // what the name of a type gains if it can be null
	calls  map[string]string
}

// Each language's calls show, by the protocol's word, how a handler does or reads something.
var languages = map[string]*language{
	"python": {
		Solution: "solution.py", Command: "python3 solution.py",
		name: pythonName, variable: pythonName, param: "%s: %s", self: "self.",
		types: map[program.Kind]string{program.Any: "object", program.Number: "int", program.Flag: "bool", program.Text: "str",
			program.Name: "str", program.ID: "int", program.List: "list[%s]", program.Set: "set[%s]", program.Map: "dict[str, %s]"},
		nulls: [2]string{"None", "None"}, orNull: " or None",
		calls: map[string]string{
			"me": "self.me", "others": "self.others", "world": "self.world.", "bottom": "BOTTOM", "nobody": "None",
			"send": `self.send(to, "TYPE", field=value, ...)`, "receivers": "one name, or a list or set of them",
			"unpack": "message.type, message.field", "attached": "message.attached", "attach": "self.attach(data)",
			"set_timer": "self.set_timer(name, after)", "cancel_timer": "self.cancel_timer(name)", "note": "print(...)",
		},
	},
	"go": {
		Solution: "solution.go", Command: "go run .",
		name: goName, variable: goVariable, param: "%s %s", self: "p.",
		types: map[program.Kind]string{program.Any: "any", program.Number: "int", program.Flag: "bool", program.Text: "string",
			program.Name: "string", program.ID: "int", program.List: "[]%s", program.Set: "[]%s", program.Map: "map[string]%s"},
		nulls: [2]string{"0", `""`},
		calls: map[string]string{
			"me": "p.Me", "others": "p.Others()", "world": "p.World.", "bottom": "Bottom", "nobody": "Nobody",
			"send": `p.Send(to, Message{Type: "TYPE", ...})`, "receivers": "one name; p.SendAll takes a slice of them",
			"unpack": "m.Type and the fields that you give Message", "attached": "m.Attached", "attach": "p.Attach(data)",
			"set_timer": "p.SetTimer(name, after)", "cancel_timer": "p.CancelTimer(name)", "note": "fmt.Println(...)",
		},
	},
	"java": {
		Solution: "Solution.java", Build: "javac -encoding UTF-8 -d classes Solution.java", Command: "java -cp classes Solution",
		name: javaName, variable: javaName, param: "%[2]s %[1]s",
		types: map[program.Kind]string{program.Any: "Object", program.Number: "int", program.Flag: "boolean", program.Text: "String",
			program.Name: "String", program.ID: "Integer", program.List: "List<%s>", program.Set: "Set<%s>", program.Map: "Map<String, %s>"},
		boxed: map[string]string{"int": "Integer", "boolean": "Boolean"},
		nulls: [2]string{"0", "null"},
		calls: map[string]string{
			"me": "me", "others": "others()", "world": "world.", "bottom": "BOTTOM", "nobody": "null",
			"send": `send(to, new Message("TYPE").with("field", value))`, "receivers": "one name, or a collection of them",
			"unpack": `message.type, message.getInt("field"), getString, get`, "attached": `message.get("attached")`, "attach": "attach(data)",
			"set_timer": "setTimer(name, after)", "cancel_timer": "cancelTimer(name)", "note": "System.out.println(...)",
		},
	},
}

func (l *language) typeName(t program.Type) string {
	if t.Elem == nil {
		return l.types[t.Kind]
	}
	items := l.typeName(listed(*t.Elem))
	return fmt.Sprintf(l.types[t.Kind], cmp.Or(l.boxed[items], items))
}

// listed is a type as JSON has it. Only a whole argument of a handler or method is ever a set.
func listed(t program.Type) program.Type {
	if t.Kind == program.Set {
		t.Kind = program.List
	}
	return t
}

func (l *language) null(t program.Type) string {
	if t.Kind == program.Number {
		return l.nulls[0]
	}
	return l.nulls[1]
}

// These are the keywords that could well be a declared name.
var (
	pythonKeywords = strings.Fields("as assert async await break class continue for from global import in is pass raise return try with yield")
	javaKeywords   = strings.Fields("assert break case catch class continue default do final for long native new private public return " +
		"short static switch this throw transient try volatile yield")
)

func pythonName(snake string) string {
	return avoiding(slices.Contains(pythonKeywords, snake), snake, "_")
}

func javaName(snake string) string {
	return avoiding(slices.Contains(javaKeywords, snake), camel(snake), "Value")
}

func goVariable(snake string) string {
	return avoiding(token.IsKeyword(snake) || snake == "p", camel(snake), "Value")
}

func goName(snake string) string {
	return process.Joined(strings.Split(snake, "_"), "", func(word string) string {
		if word == "id" || word == "ids" {
			return "ID" + word[2:]
		}
		return capital(word)
	})
}

func avoiding(taken bool, name, suffix string) string {
	if taken {
		return name + suffix
	}
	return name
}

// camel turns voting_sets into votingSets.
func camel(snake string) string {
	words := strings.Split(snake, "_")
	return words[0] + process.Joined(words[1:], "", capital)
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
