package scenario

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"coordlab/internal/lazy"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
	"coordlab/lab/yamldoc"
)

const (
	everyone   = "all"
	serverName = "server"
)

// reservedNames mean something else in a scenario or an answer.
var reservedNames = []string{everyone, serverName, string(world.Silent), string(world.Random), process.AppType,
	"none", "nobody", "null", "bottom", "undecided"}

var validName = lazy.Regexp(`^\pL[\pL\pM\pN_-]*$`)

func (r *reader) readProcesses(n yamldoc.Node) {
	names := r.processNames(n)
	if len(names) == 0 {
		return
	}
	c := r.Config
	c.N, c.Names = len(names), names
	if r.Algorithm != nil && r.Algorithm.Server != "" {
		c.Server, c.Names = process.Ref(c.N), append(names, r.serverName())
	}
	r.refs = map[string]process.Ref{}
	for p, name := range c.Names {
		r.refs[strings.ToLower(name)] = process.Ref(p)
	}
}

// processNames returns nil unless every name is sound.
func (r *reader) processNames(n yamldoc.Node) []string {
	if isNumber(peek(n)) || n.Kind() == yamldoc.Blank {
		names := make([]string, r.count(n, 1, maxProcesses))
		for i := range names {
			names[i] = "p" + strconv.Itoa(i+1)
		}
		return names
	}
	if word := peek(n); word != "" && !strings.Contains(word, ",") && !strings.EqualFold(word, "p1") {
		r.errs.Add(n.Errorf(`"processes" needs a number or a list of names, not %q`, word).
			Fix("write processes: 3, or processes: [ann, bob, eve]"))
		return nil
	}
	items := r.filledList(n)
	if !r.within(n, len(items)-1, maxProcesses, "processes") {
		return nil
	}
	if numbers := process.Mapped(items, peek); len(items) > 1 && !slices.ContainsFunc(numbers, func(word string) bool { return !isNumber(word) }) {
		r.errs.Add(n.Errorf("a process's name cannot be a number").
			Fix("write how many there are, and list the numbers under ids:\nprocesses: %d\nids: [%s]", len(items), strings.Join(numbers, ", ")))
		return nil
	}
	var names []string
	seen := map[string]bool{}
	for _, item := range items {
		if name := r.Word(item); name != "" && r.errs.Add(r.checkName(item, name, seen)) {
			names = append(names, name)
		}
	}
	if len(names) < len(items) {
		return nil
	}
	return names
}

// serverName is what the last process is called, in an algorithm that adds one.
func (r *reader) serverName() string {
	if r.Algorithm != nil && r.Algorithm.Server != "" {
		return r.Algorithm.Server
	}
	return serverName
}

func (r *reader) checkName(n yamldoc.Node, name string, seen map[string]bool) error {
	lower := strings.ToLower(name)
	switch {
	case isNumber(name):
		return n.Errorf("a process's name cannot be a number").Fix("write how many there are here, and list the numbers under ids")
	case utf8.RuneCountInString(name) > maxNameLength:
		return n.Errorf("this name passes the limit of %d characters", maxNameLength)
	case !validName().MatchString(name):
		return n.Errorf("%q cannot be a process's name", name).Fix("start with a letter, and use only letters, digits, - and _")
	case lower == serverName || lower == r.serverName():
		return n.Errorf("%q is a reserved word", name).Fix("leave it out: an algorithm that has a %s adds it", lower)
	case slices.Contains(reservedNames, lower):
		return n.Errorf("%q is a reserved word", name).Fix("choose another name")
	case seen[lower]:
		return n.Errorf("two processes are called %q", name).Fix("give each its own name; letter case does not tell them apart")
	}
	seen[lower] = true
	return nil
}

func (r *reader) readIDs(n yamldoc.Node) {
	ids := make([]int, r.Config.N)
	for i := range ids {
		ids[i] = i + 1
	}
	r.Config.IDs = ids
	if word := peek(n); n.Exists() && (word == "" || strings.ContainsAny(word, "0123456789")) {
		r.listedIDs(n)
		return
	}
	switch order := r.Choice(n, "order of ids", idOrders); order {
	case "descending":
		slices.Reverse(ids)
		r.Generated(order)
	case "shuffled":
		for i := len(ids) - 1; i > 0; i-- {
			j := world.Draw(i+1, r.Seed, world.ForShuffle, i)
			ids[i], ids[j] = ids[j], ids[i]
		}
		r.Generated(order)
	case "":
		r.chainsUnknown = n.Exists()
	}
}

func (r *reader) listedIDs(n yamldoc.Node) {
	owners := map[int]int{}
	for p, item := range r.PerProcess(n, "id", true) {
		id := r.number(item, 0, -1)
		if owner, taken := owners[id]; taken {
			r.errs.Add(item.Errorf("the id %d is repeated", id).Fix("%s already has it: give each process its own", r.Config.Names[owner]))
		} else if id >= 0 {
			owners[id], r.Config.IDs[p] = p, id
		}
	}
	r.chainsUnknown = len(owners) < r.Config.N
}

