package scenario

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

const formatVersion = 1

const (
	maxProcesses    = process.MaxProcesses
	maxNumber       = 1_000_000_000 // any tick, delay, id or count
	maxSteps        = 100_000       // of the script, the schedule or crashes, with lists and "all" written out
	maxLinks        = 10_000
	maxPartitions   = 1000
	maxExpectations = 5000
	maxNameLength   = 64 // characters in a process's name or a value
)

// Options changes how a scenario is read.
type Options struct {
	Seed *uint64 // replaces the file's seed
	// Rename, if set, is asked wherever the file refers to a process, and says which one is meant.
	Rename func(at yamldoc.Node, name string) string
}

// A reader fills in a scenario, and carries on after a mistake so that all are reported at once.
// What depends on a broken algorithm or list of processes is not judged.
type reader struct {
	*Scenario
	errs          yamldoc.Errors
	rename        func(at yamldoc.Node, name string) string
	top           map[string]yamldoc.Node
	refs          map[string]process.Ref   // by name in lower case; nil if the processes are broken
	chainsUnknown bool                     // the ids or the commander are broken, so the says notation is not judged
	values        map[string]process.Value // each value so far, by its lower case
	verbs         []verb                   // its algorithm's own come first
}

// Read checks a scenario and fills in its defaults. Its error lists every mistake. If the
// algorithm and the processes are sound, the scenario comes with the error: it cannot run, but the
// caller can go on to check the names of facts.
func Read(catalogue *spec.Catalogue, root yamldoc.Node, opts Options) (*Scenario, error) {
	if root.Kind() == yamldoc.Blank || !root.Exists() {
		return nil, root.Errorf("the scenario is empty").Fix("it needs at least the keys algorithm and processes")
	}
	r := &reader{
		Scenario: &Scenario{Source: root, Catalogue: catalogue, Config: &process.Config{Server: process.Nobody, Keys: map[string]any{}}},
		values:   map[string]process.Value{},
		rename:   opts.Rename,
	}
	if err := checkVersion(root.Get("version")); err != nil {
		return nil, err
	}
	r.readAlgorithm()
	r.readMistake(r.top["mistake"])
	r.refuseUnplanned()
	r.readHeader(opts)
	r.readProcesses(r.top["processes"])
	r.readIDs(r.top["ids"])
	r.readNetwork(r.top["network"])
	r.readExplore(r.top["explore"])
	traitors := r.traitorEntries(r.top["traitors"])
	r.readOwnKeys()
	r.requireUntil()
	r.readLies(traitors)
	r.listValues()
	r.readScript(r.top["script"])
	r.readPlan()
	r.readCrashes(r.top["crashes"])
	r.readSchedule(r.top["schedule"])
	r.readExpect(r.top["expect"])
	r.askAlgorithm()
	if r.Algorithm == nil || r.refs == nil || r.chainsUnknown {
		return nil, r.errs.Err()
	}
	return r.Scenario, r.errs.Err()
}

// checkVersion comes first, since a later format's keys would all look like mistakes.
func checkVersion(n yamldoc.Node) error {
	version, err := n.Int(1, maxNumber)
	if version > formatVersion {
		return n.Errorf("this scenario is in version %d of the format", version).
			Fix("this coordlab reads version %d: install a newer one", formatVersion)
	}
	return err
}

// readAlgorithm finds the algorithm, and with it the top-level keys.
func (r *reader) readAlgorithm() {
	r.Algorithm = r.findAlgorithm()
	r.verbs = verbsFor(r.Catalogue, r.Algorithm)
	keys := r.topKeys()
	var err error
	if r.top, err = r.Source.Fields(keys); err != nil { // looking for where a key belongs is slow
		r.top = r.fields(r.withoutMisplaced(keys), keys)
	}
}

func (r *reader) readMistake(n yamldoc.Node) {
	if r.Algorithm == nil || !n.Exists() {
		return
	}
	names := process.Mapped(r.Algorithm.Mistakes, func(m spec.Mistake) string { return m.Name })
	if i := slices.Index(names, r.Choice(n, "mistake of "+r.Algorithm.Name, names)); i >= 0 {
		r.Mistake = &r.Algorithm.Mistakes[i]
	}
}

