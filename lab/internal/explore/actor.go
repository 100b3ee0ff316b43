package explore

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"coordlab/lab/internal/explore/visited"
	"coordlab/lab/internal/process"
)

// An actor is a process together with the messages on their way to it.
type actor struct {
	// A search reads these for every state, so they come first and share a line of the cache.
	moves   []move // once listed
	senders group  // those with an envelope in the mailbox
	local   *local
	nearest int32  // its nearest deadline, or never
	number  uint32 // in its table
	listed  bool
	started bool
	urgent  bool // it has a message or a coin to come, so time stands still
	guarded bool // the globals must allow some of its moves
	cutOff  bool // a bound forbids a step that it would have to take
	options options
	record  uint32 // its local's

	next    []successor
	mailbox []*envelope // by sender; then oldest first, or by id where links keep no order
	globals *globals    // of the actor that is no process
	// That makes 128 bytes, which Go aligns.
}

// A successor is the number of what an actor becomes when an envelope is sent to it or, for a negative
// cause, when that many ticks pass.
type successor struct {
	cause  int32
	number uint32
}

// A move is an effect at an actor.
type move struct {
	*effect
	number uint32 // of the actor that it leaves behind, or unknown
	// These spare most steps of a search a look at the effect.
	mover    uint8
	class    class
	unjudged bool // no property need judge it
	alone    bool // it sends nothing to others
}

const unknown = math.MaxUint32

// A class sorts moves by what they take from the mailbox. Several can be joined with |.
type class uint8

const (
	ownStep  class = 1 << iota // nothing
	linkStep                   // an envelope
	silence                    // an envelope that a traitor never sent
	anyClass = ownStep | linkStep | silence
)

func (e *effect) class() class {
	switch {
	case e.envelope == nil:
		return ownStep
	case e.silent():
		return silence
	}
	return linkStep
}

// An actorTable holds one process's actors.
type actorTable struct {
	numbers visited.Names // by key
	all     []*actor
	bytes   int // its share of the model's
}

func (m *model) internActor(l *local, mailbox []*envelope) *actor {
	key := binary.AppendUvarint(m.scratch[:0], uint64(l.id))
	for _, msg := range mailbox {
		key = binary.AppendUvarint(key, uint64(msg.id))
	}
	m.scratch = key
	table := &m.actors[l.node.process]
	number, added := table.numbers.Add(key)
	if !added {
		return table.all[number]
	}
	s := &actor{number: number, local: l, record: l.record, mailbox: slices.Clone(mailbox), started: l.node.Record.Status != process.Unstarted,
		nearest: int32(l.timers.nearest), urgent: len(mailbox) > 0 || l.tossing()}
	for _, msg := range mailbox {
		s.senders |= only(msg.from)
	}
	table.all = append(table.all, s)
	m.charge(s, actorBytes+len(key)+8*len(mailbox))
	return s
}

func (m *model) charge(s *actor, bytes int) {
	m.actors[s.process()].bytes += bytes
	m.bytes += bytes
}

func (m *model) insert(mailbox []*envelope, msg *envelope) []*envelope {
	i := len(mailbox)
	for i > 0 && m.comesAfter(mailbox[i-1], msg) {
		i--
	}
	return slices.Insert(mailbox, i, msg)
}

func (m *model) comesAfter(old, msg *envelope) bool {
	if m.Network.FIFO {
		return old.from > msg.from
	}
	return cmp.Or(cmp.Compare(old.from, msg.from), cmp.Compare(old.id, msg.id)) > 0
}

func (s *actor) successor(cause int32) (number uint32, known bool) {
	for _, next := range s.next {
		if next.cause == cause {
			return next.number, true
		}
	}
	return 0, false
}

func (m *model) remember(s *actor, cause int32, next *actor) *actor {
	s.next = append(s.next, successor{cause, next.number})
	m.charge(s, successorBytes)
	return next
}

// withEnvelope returns the number of the actor after an envelope is sent to it.
func (m *model) withEnvelope(s *actor, msg *envelope) uint32 {
	if number, known := s.successor(int32(msg.id)); known {
		return number
	}
	next := s
	if !m.drops(s.local, msg) {
		var room [16]*envelope
		next = m.internActor(s.local, m.insert(append(room[:0], s.mailbox...), msg))
	}
	return m.remember(s, int32(msg.id), next).number
}

// later returns the actor after some ticks, which must not pass any of its deadlines.
func (m *model) later(s *actor, ticks int32) *actor {
	if s.nearest == never {
		return s
	}
	if number, known := s.successor(-ticks); known {
		return m.actors[s.process()].all[number]
	}
	at := s.local.localState
	at.timers = m.aged(at.timers, int(ticks))
	aged := m.internLocal(at, func(to process.Ref) uint64 { return s.local.dependencies[to].history + uint64(ticks) })
	s.local.later = append(s.local.later, aged)
	return m.remember(s, -ticks, m.internActor(aged, s.mailbox))
}

// movesOf lists the steps that an actor can take, as far as it depends on the actor alone.
func (m *model) movesOf(s *actor) []move {
	if !s.listed {
		m.listMoves(s)
	}
	return s.moves
}

func (m *model) listMoves(s *actor) {
	var room [16]move
	moves := room[:0]
	add := func(e *effect) {
		if e.beyond {
			s.cutOff = s.cutOff || !e.optional
			return
		}
		s.guarded, m.anyOptional = s.guarded || e.counter != uncounted, m.anyOptional || e.optional
		moves = append(moves, move{effect: e, number: unknown, class: e.class(), mover: uint8(e.step.Process),
			unjudged: len(e.judged) == 0 && e.err == nil, alone: len(e.sent) == 0})
	}
	for _, e := range m.ownEffects(s.local) {
		add(e)
	}
	listening := s.started && (s.nearest > 0 || !m.lockStep())
	for i, msg := range s.mailbox {
		next := i == 0 || s.mailbox[i-1] != msg && (!m.Network.FIFO || s.mailbox[i-1].from != msg.from)
		// To lose or copy a message before its turn gives no other run, but a person may want to.
		if !listening || !next && (!m.free || slices.Index(s.mailbox, msg) < i) {
			continue
		}
		for _, e := range m.arrivalEffects(s.local, msg) {
			if next || e.step.Kind != process.Deliver {
				add(e)
			}
		}
	}
	s.moves, s.listed = slices.Clone(moves), true
	s.options = optionsOf(s.moves)
	m.charge(s, moveBytes*len(moves))
}

// moved returns the number of an actor after one of its moves, with any envelopes that it sends to itself.
func (m *model) moved(s *actor, mv *move) uint32 {
	if mv.number == unknown {
		m.findMoved(s, mv)
	}
	return mv.number
}

func (m *model) findMoved(s *actor, mv *move) {
	var room [16]*envelope
	mailbox := append(room[:0], s.mailbox...)
	if i := slices.Index(mailbox, mv.envelope); i >= 0 {
		mailbox = slices.Delete(mailbox, i, i+1)
		for _, twin := range mv.copies {
			if m.Network.FIFO {
				mailbox = slices.Insert(mailbox, i, twin)
			} else {
				mailbox = m.insert(mailbox, twin)
			}
		}
	}
	for _, msg := range mv.sent {
		if msg.to == msg.from {
			mailbox = m.insert(mailbox, msg)
		}
	}
	if m.dropping {
		mailbox = slices.DeleteFunc(mailbox, func(msg *envelope) bool { return m.drops(mv.to, msg) })
	}
	mv.number = m.internActor(mv.to, mailbox).number
}

func (s *actor) process() process.Ref { return s.local.node.process }
