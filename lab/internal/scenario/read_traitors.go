package scenario

import (
	"slices"
	"strconv"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

// traitorEntries finds the traitors. What they say is read later, since it depends on the
// algorithm's keys, whose defaults depend on how many traitors there are.
func (r *reader) traitorEntries(n yamldoc.Node) map[process.Ref]yamldoc.Node {
	entries := map[process.Ref]yamldoc.Node{}
	if items := n.Items(); n.Kind() != yamldoc.Map && len(items) > 0 && peek(items[0]) != "" && !strings.Contains(peek(items[0]), ":") {
		r.errs.Add(n.Errorf(`"traitors" needs to say what each traitor does`).
			Fix("write {p3: silent}, {p3: random} or, for a lie to p2, {p3: {p2: u}}"))
	} else if n.Kind() != yamldoc.List || len(items) > 0 {
		for _, e := range r.entries(n) {
			if p := r.client(e.Key, e.Name); p != process.Nobody {
				r.Traitors.Add(p)
				entries[p] = e.Value
			}
		}
	}
	r.Config.TraitorCount = max(r.Traitors.Len(), r.Explore.Traitors)
	return entries
}

func (r *reader) readLies(entries map[process.Ref]yamldoc.Node) {
	r.Lies = map[process.Ref]*world.Lies{}
	for p := range r.Traitors.All() {
		r.Lies[p] = r.lies(entries[p], p)
		r.errs.Add(r.checkHearers(entries[p], p))
	}
}

// checkHearers refuses a lie that nobody would hear, as when an entry was moved to another traitor.
func (r *reader) checkHearers(n yamldoc.Node, traitor process.Ref) error {
	lies, name := r.Lies[traitor], r.Config.Name(traitor)
	if lies == nil {
		return nil
	}
	if _, named := lies.To[traitor]; named {
		return n.Errorf("%s cannot lie to itself", name).Fix("name who hears the lie")
	}
	for to := range lies.To {
		if len(lies.To) == 1 && lies.All == nil && !r.chainsUnknown {
			return r.untold(n, traitor, to, nil)
		}
	}
	return nil
}

// untold asks the problem whether its rules ever send such a message.
func (r *reader) untold(n yamldoc.Node, traitor, to process.Ref, path process.Path) error {
	if r.Algorithm == nil || r.Algorithm.Problem.Untold == nil {
		return nil
	}
	if refusal := r.Algorithm.Problem.Untold(r.Config, traitor, to, path); refusal != nil {
		return n.Errorf("%s", refusal.Problem).Fix("%s", refusal.Fix)
	}
	return nil
}

// lies reads a traitor's entry. It is nil for {}.
func (r *reader) lies(n yamldoc.Node, traitor process.Ref) *world.Lies {
	if !n.Exists() {
		return nil
	}
	if n.Kind() != yamldoc.Map {
		return &world.Lies{All: new(r.lie(n, traitor, process.Nobody))}
	}
	entries := r.entries(n)
	if len(n.Items()) == 0 {
		return nil
	}
	lies := &world.Lies{}
	for _, e := range entries {
		if strings.EqualFold(e.Name, everyone) {
			lies.All = new(r.lie(e.Value, traitor, process.Nobody))
		} else if to := r.Named(e.Key, e.Name); to != process.Nobody {
			if lies.To == nil {
				lies.To = map[process.Ref]world.Lie{}
			}
			lies.To[to] = r.lie(e.Value, traitor, to)
		}
	}
	return lies
}

func (r *reader) lie(n yamldoc.Node, traitor, to process.Ref) world.Lie {
	items := r.List(n)
	if len(items) == 1 && !strings.Contains(peek(items[0]), ":") {
		return world.Lie{Every: r.claim(items[0], r.Word(items[0]))}
	}
	var lie world.Lie
	seen := map[string]bool{}
	for _, item := range items {
		chain, ok := r.chain(item)
		if !ok || !r.errs.Add(r.checkChain(item, chain, traitor, to)) {
			continue
		}
		if seen[chain.Path.Key()] {
			r.errs.Add(item.Errorf("this message already has a value in this list").Fix("keep one of them"))
		}
		seen[chain.Path.Key()] = true
		lie.Chains = append(lie.Chains, chain)
	}
	return lie
}

// chain reads the says notation, in which a name may stand for an id.
func (r *reader) chain(n yamldoc.Node) (chain world.Chain, ok bool) {
	word := r.Word(n)
	if word == "" || r.refs == nil || r.chainsUnknown || r.errs.Full() {
		return world.Chain{}, false
	}
	parts := process.Mapped(strings.Split(word, ":"), strings.TrimSpace)
	last := len(parts) - 1
	if last == 0 || slices.Contains(parts, "") {
		r.errs.Add(n.Errorf("%q is not in the says notation", word).Fix(`write ids and then a value: 3:1:u reads "3 says 1 says u"`))
		return world.Chain{}, false
	}
	for _, part := range slices.Backward(parts[:last]) {
		p := r.speaker(n, part)
		if p == process.Nobody {
			return world.Chain{}, false
		}
		if chain.Path.Has(p) {
			r.errs.Add(n.Errorf("%s is in this chain twice", r.Config.Name(p)).Fix("nobody passes on a message a second time"))
			return world.Chain{}, false
		}
		chain.Path = append(chain.Path, p)
	}
	chain.Value = r.claim(n, parts[last])
	return chain, true
}

func (r *reader) speaker(n yamldoc.Node, word string) process.Ref {
	id, err := strconv.Atoi(word)
	if err != nil {
		return r.client(n, word)
	}
	p := r.Config.WithID(id)
	if p == process.Nobody {
		r.errs.Add(n.Errorf("no process has the id %d", id).Fix("%s", r.Config.Format("the ids are %v", r.Config.IDs)))
	}
	return p
}

// checkChain refuses a chain that the traitor never sends, since its lie would vanish unseen.
func (r *reader) checkChain(n yamldoc.Node, chain world.Chain, traitor, to process.Ref) error {
	c, path := r.Config, chain.Path
	if path[len(path)-1] != traitor {
		return n.Errorf("%s cannot send this message", c.Name(traitor)).
			Fix("a chain starts with its sender's id, which is %d", c.IDs[traitor])
	}
	return r.untold(n, traitor, to, path)
}
