package process

// Mapped lists what a function makes of each item, in order. The list is never nil.
func Mapped[T, U any](items []T, f func(T) U) []U {
	list := make([]U, len(items))
	for i, item := range items {
		list[i] = f(item)
	}
	return list
}

// Sum adds up some numbers.
func Sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// Largest is the greatest size among some items, or 0 if there are none.
func Largest[T any, Size int | float64](items []T, size func(T) Size) (largest Size) {
	for _, item := range items {
		largest = max(largest, size(item))
	}
	return largest
}

// Grouped brings together the items that share a key, in the order in which the keys first come.
func Grouped[T any](items []T, key func(T) string) (groups [][]T) {
	places := map[string]int{}
	for _, item := range items {
		at, known := places[key(item)]
		if !known {
			at, groups = len(groups), append(groups, nil)
			places[key(item)] = at
		}
		groups[at] = append(groups[at], item)
	}
	return groups
}
