package explore

import (
	"cmp"
	"encoding/binary"
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/world"
)

// A site is a process together with the messages on their way to it.
type site struct {
	moves   []move // once listed
	listed  bool
	started bool
	nearest int32 // its nearest deadline, or never
	senders group // those with a letter in the inbox
	code    []uint64
	next    []successor
	local   *local
	inbox   []*letter // by sender; then oldest first, or by id where links keep no order
	options options   // see reduce.go
}

// A successor is what a site becomes when a letter is sent to it or, for a negative cause, when
// that many ticks pass.
type successor struct {
	cause int64
	site  *site
}

// A move is an effect, with the site that it leaves behind, its own letters to itself included.
type move struct {
	*effect
	site *site
}

// A siteTable holds one process's sites.
type siteTable struct {
	byKey map[string]*site
	all   []*site
}

// internSite keeps inbox if the site is new.
func (m *model) internSite(l *local, inbox []*letter) *site {
	key := binary.AppendUvarint(m.scratch[:0], uint64(l.id))
	for _, let := range inbox {
		key = binary.AppendUvarint(key, uint64(let.id))
	}
	m.scratch = key
	table := &m.sites[l.node.process]
	if known := table.byKey[string(key)]; known != nil {
		return known
	}
	s := &site{local: l, inbox: slices.Clone(inbox), started: l.node.Record.Status != world.Unstarted,
		nearest: int32(l.timers.nearest), code: m.layout.encode(l.node.process, len(table.all))}
	for _, let := range inbox {
		s.senders |= only(let.from)
	}
	if table.byKey == nil {
		table.byKey = map[string]*site{}
	}
	table.byKey[string(key)], table.all = s, append(table.all, s)
	m.bytes += siteBytes + len(key) + 8*len(inbox)
	return s
}

func (m *model) insert(inbox []*letter, let *letter) []*letter {
	i := len(inbox)
	for i > 0 && m.comesAfter(inbox[i-1], let) {
		i--
	}
	return slices.Insert(inbox, i, let)
}

func (m *model) comesAfter(old, let *letter) bool {
	if m.Network.FIFO {
		return old.from > let.from
	}
	return cmp.Or(cmp.Compare(old.from, let.from), cmp.Compare(old.id, let.id)) > 0
}

func (s *site) successor(cause int64) *site {
	for i := range s.next {
		if s.next[i].cause == cause {
			return s.next[i].site
		}
	}
	return nil
}

func (m *model) remember(s *site, cause int64, next *site) *site {
	s.next = append(s.next, successor{cause, next})
	m.bytes += moveBytes
	return next
}

// withLetter returns the site after a letter is sent to it.
func (m *model) withLetter(s *site, let *letter) *site {
	if known := s.successor(int64(let.id)); known != nil {
		return known
	}
	var room [16]*letter
	return m.remember(s, int64(let.id), m.internSite(s.local, m.insert(append(room[:0], s.inbox...), let)))
}

// later returns the site after some ticks, which must not pass any of its deadlines.
func (m *model) later(s *site, ticks int32) *site {
	if s.nearest == never {
		return s
	}
	if known := s.successor(-int64(ticks)); known != nil {
		return known
	}
	at := s.local.situation
	at.timers = m.aged(at.timers, int(ticks))
	return m.remember(s, -int64(ticks), m.internSite(m.internLocal(at), s.inbox))
}

// movesOf lists the steps that a site can take, as far as it depends on the site alone.
func (m *model) movesOf(s *site) []move {
	if !s.listed {
		m.listMoves(s)
	}
	return s.moves
}

func (m *model) listMoves(s *site) {
	for _, e := range m.ownEffects(s.local) {
		m.addMove(s, e, -1)
	}
	listening := s.started && (s.nearest > 0 || !m.lockStep())
	for i, let := range s.inbox {
		if !listening || i > 0 && (s.inbox[i-1] == let || m.Network.FIFO && s.inbox[i-1].from == let.from) {
			continue
		}
		for _, e := range m.arrivalEffects(s.local, let) {
			m.addMove(s, e, i)
		}
	}
	s.listed, s.options = true, m.optionsOf(s.moves)
}

// addMove adds a move that takes the letter at a place in the inbox, or none for -1.
func (m *model) addMove(s *site, e *effect, place int) {
	var room [16]*letter
	inbox := append(room[:0], s.inbox...)
	if place >= 0 {
		inbox = slices.Delete(inbox, place, place+1)
	}
	for _, let := range e.posts {
		if let.to == let.from {
			inbox = m.insert(inbox, let)
		}
	}
	s.moves = append(s.moves, move{e, m.internSite(e.to, inbox)})
	m.bytes += moveBytes
}

func (s *site) process() process.Ref { return s.local.node.process }
