package lab_test

import (
	"testing"

	"coordlab/lab"
)

// Without a lock, two requests are enough.
func TestACounterexampleIsAScenarioThatFails(t *testing.T) {
	found, err := loaded(t, "{algorithm: no-lock, processes: 3, script: {request: all}}").Explore(t.Context(), lab.ExploreOptions{})
	if err != nil {
		t.Fatal(err)
	}
	c := found.Counterexample()
	if c == nil || c.Property() != "ME1" || c.Steps() != 2 || !c.Shortest() {
		t.Fatalf("got %+v", c)
	}
	result, err := c.Scenario().Run(t.Context(), lab.RunOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if got := factAsJSON(t, result, "ME1"); got != "violated" || result.CheckExpect(t.Context()) != nil {
		t.Errorf("ME1 is %v in\n%s", got, c.YAML())
	}
}
