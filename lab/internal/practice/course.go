package practice

import (
	"context"
	"fmt"
	"slices"

	"coordlab/lab/internal/spec"
)

const (
	levels       = 3
	rightPerRise = 2 // right answers in a row, without help
	triesPerKind = 3 // before the next kind stands in for it
)

// A kind is one way to ask about an algorithm.
type kind struct {
	title string
	// make returns nil if it finds no question in the scenarios that it draws.
	make          func(ctx context.Context, d *drawer) (question, error)
	needsMistakes bool // it suits only an algorithm that names some
	runTells      bool // the run gives the answer away
	undoes        bool
}

var kinds = []*kind{
	{title: "Predict the result", make: newPrediction, runTells: true},
	{title: "Be the process", make: newRole, runTells: true},
	{title: "Find the broken rule", make: newSlip, needsMistakes: true, runTells: true},
	{title: "Be the adversary", make: newPuzzle, undoes: true},
}

// A posed is a question with its place in the course.
type posed struct {
	question
	kind             *kind
	algorithm        *spec.Algorithm
	note             string
	level            int
	comeback, helped bool
}

// A course chooses each question from how the student has fared.
type course struct {
	asked, turn   int // questions so far, and the place of the kind that is next
	level, streak int
	missed        []*posed // whose kinds are to come back
	rested        bool     // the last question was no comeback
	met           []string // the algorithm and the gist of each question
	counts        [outcomes]int
	helped        int
}

func (c *course) note(q *posed, o outcome) {
	c.counts[o]++
	switch {
	case o == wrong:
		c.level, c.streak, c.missed = max(c.level-1, 0), 0, append(c.missed, q)
	case o == right && q.helped:
		c.helped++
	case o == right:
		if c.streak++; c.streak == rightPerRise {
			c.level, c.streak = min(c.level+1, levels-1), 0
		}
	}
}

// pose makes the next question. Comebacks take turns with the others, so that one weak spot does not
// use up a sitting.
func (c *course) pose(ctx context.Context, s *Sitting) (*posed, error) {
	c.asked++
	dice := spec.NewDice(s.Seed, uint64(c.asked))
	var tries []posed
	if c.rested && len(c.missed) > 0 {
		tries = slices.Repeat([]posed{{question: c.missed[0].question, kind: c.missed[0].kind, algorithm: c.missed[0].algorithm, comeback: true}}, 2)
		c.missed = c.missed[1:]
	}
	for i := range kinds {
		k := kinds[(c.turn+i)%len(kinds)]
		suitable := slices.DeleteFunc(slices.Clone(s.Algorithms), func(a *spec.Algorithm) bool { return k.needsMistakes && len(a.Mistakes) == 0 })
		for try := 0; try < triesPerKind && len(suitable) > 0; try++ {
			among := suitable
			if try == 0 {
				among = leastMet(c.met, suitable, func(a *spec.Algorithm) string { return a.Name })
			}
			tries = append(tries, posed{kind: k, algorithm: spec.Pick(dice, among...)})
		}
	}
	for _, q := range tries {
		d := newDrawer(s, q.algorithm, dice, c.level)
		d.met = c.met
		if q.comeback {
			d.missed = q.gist()
		}
		var err error
		if q.question, err = q.kind.make(ctx, d); err != nil {
			return nil, err
		} else if q.question == nil {
			continue
		}
		if q.level, c.rested = c.level, !q.comeback; c.rested {
			c.turn = slices.Index(kinds, q.kind) + 1
		}
		q.note, c.met = d.declared.Note, append(c.met, q.algorithm.Name, q.gist())
		return &q, nil
	}
	return nil, fmt.Errorf("no question about %s is small enough for paper", tries[0].algorithm.Name)
}

// leastMet keeps the items that the student has met least often.
func leastMet[T any](met []string, items []T, name func(T) string) []T {
	times, fewest := map[string]int{}, len(met)
	for _, name := range met {
		times[name]++
	}
	for _, item := range items {
		fewest = min(fewest, times[name(item)])
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return times[name(item)] > fewest })
}
