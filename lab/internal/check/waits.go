package check

import (
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// A Wait is one process waiting for another's leave to enter.
type Wait struct {
	Process, For process.Ref
	Holder       process.Ref // who has For's vote meanwhile, or Nobody
	Unheard      bool        // For is up, but has had nothing from Process since it asked
}

// blocker is the process that has to move first.
func (w Wait) blocker() process.Ref {
	if w.Holder != process.Nobody {
		return w.Holder
	}
	return w.For
}

// waits works out who waits for whom at the end, from the grants that were seen to arrive.
func (r *Run) waits() []Wait {
	permission := r.Scenario.Algorithm.Permission
	asked := make([]int, len(r.Records))
	for _, v := range r.visits() {
		asked[v.request.process] = v.request.step
	}
	granted := make([]process.Set, len(r.Records))                         // by requester, since it asked
	holder := slices.Repeat([]process.Ref{process.Nobody}, len(r.Records)) // by voter
	heardBy := make([]process.Set, len(r.Records))
	for number, step := range r.steps.all() {
		if step.sentBy != 0 {
			if sender := r.steps.at(int(step.sentBy)).process; int(step.sentBy) >= asked[sender] {
				heardBy[sender].Add(process.Ref(step.process))
			}
		}
		if !step.grant || step.sentBy == 0 || number < asked[step.process] {
			continue
		}
		p, voter := process.Ref(step.process), process.Ref(r.steps.at(int(step.sentBy)).process)
		granted[p].Add(voter)
		if permission.Vote {
			if before := holder[voter]; before != process.Nobody && before != p {
				granted[before].Remove(voter)
			}
			holder[voter] = p
		}
	}
	var waits []Wait
	for p := range r.waiting().All() {
		for voter := range permission.From(r.Config, p).Minus(granted[p]).All() {
			wait := Wait{p, voter, holder[voter], r.Records[voter].Live() && !heardBy[p].Has(voter)}
			if h := wait.Holder; h == process.Nobody || wait.Unheard || !r.Records[voter].Live() ||
				r.Records[h].Phase == world.Idle && r.Records[h].Live() {
				wait.Holder = process.Nobody
			}
			waits = append(waits, wait)
		}
	}
	return waits
}

// shownWaits is how many links of a chain of waiting are written out.
const shownWaits = 12

// whoWaitsForWhom follows the chain from the first starved process to a cycle or a dead end.
func whoWaitsForWhom(r *Run) string {
	if r.Scenario.Algorithm.Permission == nil {
		return ""
	}
	next := map[process.Ref]Wait{}
	for _, wait := range r.waits() {
		known, ok := next[wait.Process]
		if !ok || r.Records[known.blocker()].Live() && !r.Records[wait.blocker()].Live() {
			next[wait.Process] = wait
		}
	}
	var chain []Wait
	position := map[process.Ref]int{}
	heading := ""
	last := r.waiting().Minus(r.Faulty).Refs()[0]
	for wait, ok := next[last]; ok; wait, ok = next[last] {
		if start, seen := position[wait.Process]; seen {
			if r.deadlocked() {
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
		lines = append(lines, r.describe(wait))
	}
	if len(chain) > shownWaits {
		lines = append(lines, r.Format("and %v more", len(chain)-shownWaits))
	}
	if _, waits := next[last]; !waits && r.waiting().Has(last) {
		lines = append(lines, r.Format("%v has had every %v that it needs, but has not entered", last, r.grantName()))
	}
	return strings.Join(lines, "\n")
}

func (r *Run) grantName() string {
	permission := r.Scenario.Algorithm.Permission
	if permission.Grant == "reply" && permission.Vote {
		return "vote"
	}
	return permission.Grant
}

func (r *Run) describe(w Wait) string {
	text := r.Format("%v waits for a %v from %v", w.Process, r.grantName(), w.For)
	if w.Unheard {
		text += ", which never got its request"
	} else if w.Holder == w.For {
		text += ", which gave it to itself"
	} else if w.Holder != process.Nobody {
		text += r.Format(", which gave it to %v", w.Holder)
	}
	if !r.Records[w.blocker()].Live() {
		text += ", which is down"
	}
	return text
}
