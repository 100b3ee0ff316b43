//go:build !linux

package output

func swap(draft, path string) error { return swapByRenaming(draft, path) }
