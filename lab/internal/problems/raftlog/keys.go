package raftlog

import (
	"math"
	"slices"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

var termsSchema = yamldoc.Schema{"type": "array", "items": yamldoc.Schema{"type": "integer", "minimum": 1}}

var logsKey = process.Key{
	Name: "logs", Shape: process.DataKey, Guesses: []string{"log", "entries"},
	Doc:     "starting logs, as the terms of their entries: {p1: [1, 1, 2]}",
	Default: func(c *Config) any { return make([][]int, c.N) }, DefaultDoc: "all empty",
	Read: readLogs, Like: [][]int(nil),
	Schema: yamldoc.Schema{"anyOf": []yamldoc.Schema{
		{"type": "object", "additionalProperties": termsSchema}, {"type": "array", "items": termsSchema}}},
	Told: process.Told{Name: "log", Own: true, Doc: "the terms of the entries that its log starts with; their values are empty"},
}

var termKey = process.Key{
	Name: "term", Shape: process.IntKey, Guesses: []string{"current_term"}, Doc: "everyone's starting term",
	Default: func(c *Config) any { return largestTerm(c) }, DefaultDoc: "the largest in logs, or 0",
}

func startingLogs(c *Config) [][]int {
	logs, _ := c.Keys["logs"].([][]int)
	return logs
}

func startingTerm(c *Config) int {
	term, _ := c.Keys["term"].(int)
	return term
}

func startingLog(c *Config, p Ref) (l log) {
	if logs := startingLogs(c); logs != nil {
		for _, term := range logs[p] {
			l = append(l, entry{Term: term})
		}
	}
	return l
}

func largestTerm(c *Config) int { return slices.Max(append(slices.Concat(startingLogs(c)...), 0)) }

func readLogs(r process.KeyReader, n yamldoc.Node) any {
	logs := make([][]int, r.Config().N)
	for p, given := range r.PerProcess(n, "log", false) {
		if given.Kind() == yamldoc.Scalar {
			r.Fail(given.Errorf("a log is a list of terms, one for each entry").Fix("write it as {%s: [1, 1, 2]}", r.Config().Names[p]))
			continue
		}
		last := 0
		for i, item := range r.List(given) {
			term := r.Number(item, 1)
			if _, err := item.Int(1, math.MaxInt32); err == nil && term < last {
				r.Fail(item.Errorf("the terms in %s's log fall from %d to %d, at index %d", r.Config().Names[p], last, term, i+1).
					Fix("list the entries oldest first: terms never fall along a log"))
				break
			}
			logs[p], last = append(logs[p], term), term
		}
	}
	return logs
}

func checkTerm(c *Config) *spec.Refusal {
	return RefuseIf(startingTerm(c) < largestTerm(c), termKey.Name,
		c.Format("the starting term is %v, but a log has an entry of term %v", startingTerm(c), largestTerm(c)),
		c.Format("write at least %v, or leave term out", largestTerm(c)))
}

// mismatchedLogs says where two starting logs break log matching, if any do.
func mismatchedLogs(c *Config) string {
	type place struct{ index, term int }
	first, logs := map[place]Ref{}, startingLogs(c)
	for p, terms := range logs {
		for i := 1; i < len(terms); i++ {
			q, seen := first[place{i, terms[i]}]
			if !seen {
				first[place{i, terms[i]}] = Ref(p)
			} else if logs[q][i-1] != terms[i-1] {
				return c.Format("%v and %v both start with term %v at index %v, but differ at index %v", q, Ref(p), terms[i], i+1, i)
			}
		}
	}
	return ""
}

// randomTimeouts says whether servers set their own timers. Otherwise the script stands in for them.
func randomTimeouts(c *Config) bool { return c.Keys["timeouts"] == "random" }

var bounds = []spec.Bound{
	{
		Name: "terms", Doc: "any server but a leader may time out, up to this term", SafetyOnly: true,
		Assumption: "any server but a leader may time out at any moment, and no election goes beyond term %v",
		Offer: func(_ *Config, r *process.Record, limit, _ int) (*process.Input, Args) {
			if own := recordOf(r); own.Role == leader || own.Term >= limit {
				return nil, nil
			}
			return campaignInput, nil
		},
		Passed: func(r *process.Record, limit int) bool {
			return recordOf(r).Role != follower && recordOf(r).Term > limit
		},
	},
	{
		Name: "commands", Doc: "up to this many commands go to any leader", Counted: true,
		Assumption: "any leader may be given a command at any moment, up to %v in all",
		Offer: func(c *Config, r *process.Record, _, given int) (*process.Input, Args) {
			if recordOf(r).Role != leader {
				return nil, nil
			}
			return commandInput, Args{Value(c.Format("c%v", given+1))}
		},
	},
}
