package generals

import (
	"cmp"
	"fmt"
	"strings"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var OralMessages = spec.Algorithm{
	Name:    "byzantine",
	Guesses: []string{"om", "oral-messages"},
	Title:   "Byzantine generals, oral messages",
	Section: "15.5.3",
	Summary: "A commander gives an order, and the lieutenants tell each other what they heard for f more " +
		"rounds. Majorities then outvote f traitors, provided that N ≥ 3f + 1. The message 3:1:u reads " +
		"\"3 says 1 says u\".",
	Rules: []spec.Rule{
		{ID: "OM1", Text: "In round 1 the commander sends its value to every lieutenant."},
		{ID: "OM2", Text: "A lieutenant notes each chain that arrives in its round. A missing or late one counts as the default."},
		{ID: "OM3", Text: "In each of f more rounds, it repeats each chain of the round before to those not in it."},
		{ID: "OM4", Text: "A chain's value is the one held by more than half of: what was heard for it, and the " +
			"value of each chain one longer. If there is none, it is the default. Decide the value of the commander's chain."},
	},
	Messages: []string{"say"},
	Keys:     generalsKeys,
	Costs: []string{
		"f + 1 rounds, of which the kth has (N−1)(N−2)…(N−k) messages",
		"9 in all for N = 4, f = 1; 156 for 7, 2; 3,609 for 10, 3; 108,384 for 13, 4",
	},
	New:         underOrders[oralCommander, OralLieutenant],
	Examples:    []process.Process{&oralCommander{}, &OralLieutenant{}},
	Mistakes:    byzantineMistakes,
	Exam:        byzantineExam,
	Assumptions: []Assumption{moreThanThreeF, AtMostFaults("at most f generals lie or crash"), RoundsAreLongEnough, NoLoss},
	Cost: func(r *Run) (spec.Cost, bool) {
		cost := OralCost(r.Config)
		cost.AtMost = r.Silences > 0 || !r.Crashed.Empty()
		return cost, r.Recovered.Empty()
	},
	Timers:   true,
	Rounds:   true,
	Traitors: true,
	Size:     func(c *Config) int { return OralCost(c).Messages },
	Check: func(c *Config) *spec.Refusal {
		return cmp.Or(RefuseMoreFaultsThanGenerals(c),
			RefuseIfLarge(OralCost(c).Messages, process.FaultsKey, "round k sends (N−1)(N−2)…(N−k): use fewer faults or processes"))
	},
}

// OralCost adds up the rounds, of which the kth has (N−1)(N−2)…(N−k) messages. It stops once the
// sum is too large to run.
func OralCost(c *Config) spec.Cost {
	var terms []string
	total, term, inRound := 0, "", 1
	for k := 1; k <= min(LastRound(c), max(1, c.N-1)) && total <= MaxMessages; k++ {
		inRound *= c.N - k
		total += inRound
		term += fmt.Sprintf("(N−%d)", k)
		terms = append(terms, term)
	}
	if len(terms) > 3 {
		terms = []string{terms[0], terms[1], "…", fmt.Sprintf("(N−1)…(N−%d)", len(terms))}
	}
	return spec.Cost{Formula: strings.Join(terms, " + "), Messages: total}
}
