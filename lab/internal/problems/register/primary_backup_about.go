package register

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

const (
	readsFromKey = "reads_from"
	timeoutKey   = "timeout"
)

var primaryBackupAlgorithm = RunBy[manager](spec.Algorithm{
	Name:    "primary-backup",
	Guesses: []string{"passive-replication"},
	Title:   "Primary-backup replication",
	Section: "18.3.1",
	Summary: "One process, the primary, carries out every read and write, and answers only when all of its backups " +
		"have the result. If it crashes, the next process takes over, so one survivor is enough. The price is that " +
		"silence must mean a crash: a partition or a short timeout leaves two primaries.",
	Rules: []spec.Rule{
		{ID: "PB1", Text: "Each copy starts as ⊥, at version 0. The first process is the primary, and the others are its backups. " +
			"To read or write, give the operation the next number op, and send request(op, value) to the primary, even if that " +
			"is oneself. A read has no value. If reads_from is any, a read returns one's own copy at once instead."},
		{ID: "PB2", Text: "The primary queues the requests. It takes the oldest whenever it awaits no ack."},
		{ID: "PB3", Text: "Unless it has done that write before, it writes the value, adds 1 to the version, and sends its backups " +
			"update(version, value, done), where done has the op of each process's latest write. It then awaits their acks."},
		{ID: "PB4", Text: "Ignore an update from a process before one's primary. Otherwise take all that it holds, answer " +
			"ack(version), and take the sender to be the primary."},
		{ID: "PB5", Text: "The primary drops a backup whose ack for this version has not come within timeout ticks. Once it awaits " +
			"no ack, it answers the request with response(op, value), which has its copy."},
		{ID: "PB6", Text: "On the response for its open op, a client returns. If none comes within (N + 2) × timeout ticks, it takes the " +
			"next process, if there is one, to be the primary. It never gives up on itself while it has a copy."},
		{ID: "PB7", Text: "A backup takes over when it gets a request, or comes to itself in PB6. The processes after it are its backups: it " +
			"sends them an update, and awaits their acks. Whenever a client's primary changes, it sends its open request again."},
		{ID: "PB8", Text: "Only the latest op is on stable storage. A process that recovers has no copy: it ignores requests and " +
			"updates, and never takes over. It is still a client, and begins again with the first process."},
	},
	Messages: []string{"request", "update", "ack", "response"},
	Keys: []process.Key{
		ChoiceKey(readsFromKey, "whether a read goes to the primary, or to the reader's own copy", "primary", "any"),
		PositiveKey(timeoutKey, "the ticks that the primary waits for an ack; a client waits N + 2 times as long",
			"2 × the longest delay", roundTrip),
	},
	Costs: []string{
		"a write: 2N messages, and two round trips",
		"a read: 2 messages, and one round trip; none with reads_from: any",
		"it survives N−1 crashes",
	},
	Mistakes:   primaryBackupMistakes,
	Unpromised: []string{termination.Name},
	Assumptions: []Assumption{
		{Text: "every read goes to the primary", Broken: func(r *Run) string { return When(r.Word(readsFromKey) == "any", r, "reads_from is any") }},
		NoLoss,
		LongEnough("a process that is up answers in time", timeoutKey, "2 × the longest delay", roundTrip),
		{Text: "no duplicate arrives behind a later message", Broken: func(r *Run) string {
			return When(r.Duplicated > 0 && !r.FIFO, r, "the network copies messages, and has fifo: false")
		}},
	},
	Cost:   func(r *Run) (spec.Cost, bool) { return primaryBackupCost(r), calm(r) && r.Duplicated == 0 },
	Exam:   primaryBackupExam,
	Timers: true,
})

func (p *manager) Init(c *Config, self Ref) {
	p.Value, p.Done = process.Bottom, make([]int, c.N)
	if self == 0 {
		p.Backups = after(c, self)
	}
}

// after collects the processes that come after p.
func after(c *Config, p Ref) Set { return process.SetOf(c.Everyone().Refs()[p+1:]...) }

func roundTrip(c *Config) int { return 2 * max(1, c.LongestDelay) }

// patience covers a request's own round trip, a take-over, and a write of each process before it in the queue.
func patience(c *Config) int { return (c.N + 2) * c.Int(timeoutKey) }

// calm says whether no timer can have fired.
func calm(r *Run) bool {
	return Undisturbed(r) && !r.Hurried && r.Int(timeoutKey) >= roundTrip(r.Config)
}

func primaryBackupCost(r *Run) spec.Cost {
	writes, reads := Times(r, writeInput), Times(r, readInput)
	if r.Word(readsFromKey) == "any" {
		return Exactly(2*r.N*writes, "2N per write").Worked("2 × %d × %d", r.N, writes)
	}
	return Exactly(2*r.N*writes+2*reads, "2N per write and 2 per read").Worked("2 × %d × %d + 2 × %d", r.N, writes, reads)
}
