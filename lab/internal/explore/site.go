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
	options options
}

// A successor is what a site becomes when a letter is sent to it or, for a negative cause, when
// that many ticks pass.
type successor struct {
	cause int64
	site  *site
}

// A move is an effect at a site.
type move struct {
	*effect
	site  *site // the one that it leaves behind, once known
	place int32 // of its letter in the inbox, or -1
	// These spare most steps of a search a look at the effect.
	mover    uint8
	flawless bool // no property need judge it
	alone    bool // it sends nothing to others
}

// A siteTable holds one process's sites.
type siteTable struct {
	byKey map[string]*site
	all   []*site
}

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
	aged := m.internLocal(at, func(to process.Ref) uint64 { return s.local.habits[to].history + uint64(ticks) })
	s.local.later = append(s.local.later, aged)
	return m.remember(s, -int64(ticks), m.internSite(aged, s.inbox))
}

// movesOf lists the steps that a site can take, as far as it depends on the site alone.
func (m *model) movesOf(s *site) []move {
	if !s.listed {
		m.listMoves(s)
	}
	return s.moves
}

func (m *model) listMoves(s *site) {
	var room [16]move
	moves := appendAsMoves(room[:0], m.ownEffects(s.local), -1)
	listening := s.started && (s.nearest > 0 || !m.lockStep())
	for i, let := range s.inbox {
		if listening && (i == 0 || s.inbox[i-1] != let && (!m.Network.FIFO || s.inbox[i-1].from != let.from)) {
			moves = appendAsMoves(moves, m.arrivalEffects(s.local, let), i)
		}
	}
	s.moves, s.listed = slices.Clone(moves), true
	s.options = optionsOf(s.moves)
	m.bytes += moveBytes * len(moves)
}

func appendAsMoves(moves []move, effects []*effect, place int) []move {
	for _, e := range effects {
		moves = append(moves, move{effect: e, place: int32(place), mover: uint8(e.step.Process),
			flawless: len(e.judged) == 0 && e.err == nil, alone: len(e.posts) == 0})
	}
	return moves
}

// moved returns a site after one of its moves, with any letters that it sends to itself.
func (m *model) moved(s *site, mv *move) *site {
	if mv.site == nil {
		m.findMoved(s, mv)
	}
	return mv.site
}

func (m *model) findMoved(s *site, mv *move) {
	var room [16]*letter
	inbox := append(room[:0], s.inbox...)
	if mv.place >= 0 {
		inbox = slices.Delete(inbox, int(mv.place), int(mv.place)+1)
	}
	for _, let := range mv.posts {
		if let.to == let.from {
			inbox = m.insert(inbox, let)
		}
	}
	mv.site = m.internSite(mv.to, inbox)
}

func (s *site) process() process.Ref { return s.local.node.process }