func (r *reader) readHeader(opts Options) {
	r.Title = strings.Join(strings.Fields(r.text(r.top["title"])), " ")
	r.About = strings.TrimSpace(r.text(r.top["about"]))
	if word := r.Word(r.top["seed"]); word != "" {
		var err error
		if r.Seed, err = strconv.ParseUint(word, 10, 64); err != nil {
			r.errs.Add(r.top["seed"].Errorf(`"seed" needs a whole number from 0 up, of at most 64 bits, not %q`, word))
		}
	}
	if opts.Seed != nil {
		r.Seed = *opts.Seed
	}
	r.Until = r.number(r.top["until"], 0, Never)
}

// requireUntil comes after the algorithm's own keys, which may be what makes it endless.
func (r *reader) requireUntil() {
	switch a := r.Algorithm; {
	case a == nil || r.top["until"].Exists():
	case a.Endless:
		r.errs.Add(r.top[a.Key()].Errorf("%s never stops by itself", a.Name).Fix("add the last tick to run, such as until: 20"))
	case a.EndlessIn(r.Config):
		r.errs.Add(r.top["algorithm"].Errorf("%s never stops once it sets its own timers", a.Name).Fix("add the last tick to run, such as until: 100"))
	}
}

func (r *reader) readExplore(n yamldoc.Node) {
	candidates := r.Catalogue.Algorithms
	if r.Algorithm != nil {
		candidates = []*spec.Algorithm{r.Algorithm}
	}
	keys := exploreKeysOf(candidates...)
	fields := r.fields(n, keys)
	r.Explore.Bounds = map[string]int{}
	for _, bound := range keys[len(exploreKeys):] {
		if given := fields[bound.Name]; given.Exists() {
			r.Explore.Bounds[bound.Name] = r.number(given, 0, 0)
		}
	}
	r.Explore.Recoveries = r.count(fields["recoveries"], 0, maxProcesses)
	r.Explore.Duplicates = r.count(fields["duplicates"], 0, maxProcesses)
	r.Explore.Losses = r.count(fields["losses"], 0, maxProcesses)
	r.Explore.Check = r.filledList(fields["check"])
	for _, property := range r.Explore.Check {
		r.Word(property)
	}
	most := cmp.Or(len(r.Config.Names), maxProcesses)
	r.Explore.Crashes = r.count(fields["crashes"], 0, most)
	r.Explore.Traitors = r.count(fields["traitors"], 0, most)
	if a := r.Algorithm; a != nil && !a.Traitors && r.Explore.Traitors > 0 {
		r.errs.Add(fields["traitors"].Errorf("%s has no traitors", a.Name).Fix("try crashes instead"))
	}
	values := r.filledList(fields["values"])
	if len(values) == 1 && strings.Contains(peek(values[0]), " ") {
		r.errs.Add(values[0].Errorf("this is one value, with a space in it").
			Fix("write [%s], or add a second value", strings.Join(strings.Fields(peek(values[0])), ", ")))
	}
	for _, item := range values {
		if v := r.Value(item); !slices.Contains(r.Explore.Values, v) && r.within(item, len(r.Explore.Values), maxProcesses, "values") {
			r.Explore.Values = append(r.Explore.Values, v)
		}
	}
	r.Explore.Asynchronous = r.Choice(fields["timing"], "timing", timings) == "asynchronous"
}

func (r *reader) readExpect(n yamldoc.Node) {
	for i, e := range r.entries(n) {
		if !r.within(e.Key, i, maxExpectations, "entries in expect") {
			break
		}
		if e.Value.Kind() == yamldoc.Blank {
			r.Word(e.Value)
		}
		r.errs.Add(e.Value.Check())
		r.Expect = append(r.Expect, Expectation{Fact: e.Name, Key: e.Key, Value: e.Value})
	}
}

// askAlgorithm lets the algorithm, and its mistake, refuse a scenario that is otherwise sound.
func (r *reader) askAlgorithm() {
	if r.errs.Err() != nil {
		return
	}
	r.refuse(r.Algorithm.Check)
	if r.Mistake != nil {
		r.refuse(r.Mistake.Check)
	}
}

func (r *reader) refuse(check func(*process.Config) *spec.Refusal) {
	if check == nil {
		return
	}
	if refusal := check(r.Config); refusal != nil {
		at, written := r.top[refusal.Key]
		if !written {
			at = r.top["processes"]
		}
		r.errs.Add(at.Errorf("%s", refusal.Problem).Fix("%s", refusal.Fix))
	}
}

// Generated notes that a word stood for something that the file would otherwise spell out.
func (r *reader) Generated(word string) {
	if !slices.Contains(r.Generators, word) {
		r.Generators = append(r.Generators, word)
	}
}
