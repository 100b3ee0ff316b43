// Package variant gives each student their own version of a scenario.
//
// What it draws is part of the assignment format: a handout made by one release is marked by
// another, so no draw may ever change.
package variant

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"coordlab/lab/yamldoc"
)

// A Seed fixes one student's draws for one question.
type Seed struct {
	Secret, Student, Question string
}

// Dice is a sequence of draws. Each purpose has its own, so that varying one more thing leaves
// the others as they were.
type Dice struct {
	seed    Seed
	purpose string
	rolls   int
}

// Dice starts the draws for a purpose.
func (s Seed) Dice(purpose string) *Dice { return &Dice{seed: s, purpose: purpose} }

// Below draws a number from 0 to n−1.
func (d *Dice) Below(n int) int {
	mac := hmac.New(sha256.New, []byte(d.seed.Secret))
	fmt.Fprintf(mac, "%s\n%s\n%s\n%d", d.seed.Student, strings.ToLower(d.seed.Question), d.purpose, d.rolls)
	d.rolls++
	return int(binary.BigEndian.Uint64(mac.Sum(nil)) % uint64(n))
}

// shuffled returns the items in a drawn order.
func shuffled[T any](d *Dice, items []T) []T {
	items = slices.Clone(items)
	for i := len(items) - 1; i > 0; i-- {
		j := d.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
	return items
}

// Fingerprint names what some documents say, whatever their layout and the order of their keys.
func Fingerprint(documents ...yamldoc.Node) string {
	sum := sha256.Sum256([]byte(canonical(yamldoc.Node{}.WithItems(documents))))
	return "v" + hex.EncodeToString(sum[:4])
}

func canonical(n yamldoc.Node) string {
	var parts []string
	switch n.Kind() {
	case yamldoc.Map:
		entries, _ := n.Entries() // the scenario's reader has reported these errors
		for _, e := range entries {
			parts = append(parts, yamldoc.Fold(e.Name)+":"+canonical(e.Value))
		}
		slices.Sort(parts)
		return "{" + strings.Join(parts, ",") + "}"
	case yamldoc.List:
		for _, item := range n.Items() {
			parts = append(parts, canonical(item))
		}
		if len(parts) == 1 {
			return parts[0]
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	return strings.ToLower(word(n))
}
