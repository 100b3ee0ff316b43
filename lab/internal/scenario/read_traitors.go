package scenario

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"coordlab/lab/internal/process"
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
	r.Lies = map[process.Ref]*Lies{}
	for p := range r.Traitors.All() {
		r.Lies[p] = r.lies(entries[p], p)
		if self := entries[p].Get(r.Config.Name(p)); self.Exists() && r.Lies[p].lieTo(p) {
			r.errs.Add(self.Errorf("%s cannot lie to itself", r.Config.Name(p)).Fix("name who hears the lie"))
		}
	}
}

func (l *Lies) lieTo(p process.Ref) bool {
	_, named := l.To[p]
	return named
}

// lies reads a traitor's entry. It is nil for {}.
func (r *reader) lies(n yamldoc.Node, traitor process.Ref) *Lies {
	if !n.Exists() {
		return nil
	}
	if n.Kind() != yamldoc.Map {
		return &Lies{All: new(r.lie(n, traitor, process.Nobody))}
	}
	entries := r.entries(n)
	if len(n.Items()) == 0 {
		return nil
	}
	lies := &Lies{}
	for _, e := range entries {
		if strings.EqualFold(e.Name, everyone) {
			lies.All = new(r.lie(e.Value, traitor, process.Nobody))
		} else if to := r.named(e.Key, e.Name); to != process.Nobody {
			if lies.To == nil {
				lies.To = map[process.Ref]Lie{}
			}
			lies.To[to] = r.lie(e.Value, traitor, to)
		}
	}
	return lies
}

func (r *reader) lie(n yamldoc.Node, traitor, to process.Ref) Lie {
	items := r.list(n)
	if len(items) == 1 && !strings.Contains(peek(items[0]), ":") {
		return Lie{Every: r.claim(items[0], r.word(items[0]))}
	}
	var lie Lie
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
func (r *reader) chain(n yamldoc.Node) (chain Chain, ok bool) {
	word := r.word(n)
	if word == "" || r.refs == nil || r.chainsUnknown || r.errs.Full() {
		return Chain{}, false
	}
	parts := strings.Split(word, ":")
	last := len(parts) - 1
	if last == 0 || slices.ContainsFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" }) {
		r.errs.Add(n.Errorf("%q is not in the says notation", word).Fix(`write ids and then a value: 3:1:u reads "3 says 1 says u"`))
		return Chain{}, false
	}
	for _, part := range slices.Backward(parts[:last]) {
		p := r.speaker(n, strings.TrimSpace(part))
		if p == process.Nobody {
			return Chain{}, false
		}
		if chain.Path.Has(p) {
			r.errs.Add(n.Errorf("%s is in this chain twice", r.Config.Name(p)).Fix("nobody passes on a message a second time"))
			return Chain{}, false
		}
		chain.Path = append(chain.Path, p)
	}
	chain.Value = r.claim(n, strings.TrimSpace(parts[last]))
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
func (r *reader) checkChain(n yamldoc.Node, chain Chain, traitor, to process.Ref) error {
	c, path := r.Config, chain.Path
	if path[len(path)-1] != traitor {
		return n.Errorf("%s cannot send this message", c.Name(traitor)).
			Fix("a chain starts with its sender's id, which is %d", c.IDs[traitor])
	}
	commander, commanded := c.Keys[process.CommanderKey].(process.Ref)
	faults, bounded := c.Keys[process.FaultsKey].(int)
	switch {
	case !commanded:
	case path[0] != commander:
		return n.Errorf("this chain does not come from the commander").Fix("its last id must be %d, for %s", c.IDs[commander], c.Name(commander))
	case path.Has(to):
		return n.Errorf("%s is never sent this message", c.Name(to)).Fix("a chain goes only to those who are not in it")
	case bounded && len(path) > faults+1:
		return n.Errorf("this chain belongs to round %d, and the last round is %d", len(path), faults+1).
			Fix("shorten it, or set %s: %d", process.FaultsKey, len(path)-1)
	}
	return nil
}

// claim reads what a traitor says in place of the truth.
func (r *reader) claim(n yamldoc.Node, word string) process.Value {
	switch v := process.Value(strings.ToLower(word)); v {
	case Random:
		r.generated(string(v))
		return v
	case Silent:
		return v
	}
	return r.checkValue(n, word)
}

func (r *reader) value(n yamldoc.Node) process.Value { return r.checkValue(n, r.word(n)) }

func (r *reader) checkValue(n yamldoc.Node, word string) process.Value {
	lower := strings.ToLower(word)
	earlier, seen := r.values[lower]
	switch {
	case lower == "bottom":
		return process.Bottom
	case word == "":
	case slices.Contains([]string{string(Silent), string(Random), everyone, "undecided", "null"}, lower):
		r.errs.Add(n.Errorf("%q is a reserved word", word).Fix("choose another value"))
	case utf8.RuneCountInString(word) > maxNameLength:
		r.errs.Add(n.Errorf("this value passes the limit of %d characters", maxNameLength))
	case strings.ContainsAny(word, ":,[]{}"):
		r.errs.Add(n.Errorf("%q cannot be a value", word).Fix("leave out colons, commas and brackets"))
	case seen && string(earlier) != word:
		r.errs.Add(n.Errorf("%q and %q differ only in letter case", word, string(earlier)).
			Fix("spell them alike if they are one value, and otherwise rename one"))
	default:
		r.values[lower] = process.Value(word)
	}
	return process.Value(word)
}

// listValues fills in Scenario.Values. A random lie is drawn by position, so the order is part of
// the format, and does not depend on the order of keys in the file.
func (r *reader) listValues() {
	var first, defaults []process.Value
	if r.Algorithm != nil {
		for _, key := range r.Algorithm.Keys {
			switch v := r.Config.Keys[key.Name].(type) {
			case []process.Value:
				first = append(first, v...)
			case process.Value:
				if key.Name == process.OrderKey {
					first = append(first, v)
				} else if v != process.Bottom {
					defaults = append(defaults, v)
				}
			}
		}
	}
	var told []process.Value
	for p := range r.Traitors.All() {
		told = append(told, r.Lies[p].values()...)
	}
	seen := map[process.Value]bool{"": true, Silent: true, Random: true}
	for _, v := range slices.Concat(first, told, r.Explore.Values, defaults) {
		if !seen[v] {
			seen[v], r.Values = true, append(r.Values, v)
		}
	}
	if r.Explore.Values == nil {
		r.Explore.Values = r.Values
	}
}

func (l *Lies) values() (values []process.Value) {
	if l == nil {
		return nil
	}
	add := func(lie Lie) {
		values = append(values, lie.Every)
		for _, chain := range lie.Chains {
			values = append(values, chain.Value)
		}
	}
	for _, to := range slices.Sorted(maps.Keys(l.To)) {
		add(l.To[to])
	}
	if l.All != nil {
		add(*l.All)
	}
	return values
}
