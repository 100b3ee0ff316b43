package mutex

import (
	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
)

var centralServerAlgorithm = spec.Algorithm{
	Name:    "central-server",
	Title:   "Central server",
	Section: "15.2",
	Summary: "A server lends one token to one client at a time, in the order in which requests reach " +
		"it. It is simple and cheap, but the server is a bottleneck and a single point of failure.",
	Rules: []spec.Rule{
		{ID: "CS1", Text: "To enter, send a request to the server."},
		{ID: "CS2", Text: "The server grants the token if it is free. Otherwise it queues the request and does not reply."},
		{ID: "CS3", Text: "Enter when the grant arrives."},
		{ID: "CS4", Text: "On leaving, send a release to the server."},
		{ID: "CS5", Text: "On a release, the server grants the token to the oldest in its queue, if there is one."},
	},
	Messages:   []string{"request", "grant", "release"},
	Costs:      []string{"2 messages to enter and 1 to leave", "client delay 2, synchronization delay 2"},
	New:        WithServer[tokenServer, tokenClient],
	Examples:   []process.Process{&tokenClient{}, &tokenServer{}},
	Mistakes:   centralServerMistakes,
	Exam:       centralServerExam,
	Unpromised: []string{"ME3"},
	Assumptions: []Assumption{{
		Text: "neither the server nor a client that uses the token crashes",
		Broken: func(r *Run) string {
			needed := requesters(r)
			needed.Add(r.Server)
			return Those(r, r.Crashed.Intersect(needed), "crashed")
		},
	}, NoLoss},
	Cost: func(r *Run) (spec.Cost, bool) {
		return Exactly(3*entries(r), "3 per entry").Worked("3 × %d", entries(r)), Undisturbed(r)
	},
	Server: "server",
	Traits: &Permission{
		From:  func(c *Config, _ Ref) Set { return process.SetOf(c.Server) },
		Grant: "grant",
		Vote:  true,
	},
}

func (p *tokenClient) Init(*Config, Ref) { p.State = released }
func (s *tokenServer) Init(*Config, Ref) { s.Holder = Nobody }
