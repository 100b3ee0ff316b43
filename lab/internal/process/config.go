package process

import "slices"

// A Config is what a scenario fixes for all processes before the run.
type Config struct {
	N      int      // the processes, without the server
	Names  []string // by Ref, with the server last if there is one
	IDs    []int    // by Ref; the server has none
	Server Ref      // or Nobody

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

// Each of these reads a key of the matching Shape. The caller must not change what it gets.

func (c *Config) Int(key string) int        { return c.Keys[key].(int) }
func (c *Config) Flag(key string) bool      { return c.Keys[key].(bool) }
func (c *Config) Word(key string) string    { return c.Keys[key].(string) }
func (c *Config) Process(key string) Ref    { return c.Keys[key].(Ref) }
func (c *Config) Value(key string) Value    { return c.Keys[key].(Value) }
func (c *Config) Ints(key string) []int     { return c.Keys[key].([]int) }
func (c *Config) Values(key string) []Value { return c.Keys[key].([]Value) }
func (c *Config) Sets(key string) []Set     { return c.Keys[key].([]Set) }

// Shape says how a key is written and what Go type holds it.
type Shape uint8

const (
	IntKey     Shape = iota // int, at least Min
	FlagKey                 // bool
	WordKey                 // string, one of Words
	ProcessKey              // Ref; "none" is Nobody if that is the default
	ValueKey                // Value
	IntsKey                 // []int by Ref, from a list or a map by name; 0 where the map is silent
	ValuesKey               // []Value by Ref, from a list or a map that names everyone
	SetsKey                 // []Set by Ref, from a map, "grid" (the default) or "projective"
)

// A Key is a scenario key that belongs to an algorithm.
type Key struct {
	Name  string
	Shape Shape
	Doc   string // one line
	Min   int
	Words []string

	// Default gives the value when the scenario is silent, and may read the keys declared before
	// this one. Without it the key is required, unless it is a SetsKey.
	Default    func(c *Config) any
	DefaultDoc string // such as "2 × the longest delay"
}

// Keys that the lab itself reads, where an algorithm declares them.
const (
	VotingSetsKey  = "voting_sets"
	ProposalsKey   = "proposals"
	CommanderKey   = "commander"
	OrderKey       = "value"
	FaultsKey      = "faults"
	RoundLengthKey = "round_length"
)
