package scenario

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

// The tables of this file are the format: the reader and the JSON Schema both work from them.

var scenarioKeys = yamldoc.Keys{
	{Name: "version", Doc: "the version of the format", Schema: yamldoc.Schema{"const": formatVersion}},
	{Name: "title", Doc: "one line that names the scenario", Schema: valueSchema},
	{Name: "about", Doc: "what to watch for, printed above the trace", Schema: valueSchema},
	{Name: "algorithm", Doc: "the algorithm to run", Required: true, Schema: enum(algorithmNames()...)},
	{Name: "processes", Doc: "how many there are, or a list of their names", Required: true,
		Schema: anyOf(integer(1, maxProcesses), namesSchema)},
	{Name: "ids", Doc: "each process's id: a list, a map by name, ascending, descending or shuffled",
		Schema: anyOf(enum(idOrders...), perProcess(integer(0, maxNumber)))},
	{Name: "seed", Doc: "fixes every random draw", Schema: yamldoc.Schema{"type": "integer", "minimum": 0}},
	{Name: "network", Doc: "how messages travel", Schema: networkKeys.Schema()},
	{Name: "script", Doc: "what processes are asked to do, and when", Schema: oneOrMore(stepSchema(inScript))},
	{Name: "crashes", Doc: "who crashes, and when", Schema: oneOrMore(crashKeys.Schema())},
	{Name: "schedule", Doc: "steps that happen first, in this order, whatever the delays",
		Schema: oneOrMore(anyOf(stepSchema(inSchedule), repeatKeys.Schema()))},
	{Name: "until", Doc: "the last tick that runs", Schema: tickSchema},
	{Name: "expect", Doc: "facts that the run must end with", Schema: yamldoc.Schema{"type": "object"}},
	{Name: "explore", Doc: "widens the search of coordlab explore", Schema: exploreKeys.Schema()},
}

var traitorsKey = yamldoc.Key{Name: "traitors", Doc: "who lies, and what each says to whom", Schema: mapOf(liesSchema)}

var networkKeys = yamldoc.Keys{
	{Name: "delay", Doc: "the ticks that a message takes, or a range to draw them from", Schema: delaySchema},
	{Name: "fifo", Doc: "whether each link keeps its messages in order", Schema: flagSchema},
	{Name: "links", Doc: "other delays, or loss, for some messages", Schema: oneOrMore(linkKeys.Schema())},
	{Name: "partitions", Doc: "groups that cannot reach each other", Schema: oneOrMore(partitionKeys.Schema())},
}

var delayKeys = yamldoc.Keys{
	{Name: "min", Doc: "the shortest delay", Required: true, Schema: integer(1, maxNumber)},
	{Name: "max", Doc: "the longest delay", Required: true, Schema: integer(1, maxNumber)},
}

var duringKey = yamldoc.Key{Name: "during", Doc: "the first and last tick of sending", Schema: oneOrMore(tickSchema)}

var linkKeys = yamldoc.Keys{
	{Name: "from", Doc: "the senders", Schema: namesSchema},
	{Name: "to", Doc: "the receivers", Schema: namesSchema},
	{Name: "type", Doc: "the types of message", Schema: namesSchema},
	duringKey,
	{Name: "delay", Doc: "the ticks that these messages take", Schema: delaySchema},
	{Name: "lose", Doc: "whether these messages are lost", Schema: flagSchema},
}

var partitionKeys = yamldoc.Keys{
	{Name: "groups", Doc: "lists of processes; those in none form one more group", Required: true, Schema: oneOrMore(namesSchema)},
	duringKey,
}

var reachesKey = yamldoc.Key{Name: "reaches", Doc: "it crashes in mid-step, having sent only to these", Schema: namesSchema}

var crashKeys = yamldoc.Keys{
	{Name: "process", Doc: "who crashes", Required: true, Schema: namesSchema},
	{Name: "at", Doc: "the tick of the crash", Schema: tickSchema},
	{Name: "round", Doc: "the round at whose start it crashes", Schema: integer(1, maxNumber)},
	reachesKey,
	{Name: "recover_at", Doc: "the tick at which it starts afresh", Schema: tickSchema},
}

