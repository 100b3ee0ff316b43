package process

import "slices"

// MaxProcesses is the most that a scenario may have.
const MaxProcesses = 2000

// A Config is what a scenario fixes for all processes before the run.
type Config struct {
	N      int      // the processes, without the server
	Names  []string // by Ref, with the server last if there is one
	IDs    []int    // by Ref; the server has none
	Server Ref      // or Nobody

	Topology Topology // complete, unless the algorithm declares spec.TopologyKey

	LongestDelay int
	// TraitorCount is the larger of the traitors listed and those that the explorer picks. Only a
	// key's default may use it.
	TraitorCount int

	// Keys holds the algorithm's own keys, defaults filled in, as the Go types that Shape names.
	Keys map[string]any
}

// Name is what the scenario calls p.
func (c *Config) Name(p Ref) string {
	if p == Nobody {
		return "nobody"
	}
	return c.Names[p]
}

// NamesOf lists the names of a set's members.
func (c *Config) NamesOf(members Set) (names []string) {
	for p := range members.All() {
		names = append(names, c.Names[p])
	}
	return names
}

// Everyone returns a new set of all processes but the server.
func (c *Config) Everyone() Set {
	all := make(Set, 0, (c.N+63)/64)
	for p := range Ref(c.N) {
		all.Add(p)
	}
	return all
}

// WithID finds the process that has an id, or Nobody.
func (c *Config) WithID(id int) Ref { return Ref(slices.Index(c.IDs, id)) }

// HasOwnIDs says whether the ids are other than 1 to N in order.
func (c *Config) HasOwnIDs() bool {
	for p, id := range c.IDs[:c.N] {
		if id != p+1 {
			return true
		}
	}
	return false
}

// Each of these reads a key of the matching Shape. The caller must not change what it gets.

func (c *Config) Int(key string) int        { return c.Keys[key].(int) }
func (c *Config) Flag(key string) bool      { return c.Keys[key].(bool) }
func (c *Config) Word(key string) string    { return c.Keys[key].(string) }
func (c *Config) Process(key string) Ref    { return c.Keys[key].(Ref) }
func (c *Config) Value(key string) Value    { return c.Keys[key].(Value) }
func (c *Config) Ints(key string) []int     { return c.Keys[key].([]int) }
func (c *Config) Values(key string) []Value { return c.Keys[key].([]Value) }
func (c *Config) Sets(key string) []Set     { return c.Keys[key].([]Set) }
