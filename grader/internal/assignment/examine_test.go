//go:build full

package assignment

import (
	"testing"

	"coordlab/lab"
)

func TestEveryAlgorithmHasALessonOnWhichToTryTools(t *testing.T) {
	for _, a := range lab.Algorithms() {
		if s := lessonOf(a); s == nil || s.Algorithm().Name() != a.Name() {
			t.Errorf("%s has none", a.Name())
		}
	}
}

func TestTheGradersSeedFollowsTheSecretAndIsNeverTheStudents(t *testing.T) {
	seen := map[uint64]bool{openSeed: true}
	for _, secret := range []string{"", "one phrase", "another phrase"} {
		seed := gradedSeed(secret)
		if seen[seed] || seed != gradedSeed(secret) {
			t.Errorf("%q gives the seed %d", secret, seed)
		}
		seen[seed] = true
	}
}
