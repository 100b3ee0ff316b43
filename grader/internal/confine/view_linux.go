//go:build amd64 || arm64

package confine

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// systemPaths are what any program may read. /etc is not given whole, since a
// program that stays root's could read its keys and passwords.
var systemPaths = sync.OnceValue(func() []string {
	var paths []string
	for _, pattern := range []string{
		"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store",
		"/etc/ld.so.*", "/etc/ld-musl*", "/etc/alternatives", "/etc/passwd", "/etc/group", "/etc/nsswitch.conf",
		"/etc/java*", "/etc/python*", "/etc/perl", "/etc/mono", "/etc/crypto-policies", "/etc/ssl/openssl.cnf",
	} {
		matches, _ := filepath.Glob(pattern) // the patterns are well formed
		paths = append(paths, matches...)
	}
	return paths
})

// devices may be read and written.
var devices = []string{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"}

// readable returns the system's paths and the tools', with everything private
// left out. None is below another. A path that leads through a link comes with
// the link and with its target.
func readable(tools, private []string) []string {
	var paths []string
	for _, path := range slices.Concat(systemPaths(), tools) {
		paths = append(paths, linksOn(path)...)
		paths = append(paths, without(RealPath(path), private)...)
	}
	slices.Sort(paths)
	var outermost []string
	for _, path := range paths {
		if !slices.ContainsFunc(outermost, func(dir string) bool { return within(path, dir) }) {
			outermost = append(outermost, path)
		}
	}
	return outermost
}

// linksOn returns the symbolic links that a path leads through.
func linksOn(path string) []string {
	if path == "/" {
		return nil
	}
	links := linksOn(filepath.Dir(path))
	if _, err := os.Readlink(path); err == nil {
		links = append(links, filepath.Join(RealPath(filepath.Dir(path)), filepath.Base(path)))
	}
	return links
}

// without returns path or, if something private lies below it, as much of its
// contents as is not private.
func without(path string, private []string) []string {
	if _, err := os.Lstat(path); err != nil || slices.Contains(private, path) {
		return nil
	}
	if !slices.ContainsFunc(private, func(p string) bool { return within(p, path) }) {
		return []string{path}
	}
	var paths []string
	for _, name := range namesIn(path) {
		paths = append(paths, without(filepath.Join(path, name), private)...)
	}
	return paths
}
