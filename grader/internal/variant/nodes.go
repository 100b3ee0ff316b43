package variant

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"coordlab/lab/yamldoc"
)

// parse makes a node of YAML that this package wrote, and that is therefore sound.
func parse(format string, args ...any) yamldoc.Node {
	n, _ := yamldoc.Parse("the variant", fmt.Appendf(nil, format, args...))
	return n
}

// word reads a scalar of a scenario that has been read without error.
func word(n yamldoc.Node) string {
	text, _ := n.Text()
	return strings.TrimSpace(text)
}

func join[T any](items []T, write func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = write(item)
	}
	return strings.Join(parts, ", ")
}

func same(text string) string { return text }

// rewrite changes every key and every word below n. It visits keys in sorted order, so that the
// order in which they were written changes no draw.
func rewrite(n yamldoc.Node, key, value func(string) string) yamldoc.Node {
	switch n.Kind() {
	case yamldoc.Map:
		entries, _ := n.Entries()
		slices.SortFunc(entries, func(a, b yamldoc.Entry) int {
			return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
		})
		for _, e := range entries {
			n = n.With(e.Name, yamldoc.Node{})
		}
		for _, e := range entries {
			n = n.With(key(e.Name), rewrite(e.Value, key, value))
		}
	case yamldoc.List:
		items := slices.Clone(n.Items())
		for i := range items {
			items[i] = rewrite(items[i], key, value)
		}
		return n.WithItems(items)
	case yamldoc.Scalar:
		parts := strings.Split(word(n), ",") // a list may be written without its brackets
		items := make([]yamldoc.Node, len(parts))
		for i, part := range parts {
			changed := value(strings.TrimSpace(part))
			if len(parts) == 1 && changed == part {
				return n
			}
			items[i] = scalar(changed)
		}
		if len(items) == 1 {
			return items[0]
		}
		return parse("[]").WithItems(items)
	}
	return n
}

func scalar(text string) yamldoc.Node {
	data, _ := yaml.Marshal(&yaml.Node{Kind: yaml.ScalarNode, Value: text}) // a scalar always encodes
	return parse("%s", data)
}
