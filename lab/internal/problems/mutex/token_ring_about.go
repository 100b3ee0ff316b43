package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var tokenRingAlgorithm = RunBy[tokenRing](spec.Algorithm{
	Name:    "token-ring",
	Title:   "Token ring",
	Section: "15.2",
	Summary: "One token goes round a ring, and only its holder may enter. There is no server, but " +
		"the token uses the network even when nobody wants it.",
	Rules: []spec.Rule{
		{ID: "TR1", Text: "To enter, wait for the token."},
		{ID: "TR2", Text: "When the token arrives, keep it and enter if that is wanted. Otherwise pass it on at once."},
		{ID: "TR3", Text: "On leaving, pass the token to the next process."},
	},
	Messages:    []string{"token"},
	Keys:        []process.Key{FirstProcessKey("token", "who has the token at first")},
	Costs:       []string{"0 to N messages to enter and 1 to leave", "client delay 0 to N, synchronization delay 1 to N"},
	Mistakes:    tokenRingMistakes,
	Exam:        tokenRingExam,
	Unpromised:  []string{"ME3"},
	Assumptions: []Assumption{NoCrashes, NoLoss},
	Ring:        true,
	Token:       func(c *Config) (Ref, Message) { return c.Process("token"), token{} },
})

func (p *tokenRing) Init(*Config, Ref) { p.State = released }
