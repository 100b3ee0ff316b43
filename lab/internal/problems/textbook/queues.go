package textbook

import (
	"cmp"
	"iter"
	"slices"
)

// Inserted adds an item to a sorted queue. Keeping a queue sorted even where its order does not
// matter lets the explorer see that two states are the same.
func Inserted[T any](queue []T, item T, compare func(a, b T) int) []T {
	at, _ := slices.BinarySearchFunc(queue, item, compare)
	return slices.Insert(queue, at, item)
}

// TakeEach removes and yields the first item that is ready, until none is. What the caller does
// with one item may make another ready.
func TakeEach[T any](queue *[]T, ready func(T) bool) iter.Seq[T] {
	return func(yield func(T) bool) {
		for at := slices.IndexFunc(*queue, ready); at >= 0; at = slices.IndexFunc(*queue, ready) {
			item := (*queue)[at]
			*queue = slices.Delete(*queue, at, at+1)
			if !yield(item) {
				return
			}
		}
	}
}

func CompareStamps(a, b Stamp) int { return cmp.Or(a.Time-b.Time, a.ID-b.ID) }
