//go:build full

package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func init() { addGoNames = surface.addGo }

func (s surface) addGo(t *testing.T) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	for _, path := range []string{"coordlab/lab", "coordlab/lab/yamldoc", "coordlab/grader", "coordlab/scenarios"} {
		p, err := compiled.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				s.addObject(p.Name()+"."+name, object)
			}
		}
	}
	for line := range s {
		if strings.Contains(line, "/internal/") {
			t.Errorf("an internal type is exposed: %s", line)
		}
	}
}

func (s surface) addObject(name string, object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		s.add("go const %s %s = %s", name, shape(object.Type()), object.Val().ExactString())
	case *types.TypeName:
		if fields, ok := object.Type().Underlying().(*types.Struct); ok {
			s.add("go type %s struct", name)
			if types.Comparable(fields) {
				s.add("go comparable %s", name)
			}
			for i := range fields.NumFields() {
				if field := fields.Field(i); field.Exported() {
					s.add("go field %s", strings.TrimSpace(fmt.Sprint(name, ".", field.Name(), " ", shape(field.Type()), " ", fields.Tag(i))))
				}
			}
		} else {
			s.add("go type %s %s", name, shape(object.Type().Underlying()))
		}
		for _, receiver := range []types.Type{object.Type(), types.NewPointer(object.Type())} {
			for method := range types.NewMethodSet(receiver).Methods() {
				line := fmt.Sprint("go method ", name, ".", method.Obj().Name(), " ", shape(method.Type()))
				if _, pointer := receiver.(*types.Pointer); !method.Obj().Exported() || s[line] {
					continue
				} else if pointer {
					line = strings.Replace(line, name, "*"+name, 1)
				}
				s[line] = true
			}
		}
	default:
		s.add("go %s %s", name, shape(object.Type()))
	}
}

// shape writes a type without the names of parameters, which no caller can depend on.
func shape(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, nil)
	}
	list := func(vars *types.Tuple) string {
		var shapes []string
		for v := range vars.Variables() {
			shapes = append(shapes, shape(v.Type()))
		}
		return strings.Join(shapes, ", ")
	}
	parameters := list(signature.Params())
	if signature.Variadic() {
		parameters += "..."
	}
	return fmt.Sprintf("func(%s) (%s)", parameters, list(signature.Results()))
}
