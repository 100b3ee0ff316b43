package process

import "coordlab/lab/yamldoc"

// Shape says how a key is written and what Go type holds it.
type Shape uint8

const (
	IntKey     Shape = iota // int, at least Min
	FlagKey                 // bool
	WordKey                 // string, one of Words
	ProcessKey              // Ref; "none" is Nobody if that is the default
	IDKey                   // Ref, which programs and JSON give by its id; null is Nobody
	SetKey                  // Set
	ValueKey                // Value
	VectorKey               // Value, as Vector makes it; a program gives a list of N values
	IntsKey                 // []int by Ref, from a list or a map by name; 0 where the map is silent
	ValuesKey               // []Value by Ref, from a list or a map that names everyone
	SetsKey                 // []Set by Ref, likewise
	DataKey                 // any plain data, of the type of Like. In a scenario, Read makes it
)

// A Key is a scenario key that belongs to an algorithm, or a field of an input or output.
type Key struct {
	Name  string
	Shape Shape
	Doc   string // one line
	Min   int
	Words []string
	// Like is a zero value of a DataKey's Go type, which is made of int, bool, string, Value, Ref, Set,
	// slices, maps and structs. Without it the type is Data.
	Like any
	// Linked says that an input's ProcessKey must name one to whom the process may send.
	Linked bool
	// Guesses are other words that people try for it, which errors lead back here.
	Guesses []string

	// Default gives the value when the scenario is silent, and may read the keys declared before
	// this one. With neither it nor DefaultDoc, the key is required.
	Default    func(c *Config) any
	DefaultDoc string // such as "2 × the longest delay"

	// Read, if set, reads the key in a way of its own, which Schema describes. If there is no
	// Default, it is also given a key that is absent. It returns the right Go type even after a mistake.
	Read   func(r KeyReader, n yamldoc.Node) any
	Schema yamldoc.Schema

	// Matters, if set, says whether the other keys leave this one any effect. A trace shows it only then.
	Matters func(c *Config) bool

	// Examined says that a word or flag chooses no variant: one program must meet all of its values.
	Examined bool

	// Label makes a field name its step of the script: no two may share a value, and those that give
	// none get this prefix and a number.
	Label string
	// Told says how a program learns of the key, if it is not simply given to everyone.
	Told Told
}

// Told says how a key appears in a program's world.
type Told struct {
	Name, Doc string                         // in place of the key's
	Own       bool                           // each process gets only its own entry
	To        func(c *Config, self Ref) bool // who gets it
	Never     bool                           // nobody does
}

// Required says whether a scenario must give the key.
func (k *Key) Required() bool { return k.Default == nil && k.DefaultDoc == "" }

// ChoosesRules says whether the key picks a variant of the algorithm.
func (k *Key) ChoosesRules() bool { return (k.Shape == WordKey || k.Shape == FlagKey) && !k.Examined }

// PerProcess says whether the key has an entry for each process.
func (k *Key) PerProcess() bool {
	return k.Shape == IntsKey || k.Shape == ValuesKey || k.Shape == SetsKey
}

// Moot says whether the other keys leave this one without effect.
func (k *Key) Moot(c *Config) bool { return k.Matters != nil && !k.Matters(c) }

// A KeyReader reads parts of a scenario for Key.Read. Each method records its mistakes, and
// returns something harmless after one.
type KeyReader interface {
	// Config has the processes, and the keys declared before this one.
	Config() *Config
	Fail(err error)
	// Generated notes that a word stood for something that the file would otherwise spell out.
	Generated(word string)

	Number(n yamldoc.Node, least int) int
	Word(n yamldoc.Node) string
	Choice(n yamldoc.Node, what string, choices []string) string
	Value(n yamldoc.Node) Value
	// Named finds the process with a name, or Nobody.
	Named(at yamldoc.Node, name string) Ref
	// Set reads at least one process.
	Set(n yamldoc.Node) Set
	List(n yamldoc.Node) []yamldoc.Node
	// PerProcess spreads a list, or a map by name, over the processes. Unless it must be complete,
	// a node may be absent.
	PerProcess(n yamldoc.Node, what string, complete bool) []yamldoc.Node
}

// Keys that the lab itself reads, where an algorithm declares them.
const (
	FaultsKey      = "faults"
	RoundsKey      = "rounds"
	RoundLengthKey = "round_length"
	SettingsKey    = "settings"
)
