package raftlog

import (
	"cmp"
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// The safety properties are those of the paper's figure 3. Three of them speak of all that has ever
// happened, so their monitors remember it for as long as it can matter.
//
// NeverHides is right for those three: each is broken by two outputs that conflict, in either order
// and whatever comes between them. What a monitor holds after some steps does not depend on their
// order either, since what it may forget depends only on terms and roles, which never go back.

// termsWon lists the terms that a step's process began to lead. A program may have left them again.
func termsWon(actions []process.Action) (terms []int) {
	for _, a := range actions {
		if a.Output == becomeOutput && a.Args[0] == leader {
			terms = append(terms, a.Args.Int(1))
		}
	}
	return terms
}

func anyServer(v *View, test func(own *record) bool) bool {
	return slices.ContainsFunc(v.Records, func(r *process.Record) bool { return test(recordOf(r)) })
}

// A reign is a term, its leader, and what that leader's log held as it was elected, or after a deletion.
type reign struct {
	Term   int
	Leader Ref
	Log    log
}

func compareReigns(a, b reign) int { return cmp.Or(a.Term-b.Term, int(a.Leader-b.Leader)) }

// movesOn says whether a step changes its process's term or role, after which a monitor may forget more.
func movesOn(e *process.Event, actions []process.Action) bool {
	return e.Kind == process.Crash || HasOutput(actions, becomeOutput)
}

var electionSafety = spec.Property{
	Name: "election_safety", Doc: "no term ever has two leaders",
	Monitor: func(*Config) spec.Monitor { return &leaders{} },
	Hides:   NeverHides,
}

// leaders has the leader of each term that another server could still win.
type leaders struct{ Reigns []reign }

func (m *leaders) Step(v *View, p Ref, e *process.Event, actions []process.Action) *Evidence {
	for _, term := range termsWon(actions) {
		if i := slices.IndexFunc(m.Reigns, func(r reign) bool { return r.Term == term }); i >= 0 {
			rival := m.Reigns[i].Leader
			return v.Evidence([]Ref{rival, p}, "%v and %v were both elected in term %v", rival, p, term)
		}
		m.Reigns = Inserted(m.Reigns, reign{Term: term, Leader: p}, compareReigns)
	}
	for movesOn(e, actions) && len(m.Reigns) > 0 && !anyServer(v, func(own *record) bool {
		return own.Term < m.Reigns[0].Term || own.Term == m.Reigns[0].Term && own.Role == candidate
	}) {
		m.Reigns = m.Reigns[1:]
	}
	return nil
}

var logMatching = spec.Property{
	Name: "log_matching", Doc: "two logs that have the same term at an index are the same up to that index",
	Monitor: func(*Config) spec.Monitor { return &matcher{} },
	// Two logs that break it go on doing so until one of them is cut.
	Hides: func(_ *process.Event, actions []process.Action) bool { return HasOutput(actions, truncateOutput) },
}

// A matcher remembers nothing. It is a monitor so as to see which entries a step has added: if the
// logs matched before, it is enough to compare each of those, and the entry before it.
type matcher struct{}

func (*matcher) Step(v *View, p Ref, e *process.Event, actions []process.Action) *Evidence {
	mine := recordOf(v.Records[p]).Log
	unchanged := len(mine)
	for _, a := range actions {
		if a.Output == storeOutput {
			unchanged--
		}
	}
	if unchanged < 0 || e.Kind == process.Start || e.Kind == process.Recover {
		unchanged = 0 // a starting log is new too
	}
	for q := Ref(0); unchanged < len(mine) && int(q) < v.N; q++ {
		theirs := recordOf(v.Records[q]).Log
		for i := unchanged; i < min(len(mine), len(theirs)); i++ {
			if mine[i].Term == theirs[i].Term && (mine[i] != theirs[i] || i > 0 && mine[i-1] != theirs[i-1]) {
				at := mine.shared(theirs)
				return v.Evidence([]Ref{p, q}, "%v and %v both have term %v at index %v, but at index %v %v has %v and %v has %v",
					p, q, mine[i].Term, i+1, at+1, p, mine[at].String(), q, theirs[at].String())
			}
		}
	}
	return nil
}

var leaderCompleteness = spec.Property{
	Name: "leader_completeness", Doc: "an entry that is committed in one term is in the log of every leader of a higher term",
	Monitor: func(*Config) spec.Monitor { return &legacy{} },
	Hides:   NeverHides,
}

// A legacy has what was committed, and the leaders that a server of a lower term could still wrong.
type legacy struct {
	Committed [][]commitment // by index; two at one index break state_machine_safety, which may not be checked
	Reigns    []reign
}

type commitment struct {
	Entry entry
	Term  int // the lowest in which anyone committed it
}

func (m *legacy) Step(v *View, p Ref, e *process.Event, actions []process.Action) *Evidence {
	own := recordOf(v.Records[p])
	terms := termsWon(actions)
	if own.Role == leader && HasOutput(actions, truncateOutput) { // a leader that deletes entries is judged again
		terms = append(terms, own.Term)
	}
	for _, term := range terms {
		won := reign{term, p, own.Log.cut(len(own.Log))}
		m.Reigns = Inserted(m.Reigns, won, compareReigns)
		for i, all := range m.Committed {
			for _, c := range all {
				if evidence := won.lacks(v, i, c); evidence != nil {
					return evidence
				}
			}
		}
	}
	for i, e := range committedBy(own, actions) {
		if c := (commitment{e, own.Term}); m.note(i, c) {
			for _, r := range m.Reigns {
				if evidence := r.lacks(v, i, c); evidence != nil {
					return evidence
				}
			}
		}
	}
	for movesOn(e, actions) && len(m.Reigns) > 0 && !anyServer(v, func(own *record) bool { return own.Term < m.Reigns[0].Term }) {
		m.Reigns = m.Reigns[1:]
	}
	return nil
}

// note takes in a commitment at a place in the log, and says whether it demands more of leaders.
func (m *legacy) note(i int, c commitment) bool {
	if i == len(m.Committed) {
		m.Committed = append(m.Committed, nil)
	}
	for j, old := range m.Committed[i] {
		if old.Entry == c.Entry {
			m.Committed[i][j].Term = min(old.Term, c.Term)
			return c.Term < old.Term
		}
	}
	m.Committed[i] = append(m.Committed[i], c)
	return true
}

func (r reign) lacks(v *View, i int, c commitment) *Evidence {
	if r.Term <= c.Term || i < len(r.Log) && r.Log[i] == c.Entry {
		return nil
	}
	instead := "nothing"
	if i < len(r.Log) {
		instead = r.Log[i].String()
	}
	return v.Evidence([]Ref{r.Leader}, "%v was committed at index %v in term %v, but %v leads term %v with %v there",
		c.Entry.String(), i+1, c.Term, r.Leader, r.Term, instead)
}

// committedBy returns all that a server has committed, if the step commits anything.
func committedBy(own *record, actions []process.Action) log {
	if !HasOutput(actions, commitOutput) {
		return nil
	}
	return own.Log.cut(own.Commit)
}

var stateMachineSafety = spec.Property{
	Name: "state_machine_safety", Doc: "no two different entries are ever committed at the same index",
	Monitor: func(*Config) spec.Monitor { return &history{} },
	Hides:   NeverHides,
}

// A history is the longest log that anyone has committed.
type history struct{ Log log }

func (m *history) Step(v *View, p Ref, _ *process.Event, actions []process.Action) *Evidence {
	mine := committedBy(recordOf(v.Records[p]), actions)
	at := mine.shared(m.Log)
	if at == len(m.Log) {
		m.Log = append(m.Log, mine[at:]...)
	} else if at < len(mine) {
		return v.Evidence([]Ref{p}, "%v commits %v at index %v, where %v was committed before",
			p, mine[at].String(), at+1, m.Log[at].String())
	}
	return nil
}

// progress is no promise of Raft's, nor of any algorithm for an asynchronous system.
var progress = spec.Property{
	Name: "progress", Order: true,
	Doc: "at the end a live server leads the highest term that any live server is in, and has committed every command that it took",
	Unmet: func(v *View) *Evidence {
		live, top := v.Live(), 0
		for p := range live.All() {
			top = max(top, recordOf(v.Records[p]).Term)
		}
		for p := range live.All() {
			switch own := recordOf(v.Records[p]); {
			case own.Role != leader || own.Term < top:
			case own.Commit < own.Owed:
				return v.Evidence([]Ref{p}, "at the end %v leads term %v, but has not committed the command at index %v", p, top, own.Owed)
			default:
				return nil
			}
		}
		return v.Evidence(live.Refs(), "at the end no live server leads term %v", top)
	},
	Explain: func(r *Run) string {
		if len(elections(r)) == 0 && !randomTimeouts(r.Config) {
			return ": nobody timed out. Put a campaign in the script, or set timeouts: random"
		}
		up := r.Live().Len()
		return When(up < majority(r.Config), r, ": %v of %v servers are no majority", up, r.N)
	},
	TooSoon: stillSettling,
}

// stillSettling says whether a run stopped within two election timeouts of a start, fault or input.
func stillSettling(r *Run) bool {
	last := 0
	for _, m := range r.Moments {
		if m.Output == nil {
			last = m.Tick
		}
	}
	return r.LastTick < last+2*(r.Int("election_timeout")+r.Int("jitter"))
}
