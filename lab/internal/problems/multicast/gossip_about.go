package multicast

import (
	"math/bits"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var gossipAlgorithm = RunBy[gossip](spec.Algorithm{
	Name:    "gossip",
	Guesses: []string{"epidemic"},
	Title:   "Gossip",
	Section: "Demers et al. (1987)",
	Summary: "In each round, everyone talks to a few others at random. Those who have a message about double each " +
		"round, so it reaches all in about log N rounds, and no crash or loss matters much. But that is only very " +
		"likely: no number of rounds makes it certain.",
	Rules: []spec.Rule{
		{ID: "GO1", Text: "To multicast, deliver the message and keep it."},
		{ID: "GO2", Text: "A round begins every round_length ticks after the start, rounds times in all. In each, toss fanout coins " +
			"with a side for each other process, in process order. In the mode push, toss none until there is something to tell."},
		{ID: "GO3", Text: "When a coin lands, send all the messages that one has to that process: as a push in the mode push, and otherwise as a pull."},
		{ID: "GO4", Text: "On a push or a reply, deliver and keep each message that is new."},
		{ID: "GO5", Variant: true, Text: "With mode: pull or push-pull, answer a pull with a reply that has what it lacks, if anything, of the messages " +
			"that one had when the round began. " +
			"With push-pull, then treat it as a push too."},
	},
	Messages: []string{"push", "pull", "reply"},
	Keys: []process.Key{
		PositiveKey("fanout", "how many peers a process picks in a round; it may pick one twice", "1", func(*Config) int { return 1 }),
		ChoiceKey("mode", "whether a process tells its peers, asks them, or both", "push", "pull", "push-pull"),
		PositiveKey("rounds", "how many rounds it runs",
			"3 × log2 N, rounded up", func(c *Config) int { return 3 * max(1, bits.Len(uint(c.N-1))) }),
		PositiveKey(process.RoundLengthKey, "the ticks from one round to the next",
			"2 × the longest delay", func(c *Config) int { return 2 * c.LongestDelay }),
	},
	Costs: []string{
		"up to N × fanout messages a round, and as many replies with pull",
		"with push and a fanout of 1, about log2 N + ln N rounds to reach everyone",
	},
	Facts:      []spec.Fact{spreadFact},
	Mistakes:   gossipMistakes,
	Unpromised: []string{"agreement", "fifo_order", "causal_order", "total_order"},
	Exam:       gossipExam,
	Searches:   []string{"processes: 3\nrounds: 2\nscript:\n  - {multicast: p1}\n"},
	Timers:     true,
	Coins:      true,
	Size:       func(c *Config) int { return 2 * gossipCalls(c) },
	Check: func(c *Config) *spec.Refusal {
		return RefuseIfLarge(gossipCalls(c), "rounds", "each round sends up to N × fanout: use fewer rounds or processes, or a lower fanout")
	},
})

func gossipCalls(c *Config) int {
	return min(min(c.Int("rounds"), MaxMessages+1)*min(c.Int("fanout"), MaxMessages+1), MaxMessages+1) * c.N
}

var spreadFact = spec.Fact{
	Name: "spread_rounds", Type: WholeNumber,
	Doc: "the round by whose end every correct process had every message; null if that never happens",
	Value: func(r *Run) any {
		for p := range r.Where(r.Correct).All() {
			if len(deliveredBy(RecordOf(r.Records[p]))) < multicasts(r) {
				return nil
			}
		}
		last := 0
		for _, m := range r.Moments {
			if m.Output == Delivery && r.Correct(m.Process) {
				last = m.Tick
			}
		}
		return max(last-1, 0) / r.Int(process.RoundLengthKey)
	},
}

func gossipExam() spec.Exam {
	rounds := func(fanout int) spec.Draw {
		return func(d *spec.Dice, _ int) spec.Draft { return spec.Draft{"fanout": fanout, "rounds": d.Between(2, 6)} }
	}
	return spec.Exam{
		Groups: []spec.Group{
			{Name: "one message", Doc: "it spreads to one peer a round", Tests: []spec.Generator{
				{Draw: spec.Merge(drawTraffic(1, 1, 0), rounds(1)), Sizes: []int{2, 2, 3, 3, 4, 4, 8}},
			}},
			{Name: "several messages", Doc: "they begin at different members and in different rounds", Tests: []spec.Generator{
				{Draw: spec.Merge(drawTraffic(3, 3, 6), rounds(1)), Sizes: []int{2, 2, 3, 3, 4, 5}},
				{Draw: spec.Merge(drawTraffic(2, 2, 0), spec.Always(spec.Draft{"rounds": 2})), Sizes: []int{2}, Search: true},
			}},
			{Name: "fanout", Doc: "each talks to several peers a round", Tests: []spec.Generator{
				{Draw: spec.Merge(drawTraffic(2, 2, 3), rounds(2)), Sizes: []int{2, 3, 4, 6, 8}},
			}},
		},
		// The rules say what each coin means, and the seed how it lands.
		Fixed: []spec.Outcome{{Fact: spreadFact.Name}, {Fact: "received"}},
		Bound: func(r *Run) spec.Cost {
			return AtMost(2*gossipCalls(r.Config), "N × fanout a round, and a reply to each")
		},
	}
}
