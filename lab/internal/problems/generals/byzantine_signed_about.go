package generals

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

func signedCost(r *Run) (spec.Cost, bool) {
	cost := Exactly((r.N-1)*(r.N-1), "with a loyal commander, (N−1)²")
	if LastRound(r.Config) == 1 {
		cost = Exactly(r.N-1, "N−1")
	}
	cost.AtMost = r.Silences > 0
	return cost, Undisturbed(r) && !r.Traitors.Has(r.Process(CommanderKey)) && RoundsAreLongEnough.Broken(r) == ""
}

var signedByzantineAlgorithm = spec.Algorithm{
	Name:    "byzantine-signed",
	Guesses: []string{"sm", "dolev-strong"},
	Title:   "Byzantine generals, signed messages",
	Section: "15.5.3",
	Summary: "Everyone signs what it passes on, so a traitor that changes a loyal general's words is found " +
		"out. Any number of generals can then survive f traitors in f + 1 rounds. Traitors can sign for one " +
		"another, and can change or keep back any message that the rules make them send.",
	Rules: []spec.Rule{
		{ID: "SM1", Text: "In round 1 the commander signs its value and sends it to every lieutenant."},
		{ID: "SM2", Text: "A lieutenant discards a message that is forged, or has fewer signatures than the " +
			"number of the round. Otherwise it adds the value to its set of orders."},
		{ID: "SM3", Text: "When each of the first f rounds ends, it takes the first message that brought each " +
			"new value in that round, adds its signature, and sends it to those who have not signed it."},
		{ID: "SM4", Text: "After round f + 1 it decides the order in its set if there is exactly one, and otherwise the default."},
	},
	Messages:    []string{"say"},
	Keys:        generalsKeys,
	Costs:       []string{"f + 1 rounds", "(N−1)² messages with a loyal commander, whatever f ≥ 1 is"},
	New:         underOrders[signingCommander, signingLieutenant],
	Examples:    []process.Process{&signingCommander{}, &signingLieutenant{}},
	Mistakes:    signedByzantineMistakes,
	Exam:        signedByzantineExam,
	Assumptions: []Assumption{AtMostFaults("at most f generals lie or crash"), RoundsAreLongEnough, NoLoss},
	Cost:        signedCost,
	Timers:      true,
	Rounds:      true,
	Traitors:    true,
	// A traitorous commander can give each lieutenant an order of its own to pass on.
	Size:  func(c *Config) int { return min(c.N*c.N*c.N, MaxMessages) },
	Check: RefuseMoreFaultsThanGenerals,
}
