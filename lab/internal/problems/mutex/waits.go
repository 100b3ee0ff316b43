package mutex

import (
	"strings"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
)

// A Wait is one process waiting for another's leave to enter.
type Wait struct {
	Process, For Ref
	Holder       Ref  // who has For's vote meanwhile, or Nobody
	Unheard      bool // For is up, but has had nothing from Process since it asked
}

// blocker is the process that has to move first.
func (w Wait) blocker() Ref {
	if w.Holder != Nobody {
		return w.Holder
	}
	return w.For
}

// waits works out who waits for whom at the end, from the grants that were seen to arrive.
func waits(r *Run) []Wait {
	w := r.Watcher.(*watcher)
	var all []Wait
	for p := range r.Waiting().All() {
		for voter := range w.permission.From(r.Config, p).Minus(w.granted[p]).All() {
			wait := Wait{p, voter, w.holder[voter], r.Records[voter].Live() && !w.heardBy[p].Has(voter)}
			if h := wait.Holder; h == Nobody || wait.Unheard || !r.Records[voter].Live() ||
				r.Records[h].Phase == process.Idle && r.Records[h].Live() {
				wait.Holder = Nobody
			}
			all = append(all, wait)
		}
	}
	return all
}

// shownWaits is how many links of a chain of waiting are written out.
const shownWaits = 12

// whoWaitsForWhom follows the chain from the first starved process to a cycle or a dead end.
func whoWaitsForWhom(r *Run) string {
	if r.Watcher.(*watcher).permission == nil {
		return ""
	}
	next := map[Ref]Wait{}
	for _, wait := range waits(r) {
		known, ok := next[wait.Process]
		if !ok || r.Records[known.blocker()].Live() && !r.Records[wait.blocker()].Live() {
			next[wait.Process] = wait
		}
	}
	var chain []Wait
	position := map[Ref]int{}
	heading := ""
	last := r.Waiting().Minus(r.Faulty).Refs()[0]
	for wait, ok := next[last]; ok; wait, ok = next[last] {
		if start, seen := position[wait.Process]; seen {
			if deadlocked(r) {
				chain, heading = chain[start:], ", in a cycle"
			}
			break
		}
		position[wait.Process] = len(chain)
		if chain, last = append(chain, wait), wait.blocker(); wait.Unheard {
			last = wait.Process
			break
		}
	}
	lines := []string{heading + ":"}
	for _, wait := range chain[:min(len(chain), shownWaits)] {
		lines = append(lines, describe(r, wait))
	}
	if len(chain) > shownWaits {
		lines = append(lines, r.Format("and %v more", len(chain)-shownWaits))
	}
	if _, waits := next[last]; !waits && r.Waiting().Has(last) {
		lines = append(lines, r.Format("%v has had every %v that it needs, but has not entered", last, grantName(r)))
	}
	return strings.Join(lines, "\n")
}

func grantName(r *Run) string {
	permission := r.Watcher.(*watcher).permission
	if permission.Grant == "reply" && permission.Vote {
		return "vote"
	}
	return permission.Grant
}

func describe(r *Run, w Wait) string {
	text := r.Format("%v waits for a %v from %v", w.Process, grantName(r), w.For)
	if w.Unheard {
		text += ", which never got its request"
	} else if w.Holder == w.For {
		text += ", which gave it to itself"
	} else if w.Holder != Nobody {
		text += r.Format(", which gave it to %v", w.Holder)
	}
	if !r.Records[w.blocker()].Live() {
		text += ", which is down"
	}
	return text
}
