package algorithms

import "coordlab/lab/internal/process"

// when gives the way in which an assumption was broken, if it was.
func when(broken bool, r *Conditions, how string, values ...any) string {
	if !broken {
		return ""
	}
	return r.Format(how, values...)
}

// those says what some processes did, as in "p2 crashed", or nothing if there are none.
func those(r *Conditions, who Set, did string) string {
	return when(!who.Empty(), r, "%v %v", r.Join(who.Refs()), did)
}

var (
	noCrashes = Assumption{
		Text:   "no process crashes",
		Broken: func(r *Conditions) string { return those(r, r.Crashed, "crashed") },
	}
	noRecoveries = Assumption{
		Text:   "a crashed process stays down",
		Broken: func(r *Conditions) string { return those(r, r.Recovered, "came back") },
	}
	noTraitors = Assumption{
		Text:   "no process lies",
		Broken: func(r *Conditions) string { return those(r, r.Traitors, "turned traitor") },
	}
	noLoss = Assumption{
		Text:   "all messages arrive",
		Broken: func(r *Conditions) string { return when(r.Lost > 0, r, "the network lost %v of them", r.Lost) },
	}
	fifoLinks = Assumption{
		Text:   "each link keeps its messages in order",
		Broken: func(r *Conditions) string { return when(!r.FIFO, r, "the network has fifo: false") },
	}
	someoneStarts = Assumption{
		Text: "a process that stays up begins an election",
		Broken: func(r *Conditions) string {
			for _, starter := range r.Elections {
				if !r.Crashed.Has(starter.Process) {
					return ""
				}
			}
			return "none did"
		},
	}
	roundsAreLongEnough = longEnough("every message arrives within its round", process.RoundLengthKey,
		"the longest delay", func(c *Config) int { return c.LongestDelay })
)

// longEnough assumes that the time which a key sets is at least what a formula asks, and that no
// schedule cut it short.
func longEnough(text, key, formula string, needed func(c *Config) int) Assumption {
	return Assumption{Text: text, Broken: func(r *Conditions) string {
		if have, need := r.Int(key), needed(r.Config); have < need {
			return r.Format("%v = %v < %v = %v", key, have, formula, need)
		}
		return when(r.Hurried, r, "the schedule fired a timer early")
	}}
}

// atMostFaults assumes that no more processes fail than the key "faults" allows for.
func atMostFaults(text string) Assumption {
	return Assumption{Text: text, Broken: func(r *Conditions) string {
		faulty, f := r.Traitors.Union(r.Crashed), r.Int(process.FaultsKey)
		return when(faulty.Len() > f, r, "%v failed: %v > f = %v", r.Join(faulty.Refs()), faulty.Len(), f)
	}}
}
