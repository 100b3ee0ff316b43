// Package process is the contract between an algorithm and the lab.
//
// A process is a pure step: given its state and one event, it changes the state and asks for
// actions through an Env. It has no clock, randomness or I/O.
package process

// A Process is a pointer to a struct of plain data with exported fields, so that the lab can copy,
// compare and show it. A field tagged `var:"queue" doc:"..."` appears in traces and is the fact
// state.NAME.queue. A value that no longer matters should be cleared: it makes searches larger.
type Process interface {
	OnStart(env *Env, recovered bool)
	OnRequest(env *Env)
	OnExit(env *Env)
	OnElect(env *Env, suspects Set)
	// OnSend comes just before an application message leaves, so that it can Attach something.
	OnSend(env *Env, to Ref)
	OnMulticast(env *Env, label Value)
	OnMessage(env *Env, from Ref, m Message)
	OnTimer(env *Env, name string)
}

// Passive ignores every event. A process embeds it and writes only the handlers that it needs.
type Passive struct{}

func (Passive) OnStart(*Env, bool)           {}
func (Passive) OnRequest(*Env)               {}
func (Passive) OnExit(*Env)                  {}
func (Passive) OnElect(*Env, Set)            {}
func (Passive) OnSend(*Env, Ref)             {}
func (Passive) OnMulticast(*Env, Value)      {}
func (Passive) OnMessage(*Env, Ref, Message) {}
func (Passive) OnTimer(*Env, string)         {}

// Stamper is a process that stamps its requests. It gives the fact "timestamps".
type Stamper interface {
	// Timestamp is that of the request which it has just made.
	Timestamp() int
}

// Kind is a kind of step. Its name is the verb of a script or schedule.
type Kind uint8

const (
	Start Kind = iota
	Request
	Exit
	Elect
	Send
	Multicast
	Deliver
	Timeout
	Crash
	Recover
	Lose // the network loses a message in flight; only a schedule says so
)

var kindNames = [...]string{"start", "request", "exit", "elect", "send", "multicast", "deliver",
	"timeout", "crash", "recover", "lose"}

func (k Kind) String() string { return kindNames[k] }

// An Event is what happens to a process in one step.
type Event struct {
	Kind     Kind
	Peer     Ref     // Deliver, Lose: the sender. Send: the receiver
	Message  Message // Deliver, Lose
	Timer    string  // Timeout
	Suspects Set     // Elect
	Label    Value   // Multicast
}

// RoundTimer is the name of the timer that ends a round, in algorithms that have rounds.
const RoundTimer = "round"
