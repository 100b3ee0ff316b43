package algorithms

import (
	"slices"

	"coordlab/lab/internal/process"
)

// What both of Maekawa's algorithms share.

func votingSet(c *Config, p Ref) Set { return c.Sets(process.VotingSetsKey)[p] }

var (
	votingSetsKey = process.Key{
		Name: process.VotingSetsKey, Shape: process.SetsKey, DefaultDoc: "grid",
		Doc: "whose votes each process needs: a map by name, grid or projective",
	}
	countSelfKey = flagKey("count_self_messages", "whether a message to oneself counts as a message", true)

	votersPermit = &process.Permission{From: votingSet, Grant: "reply", Vote: true}

	setsIntersect = Assumption{
		Text:   "any two voting sets intersect",
		Broken: func(r *Conditions) string { return disjointSets(r.Config) },
	}
	setsHoldOwners = Assumption{
		Text:   "each process is in its own voting set",
		Broken: func(r *Conditions) string { return outsideOwnSet(r.Config) },
	}
	votersStayUp = Assumption{
		Text: "those who ask, and their voters, do not crash",
		Broken: func(r *Conditions) string {
			needed := requesters(r)
			for p := range requesters(r).All() {
				needed = needed.Union(votingSet(r.Config, p))
			}
			return those(r, r.Crashed.Intersect(needed), "crashed")
		},
	}
)

func uncountedSelf(c *Config, from, to Ref) bool { return from == to && !c.Flag(countSelfKey.Name) }

func disjointSets(c *Config) string {
	sets := c.Sets(process.VotingSetsKey)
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
	sizes, loads := make([]int, c.N), make([]int, c.N)
	for p := range Ref(c.N) {
		for voter := range votingSet(c, p).All() {
			sizes[p]++
			loads[voter]++
		}
	}
	warnings := []string{
		outsideOwnSet(c),
		disjointSets(c),
		uneven(c, sizes, "the voting sets differ in size, which is unfair: %v needs %v and %v needs %v"),
		uneven(c, loads, "the voters are in unequal numbers of sets, which is unfair: %v is in %v and %v in %v"),
	}
	return slices.DeleteFunc(warnings, func(w string) bool { return w == "" })
}

func uneven(c *Config, counts []int, text string) string {
	least, most := slices.Min(counts), slices.Max(counts)
	if least == most {
		return ""
	}
	return c.Format(text, Ref(slices.Index(counts, least)), least, Ref(slices.Index(counts, most)), most)
}

// votingCost is the cost of entries that each take one request, reply and release per voter.
func votingCost(r *Conditions) process.Cost {
	votes, sizes := 0, []int{}
	for p := range requesters(r).All() {
		size := votingSet(r.Config, p).Len()
		if votingSet(r.Config, p).Has(p) && uncountedSelf(r.Config, p, p) {
			size--
		}
		votes += size * r.Requests[p]
		sizes = append(sizes, size)
	}
	k := "K"
	if !r.Flag(countSelfKey.Name) {
		k = "(K−1)"
	}
	if len(slices.Compact(sizes)) == 1 {
		return exactly(3*votes, "3%s per entry: 3 × %d × %d", k, sizes[0], entries(r))
	}
	return exactly(3*votes, "3 per vote: 3 × %d", votes)
}