// PerProcess spreads a list, or a map by name, over the processes but the server.
func (r *reader) PerProcess(n yamldoc.Node, what string, complete bool) []yamldoc.Node {
	c := r.Config
	nodes := make([]yamldoc.Node, c.N)
	switch {
	case r.refs == nil || !n.Exists():
	case n.Kind() == yamldoc.Blank || n.Kind() == yamldoc.Null:
		r.Word(n)
	case n.Kind() == yamldoc.Map:
		sound := true
		for _, e := range r.entries(n) {
			if p := r.client(e.Key, e.Name); p != process.Nobody {
				nodes[p] = e.Value
			} else {
				sound = false
			}
		}
		if missing := slices.Index(nodes, yamldoc.Node{}); complete && sound && missing >= 0 {
			r.errs.Add(n.Errorf("%s has no %s", c.Names[missing], what).Fix("give one for every process"))
		}
	default:
		if items := r.List(n); len(items) == c.N {
			return items
		} else if items != nil && r.errs.Add(n.Check()) {
			r.errs.Add(n.Errorf("this needs one %s for each process: %d, not %d", what, c.N, len(items)).Fix("%s", r.roster()))
		}
	}
	return nodes
}

// Named finds a process or the server. It gives Nobody after a mistake.
func (r *reader) Named(at yamldoc.Node, name string) process.Ref {
	if r.rename != nil {
		name = r.rename(at, name)
	}
	if p, ok := r.refs[strings.ToLower(name)]; ok {
		return p
	}
	unknowable := r.refs == nil || r.Algorithm == nil && strings.EqualFold(name, serverName)
	if name != "" && !unknowable && !r.errs.Full() {
		r.errs.Add(r.noSuchProcess(at, name))
	}
	return process.Nobody
}

func (r *reader) noSuchProcess(at yamldoc.Node, name string) error {
	if strings.EqualFold(name, everyone) {
		return at.Errorf("this needs a process's name, not %q", name).Fix("%s", r.roster())
	}
	err := at.Errorf("no process is called %q", name)
	if id, notID := strconv.Atoi(name); notID == nil && !r.chainsUnknown && r.Config.WithID(id) != process.Nobody {
		return err.Fix("use its name: the process with id %d is %s", id, r.Config.Name(r.Config.WithID(id)))
	}
	if words := strings.Fields(name); len(words) > 1 && !slices.ContainsFunc(words, r.isUnknown) {
		return err.Fix("write a list as [%s]", strings.Join(words, ", "))
	}
	return err.Fix("%s", r.roster())
}

func (r *reader) isUnknown(name string) bool {
	_, known := r.refs[strings.ToLower(name)]
	return !known
}

func (r *reader) roster() string {
	const shown = 12
	names := r.Config.Names
	switch last := len(names) - 1; {
	case last == 0:
		return "this scenario has only " + names[0]
	case last >= shown:
		names = []string{names[0], names[1], names[2], "...", names[last]}
	}
	return "this scenario has " + process.Phrase(names, "and")
}

// client is Named for where the server will not do.
func (r *reader) client(at yamldoc.Node, name string) process.Ref {
	p := r.Named(at, name)
	if p != process.Nobody && p == r.Config.Server {
		r.errs.Add(at.Errorf("the %s cannot stand here", r.serverName()).Fix("name one of the processes that use it"))
		return process.Nobody
	}
	return p
}

// processes reads a name, a list of names or "all", in the order written.
func (r *reader) processes(items []yamldoc.Node, find func(yamldoc.Node, string) process.Ref) []process.Ref {
	var refs []process.Ref
	var seen process.Set
	for _, item := range items {
		if r.errs.Full() {
			break
		}
		var found []process.Ref
		if name := r.Word(item); strings.EqualFold(name, everyone) {
			found = r.Config.Everyone().Refs()
		} else if p := find(item, name); p != process.Nobody {
			found = []process.Ref{p}
		}
		if i := slices.IndexFunc(found, seen.Has); i >= 0 {
			r.errs.Add(item.Errorf("%s is in this list twice", r.Config.Name(found[i])).Fix("name each process once"))
			break
		}
		for _, p := range found {
			seen.Add(p)
		}
		refs = append(refs, found...)
	}
	return refs
}

// set reads processes in any order. It may be empty, as [] or none.
func (r *reader) set(n yamldoc.Node) process.Set {
	if word := strings.ToLower(peek(n)); word == "none" || word == "nobody" || len(n.Items()) == 0 {
		return nil
	}
	return r.filledSet(n)
}

// filledSet is set for where it needs a member.
func (r *reader) filledSet(n yamldoc.Node) process.Set {
	if isAll(n) {
		return r.Config.Everyone()
	}
	return process.SetOf(r.processes(r.filledList(n), r.Named)...)
}

func isAll(n yamldoc.Node) bool {
	items := n.Items()
	return len(items) == 1 && strings.EqualFold(peek(items[0]), everyone)
}
