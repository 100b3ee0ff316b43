package spec

import (
	"fmt"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

// Near asks whether another name was meant: an algorithm's, if it is also known by this one, or else
// one of some names that is spelt nearly so.
func (c *Catalogue) Near(name string, names []string) (fix string, found bool) {
	known := process.Mapped(c.Algorithms, func(a *Algorithm) yamldoc.Key { return yamldoc.Key{Name: a.Name, Guesses: a.Guesses} })
	if meant, found := yamldoc.Keys(known).Guess(name); found {
		return fmt.Sprintf("did you mean %q?", meant.Name), true
	}
	fix = yamldoc.Suggest(name, names)
	return fix, strings.HasSuffix(fix, "?")
}

// Suggest words the fix for an unknown algorithm. There are too many to list in an error.
func (c *Catalogue) Suggest(name string, names []string) string {
	if fix, found := c.Near(name, names); found {
		return fix
	}
	return "`coordlab explain` lists the algorithms, and the problems for which you can write your own"
}
