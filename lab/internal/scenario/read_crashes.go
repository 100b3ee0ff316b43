package scenario

import (
	"cmp"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

type writtenCrash struct {
	Crash
	source yamldoc.Node
}

func (r *reader) readCrashes(n yamldoc.Node) {
	var timed []writtenCrash
	for _, item := range n.Items() {
		if name := peek(item); !r.isUnknown(name) {
			r.errs.Add(item.Errorf("a crash needs a process and a time").Fix("write {process: %s, at: 0}", name))
			continue
		}
		fields, err := item.Fields(crashKeys)
		crash := Crash{At: r.crashTick(fields), Reaches: r.reaches(fields["reaches"]), RecoverAt: r.number(fields["recover_at"], 0, Never)}
		if crash.RecoverAt != Never && crash.RecoverAt <= crash.At {
			r.errs.Add(fields["recover_at"].Errorf("it must recover after it crashes").Fix("give a tick later than %d", crash.At))
		}
		sound := r.errs.Add(err) && crash.At != Never
		for _, p := range r.processes(r.filledList(fields["process"]), r.Named) {
			if !r.within(item, len(r.Crashes), maxSteps, "crashes") {
				return
			}
			crash.Process = p
			r.Crashes = append(r.Crashes, crash)
			if sound {
				timed = append(timed, writtenCrash{crash, item})
			}
		}
	}
	r.checkOverlaps(timed)
}

// crashTick gives Never after a mistake.
func (r *reader) crashTick(fields map[string]yamldoc.Node) int {
	at, round := fields["at"], fields["round"]
	length, hasRounds := r.Config.Keys[process.RoundLengthKey].(int)
	switch {
	case !at.Exists() && !round.Exists():
		return 0
	case !round.Exists():
		return r.number(at, 0, Never)
	case at.Exists():
		r.errs.Add(round.Errorf(`a crash has "at" or "round", not both`).Fix("remove one of them"))
	case hasRounds:
		nth, err := round.Int(1, maxNumber/max(length, 1)+1)
		if r.errs.Add(err) {
			return (nth - 1) * length
		}
	case r.Algorithm != nil && !r.Algorithm.Rounds:
		r.errs.Add(round.Errorf("%s has no rounds", r.Algorithm.Name).Fix(`give the tick with "at"`))
	}
	return Never
}

func (r *reader) checkOverlaps(crashes []writtenCrash) {
	slices.SortStableFunc(crashes, func(a, b writtenCrash) int {
		return cmp.Or(cmp.Compare(a.Process, b.Process), cmp.Compare(a.At, b.At))
	})
	for i := 1; i < len(crashes) && !r.errs.Full(); i++ {
		earlier, crash := crashes[i-1], crashes[i]
		if earlier.Process == crash.Process && (earlier.RecoverAt == Never || earlier.RecoverAt >= crash.At) {
			r.errs.Add(crash.source.Errorf("%s is already down at tick %d", r.Config.Name(crash.Process), crash.At).
				Fix("give its crash at tick %d a recover_at that comes before this one", earlier.At))
		}
	}
}