var exploreKeys = yamldoc.Keys{
	{Name: "check", Doc: "the properties to check", Schema: namesSchema},
	{Name: "crashes", Doc: "how many more processes may crash", Schema: integer(0, maxProcesses)},
	{Name: "traitors", Doc: "how many processes may say anything", Schema: integer(0, maxProcesses)},
	{Name: "values", Doc: "what those traitors may say", Schema: oneOrMore(valueSchema)},
	{Name: "timing", Doc: "asynchronous lets a timer fire at any moment", Schema: enum(timings...)},
}

var (
	idOrders   = []string{"ascending", "descending", "shuffled"}
	setLayouts = []string{"grid", "projective"}
	timings    = []string{"synchronous", "asynchronous"}
)

var repeatKeys = yamldoc.Keys{
	{Name: "repeat", Doc: "steps that return to the same state, for ever", Required: true, Schema: oneOrMore(stepSchema(inSchedule))},
}

// A verb is one kind of step as it is written.
type verb struct {
	kind    process.Kind
	doc     string
	options yamldoc.Keys
	// scripted verbs are those that a problem's Verbs can list.
	scripted bool
}

var nthKey = yamldoc.Key{Name: "nth", Doc: "which message on the link, the oldest being 1", Schema: integer(1, maxNumber)}

var verbs = []verb{
	{process.Start, "who starts", nil, false},
	{process.Request, "who asks to enter the critical section", yamldoc.Keys{
		{Name: "hold", Doc: "the ticks that it stays inside", Schema: integer(1, maxNumber)}}, true},
	{process.Exit, "who leaves the critical section", nil, false},
	{process.Elect, "who begins an election", yamldoc.Keys{
		{Name: "suspects", Doc: "whom it takes to have crashed", Schema: namesSchema}}, true},
	{process.Send, "who sends an application message", yamldoc.Keys{
		{Name: "to", Doc: "who receives it", Required: true, Schema: namesSchema}}, true},
	{process.Multicast, "who multicasts", yamldoc.Keys{
		{Name: "value", Doc: "the message's label", Schema: valueSchema}}, true},
	{process.Deliver, "the link on which a message arrives, as p1 -> p2", yamldoc.Keys{nthKey}, false},
	{process.Lose, "the link on which a message is lost, as p1 -> p2", yamldoc.Keys{nthKey}, false},
	{process.Timeout, "whose timer fires", yamldoc.Keys{
		{Name: "name", Doc: "which timer", Schema: valueSchema}}, false},
	{process.Crash, "who crashes", nil, false},
	{process.Recover, "who starts afresh", nil, false},
}

// A section is where a step is written.
type section string

const (
	inScript   section = "script"
	inSchedule section = "schedule"
)

// keys lists what a step of this verb may have.
func (v verb) keys(in section) yamldoc.Keys {
	keys := append(yamldoc.Keys{{Name: v.kind.String(), Doc: v.doc, Required: true, Schema: namesSchema}}, v.options...)
	switch {
	case in == inScript:
		return append(keys, yamldoc.Key{Name: "at", Doc: "the tick", Schema: tickSchema})
	case v.kind == process.Crash || v.kind == process.Lose:
		return keys
	}
	return append(keys, reachesKey, yamldoc.Key{Name: "says", Doc: "a traitor's lies in this step", Schema: liesSchema})
}

// takenBy says whether an algorithm has steps of this verb.
func (v verb) takenBy(a *process.Algorithm) bool {
	switch {
	case v.scripted:
		return slices.Contains(a.Problem.Verbs(), v.kind)
	case v.kind == process.Exit:
		return slices.Contains(a.Problem.Verbs(), process.Request)
	case v.kind == process.Timeout:
		return a.Timers || a.Rounds
	}
	return true
}

// ownKeys lists the top-level keys that an algorithm adds.
func ownKeys(a *process.Algorithm) yamldoc.Keys {
	var keys yamldoc.Keys
	for _, key := range a.Keys {
		required := key.Default == nil && key.Shape != process.SetsKey
		keys = append(keys, yamldoc.Key{Name: key.Name, Doc: key.Doc, Required: required, Schema: shapeSchema(key)})
	}
	if a.Traitors {
		keys = append(keys, traitorsKey)
	}
	return keys
}
