// Package starter writes the skeleton of a student's program, from what an algorithm declares.
package starter

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"text/template"

	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// files has a folder for each language. A name that ends in .tmpl is filled in, and loses that end.
// So is a Python file, where a comment begins an action, so that its tools can check it as it stands.
//
//go:embed files
var files embed.FS

// A Starter is a folder from which a student begins.
type Starter struct {
	Files    map[string][]byte // by path
	Solution string            // the file to edit
	Try      []string          // commands to run in the folder
}

// Names lists the languages.
func Names() []string { return slices.Sorted(maps.Keys(languages)) }

// New makes the starter for an algorithm in a language.
func New(catalogue *spec.Catalogue, a *spec.Algorithm, language string) (*Starter, error) {
	folder := yamldoc.Fold(language)
	lang := languages[folder]
	if lang == nil {
		return nil, fmt.Errorf("there is no starter in %q\n    %s", language, yamldoc.Suggest(language, Names()))
	}
	if a.Bare() { // one starter serves with rounds and without
		a = catalogue.BareOf(a.Problem, true)
	}
	made, first := practice(catalogue, a)
	if first.scenario == nil {
		return nil, fmt.Errorf("%s has no lesson to start from", a.Name)
	}
	data := describe(catalogue, a, lang, first)
	sources, _ := fs.Glob(files, "files/"+folder+"/*.*") // only a malformed pattern fails
	for _, source := range sources {
		if name := strings.TrimSuffix(path.Base(source), ".tmpl"); path.Ext(name) != ".part" {
			var err error
			if made[name], err = fill(source, data); err != nil {
				return nil, err
			}
		}
	}
	return &Starter{made, lang.Solution, data.Try}, nil
}

func fill(source string, data *skeleton) (text []byte, err error) {
	text, _ = files.ReadFile(source) // it is embedded, so it is there
	t := template.New("").Funcs(template.FuncMap{"comment": comment, "name": data.name, "params": data.params})
	switch path.Ext(source) {
	case ".tmpl":
	case ".py":
		t = template.Must(t.ParseFS(files, path.Dir(source)+"/*.part")).Delims("# {{", "}}")
	default:
		return text, nil
	}
	var b bytes.Buffer
	err = template.Must(t.Parse(string(text))).Execute(&b, data)
	if err == nil && strings.HasSuffix(source, ".go.tmpl") { // its fields are aligned, so that an editor's first save changes nothing
		return format.Source(b.Bytes())
	}
	return b.Bytes(), err
}

// comment wraps each line of a text, and starts every resulting line with prefix. A line that is
// indented stays so, and hangs by two more spaces.
func comment(prefix, text string) string {
	const width = 96
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		indent := paragraph[:len(paragraph)-len(strings.TrimLeft(paragraph, " "))]
		line, gap := prefix+indent, ""
		for word := range strings.FieldsSeq(paragraph) {
			if gap != "" && len(line)+len(word) >= width {
				lines = append(lines, line)
				line, gap = prefix+indent+indent, ""
			}
			line, gap = line+gap+word, " "
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n")
}
