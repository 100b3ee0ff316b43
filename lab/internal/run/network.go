package run

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/world"
)

// network times the messages of one run.
type network struct {
	dice     world.Dice // for delays
	links    [][]link   // by sender, then receiver; a row is made when it is first used
	inFlight int
	warmed   int // keeps the reads of warm from being optimized away
}

type link struct {
	sent        int // how many messages it has carried, lost ones too
	lastArrival int
}

func (n *network) link(from, to process.Ref) *link {
	if n.links[from] == nil {
		n.links[from] = make([]link, len(n.links))
	}
	return &n.links[from][to]
}

// warm reads the links that replies to these messages would take. In a large run each is a cache
// miss, and here the processor can wait for many at once.
func (n *network) warm(chunk []delivery) {
	sum := 0
	for i := range chunk {
		if row := n.links[chunk[i].to]; row != nil {
			sum += row[chunk[i].from].sent
		}
	}
	n.warmed = sum
}

// post sends one of a step's messages on its way, or marks it as lost.
func (d *driver) post(t *world.Taken, slot int) {
	send := &t.Sends[slot]
	if !send.Fate.Left() {
		return
	}
	route := d.s.Network.Route(t.Process, send.To, send.Message, d.now)
	link := d.network.link(t.Process, send.To)
	link.sent++
	switch {
	case route.Partitioned:
		send.Fate = world.Partitioned
		return
	case route.Lost:
		send.Fate = world.Lost
		return
	}
	m := delivery{send.Message, int32(t.Process), int32(send.To), int32(t.Number), int32(slot)}
	if d.dispatch(m, link, d.drawDelay(t.Process, send.To, route.Delay, link.sent-1)); route.Twice {
		send.Twice = true
		d.dispatch(m, link, d.drawDelay(t.Process, send.To, route.Delay, -link.sent))
	}
}

// drawDelay times the nth message of a link. Copies count down from −1, so that they move no other draw.
func (d *driver) drawDelay(from, to process.Ref, delay scenario.Delay, nth int) int {
	if spread := delay.Max - delay.Min; spread > 0 {
		return delay.Min + d.network.dice.With(int(from)).With(int(to)).With(nth).Roll(spread+1)
	}
	return delay.Min
}

// inFlight yields the messages on their way.
func (d *driver) inFlight(yield func(spec.Flight) bool) {
	chunks := [][]delivery{d.chunk[d.delivered:]}
	for _, day := range d.calendar.order {
		chunks = append(append(chunks, day.deliveries.full...), day.deliveries.last)
	}
	for i := 0; d.forcing != nil && i < len(d.forcing.held); i++ {
		chunks = append(chunks, []delivery{d.forcing.held[i].delivery})
	}
	for _, m := range slices.Concat(chunks...) {
		if !yield(spec.Flight{From: process.Ref(m.from), To: process.Ref(m.to), Message: m.message}) {
			return
		}
	}
}

// leftInFlight lists them for the verdicts, if a property will look.
func (d *driver) leftInFlight() []spec.Flight {
	if !slices.ContainsFunc(d.Algorithm.Properties, func(p *spec.Property) bool { return p.InFlight }) {
		return nil
	}
	return slices.Collect(d.inFlight)
}

func (d *driver) dispatch(m delivery, on *link, delay int) {
	d.network.inFlight++
	if d.forcing != nil {
		d.forcing.held = append(d.forcing.held, heldMessage{m, on, delay})
		return
	}
	d.book(m, on, delay)
}

// book puts a message in the calendar. On a FIFO link it waits for those sent before it.
func (d *driver) book(m delivery, on *link, delay int) {
	arrival := d.now + delay
	if d.s.Network.FIFO {
		arrival = max(arrival, on.lastArrival)
		on.lastArrival = arrival
	}
	d.calendar.push(arrival, m)
}

func (d *driver) plantToken() {
	if d.s.Algorithm.Token != nil {
		holder, token := d.s.Algorithm.Token(d.s.Config)
		d.dispatch(delivery{message: token, from: int32(holder), to: int32(holder)}, d.network.link(holder, holder), 0)
	}
}
