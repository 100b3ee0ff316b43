package consensus_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"coordlab/lab"
	"coordlab/lab/testdata/suite"
)

func TestBenOrAgreesAndEndsWithUpToFCrashes(t *testing.T) {
	for seed := range uint64(200) {
		g := rand.New(rand.NewPCG(seed, 2))
		n := 1 + g.IntN(6)
		f, bits := g.IntN((n+1)/2), make([]string, n)
		for p := range bits {
			bits[p] = strconv.Itoa(g.IntN(2))
		}
		proposals := strings.Join(bits, ", ")
		result := expect(t, "{algorithm: ben-or, processes: %d, faults: %d, seed: %d, proposals: [%s], %s, network: {delay: {min: 1, max: 5}, fifo: false, "+
			"links: [{from: p1, duplicate: true}]}, expect: {termination: holds, agreement: holds, uniform_agreement: holds, integrity: holds}}",
			n, f, seed, proposals, drawCrashes(g, n, g.Perm(n)[:f], false))
		if phases := factOf(t, result, "phases"); strings.Count(proposals, bits[0]) == n && phases != "1" {
			t.Errorf("with seed %d, all propose the same, but it takes %s phases", seed, phases)
		}
	}
}

func TestBenOrStaysSafeWithLossAndMoreCrashes(t *testing.T) {
	for seed := range uint64(100) {
		g := rand.New(rand.NewPCG(seed, 3))
		n := 3 + g.IntN(3)
		expect(t, "{algorithm: ben-or, processes: %d, seed: %d, %s, network: {delay: {min: 1, max: 3}, fifo: false, links: [{to: p2, during: %d, lose: true}]}, "+
			"expect: {uniform_agreement: holds}}", n, seed, drawCrashes(g, n, g.Perm(n)[:g.IntN(n)], false), g.IntN(9))
	}
}

// Two that differ spend phase 1, and then go on until their coins match: 1 + 2 phases on average, with
// a variance of 2. So the mean of 300 runs has a standard deviation of 0.08.
func TestTwoThatDifferTakeThreePhasesOnAverage(t *testing.T) {
	total := 0
	for seed := range 300 {
		phases, err := strconv.Atoi(factOf(t, expect(t, "{algorithm: ben-or, processes: 2, seed: %d}", seed), "phases"))
		must(t, err)
		total += phases
	}
	if mean := float64(total) / 300; mean < 2.75 || mean > 3.25 {
		t.Errorf("the mean is %v", mean)
	}
}

func TestSearchesOfBenOrAgree(t *testing.T) {
	suite.Slow(t)
	// p1 hears p2 alone, and only its reports get out.
	const aside = "processes: 3, proposals: [1, 1, 0], network: {links: [{from: p3, to: p1, lose: true}, {from: p1, to: p3, lose: true}, " +
		"{from: p1, to: p2, type: [propose, decide], lose: true}]}, "
	for keys, want := range map[string]lab.Verdict{
		"processes: 3, explore: {phases: 1}":                               lab.Holds,
		"processes: 2, explore: {phases: 3, crashes: 1, duplicates: 1}":    lab.Holds,
		aside + "explore: {phases: 2}":                                     lab.Holds,
		aside + "explore: {phases: 1}, mistake: decides-on-one":            lab.Holds,
		aside + "explore: {phases: 2}, mistake: decides-on-one":            lab.Violated,
		aside + "explore: {phases: 2, crashes: 1}, mistake: always-tosses": lab.Violated,
		"processes: 4, proposals: [0, 1, 0, 1], mistake: majority-of-heard, explore: {phases: 1}, network: {links: [{type: decide, lose: true}, " +
			"{from: p1, to: p2, lose: true}, {from: p2, to: p1, lose: true}, {from: p3, to: p4, lose: true}, {from: p4, to: p3, lose: true}]}": lab.Violated,
	} {
		wantSearch(t, "{algorithm: ben-or, "+keys+"}", want)
	}
}

func TestABoundThatWouldProveTooMuchIsRefused(t *testing.T) {
	for keys, want := range map[string]string{"phases: 0": "at least 1", "phases: 2, check: termination": "safety only"} {
		_, err := load(t, "{algorithm: ben-or, processes: 3, explore: {%s}}", keys).Explore(t.Context(), lab.ExploreOptions{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}

func TestAProofStatesItsLastPhase(t *testing.T) {
	e, err := load(t, "{algorithm: ben-or, processes: 2, explore: {phases: 4}}").Explore(t.Context(), lab.ExploreOptions{})
	must(t, err)
	var report strings.Builder
	if must(t, e.Write(t.Context(), &report, lab.WriteOptions{})); !strings.Contains(report.String(), "beyond phase 4") {
		t.Error(report.String())
	}
}
