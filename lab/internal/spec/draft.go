package spec

import (
	"maps"
	"math/rand/v2"
	"slices"

	"coordlab/lab/internal/process"
)

// A Draft is a scenario, or a mapping inside one, as plain data with the keys of its YAML. A value
// is an int, bool, string, process.Ref, Draft or ByProcess, or a slice of one of these. Processes
// are always Refs, never names or places in a list, so that a draft can lose one as it is shrunk.
type Draft map[string]any

// ByProcess is a mapping whose keys are processes.
type ByProcess map[process.Ref]any

// ForEach gives each of n processes a value, in their order.
func ForEach(n int, value func(p process.Ref) any) ByProcess {
	each := ByProcess{}
	for p := range process.Ref(n) {
		each[p] = value(p)
	}
	return each
}

// A Draw makes up a scenario for n processes, without the keys "algorithm" and "processes". It must
// work for every n from 2 up, and take all of its chances from the dice.
type Draw func(d *Dice, n int) Draft

// Merge draws the keys of each part. A later part's key replaces an earlier one's.
func Merge(parts ...Draw) Draw {
	return func(d *Dice, n int) Draft {
		whole := Draft{}
		for _, part := range parts {
			maps.Copy(whole, part(d, n))
		}
		return whole
	}
}

// Always draws the same keys every time.
func Always(keys Draft) Draw { return func(*Dice, int) Draft { return maps.Clone(keys) } }

// AnyProcess draws a process for a key.
func AnyProcess(key string) Draw {
	return func(d *Dice, n int) Draft { return Draft{key: d.Process(n)} }
}

// ShuffledIDs draws ids in no order, with gaps, and of one or two digits.
func ShuffledIDs(d *Dice, n int) Draft {
	pool := d.Perm(3*n + 6)
	return Draft{"ids": ForEach(n, func(p process.Ref) any { return pool[p] + 1 })}
}

// UnevenDelays draws a network whose links keep their order.
func UnevenDelays(d *Dice, n int) Draft {
	network, _ := d.Network(n)
	return Draft{"network": network}
}

// Reordering draws a network in which messages often overtake each other.
func Reordering(d *Dice, _ int) Draft {
	return Draft{"network": Draft{"fifo": false, "delay": Draft{"min": 1, "max": d.Between(4, 12)}}}
}

// Dice are the chances of one draw.
type Dice struct{ *rand.Rand }

// NewDice returns dice that depend only on the two numbers.
func NewDice(seed, stream uint64) *Dice { return &Dice{rand.New(rand.NewPCG(seed, stream))} }

// Between draws a number from least to most, both included.
func (d *Dice) Between(least, most int) int { return least + d.IntN(most-least+1) }

// OneIn is true once in n times.
func (d *Dice) OneIn(n int) bool { return d.IntN(n) == 0 }

// Process draws one of n processes.
func (d *Dice) Process(n int) process.Ref { return process.Ref(d.IntN(n)) }

// Order draws all n processes in some order. Any part of it is a random choice of processes.
func (d *Dice) Order(n int) []process.Ref {
	return process.Mapped(d.Perm(n), func(p int) process.Ref { return process.Ref(p) })
}

// Pick draws one of some items.
func Pick[T any](d *Dice, items ...T) T { return items[d.IntN(len(items))] }

// Some draws each of some processes with even odds, and sorts them.
func (d *Dice) Some(of []process.Ref) []process.Ref {
	return slices.DeleteFunc(slices.Sorted(slices.Values(of)), func(process.Ref) bool { return d.OneIn(2) })
}

// Network draws delays that vary from message to message, or a slow link or two, or both.
func (d *Dice) Network(n int) (network Draft, longest int) {
	network, longest = Draft{}, 1
	if !d.OneIn(3) {
		longest = d.Between(2, 6)
		network["delay"] = Draft{"min": 1, "max": longest}
	}
	if longest == 1 || d.OneIn(2) {
		var links []Draft
		for range d.Between(1, n) {
			ends, delay := d.Order(n), d.Between(3, 9)
			links, longest = append(links, Draft{"from": ends[0], "to": ends[1], "delay": delay}), max(longest, delay)
		}
		network["links"] = links
	}
	return network, longest
}

// The numbers sort in another order as text, and the words in another order by length.
var (
	numbers = []string{"0", "1", "2", "7", "9", "10", "12", "25", "31", "48", "100", "365"}
	words   = []string{"attack", "retreat", "wait", "hold", "east", "north", "red", "blue", "u", "v", "w", "x"}
)

// Values draws up to 12 different values: all numbers, all words, or now and then some of each.
func (d *Dice) Values(count int) []string {
	pool := slices.Clone(Pick(d, numbers, numbers, words, words, slices.Concat(numbers, words)))
	d.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	return pool[:count]
}

// Each draws one of some values for each of n processes.
func (d *Dice) Each(n int, values ...string) ByProcess {
	return ForEach(n, func(process.Ref) any { return Pick(d, values...) })
}

// Split deals some words to some listeners in turn, so that the shares differ by one at most. It is
// the traitor's entry that does most harm to a majority.
func (d *Dice) Split(listeners []process.Ref, words ...string) ByProcess {
	told := ByProcess{}
	for turn, i := range d.Perm(len(listeners)) {
		told[listeners[i]] = words[turn%len(words)]
	}
	return told
}
