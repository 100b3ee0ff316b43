package program

import (
	"errors"
	"os/exec"
)

var errBrowser = errors.New("a web page cannot start a program")

func splitCommand(string) ([]string, error) { return nil, errBrowser }

// A family has no members in a browser.
type family struct{}

func (*family) start(*exec.Cmd) error { return errBrowser }
func (*family) alive() bool           { return false }
func (*family) kill()                 {}
