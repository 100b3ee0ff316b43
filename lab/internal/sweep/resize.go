package sweep

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

// A sizer changes the number of processes. Those that the scenario names in an unbroken run up to
// the last keep their distance from the end, so that "the highest crashes" stays true. The rest,
// and p1 always, keep their names.
type sizer struct {
	base *scenario.Scenario
	root yamldoc.Node
	n    int
	head int // the highest of the names that stay
	tail int // the lowest of the names that move, or n + 1
}

func newSizer(base *scenario.Scenario, root yamldoc.Node) (*sizer, error) {
	if err := resizable(base, root); err != nil {
		return nil, err
	}
	z := &sizer{base: base, root: root, n: base.Config.N, tail: base.Config.N + 1}
	named := map[int]bool{}
	_, err := scenario.Read(base.Catalogue, z.dealt(z.n), scenario.Options{Rename: func(_ yamldoc.Node, name string) string {
		named[z.numberOf(name)] = true
		return name
	}})
	for z.tail > 2 && named[z.tail-1] {
		z.tail--
	}
	for z.head = z.tail - 1; z.head > 0 && !named[z.head]; {
		z.head--
	}
	return z, err
}

// numberOf gives the place of one of the scenario's processes, from 1, and otherwise 0.
func (z *sizer) numberOf(name string) int {
	return 1 + slices.IndexFunc(z.base.Config.Names[:z.n], func(own string) bool { return strings.EqualFold(own, name) })
}

func keysShaped(base *scenario.Scenario, shape process.Shape) (names []string) {
	for _, key := range base.Algorithm.Keys {
		if key.Shape == shape && base.Source.Get(key.Name).Exists() {
			names = append(names, key.Name)
		}
	}
	return names
}

// resizable refuses what is written out for one size only.
func resizable(base *scenario.Scenario, root yamldoc.Node) error {
	refuse := func(key, why, fix string) error {
		return root.Get(key).Errorf("the scenario cannot be resized, since %s", why).Fix("%s", fix)
	}
	for p, name := range base.Config.Names[:base.Config.N] {
		if name != "p"+strconv.Itoa(p+1) {
			return refuse(processesKey, "its processes have names of their own", "write how many there are, and call them p1, p2, ...")
		}
	}
	for _, key := range append(keysShaped(base, process.SetsKey), "ids") {
		word, _ := root.Get(key).Word() // a list or a mapping is no word
		if root.Get(key).Exists() && (word == "" || strings.ContainsAny(word, "0123456789")) {
			return refuse(key, "it lists its "+key, "remove them, or use a word that suits any size, as in ids: shuffled or voting_sets: grid")
		}
	}
	if root.Get(process.TopologyKey).Kind() == yamldoc.Map {
		return refuse(process.TopologyKey, "it lists its links", "use a word that suits any size, as in topology: tree")
	}
	if root.Get("schedule").Exists() {
		return refuse("schedule", "a schedule fits one size only", "remove it")
	}
	for _, lies := range base.Lies {
		if lies != nil && hasChains(lies) {
			return refuse("traitors", "a chain such as 3:1:u fits one size only", "give one value for each receiver, or write random")
		}
	}
	return nil
}

func hasChains(lies *world.Lies) bool {
	for _, lie := range lies.To {
		if len(lie.Chains) > 0 {
			return true
		}
	}
	return lies.All != nil && len(lies.All.Chains) > 0
}

func (z *sizer) notes() []string {
	var notes []string
	switch {
	case z.tail == z.n:
		notes = append(notes, fmt.Sprintf("The scenario's p%d stands for the last process.", z.n))
	case z.tail < z.n:
		notes = append(notes, fmt.Sprintf("The scenario's p%d to p%d stand for the last %d processes.", z.tail, z.n, z.n-z.tail+1))
	}
	for _, key := range z.dealtKeys() {
		notes = append(notes, "The scenario's "+key+" are handed out in turn.")
	}
	return notes
}

// resize gives the YAML for another number of processes, all but that number itself. It has options
// read the scenario's names, but not those of the sweep's own settings, as they are at that size.
func (z *sizer) resize(size string, options *scenario.Options) (yamldoc.Node, error) {
	n, err := strconv.Atoi(size)
	if err != nil {
		return yamldoc.Node{}, fmt.Errorf("%q is not a number of processes\n    write a range like 3..12, or a list like 4,7,10", size)
	}
	if least := max(z.head, 1) + z.n - z.tail + 1; n < least {
		return yamldoc.Node{}, fmt.Errorf("it needs at least %d, for the processes that it names", least)
	}
	options.Rename = func(at yamldoc.Node, name string) string {
		if file, _, _ := at.Position(); file != settingsFile && z.numberOf(name) >= z.tail {
			return "p" + strconv.Itoa(z.numberOf(name)+n-z.n)
		}
		return name
	}
	return z.dealt(min(n, process.MaxProcesses)), nil // the reader refuses more
}

// dealtKeys have a value for every process. A map of numbers may leave some out, so it suits any size.
func (z *sizer) dealtKeys() []string {
	lists := slices.DeleteFunc(keysShaped(z.base, process.IntsKey), func(key string) bool { return z.root.Get(key).Kind() != yamldoc.List })
	return append(keysShaped(z.base, process.ValuesKey), lists...)
}

// dealt hands out in turn, to n processes, the values of each key that has one for every process.
func (z *sizer) dealt(n int) yamldoc.Node {
	root := z.root
	for _, key := range z.dealtKeys() {
		written := root.Get(key)
		own, items := written.Items(), make([]yamldoc.Node, n)
		if entries, err := written.Entries(); err == nil { // it is a map by name
			own = make([]yamldoc.Node, z.n)
			for _, e := range entries {
				own[z.numberOf(e.Name)-1] = e.Value
			}
		}
		for p := range items {
			items[p] = own[p%z.n]
		}
		root = root.With(key, written.WithItems(items))
	}
	return root
}
