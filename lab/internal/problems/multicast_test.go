package problems_test

import (
	"fmt"
	"slices"
	"testing"

	"coordlab/lab/testdata/suite"
)

func drawMulticast(g *trial, algorithm string, n int) doc {
	var script []doc
	for range g.between(1, 7) {
		script = append(script, doc{"at": pick(g, 0, g.IntN(12), g.IntN(12)), "multicast": g.process(n)})
	}
	return merged(g.scenario(algorithm, n), doc{"script": script})
}

func TestMulticastsReachEveryoneAtTheirCostAndKeepOnlyTheirOwnOrders(t *testing.T) {
	orders := []string{"fifo_order", "causal_order", "total_order"}
	for _, c := range []struct {
		algorithm string
		each      func(n int) int
		keeps     []string
	}{
		{"basic-multicast", func(n int) int { return n }, nil},
		{"reliable-multicast", func(n int) int { return n * n }, nil},
		{"fifo-multicast", func(n int) int { return n }, orders[:1]},
		{"causal-multicast", func(n int) int { return n - 1 }, orders[:2]},
		{"sequencer-multicast", func(n int) int { return 2 * n }, orders[2:]},
		{"isis-multicast", func(n int) int { return 3 * n }, orders[2:]},
	} {
		t.Run(c.algorithm, func(t *testing.T) {
			broke := map[string]bool{}
			trials(t, 150, func(g *trial) {
				n := g.between(1, 7)
				s := merged(drawMulticast(g, c.algorithm, n), doc{"network": g.unevenNetwork(n)})
				r, made := g.run(s), len(s["script"].([]doc))
				r.holds(append([]string{"integrity", "validity", "agreement", "assumptions"}, c.keeps...)...)
				r.want("messages", made*c.each(n))
				if got := r.fact("delivered." + g.process(n)).([]any); len(got) != made {
					r.failf("%v were delivered, of %d", got, made)
				}
				for _, order := range orders {
					broke[order] = broke[order] || r.fact(order) == "violated"
				}
			})
			for _, order := range orders {
				if suite.Full && !broke[order] && !slices.Contains(c.keeps, order) {
					t.Errorf("no trial broke %s, which is not promised", order)
				}
			}
		})
	}
}

func TestSequencerIsCausalOverLinksThatKeepOrder(t *testing.T) {
	trials(t, 60, func(g *trial) {
		n := g.between(2, 6)
		g.run(merged(drawMulticast(g, "sequencer-multicast", n), doc{
			"sequencer": g.process(n), "network": merged(g.unevenNetwork(n), doc{"fifo": true}),
		})).holds("fifo_order", "causal_order", "total_order")
	})
}

// Each process reaches only the next before it crashes, so the message hangs by one thread.
func TestReliableMulticastSurvivesAChainOfCrashes(t *testing.T) {
	trials(t, 20, func(g *trial) {
		n := g.between(3, 9)
		var crashes []doc
		for p := range g.between(1, n-2) {
			crashes = append(crashes, doc{"process": name(p), "at": p, "reaches": []string{name(p + 1)}})
		}
		r := g.run(merged(g.scenario("reliable-multicast", n), doc{"script": []doc{{"multicast": "p1"}}, "crashes": crashes}))
		r.want("delivered."+name(n-1), []string{"m1"})
		r.holds("agreement")
	})
}

func drawTotalOrderConsensus(g *trial, algorithm string, n int) doc {
	return merged(g.scenario(algorithm, n), doc{"proposals": g.proposals(n, 3), "sequencer": g.process(n)})
}

func TestTotalOrderConsensusDecidesWhatReachesTheSequencerFirst(t *testing.T) {
	trials(t, 40, func(g *trial) {
		n := g.between(1, 9)
		sequencer, first := g.process(n), g.IntN(n)
		r := g.run(merged(g.scenario("total-order-consensus", n), doc{
			"proposals": names(n), "sequencer": sequencer,
			"network": doc{"delay": 2, "links": []doc{
				{"from": sequencer, "to": sequencer, "delay": 2}, {"from": name(first), "to": sequencer, "delay": 1},
			}},
		}))
		r.holds(consensusPromises...)
		r.want(fmt.Sprint("decisions.", g.process(n)), name(first))
		r.want("messages", 2*n*n)
	})
}
