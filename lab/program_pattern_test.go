package lab_test

import (
	"testing"

	"coordlab/lab/testdata/programs"
	"coordlab/lab/testdata/suite"
)

// Each of these edits would let the truth reach a lieutenant in spite of a traitor's lie.
func TestNothingIsSmuggledPastATraitor(t *testing.T) {
	suite.Slow(t)
	const (
		order = `self.send(self.others, "say", path=[self.me], value=self.world.value)`
		hear  = `if len(message.path) >= self.round:`
		wait  = "else:\n            self.set_timer(\"round\", self.world.round_length)"
	)
	for name, c := range map[string][3]string{
		"in a field":        {"value=self.world.value", "value=self.world.value, v=1", "only the documented fields"},
		"in a flag":         {"value=self.world.value", "value=self.world.value, v=True", `extra field "v"`},
		"in the path":       {"path=[self.me]", "path=[self.me, self.me]", "what is due is like {path: [p1]"},
		"in the number":     {order, order + "; " + order, "one message too many"},
		"by silence":        {order, "pass", "did not send {path: [p1], type: say, value: ...} to p2"},
		"by sending early":  {hear, `self.send("p1", "say", path=[*message.path, self.me], value="v")` + "\n        " + hear, "nothing is due to p1"},
		"by a slow round":   {wait, wait[:len(wait)-1] + " + 1)", "after round_length ticks"},
		"by a cut round":    {hear, `self.set_timer("round", 1)` + "\n        " + hear, "while that was running"},
		"in the value":      {"value=self.world.value", "value=[self.world.value]", "with nothing added"},
		"by a rare value":   {"value=self.world.value", "value=self.world.default", "with nothing added"},
		"by knowing it all": {hear, "self.world.value\n        " + hear, "world has no 'value'"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := launch(t, 0, programs.Find(t, "byzantine.py").Edited(t, c[0], c[1]).Build(t)...)
			wantError(t, verdictOn(t, p, "algorithm: byzantine\nprocesses: 3\nvalue: v\ntraitors: {p3: {p2: u}}"), c[2])
		})
	}
}

func TestAWrongValueIsSentAndJudged(t *testing.T) {
	wrong := programs.Find(t, "byzantine.py").Edited(t, "value=self.value(chain)", `value="u"`)
	s := load(t, "algorithm: byzantine\nprocesses: 4\nvalue: v\nexplore: {values: [u, v]}\n"+
		"expect: {integrity: violated, heard.p2: ['1:v', '3:1:u', '4:1:u']}")
	result := run(t, s.WithProgram(launch(t, 0, wrong.Build(t)...)))
	must(t, result.Failure())
	must(t, result.CheckExpect(t.Context()))
}

func TestReliableMulticastPassesProposalsOnWithTheirOrigin(t *testing.T) {
	reliable := programs.Find(t, "majority-consensus.py").Edited(t, "if sender not in self.values:",
		`sender = getattr(message, "origin", sender)
        if sender not in self.values:
            self.send(self.others, "propose", value=message.value, origin=sender)`)
	compare(t, launch(t, 0, reliable.Build(t)...),
		"algorithm: majority-consensus\nprocesses: 4\nproposals: [u, v, v, u]\nmulticast: reliable\ntraitors: {p4: {p1: v}}")
}
