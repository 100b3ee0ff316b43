// Package process is the contract between an algorithm and the lab.
//
// A process is a pure step: given its state and one event, it changes the state and asks for
// actions through an Env. It has no clock, randomness or I/O.
package process

// A Process is a pointer to a struct of plain data with exported fields, so that the lab can copy,
// compare and show it. A field tagged `var:"queue" doc:"..."` appears in traces and is the fact
// state.NAME.queue. One tagged `state:"stable"` survives a crash. A value that no longer matters
// should be cleared: it makes searches larger.
//
// Its problem's inputs call further methods, such as OnRequest.
type Process interface {
	OnStart(env *Env, recovered bool)
	OnMessage(env *Env, from Ref, m Message)
	OnTimer(env *Env, name string)
}

// A Gambler is a process that tosses coins.
type Gambler interface {
	OnCoin(env *Env, side int)
}

// A Proxy takes every event in one method, whatever its problem. A student's program is one.
type Proxy interface {
	OnEvent(env *Env, e *Event)
}

// Passive ignores every event. A process embeds it and writes only the handlers that it needs.
type Passive struct{}

func (Passive) OnStart(*Env, bool)           {}
func (Passive) OnMessage(*Env, Ref, Message) {}
func (Passive) OnTimer(*Env, string)         {}

// Kind is a kind of step.
type Kind uint8

const (
	Start  Kind = iota
	Invoke      // one of the problem's inputs
	Deliver
	Timeout
	Coin
	Crash
	Recover
	Lose      // the network loses a message in flight; only a schedule says so
	Duplicate // the network copies a message in flight; likewise
)

var kindNames = [...]string{"start", "input", "deliver", "timeout", "coin", "crash", "recover", "lose", "duplicate"}

func (k Kind) String() string { return kindNames[k] }

// OnLink says whether steps of this kind happen to a message in flight.
func (k Kind) OnLink() bool { return k == Deliver || k == Lose || k == Duplicate }

// An Event is what happens to a process in one step.
type Event struct {
	Kind    Kind
	Peer    Ref     // on a link: the sender
	Message Message // on a link
	Timer   string  // Timeout
	Input   *Input  // Invoke
	Args    Args    // Invoke
	Side    int     // Coin
}

// Verb is the event's name in a script or schedule.
func (e *Event) Verb() string {
	if e.Kind == Invoke {
		return e.Input.Name
	}
	return e.Kind.String()
}

// Handle gives the event to the handler that a process has for it.
func (e *Event) Handle(p Process, env *Env) {
	if proxy, ok := any(p).(Proxy); ok { // without any, Go cannot cache the answer for a process that Make made
		proxy.OnEvent(env, e)
		return
	}
	switch e.Kind {
	case Start, Recover:
		p.OnStart(env, e.Kind == Recover)
	case Invoke:
		e.Input.Handle(p, env, e.Args)
	case Deliver:
		p.OnMessage(env, e.Peer, e.Message)
	case Timeout:
		p.OnTimer(env, e.Timer)
	case Coin:
		p.(Gambler).OnCoin(env, e.Side)
	}
}

// RoundTimer is the name of the timer that ends a round, in algorithms that have rounds.
const RoundTimer = "round"
