package mutex

import (
	"slices"

	"coordlab/lab/internal/fact"
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

// What both of Maekawa's algorithms share.

// VotingSetsKey names the key that gives the sets.
const VotingSetsKey = "voting_sets"

func votingSet(c *Config, p Ref) Set { return c.Sets(VotingSetsKey)[p] }

var (
	votingSetsKey = process.Key{
		Guesses: []string{"quorum", "voter", "coterie", "request_set"},
		Name:    VotingSetsKey, Shape: process.SetsKey, DefaultDoc: "grid",
		Doc:  "whose votes each process needs: a map by name, grid or projective",
		Told: process.Told{Doc: "each process's voting set"}, Words: layouts, Read: readVotingSets,
	}
	countSelfKey = FlagKey("count_self_messages", "whether a message to oneself counts as a message", true)

	votersPermit = &Permission{From: votingSet, Grant: "reply", Vote: true}

	setsIntersect = Assumption{
		Text:   "any two voting sets intersect",
		Broken: func(r *Run) string { return disjointSets(r.Config) },
	}
	setsHoldOwners = Assumption{
		Text:   "each process is in its own voting set",
		Broken: func(r *Run) string { return outsideOwnSet(r.Config) },
	}
	votersStayUp = Assumption{
		Text: "those who ask, and their voters, do not crash",
		Broken: func(r *Run) string {
			needed := requesters(r)
			for p := range requesters(r).All() {
				needed = needed.Union(votingSet(r.Config, p))
			}
			return Those(r, r.Crashed.Intersect(needed), "crashed")
		},
	}
)

func uncountedSelf(c *Config, from, to Ref) bool { return from == to && !c.Flag(countSelfKey.Name) }

func disjointSets(c *Config) string {
	sets := c.Sets(VotingSetsKey)
	for p := range Ref(c.N) {
		for q := p + 1; int(q) < c.N; q++ {
			if !sets[p].Meets(sets[q]) {
				return c.Format("%v's set %v and %v's set %v do not intersect", p, sets[p], q, sets[q])
			}
		}
	}
	return ""
}

func outsideOwnSet(c *Config) string {
	for p := range Ref(c.N) {
		if !votingSet(c, p).Has(p) {
			return c.Format("%v is not in its own set %v", p, votingSet(c, p))
		}
	}
	return ""
}

// votingSetWarnings names each of Maekawa's four conditions that the sets break.
func votingSetWarnings(c *Config) []string {
	sizes, loads := sizesAndLoads(c)
	warnings := []string{
		outsideOwnSet(c),
		disjointSets(c),
		uneven(c, sizes, "the voting sets differ in size, which is unfair: %v needs %v and %v needs %v"),
		uneven(c, loads, "the voters are in unequal numbers of sets, which is unfair: %v is in %v and %v in %v"),
	}
	return slices.DeleteFunc(warnings, func(w string) bool { return w == "" })
}

// sizesAndLoads counts, by Ref, the voters in its set and the sets that it is in.
func sizesAndLoads(c *Config) (sizes, loads []int) {
	sizes, loads = make([]int, c.N), make([]int, c.N)
	for p := range Ref(c.N) {
		for voter := range votingSet(c, p).All() {
			sizes[p]++
			loads[voter]++
		}
	}
	return sizes, loads
}

var votingSetFacts = []spec.Fact{
	{Name: "sets.own", Type: fact.Of(fact.Property), Doc: "each process is in its own voting set",
		Value: func(r *Run) any { return fact.Verdict(outsideOwnSet(r.Config) == "") }},
	{Name: "sets.intersect", Type: fact.Of(fact.Property), Doc: "any two voting sets share a process",
		Value: func(r *Run) any { return fact.Verdict(SetsIntersect(r.Config)) }},
	{Name: "sets.size", Type: WholeNumber, Doc: "K, the size of every set; null where they differ", Value: func(r *Run) any {
		sizes, _ := sizesAndLoads(r.Config)
		return common(sizes)
	}},
	{Name: "sets.load", Type: WholeNumber, Doc: "M, how many sets each process is in; null where they differ", Value: func(r *Run) any {
		_, loads := sizesAndLoads(r.Config)
		return common(loads)
	}},
}

// SetsIntersect says whether any two voting sets share a process, if there are any.
func SetsIntersect(c *Config) bool { return c.Keys[VotingSetsKey] == nil || disjointSets(c) == "" }

func common(numbers []int) any {
	if slices.Min(numbers) != slices.Max(numbers) {
		return nil
	}
	return numbers[0]
}

func uneven(c *Config, counts []int, text string) string {
	least, most := slices.Min(counts), slices.Max(counts)
	if least == most {
		return ""
	}
	return c.Format(text, Ref(slices.Index(counts, least)), least, Ref(slices.Index(counts, most)), most)
}

// votingCost is the cost of entries that each take one request, reply and release per voter.
func votingCost(r *Run) spec.Cost {
	votes, sizes := 0, []int{}
	requests := r.Asked(Request)
	for p := range requesters(r).All() {
		size := votingSet(r.Config, p).Len()
		if votingSet(r.Config, p).Has(p) && uncountedSelf(r.Config, p, p) {
			size--
		}
		votes += size * requests[p]
		sizes = append(sizes, size)
	}
	k := "K"
	if !r.Flag(countSelfKey.Name) {
		k = "(K−1)"
	}
	if len(slices.Compact(sizes)) == 1 {
		return Exactly(3*votes, "3"+k+" per entry").Worked("3 × %d × %d", sizes[0], entries(r))
	}
	return Exactly(3*votes, "3 per vote").Worked("3 × %d", votes)
}
