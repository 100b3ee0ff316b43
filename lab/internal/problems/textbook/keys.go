package textbook

import (
	"strconv"

	"coordlab/lab/internal/process"
)

// ChoiceKey declares a key that is one of some words. The first is the default.
func ChoiceKey(name, doc string, words ...string) process.Key {
	return process.Key{
		Name: name, Shape: process.WordKey, Doc: doc, Words: words,
		Default: func(*Config) any { return words[0] }, DefaultDoc: words[0],
	}
}

func FlagKey(name, doc string, byDefault bool) process.Key {
	return process.Key{
		Name: name, Shape: process.FlagKey, Doc: doc,
		Default: func(*Config) any { return byDefault }, DefaultDoc: strconv.FormatBool(byDefault),
	}
}

// FirstProcessKey declares a key that names a process, by default the first.
func FirstProcessKey(name, doc string) process.Key {
	return process.Key{
		Name: name, Shape: process.ProcessKey, Doc: doc,
		Default: func(*Config) any { return Ref(0) }, DefaultDoc: "the first process",
	}
}

// PositiveKey declares a number from 1 up, whose default a formula describes.
func PositiveKey(name, doc, formula string, byDefault func(c *Config) int) process.Key {
	return process.Key{
		Name: name, Shape: process.IntKey, Min: 1, Doc: doc,
		Default: func(c *Config) any { return byDefault(c) }, DefaultDoc: formula,
	}
}

// FaultsKey declares f, the faults that an algorithm is meant to survive.
func FaultsKey(doc, formula string, byDefault func(c *Config) int) process.Key {
	key := PositiveKey(process.FaultsKey, doc, formula, byDefault)
	key.Min, key.Guesses = 0, []string{"f", "tolerance", "tolerate"}
	return key
}

var RoundLengthKey = PositiveKey(process.RoundLengthKey, "the ticks from one round to the next",
	"the longest delay", func(c *Config) int { return max(1, c.LongestDelay) })
