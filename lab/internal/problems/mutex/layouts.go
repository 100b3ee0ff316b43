package mutex

import (
	"fmt"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

var layouts = []string{"grid", "projective"}

func readVotingSets(r process.KeyReader, n yamldoc.Node) any {
	size := r.Config().N
	if n.Kind() == yamldoc.Map || n.Kind() == yamldoc.List {
		return Mapped(r.PerProcess(n, "voting set", true), r.Set)
	}
	if layout := r.Choice(n, "layout of voting sets", layouts); layout == "projective" {
		r.Generated(layout)
		if sets := ProjectiveSets(size); sets != nil {
			return sets
		}
		r.Fail(n.Errorf("no projective plane has %d processes", size).Fix("%s, or use grid", nearestPlanes(size)))
	}
	return GridSets(size)
}

// GridSets fills rows of ⌈√n⌉ in process order, and gives each process its row and its column.
func GridSets(n int) []Set {
	width := 1
	for width*width < n {
		width++
	}
	sets := make([]Set, n)
	for p := range sets {
		for i := range width {
			for _, member := range []int{p/width*width + i, i*width + p%width} {
				if member < n {
					sets[p].Add(Ref(member))
				}
			}
		}
	}
	return sets
}

// ProjectiveSets returns the lines of a projective plane of n points, such that each process lies
// on its own, or nil if n is not q²+q+1 for q = 1 or a prime power.
func ProjectiveSets(n int) []Set {
	q := 1
	for planeSize(q) < n {
		q++
	}
	if planeSize(q) != n || !hasPlane(q) {
		return nil
	}
	offsets := differenceSet(q)
	sets := make([]Set, n)
	for p := range sets {
		for _, offset := range offsets {
			sets[p].Add(Ref((p + offset - offsets[0]) % n))
		}
	}
	return sets
}

func planeSize(q int) int { return q*q + q + 1 }

func hasPlane(q int) bool { return q == 1 || primeOf(q) != 0 }

// primeOf returns the prime of which q is a power, or 0.
func primeOf(q int) int {
	prime := 2
	for q%prime != 0 {
		prime++
	}
	for q%prime == 0 {
		q /= prime
	}
	if q != 1 {
		return 0
	}
	return prime
}

func nearestPlanes(n int) string {
	below, q := 0, 1
	for ; planeSize(q) < n || !hasPlane(q); q++ {
		if hasPlane(q) {
			below = planeSize(q)
		}
	}
	if above := planeSize(q); below == 0 {
		return fmt.Sprintf("have %d processes", above)
	} else if above <= process.MaxProcesses {
		return fmt.Sprintf("have %d or %d processes", below, above)
	}
	return fmt.Sprintf("have %d processes", below)
}

// differenceSet returns, in rising order, q+1 numbers whose differences modulo q²+q+1 are all
// distinct. By Singer's theorem the exponents i for which gⁱ has trace zero are such a set, where g
// generates the field of q³ elements.
func differenceSet(q int) []int {
	if q == 1 {
		return []int{0, 1}
	}
	f := field{prime: primeOf(q), size: q * q * q}
	powers := f.powers()
	var set []int
	for i := range planeSize(q) {
		trace := f.add(powers[i], f.add(powers[i*q%len(powers)], powers[i*q*q%len(powers)], 1), 1)
		if trace == 0 {
			set = append(set, i)
		}
	}
	return set
}

// A field's elements are polynomials in x, written as the digits of a number in base prime.
type field struct{ prime, size int }

// add returns a + times×b.
func (f field) add(a, b, times int) int {
	sum := 0
	for unit := 1; a > 0 || b > 0; unit *= f.prime {
		sum += (a + times*b) % f.prime * unit
		a, b = a/f.prime, b/f.prime
	}
	return sum
}

// powers lists 1, x, x², ... under the first rule for reducing x's highest power that makes them
// run through every element but zero. Stored scenarios depend on that choice.
func (f field) powers() []int {
	var powers []int
	for rule := 1; len(powers) != f.size-1; rule++ {
		if rule%f.prime == 0 {
			continue // x would have no inverse, and never come back to 1
		}
		powers = append(powers[:0], 1)
		for power := f.prime; power != 1; {
			powers = append(powers, power)
			shifted := power * f.prime
			power = f.add(shifted%f.size, rule, shifted/f.size)
		}
	}
	return powers
}
