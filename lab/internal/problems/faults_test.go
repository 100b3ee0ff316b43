package problems_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
	"coordlab/lab/testdata/suite"
)

// A subject is an algorithm, what it promises, and a way to draw a scenario with any of its keys.
type subject struct {
	algorithm string
	promises  []string
	draw      func(g *trial, algorithm string, n int) doc
}

var consensusPromises = []string{"termination", "agreement", "integrity"}

var subjects = []subject{
	{"heartbeat", []string{"accuracy", "completeness"}, drawHeartbeat},
	{"no-lock", []string{"ME2", "ME3"}, drawMutex},
	{"central-server", []string{"ME1", "ME2"}, drawMutex},
	{"token-ring", []string{"ME1", "ME2"}, drawMutex},
	{"ricart-agrawala", []string{"ME1", "ME2", "ME3"}, drawMutex},
	{"maekawa", []string{"ME1"}, drawMaekawa},
	{"maekawa-deadlock-free", []string{"ME1", "ME2"}, drawMaekawa},
	{"ring-election", []string{"E1", "E2"}, drawRingElection},
	{"bully", []string{"E1", "E2"}, drawBully},
	{"majority-consensus", consensusPromises, drawMajority},
	{"flooding-consensus", consensusPromises, drawFlooding},
	{"byzantine", consensusPromises, drawGenerals},
	{"adaptive-heartbeat", []string{"completeness"}, drawAdaptive},
	{"lamport-mutex", []string{"ME1", "ME2", "ME3"}, drawMutex},
	{"suzuki-kasami", []string{"ME1", "ME2"}, drawMutex},
	{"bully-heartbeat", []string{"E1", "E2"}, drawWatchfulBully},
	{"basic-multicast", []string{"integrity", "validity"}, drawMulticast},
	{"reliable-multicast", []string{"integrity", "validity", "agreement"}, drawMulticast},
	{"fifo-multicast", []string{"integrity", "validity", "fifo_order"}, drawMulticast},
	{"causal-multicast", []string{"integrity", "validity", "fifo_order", "causal_order"}, drawMulticast},
	{"sequencer-multicast", []string{"integrity", "validity", "agreement", "total_order"}, drawMulticast},
	{"isis-multicast", []string{"integrity", "validity", "agreement", "total_order"}, drawMulticast},
	{"total-order-consensus", consensusPromises, drawTotalOrderConsensus},
	{"byzantine-signed", consensusPromises, drawGenerals},
	{"interactive-consistency", consensusPromises, drawConsistency},
}

// Whatever goes wrong, a process neither panics nor breaks the lab's rules, and it cites only its
// own rules. If the lab says that the assumptions held, the run ends and the promises are kept.
func TestAssumptionsImplyPromisesUnderAnyFaults(t *testing.T) {
	const maxSteps = 10_000 // with a broken assumption a run may never rest
	for _, subject := range subjects {
		t.Run(subject.algorithm, func(t *testing.T) {
			seen := map[string]int{}
			trials(t, 300, func(g *trial) {
				n := g.between(1, 6)
				s := merged(subject.draw(g, subject.algorithm, n), g.faults(subject.algorithm, n))
				r := g.parse(s)
				ended := r.explained(maxSteps)
				if ended.Failure != nil {
					r.failf("a process broke the lab's rules: %+v", ended.Failure)
				}
				r.wantStatedCost(ended)
				kept := len(ended.Breaches()) == 0
				if seen[verdict(kept)]++; kept {
					r.wantPromises(ended, subject.promises)
				}
			})
			if seen["holds"] < suite.Size(5, 30) || seen["violated"] < suite.Size(3, 20) && subject.algorithm != "no-lock" {
				t.Errorf("the trials are one-sided: %v", seen)
			}
		})
	}
}

func (r *outcome) wantPromises(ended *run.Result, promises []string) {
	verdicts := ended.Verdicts()
	for _, promise := range promises {
		if !slices.ContainsFunc(verdicts, func(v check.Verdict) bool { return v.Name == promise && v.Result == fact.Holds }) {
			r.failf("the assumptions hold, but %s does not", promise)
		}
	}
}

// explained makes the run with its reasons, and checks the rule that each one cites.
func (r *outcome) explained(maxSteps int) *run.Result {
	cited := map[string]bool{}
	ended := r.again(run.Options{MaxSteps: maxSteps, Observe: func(step *world.Taken) error {
		for _, reason := range step.Reasons {
			if cited[reason.Rule] = true; strings.Contains(reason.Text, "%v") {
				return fmt.Errorf("the reason %q lacks a value", reason.Text)
			}
		}
		return nil
	}})
	for id := range cited {
		if !slices.ContainsFunc(ended.Scenario.Algorithm.Rules, func(rule spec.Rule) bool { return rule.ID == id }) {
			r.failf("a reason cites %q, which is not a rule", id)
		}
	}
	return ended
}
