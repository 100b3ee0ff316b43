package output

import "golang.org/x/sys/unix"

// swap exchanges two folders, in one step where the file system can.
func swap(draft, path string) error {
	if unix.Renameat2(unix.AT_FDCWD, draft, unix.AT_FDCWD, path, unix.RENAME_EXCHANGE) == nil {
		return nil
	}
	return swapByRenaming(draft, path)
}
