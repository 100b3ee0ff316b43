//go:build full

package mark

import (
	"errors"
	"testing"
)

func TestAnUnknownFailureIsPending(t *testing.T) {
	unknown := errors.New("something new")
	fromError, _ := settle(Mark{}, 1, unknown)
	unexplained, _ := settle(Mark{Score: 0.5}, 1, nil)
	for name, m := range map[string]Mark{"refused": refuse(unknown), "an error": fromError, "no mistake": unexplained, "unblamed": broke(programFails, unknown)} {
		if !m.Pending || m.Notice == "" {
			t.Errorf("%s: %+v", name, m)
		}
	}
	if m, _ := settle(failed("wrong", ""), 1, nil); m.Pending {
		t.Error("a mistake is pending")
	}
}
