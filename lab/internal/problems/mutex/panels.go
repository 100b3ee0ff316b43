package mutex

import (
	"slices"
	"strings"

	. "coordlab/lab/internal/problems/textbook"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

var waitsFor = spec.Relation{Name: "waits", Meaning: "waits for", Tone: spec.Strong}

// A painter follows the token and the grants by their messages, so that it is right for a
// student's program too.
type painter struct {
	token, asked     Set
	requested        map[Ref]Set // whom each has asked for leave
	granted          map[Ref]Set // whose leave each has had since it asked, and still has
	gave             map[Ref]Ref // to whom each voter has given its vote
	queued, deferred spec.Lengths
	counter          Counter
}

func picture() spec.Picture {
	p := &painter{requested: map[Ref]Set{}, granted: map[Ref]Set{}, gave: map[Ref]Ref{}, queued: spec.Lengths{}, deferred: spec.Lengths{}}
	return spec.Picture{Waiting: "waiting", Holding: "in the critical section", Figures: []string{"timestamps", "state"},
		Follow: p.follow, Draw: p.draw, Wording: map[string]func(*Config, Args) string{
			Request.Name: spec.Briefly("asks"), Exit.Name: spec.Briefly(""), Send.Name: spec.Briefly(""), Entry.Name: spec.Briefly("enters")}}
}

func permissionIn(s *spec.Sight) *Permission {
	permission, _ := s.Algorithm.Traits.(*Permission)
	return permission
}

func showsCounter(s *spec.Sight) bool { return s.Algorithm.Onlooker != nil && s.As == Nobody }

func (p *painter) follow(s *spec.Sight, notes *spec.Notes) {
	if s.Step.Ignored {
		return
	}
	if s.Step.Input == Request {
		p.asked.Add(s.Step.Process)
	}
	p.followToken(s, notes)
	if permissionIn(s) != nil {
		p.followGrants(s)
	}
	if showsCounter(s) {
		p.followCounter(s, notes)
	}
	switch queues, defers := p.queued.Grew(s, "queue"), p.deferred.Grew(s, "deferred"); {
	case !s.Gets(request{}.Type()) || !s.Silent():
	case queues:
		notes.Mark(s.Format("queues %v", s.Step.Peer))
	case defers:
		notes.Mark(s.Format("defers %v", s.Step.Peer))
	}
}

func (p *painter) followToken(s *spec.Sight, notes *spec.Notes) {
	step := s.Step
	// A token that circles arrives by itself; any other begins with its first holder.
	if step.Kind == process.Start && s.Algorithm.Token == nil && s.Keys["token"] == any(step.Process) {
		p.token.Add(step.Process)
		notes.Mark("has the token")
	}
	if s.Gets(token{}.Type()) {
		p.token.Add(step.Process)
	}
	if step.Kind == process.Crash || slices.ContainsFunc(step.Sends, func(send world.Send) bool { return send.Message.Type() == token{}.Type() }) {
		p.token.Remove(step.Process)
	}
}

func (p *painter) followGrants(s *spec.Sight) {
	self, permission := s.Step.Process, permissionIn(s)
	requested, granted := p.requested[self], p.granted[self]
	if s.Step.Input == Exit || s.Step.Kind == process.Crash {
		requested = nil
	}
	if s.Gets(permission.Grant) {
		granted.Add(s.Step.Peer)
	}
	if s.Step.Kind == process.Crash {
		delete(p.gave, self)
	}
	for _, send := range s.Step.Sends {
		switch kind := send.Message.Type(); {
		case kind == request{}.Type():
			requested.Add(send.To)
		case kind == permission.Grant && permission.Vote:
			p.gave[self] = send.To
		case kind == yield{}.Type() || kind == release{}.Type():
			granted.Remove(send.To)
			if holder, ok := p.gave[send.To]; ok && holder == self {
				delete(p.gave, send.To)
			}
		}
	}
	p.requested[self], p.granted[self] = requested, granted
	if s.Record(self).Phase != process.Waiting {
		delete(p.granted, self)
	}
}

func (p *painter) followCounter(s *spec.Sight, notes *spec.Notes) {
	if s.Step.Input == Exit {
		if p.counter.Write(s.Step.Process) {
			notes.Marks = append(notes.Marks, spec.Mark{Text: "✗ an update is lost", Bad: true})
		}
		notes.Mark(s.Format("writes counter = %v", p.counter.Value))
	}
	if s.Step.Does(Entry) {
		notes.Mark(s.Format("reads counter = %v", p.counter.Read(s.Step.Process)))
	}
}

func (p *painter) draw(s *spec.Sight, scene *spec.Scene) {
	for _, q := range s.Shown {
		switch s.Record(q).Phase {
		case process.Waiting:
			scene.Say(q, spec.Strong, "waiting")
			for blocker := range p.blockers(s, q).All() {
				scene.Point(q, blocker, waitsFor)
			}
		case process.Holding:
			scene.Say(q, spec.Strong, "inside")
			scene.Look(q).Filled = true
		}
		if p.token.Has(q) {
			scene.Say(q, spec.Plain, "has the token")
			scene.Look(q).Badge = "token"
		}
	}
	switch permission := permissionIn(s); {
	case s.Algorithm.Shared:
		scene.Add(sharedObject(s))
	case s.Server != Nobody:
		scene.Add(spec.Panel{Title: "The server's queue", Rows: s.ListRows("queue"), Empty: "nobody is queued", PlayerOnly: true})
	case permission != nil && permission.Vote:
		p.drawVotingSets(s, scene)
	default:
		scene.Add(spec.Panel{Title: "Queues", Rows: s.ListRows("queue"), Empty: "empty", PlayerOnly: true})
	}
	if showsCounter(s) {
		scene.Add(spec.Panel{Title: "Shared memory", Rows: []spec.Row{{Head: "counter", Chips: spec.Chips(spec.Plain, s.Text(p.counter.Value))}}, PlayerOnly: true})
	}
}

// blockers lists those who have to move before a waiting process can enter.
func (p *painter) blockers(s *spec.Sight, q Ref) Set {
	var blockers Set
	if permissionIn(s) == nil { // it awaits a message from some, and a release from those ahead of it
		queue := s.Processes(s.Var(q, "queue"))
		ahead := queue[:max(slices.Index(queue, q), 0)]
		return process.SetOf(append(s.Processes(s.Var(q, "awaiting")), ahead...)...)
	}
	for voter := range permissionIn(s).From(s.Config, q).Intersect(p.requested[q]).Minus(p.granted[q]).All() {
		if holder, ok := p.gave[voter]; ok && holder != q && s.Record(holder).Phase != process.Idle {
			voter = holder
		}
		blockers.Add(voter)
	}
	return blockers
}

func sharedObject(s *spec.Sight) spec.Panel {
	panel := spec.Panel{Title: "The " + s.Name(s.Server), Empty: "empty", PlayerOnly: true}
	for _, v := range s.Vars(s.Server) {
		items, isList := s.Items(v.Value)
		if !isList {
			items = []string{s.Text(v.Value)}
		}
		panel.Rows = append(panel.Rows, spec.Row{Head: v.Name, Chips: spec.Chips(spec.Plain, items...)})
	}
	return panel
}

// drawVotingSets has a row for each process and a column for each voter.
func (p *painter) drawVotingSets(s *spec.Sight, scene *spec.Scene) {
	const mostNamed = 4
	var voters Set
	var named []string
	for _, q := range s.Shown {
		set := permissionIn(s).From(s.Config, q)
		if voters = voters.Union(set); p.asked.Has(q) {
			named = append(named, s.Name(q)+" needs the votes of "+s.Join(set.Refs())+".")
		}
	}
	if 0 < len(named) && len(named) <= mostNamed {
		scene.Remarks = append(scene.Remarks, strings.Join(named, " "))
	}
	panel := spec.Panel{Title: "Voting sets: ○ a member, ● it has this vote, ? it waits for this vote", PlayerOnly: true,
		Columns: append([]string{""}, Mapped(voters.Refs(), s.Name)...)}
	for _, q := range s.Shown {
		row, set, phase := spec.Row{Head: s.Name(q)}, permissionIn(s).From(s.Config, q), s.Record(q).Phase
		for voter := range voters.All() {
			var cell []spec.Chip
			switch {
			case !set.Has(voter):
			case phase == process.Idle || !p.requested[q].Has(voter):
				cell = spec.Chips(spec.Plain, "○")
			case phase == process.Holding || p.granted[q].Has(voter):
				cell = spec.Chips(spec.Strong, "●")
			default:
				cell = spec.Chips(spec.Bad, "?")
			}
			row.Cells = append(row.Cells, cell)
		}
		panel.Rows = append(panel.Rows, row)
	}
	scene.Add(panel)
}
