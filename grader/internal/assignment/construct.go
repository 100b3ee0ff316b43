package assignment

import (
	"maps"
	"slices"
	"strings"

	"coordlab/grader/internal/goal"
	"coordlab/lab"
	"coordlab/lab/yamldoc"
)

// A Construct question asks for a scenario that reaches a goal.
type Construct struct {
	Free    []string // the paths of may_set
	Output  string
	Program *Program // the instructor's faulty program, if any
	WarmUp  bool     // it is meant to be easy

	allowed []string
}

// ExtraFaults is the shortcut that the grader finds by itself. The lab names the others.
const ExtraFaults = "extra_faults"

// EarlyTimers is the shortcut that a claim allows where timing is asynchronous.
const EarlyTimers = "early_timers"

// Shortcuts describes each shortcut that a question can allow.
var Shortcuts = map[string]string{
	"loss":          "lost messages",
	"duplicates":    "duplicated messages",
	"partitions":    "partitions",
	"reordering":    "fifo: false",
	"live_suspects": "suspects that are up",
	"disjoint_sets": "voting sets that do not intersect",
	ExtraFaults:     "more traitors and crashes than the algorithm is set to bear",
	"generators":    "ranges of delays, and the words descending, shuffled, projective and random",
	EarlyTimers:     "a schedule that fires a timer early",
}

var shortcuts = slices.Sorted(maps.Keys(Shortcuts))

// namedBy has the paths that name a shortcut as plainly as allow does.
var namedBy = map[string]string{"network.partitions": "partitions", "network.fifo": "reordering"}

// Allows reports whether the student may take a shortcut.
func (c *Construct) Allows(shortcut string) bool { return slices.Contains(c.allowed, shortcut) }

// MaySet reports whether may_set has the path, or one above it.
func (c *Construct) MaySet(path string) bool {
	return slices.ContainsFunc(c.Free, func(free string) bool { return within(path, free) })
}

// MaySetWithin reports whether may_set has the path, or one below it.
func (c *Construct) MaySetWithin(path string) bool {
	return slices.ContainsFunc(c.Free, func(free string) bool { return within(free, path) })
}

func within(path, above string) bool {
	return strings.HasPrefix(yamldoc.Fold(path)+".", yamldoc.Fold(above)+".")
}

var lists = []string{"script", "crashes", "schedule", "network.links", "network.partitions"}

// Extensible reports whether the path is a list to which a student can add.
func Extensible(path string) bool {
	return slices.ContainsFunc(lists, func(list string) bool { return yamldoc.Fold(list) == yamldoc.Fold(path) })
}

func (r *reader) construct(q *Question, body yamldoc.Node) {
	fields := r.fields(body, constructKeys)
	c := &Construct{Output: r.fileName(fields["output"]), WarmUp: r.flag(fields["warm_up"])}
	q.Construct = c
	free := r.list(fields["may_set"], "key")
	for _, item := range free {
		path := r.word(item)
		c.Free = append(c.Free, path)
		for name, shortcut := range namedBy {
			if yamldoc.Fold(path) == yamldoc.Fold(name) {
				c.allowed = append(c.allowed, shortcut)
			}
		}
	}
	for _, item := range fields["allow"].Items() {
		shortcut, err := item.Choice("shortcut", shortcuts...)
		r.errs.Add(err)
		c.allowed = append(c.allowed, shortcut)
	}
	c.Program = r.instructorsProgram(fields["program"])
	r.variation(q, fields, constructVariantKeys, func(own map[string]yamldoc.Node) *form {
		return r.constructForm(c, body, own)
	})
	r.try(q, func(t *Task) error { return t.checkConstruction(free) })
}

