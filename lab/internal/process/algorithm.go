package process

// A Problem is what an algorithm solves. It fixes the properties, the facts and the script's verbs.
type Problem string

const (
	Detection   Problem = "failure detection"
	Mutex       Problem = "mutual exclusion"
	Election    Problem = "election"
	Multicasts  Problem = "multicast"
	Consensus   Problem = "consensus"
	Generals    Problem = "Byzantine generals"
	Consistency Problem = "interactive consistency"
)

// Verbs lists what a script may make a process do.
func (p Problem) Verbs() []Kind {
	switch p {
	case Mutex:
		return []Kind{Request, Send}
	case Election:
		return []Kind{Elect}
	case Multicasts:
		return []Kind{Multicast}
	}
	return nil
}

// An Algorithm is all that the lab knows about one algorithm.
type Algorithm struct {
	Name     string
	Title    string
	Problem  Problem
	Summary  string // a few sentences for explain
	Rules    []Rule
	Messages []string // the types that it sends
	Keys     []Key
	Costs    []string // the textbook's figures, a line each, for explain

	// New makes a process in its first state. A recovered process is made again.
	New func(c *Config, self Ref) Process
	// Examples has a zero value of each kind of process that New makes, to document the variables.
	Examples []Process

	// Unpromised names the problem's properties that it does not guarantee, such as ME3.
	Unpromised  []string
	Assumptions []Assumption
	// Cost gives the textbook's message count for a run, if a formula applies to it.
	Cost func(r *Conditions) (cost Cost, applies bool)

	Server   bool // there is a last process named "server"
	Ring     bool // a process knows only its own id and sends only to the next
	Timers   bool
	Rounds   bool // RoundTimer ends each round, and RoundLengthKey is declared
	Traitors bool // a scenario may have traitors, so every message is a Claim
	Suspects bool // a scripted elect may name suspects
	Endless  bool // it never rests, so a scenario needs "until" and the run is judged there
	Counter  bool // the trace shows the shared counter that the critical section updates

	// The rest is optional.

	// Shared makes the processes threads of one machine, and names the object that they share, such
	// as "semaphore". It takes the server's place, every message is a Call, and there is no network.
	Shared string
	// Token is the first token and its holder. It arrives uncounted at tick 0, from the holder
	// itself, and the run ends once no request is left.
	Token func(c *Config) (holder Ref, token Message)
	// Permission lets the lab work out who waits for whom.
	Permission *Permission
	// Uncounted picks messages that the facts leave out.
	Uncounted func(c *Config, from, to Ref) bool
	// Patience is the longest that a correct detector can take to suspect a crashed process, or an
	// endless election to replace one.
	Patience func(c *Config) int
	// Size bounds the messages of a run, where they grow faster than N². It raises the step limit.
	Size func(c *Config) int
	// Check refuses a scenario that cannot run, naming the key at fault.
	Check func(c *Config) *Refusal
	// Warnings names what is allowed but unsound, such as voting sets that do not meet.
	Warnings func(c *Config) []string
}

// A Rule is one numbered rule, as reasons cite it.
type Rule struct {
	ID   string // at most four characters
	Text string
}

// A Refusal says why a scenario cannot run.
type Refusal struct {
	Key, Problem, Fix string
}

// Permission describes an algorithm in which a process enters by leave of others.
type Permission struct {
	From  func(c *Config, p Ref) Set // whose leave p needs
	Grant string                     // the type of message that gives it
	Vote  bool                       // each of them gives it to one process at a time
}

// An Assumption is something that an algorithm's guarantees rest on.
type Assumption struct {
	Text string // such as "no process crashes"
	// Broken says how a run broke it, with the values that mattered, or is empty.
	Broken func(r *Conditions) string
}

// A Cost is a formula and its value for one run.
type Cost struct {
	Formula  string // such as "2(N−1) per entry: 2 × 2 × 2"
	Messages int
	AtMost   bool // a bound rather than the exact count
}

// Conditions describes a finished run, for assumptions and costs.
type Conditions struct {
	*Config
	Traitors   Set
	Crashed    Set // at any time
	DownAtOnce Set // crashed at tick 0, before their first step
	Recovered  Set
	Announced  Set  // elected themselves, in a step other than their first start
	Waiting    Set  // have a request that is not served at the end
	Time       int  // the tick of the last step
	Silences   int  // messages that traitors kept back
	Lost       int  // messages that the network lost
	FIFO       bool // links keep order
	Uniform    bool // every message between two processes takes the same time, with no schedule
	Hurried    bool // a schedule fired a timer before its time, or while a message was on its way
	Finished   bool // the run was not cut short

	// Requests has, by Ref, how many requests each process made.
	Requests []int
	// Elections lists the scripted elections that a live process was asked to begin.
	Elections []Starter
	// Multicasts counts the scripted multicasts that were made.
	Multicasts int
}

// A Starter is a process that the script told to begin an election.
type Starter struct {
	Process  Ref
	At       int
	Suspects Set
	Mistaken Set // the suspects that were up
}
