package examine

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/program"
	"coordlab/lab/internal/spec"
)

// Limits on shrinking one failure, in steps. A step that fails costs a new process of the program.
const (
	shrinkEffort = 30_000
	readEffort   = 15
	failEffort   = 1_000
)

// shrink looks for a smaller scenario with the same first symptom, one edit at a time, until no edit
// keeps it. Edits that make no scenario, or leave the assumptions, simply do not count.
func (e *Examination) shrink(ctx context.Context, best *failure, candidate Candidate) (*failure, error) {
	wanted, left := best.findings[0].Symptom, shrinkEffort
	if isSlow(best) {
		return best, nil
	}
	// After a success the edits go on from the same place, and the search ends with a barren round.
	for from, progress := 0, false; left > 0; from++ {
		edits := e.edits(best.draft)
		if from >= len(edits) {
			if !progress {
				break
			}
			from, progress = -1, false
			continue
		}
		left -= readEffort
		t, err := e.newTest(ctx, best.Generator, edits[from])
		if err != nil || best.within && !t.within {
			continue
		}
		failed, effort, err := t.try(ctx, candidate)
		if left -= effort; err != nil {
			return nil, err
		}
		switch {
		case failed == nil:
			continue
		case isSlow(failed):
			return best, nil
		case failed.err != nil:
			left -= failEffort
		}
		if failed.prefer(func(s Symptom) bool { return s == wanted }) &&
			(t.scenario.Config.N < best.scenario.Config.N || failed.steps <= best.steps) {
			failed.symptoms = best.allSymptoms()
			best, progress = failed, true
			from--
		}
	}
	return best, ctx.Err()
}

// isSlow says whether a failure took seconds to show, as a step that hangs does.
func isSlow(f *failure) bool {
	return errors.Is(f.err, program.ErrCutShort) || errors.Is(f.err, program.ErrMachine)
}

// edits lists the drafts that are one edit simpler, those that save the most first.
func (e *Examination) edits(draft spec.Draft) (all []spec.Draft) {
	n := draft["processes"].(int)
	for p := process.Ref(n - 1); p >= 0 && n > 2 && e.Names == nil; p-- {
		fewer, _ := without(draft, p, true)
		fewer.(spec.Draft)["processes"] = n - 1
		all = append(all, fewer.(spec.Draft))
	}
	for _, simpler := range simplerThan(draft) {
		if edit := simpler.(spec.Draft); edit["processes"] == n {
			all = append(all, edit)
		}
	}
	return all
}

// without takes a process out of a value, and moves those after it up. A step that names the process
// goes with it, but the scenario itself only loses the key.
func without(value any, gone process.Ref, top bool) (rest any, kept bool) {
	switch v := value.(type) {
	case process.Ref:
		if v > gone {
			return v - 1, true
		}
		return v, v != gone
	case spec.Draft:
		draft := spec.Draft{}
		for key, item := range v {
			if item, kept := without(item, gone, false); kept {
				draft[key] = item
			} else if !top {
				return nil, false
			}
		}
		return draft, true
	case spec.ByProcess:
		entries := spec.ByProcess{}
		for p, item := range v {
			q, stays := without(p, gone, false)
			if item, kept := without(item, gone, false); kept && stays {
				entries[q.(process.Ref)] = item
			}
		}
		return entries, true
	}
	list := reflect.ValueOf(value)
	if list.Kind() != reflect.Slice {
		return value, true
	}
	items := reflect.MakeSlice(list.Type(), 0, list.Len())
	for i := range list.Len() {
		if item, kept := without(list.Index(i).Interface(), gone, false); kept {
			items = reflect.Append(items, reflect.ValueOf(item))
		}
	}
	return items.Interface(), true
}

// simplerThan lists the values that lack one part of a value, or have one number lower.
func simplerThan(value any) (all []any) {
	switch v := value.(type) {
	case int:
		for _, lower := range slices.Compact([]int{0, 1, v / 2, v - 1}) {
			if 0 <= lower && lower < v {
				all = append(all, lower)
			}
		}
	case spec.Draft:
		keys := orderedKeys(v)
		slices.Reverse(keys) // the steps first
		return simplerMaps(v, keys)
	case spec.ByProcess:
		return simplerMaps(v, slices.Sorted(maps.Keys(v)))
	case []spec.Draft:
		return simplerLists(v)
	case []process.Ref:
		return simplerLists(v)
	case []int:
		return simplerLists(v)
	case []string:
		return simplerLists(v)
	}
	return all
}

func simplerMaps[M ~map[K]any, K comparable](m M, keys []K) (all []any) {
	for _, key := range keys {
		edit := maps.Clone(m)
		delete(edit, key)
		all = append(all, edit)
	}
	for _, key := range keys {
		for _, simpler := range simplerThan(m[key]) {
			edit := maps.Clone(m)
			edit[key] = simpler
			all = append(all, edit)
		}
	}
	return all
}

func simplerLists[T any](list []T) (all []any) {
	for i := range list {
		all = append(all, slices.Delete(slices.Clone(list), i, i+1))
	}
	for i, item := range list {
		for _, simpler := range simplerThan(item) {
			edit := slices.Clone(list)
			edit[i] = simpler.(T)
			all = append(all, edit)
		}
	}
	return all
}