func (r *reader) constructForm(c *Construct, body yamldoc.Node, own map[string]yamldoc.Node) *form {
	f := &form{scenario: r.basis(body, "given", own), ownGoal: r.expected(own["goal"])}
	if !body.Get("goal").Exists() && !own["goal"].Exists() && body.Kind() == yamldoc.Map {
		r.errs.Add(body.Errorf(`the key "goal" is missing`).Fix("add goal: %s", goalKey.Doc))
	}
	facts := r.expected(body.Get("goal"))
	entries, _ := f.ownGoal.Entries()
	for _, e := range entries {
		facts = facts.With(e.Name, e.Value)
	}
	var err error
	if f.goal, err = goal.Read(facts); r.errs.Add(err) && facts.Exists() && len(f.goal) == 0 {
		r.errs.Add(facts.Errorf("this goal names no fact").Fix("write one such as {deadlock: true}"))
	}
	if !f.scenario.Exists() {
		return nil
	}
	if !r.errs.Add(f.describe(c.draft(f.scenario), body.Get("program").Exists())) {
		return nil
	}
	return f
}

// expected reads a goal, which may be the JSON of a run.
func (r *reader) expected(n yamldoc.Node) yamldoc.Node {
	facts := r.document(n)
	if n.Kind() == yamldoc.Scalar && facts.Get("facts").Exists() {
		return facts.Get("facts")
	}
	return facts
}

// draft is what is given. If that cannot stand alone, it fills in what students are to set.
func (c *Construct) draft(given yamldoc.Node) yamldoc.Node {
	if _, err := lab.LoadNode(given, lab.LoadOptions{}); err == nil {
		return given
	}
	for _, key := range []string{"processes", "value", "period", "timeout"} {
		if c.MaySet(key) && !given.Get(key).Exists() {
			given = given.With(key, Literal("%d", standIn))
		}
	}
	for _, key := range []string{"ids", "voting_sets"} {
		if c.MaySetWithin(key) {
			given = without(given, key)
		}
	}
	if c.MaySetWithin("proposals") {
		count, err := given.Get("processes").Int(1, maxPoints)
		if err != nil {
			count = len(given.Get("processes").Items())
		}
		given = given.With("proposals", Literal("[%s]", strings.Repeat("v, ", count)))
	}
	return given
}

// standIn serves as a number of processes, a value or a time.
const standIn = 7

func (t *Task) checkConstruction(free []yamldoc.Node) error {
	var errs yamldoc.Errors
	for _, item := range free {
		errs.Add(t.checkFree(item))
	}
	switch draft, err := lab.LoadNode(t.Construct.draft(t.Scenario), lab.LoadOptions{}); {
	case !errs.Add(err):
	case t.Construct.Program != nil:
		errs.Add(t.Goal.ValidateForPrograms(draft))
	default:
		errs.Add(t.Goal.Validate(draft))
	}
	return errs.Err()
}

// MaxSteps bounds each run that the grader makes.
const MaxSteps = 200_000

func (t *Task) checkFree(item yamldoc.Node) error {
	path, err := item.Word()
	if err != nil {
		return nil // already reported
	}
	keys := slices.Concat([]string{"processes", "ids", "seed", "network", "network.delay", "network.fifo"}, lists, t.Setup.Keys)
	paths := slices.Clone(keys)
	for _, key := range append([]string{"ids"}, t.Setup.Keys...) {
		for _, name := range t.Setup.Processes {
			paths = append(paths, key+"."+name)
		}
	}
	given := t.Scenario
	for key := range strings.SplitSeq(path, ".") {
		given = given.Get(key)
	}
	switch folded := yamldoc.Fold(path); {
	case folded == "until":
		return item.Errorf("students cannot set until, since stopping a run early would win most goals").Fix("put it under given")
	case !slices.ContainsFunc(paths, func(known string) bool { return yamldoc.Fold(known) == folded }):
		return item.Errorf("students cannot set %q in this scenario", path).Fix("%s", yamldoc.Suggest(path, keys))
	case given.Exists() && given.Kind() != yamldoc.Map && !Extensible(path):
		return item.Errorf("%s is given, so students cannot set it", path).Fix("take it out of given, vary or may_set")
	}
	return nil
}
