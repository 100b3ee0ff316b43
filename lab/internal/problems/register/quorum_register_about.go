package register

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

const (
	readQuorumKey  = "read_quorum"
	writeQuorumKey = "write_quorum"
	writeBackKey   = "write_back"
)

var quorumAlgorithm = RunBy[voter](spec.Algorithm{
	Name:    "quorum-register",
	Guesses: []string{"abd"},
	Title:   "The quorum register",
	Section: "Attiya, Bar-Noy and Dolev (1995)",
	Summary: "Every operation asks a read quorum for the latest value, and then stores at a write quorum. Any two " +
		"such quorums share a process, so nothing that has returned is ever missed. It needs no leader and no " +
		"timer. An operation returns if the messages of a quorum get through, and otherwise it waits.",
	Rules: []spec.Rule{
		{ID: "QR1", Text: "Each copy starts as ⊥, with the tag (0, 0), which traces show as none. Tags are compared by number, and then by id. To read or " +
			"write, give the operation the next number op, and send query(op) to all, oneself included."},
		{ID: "QR2", Text: "Answer query with reply(op, tag, value), which is one's copy."},
		{ID: "QR3", Text: "Wait for the copies of read_quorum different processes, and note the one with the highest tag. " +
			"Ignore a reply that comes later, or is for another op."},
		{ID: "QR4", Text: "A write then takes the tag (that number + 1, its own id). It sends store(op, tag, value) to all."},
		{ID: "QR5", Text: "A read stores the tag and value that it found in the same way. If write_back is false, it returns the value at once instead."},
		{ID: "QR6", Text: "On store, take the tag and value if the tag is higher than one's own. Answer ack(op) either way."},
		{ID: "QR7", Text: "Once write_quorum different processes have sent an ack for this op, a write returns ok and a read its value."},
		{ID: "QR8", Text: "The copy, its tag and the latest op are on stable storage. A write that a crash cuts short is not " +
			"taken up again, but its tag is saved too, and the process's next write takes a higher one."},
	},
	Messages: []string{"query", "reply", "store", "ack"},
	Keys: []process.Key{
		quorumKey(readQuorumKey, "how many copies an operation must see", "r"),
		quorumKey(writeQuorumKey, "at how many copies an operation must store", "w"),
		FlagKey(writeBackKey, "whether a read stores what it found before it returns", true),
	},
	Costs: []string{
		"a read or a write: 4N messages, and two round trips",
		"a read without the write-back: 2N messages, and one round trip",
		"operations return while as many processes are up as the larger quorum needs",
	},
	Mistakes:   quorumMistakes,
	Unpromised: []string{termination.Name},
	Assumptions: []Assumption{
		{Text: "every read quorum meets every write quorum", Broken: func(r *Run) string { return disjointQuorums(r.Config) }},
		{Text: "a read writes back before it returns", Broken: func(r *Run) string { return When(!r.Flag(writeBackKey), r, "write_back is false") }},
	},
	Cost:  quorumCost,
	Exam:  quorumExam,
	Check: checkQuorums,
	Warnings: func(c *Config) []string {
		if how := disjointQuorums(c); how != "" {
			return []string{"the quorums need not overlap, so a read can miss a write: " + how}
		}
		return nil
	},
	Stale: true,
})

func (p *voter) Init(*Config, Ref) { p.Value, p.Phase = process.Bottom, idle }

func quorumKey(name, doc, letter string) process.Key {
	return process.Key{
		Name: name, Shape: process.IntKey, Min: 1, Doc: doc, Guesses: []string{letter},
		Default: func(c *Config) any { return c.N/2 + 1 }, DefaultDoc: "a majority",
	}
}

func checkQuorums(c *Config) *spec.Refusal {
	for _, key := range []string{readQuorumKey, writeQuorumKey} {
		if size := c.Int(key); size > c.N {
			return &spec.Refusal{Key: key, Problem: c.Format("a quorum of %v is more than the %v processes", size, c.N),
				Fix: c.Format("use at most %v; a majority is %v", c.N, c.N/2+1)}
		}
	}
	return nil
}

// disjointQuorums says why the quorums can miss each other, if they can.
func disjointQuorums(c *Config) string {
	if r, w := c.Int(readQuorumKey), c.Int(writeQuorumKey); r+w <= c.N {
		return c.Format("read_quorum + write_quorum = %v + %v ≤ N = %v", r, w, c.N)
	}
	return ""
}

func quorumCost(r *Run) (spec.Cost, bool) {
	writes, reads := Times(r, writeInput), Times(r, readInput)
	cost := Exactly(4*r.N*(writes+reads), "4N per operation").Worked("4 × %d × %d", r.N, writes+reads)
	if !r.Flag(writeBackKey) {
		cost = Exactly(r.N*(4*writes+2*reads), "4N per write and 2N per read").
			Worked("4 × %d × %d + 2 × %d × %d", r.N, writes, r.N, reads)
	}
	return cost, Undisturbed(r) && r.Duplicated == 0
}
