package process

// Verb is a kind of action.
type Verb uint8

const (
	DoEnter Verb = iota
	DoElected
	DoDecide
	DoSuspect
	DoUnsuspect
	DoSetTimer
	DoCancelTimer
	DoDeliver
)

var verbNames = [...]string{"enter", "elected", "decide", "suspect", "unsuspect", "set_timer",
	"cancel_timer", "deliver"}

func (v Verb) String() string { return verbNames[v] }

// An Action is something that a process does, other than sending.
type Action struct {
	Verb    Verb
	Process Ref    // DoElected (Nobody for ⊥), DoSuspect, DoUnsuspect
	Value   Value  // DoDecide, DoDeliver
	Timer   string // DoSetTimer, DoCancelTimer
	After   int    // DoSetTimer
}

// Outgoing is a message that a process wants to send.
type Outgoing struct {
	To      Ref
	Message Message
}

// Effects is all that a process asked for in one step.
type Effects struct {
	Sends    []Outgoing
	Actions  []Action
	Reasons  []Reason
	Attached any
	Err      error // a student's program failed
}

// An Env is what a process knows during a step, and its only way to act.
type Env struct {
	*Config
	Self    Ref
	Explain bool // someone will read the reasons
	Effects Effects

	wordKey, word string // the last that Word read
}

// Word is Config.Word, quick enough for a rule to call in every step.
func (e *Env) Word(key string) string {
	if key != e.wordKey {
		e.wordKey, e.word = key, e.Config.Word(key)
	}
	return e.word
}

// ID is this process's id.
func (e *Env) ID() int { return e.IDs[e.Self] }

// Next is this process's clockwise neighbour in the ring.
func (e *Env) Next() Ref { return (e.Self + 1) % Ref(e.N) }

// Others returns a new set of everyone but this process and the server.
func (e *Env) Others() Set {
	others := e.Everyone()
	others.Remove(e.Self)
	return others
}

// Send sends one message.
func (e *Env) Send(to Ref, m Message) {
	e.Effects.Sends = append(e.Effects.Sends, Outgoing{to, m})
}

// Multicast sends the same message to each process in the set.
func (e *Env) Multicast(to Set, m Message) {
	for p := range to.All() {
		e.Send(p, m)
	}
}

// Attach gives the application message that is about to leave something to carry.
func (e *Env) Attach(data any) { e.Effects.Attached = data }

// Enter enters the critical section.
func (e *Env) Enter() { e.do(Action{Verb: DoEnter}) }

// Elected records whom this process has elected. Nobody stands for ⊥.
func (e *Env) Elected(p Ref) { e.do(Action{Verb: DoElected, Process: p}) }

// Decide decides, once and for all.
func (e *Env) Decide(v Value) { e.do(Action{Verb: DoDecide, Value: v}) }

// Suspect reports that p seems to have crashed.
func (e *Env) Suspect(p Ref) { e.do(Action{Verb: DoSuspect, Process: p}) }

// Unsuspect takes a suspicion back.
func (e *Env) Unsuspect(p Ref) { e.do(Action{Verb: DoUnsuspect, Process: p}) }

// Deliver hands a multicast message to the application.
func (e *Env) Deliver(label Value) { e.do(Action{Verb: DoDeliver, Value: label}) }

// SetTimer sets a timer to fire after some ticks. It replaces one of the same name.
func (e *Env) SetTimer(name string, after int) {
	e.do(Action{Verb: DoSetTimer, Timer: name, After: after})
}

// CancelTimer stops a timer, if it is set.
func (e *Env) CancelTimer(name string) { e.do(Action{Verb: DoCancelTimer, Timer: name}) }

func (e *Env) do(a Action) { e.Effects.Actions = append(e.Effects.Actions, a) }
