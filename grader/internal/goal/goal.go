// Package goal says whether a run ended with the facts that a question asks for.
package goal

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"coordlab/lab"
	"coordlab/lab/yamldoc"
)

// A Goal is met when all of its conditions are.
type Goal []Condition

// A Condition is what one fact has to be.
type Condition struct {
	Fact      string
	Key, Want yamldoc.Node

	anyOf       []yamldoc.Node // if empty, only the bounds count
	least, most float64
}

var operators = yamldoc.Keys{{Name: "at_least"}, {Name: "at_most"}, {Name: "any_of"}}

// Read reads a mapping from facts to what they have to be.
func Read(n yamldoc.Node) (Goal, error) {
	var errs yamldoc.Errors
	return read("", n, &errs), errs.Err()
}

func read(prefix string, n yamldoc.Node, errs *yamldoc.Errors) (g Goal) {
	entries, err := n.Entries()
	errs.Add(err)
	for _, e := range entries {
		c := Condition{Fact: prefix + e.Name, Key: e.Key, Want: e.Value, least: math.Inf(-1), most: math.Inf(1)}
		switch {
		case slices.ContainsFunc(operators, func(k yamldoc.Key) bool { return e.Value.Get(k.Name).Exists() }):
			c.readOperators(errs)
		case yamldoc.Fold(c.Fact) == "sets" && e.Value.Kind() == yamldoc.Map: // a group of facts
			g = append(g, read(c.Fact+".", e.Value, errs)...)
			continue
		default:
			c.anyOf = []yamldoc.Node{e.Value}
		}
		g = append(g, c)
	}
	return g
}

func (c *Condition) readOperators(errs *yamldoc.Errors) {
	fields, err := c.Want.Fields(operators)
	errs.Add(err)
	for name, bound := range map[string]*float64{"at_least": &c.least, "at_most": &c.most} {
		if fields[name].Exists() {
			*bound, err = fields[name].Float()
			errs.Add(err)
		}
	}
	if c.anyOf = fields["any_of"].Items(); fields["any_of"].Exists() && len(c.anyOf) == 0 || c.least > c.most {
		errs.Add(c.Want.Errorf("no value of %s can meet this", c.Fact))
	}
}

func (c *Condition) bounded() bool { return !math.IsInf(c.least, 0) || !math.IsInf(c.most, 0) }

// Validate checks the goal's names and values against a scenario.
func (g Goal) Validate(s *lab.Scenario) error {
	var errs yamldoc.Errors
	for _, c := range g {
		f, err := s.Define(c.Fact)
		if err != nil {
			errs.Add(At(c.Key, err))
			continue
		}
		if c.bounded() && !Is(f, lab.NumberKind, lab.WholeNumberKind) {
			errs.Add(c.Want.Errorf("%s is not a number, so it has no bounds", f.Name()).Fix("its type is: %s", f.Type()))
		}
		for _, want := range c.anyOf {
			switch score, err := f.Match(want); {
			case !errs.Add(err):
			case score.Given == "":
				errs.Add(want.Errorf("this needs the value of %s", f.Name()))
			case isVerdict(f) && score.Given == unknown:
				errs.Add(want.Errorf("a verdict that is unknown wins nothing").Fix("ask for holds or violated"))
			}
		}
	}
	return errs.Err()
}

// ValidateForPrograms is Validate for a run in which a program takes the algorithm's place.
func (g Goal) ValidateForPrograms(s *lab.Scenario) error {
	var errs yamldoc.Errors
	errs.Add(g.Validate(s))
	for _, c := range g {
		errs.Add(ForPrograms(c.Fact, c.Key))
	}
	return errs.Err()
}

// An Outcome is how a run did on one condition.
type Outcome struct {
	Fact lab.Fact
	Want string // what it should do: "be at most 12", "hold"
	Met  bool
}

func (o Outcome) String() string {
	switch {
	case !o.Met:
		return State(o.Fact) + ", and should " + o.Want
	case holds(o.Fact):
		return State(o.Fact) + ", as it should"
	}
	return State(o.Fact) + ", as it should be"
}

// Judge compares a run with the goal. It fails if the run's scenario lacks a fact that the goal names.
func (g Goal) Judge(ctx context.Context, r *lab.Result) ([]Outcome, error) {
	outcomes := make([]Outcome, len(g))
	for i, c := range g {
		f, err := r.Fact(ctx, c.Fact)
		if err != nil {
			return nil, err
		}
		outcomes[i] = Outcome{Fact: f, Want: c.demand(f), Met: c.metBy(f)}
	}
	return outcomes, nil
}

// ReachedBy reports whether a scenario runs to its end and meets the goal. A problem without a program never does.
func (g Goal) ReachedBy(ctx context.Context, s *lab.Scenario, maxSteps int) bool {
	result, err := s.Run(ctx, lab.RunOptions{MaxSteps: maxSteps})
	return err == nil && g.MetIn(ctx, result)
}

// MetIn reports whether a run came to its end and meets the goal. It stops at the first condition that fails.
func (g Goal) MetIn(ctx context.Context, r *lab.Result) bool {
	return !r.Limited() && !slices.ContainsFunc(g, func(c Condition) bool {
		f, err := r.Fact(ctx, c.Fact)
		return err != nil || !c.metBy(f)
	})
}

// Met reports whether every condition was met.
func Met(outcomes []Outcome) bool {
	return !slices.ContainsFunc(outcomes, func(o Outcome) bool { return !o.Met })
}

func (c *Condition) metBy(f lab.Fact) bool {
	if Unknown(f) {
		return false
	}
	if c.bounded() {
		if value, err := strconv.ParseFloat(f.String(), 64); err != nil || value < c.least || value > c.most {
			return false
		}
	}
	return len(c.anyOf) == 0 || slices.ContainsFunc(c.anyOf, func(want yamldoc.Node) bool {
		score, err := f.Match(want)
		return err == nil && score.Right == score.Of
	})
}

func (c *Condition) demand(f lab.Fact) string {
	if isVerdict(f) && len(c.anyOf) == 1 { // which may be written as yes or no
		score, _ := f.Match(c.anyOf[0]) // Validate has read it
		if score.Given == string(lab.Holds) {
			return "hold"
		}
		return "be " + score.Given
	}
	return "be " + c.Describe()
}

// Describe says what the fact has to be: "at most 12".
func (c *Condition) Describe() string {
	var values, parts []string
	for _, want := range c.anyOf {
		values = append(values, Inline(want))
	}
	if values != nil {
		parts = append(parts, strings.Join(values, " or "))
	}
	if !math.IsInf(c.least, 0) {
		parts = append(parts, "at least "+strconv.FormatFloat(c.least, 'f', -1, 64))
	}
	if !math.IsInf(c.most, 0) {
		parts = append(parts, "at most "+strconv.FormatFloat(c.most, 'f', -1, 64))
	}
	return strings.Join(parts, " and ")
}
