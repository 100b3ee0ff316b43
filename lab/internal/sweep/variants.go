package sweep

import (
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// settingsFile is where errors place a value that an axis gave.
const settingsFile = "the sweep"

// variants makes the scenario for each point, by editing the base's YAML and reading it again.
type variants struct {
	base  *scenario.Scenario
	root  yamldoc.Node
	axes  []Axis
	sizer *sizer // nil unless processes varies
}

func newVariants(base *scenario.Scenario, axes []Axis) (v *variants, err error) {
	v = &variants{base: base, root: base.Source, axes: axes}
	for _, key := range []string{"title", "about", "expect", "explore"} {
		v.root = v.root.With(key, yamldoc.Node{})
	}
	if axisOf(axes, processesKey) >= 0 {
		v.sizer, err = newSizer(base, v.root)
	}
	return v, err
}

func (v *variants) describe(point []string) string {
	settings := make([]string, len(point))
	for i, value := range point {
		settings[i] = v.axes[i].Key + " = " + value
	}
	return strings.Join(settings, ", ")
}

// prepare reads the scenario for a point, and finds the facts in it.
func (v *variants) prepare(point, facts []string) (*scenario.Scenario, []column, error) {
	s, err := v.read(point)
	if err != nil {
		return nil, nil, fmt.Errorf("the scenario cannot run with %s:\n%w", v.describe(point), err)
	}
	columns := make([]column, len(facts))
	for i, text := range facts {
		if columns[i], err = parseColumn(s, text); err != nil {
			return nil, nil, err
		}
	}
	return s, columns, nil
}

func (v *variants) read(point []string) (s *scenario.Scenario, err error) {
	root, options := v.root, scenario.Options{Seed: &v.base.Seed}
	if i := axisOf(v.axes, processesKey); i >= 0 {
		if root, err = v.sizer.resize(point[i], &options); err != nil {
			return nil, err
		}
	}
	if i := axisOf(v.axes, algorithmKey); i >= 0 {
		if root, err = v.fitTo(root, point[i]); err != nil {
			return nil, err
		}
	}
	if axisOf(v.axes, seedKey) >= 0 {
		options.Seed = nil
	}
	for i, axis := range v.axes {
		path := strings.Split(axis.Key, ".")
		setting, err := yamldoc.Parse(settingsFile, []byte(path[len(path)-1]+": "+point[i]))
		if err != nil {
			return nil, err
		}
		root = set(root, path, setting.Get(path[len(path)-1]))
	}
	return scenario.Read(v.base.Catalogue, root, options)
}

// set puts a value at a path of keys. Where the path meets a list, it goes on in every item.
func set(n yamldoc.Node, path []string, value yamldoc.Node) yamldoc.Node {
	if len(path) == 0 {
		return value
	}
	if n.Kind() != yamldoc.List {
		return n.With(path[0], set(n.Get(path[0]), path[1:], value))
	}
	return n.WithItems(process.Mapped(n.Items(), func(item yamldoc.Node) yamldoc.Node { return set(item, path, value) }))
}

// fitTo drops the keys of the base's algorithm that another algorithm does not take.
func (v *variants) fitTo(root yamldoc.Node, name string) (yamldoc.Node, error) {
	at := slices.IndexFunc(v.base.Catalogue.Algorithms, func(a *spec.Algorithm) bool { return yamldoc.Fold(a.Name) == yamldoc.Fold(name) })
	if at < 0 {
		return root, nil // reading it says so, with the nearest name
	}
	own, other := v.base.Algorithm, v.base.Catalogue.Algorithms[at]
	if other.Problem != own.Problem {
		return root, fmt.Errorf("%s is for %s, and this scenario is for %s", other.Name, other.Problem.Title, own.Problem.Title)
	}
	root = root.With("problem", yamldoc.Node{})
	for _, key := range own.Keys {
		if !slices.ContainsFunc(other.Keys, func(k process.Key) bool { return k.Name == key.Name }) {
			root = root.With(key.Name, yamldoc.Node{})
		}
	}
	return root, nil
}
