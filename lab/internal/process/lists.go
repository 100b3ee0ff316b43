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
