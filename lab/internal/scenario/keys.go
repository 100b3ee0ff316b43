package scenario

import (
	"slices"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/yamldoc"
)

// The tables of this file are the format: the reader and the JSON Schema both work from them.
// Schema fills in the parts that depend on the catalogue.

var scenarioKeys = yamldoc.Keys{
	{Name: "version", Doc: "the version of the format", Schema: yamldoc.Schema{"const": formatVersion}},
	{Name: "title", Doc: "one line that names the scenario", Schema: valueSchema,
		Guesses: []string{"name"}},
	{Name: "about", Doc: "what to watch for, printed above the trace", Schema: valueSchema,
		Guesses: []string{"description", "comment", "note"}},
	{Name: "algorithm", Doc: "the algorithm to run", Required: true,
		Guesses: []string{"protocol"}},
	{Name: "problem", Doc: "in place of algorithm: the problem that your own program solves"},
	{Name: "mistake", Doc: "a named mistake that the processes make; coordlab explain lists them", Schema: nameSchema},
	{Name: "processes", Doc: "how many there are, or a list of their names", Required: true,
		Guesses: []string{"n", "node", "size", "peer", "participant", "server", "replica", "acceptor", "member", "general", "client", "thread"},
		Schema:  anyOf(integer(1, maxProcesses), namesSchema)},
	{Name: "ids", Doc: "each process's id: a list, a map by name, ascending, descending or shuffled",
		Guesses: []string{"identifier", "uid", "priority", "rank"},
		Schema:  anyOf(enum(idOrders...), perProcess(integer(0, maxNumber)))},
	{Name: "seed", Doc: "fixes every random draw", Schema: yamldoc.Schema{"type": "integer", "minimum": 0}},
	{Name: "network", Doc: "how messages travel", Schema: networkKeys.Schema()},
	{Name: "script", Doc: "what processes are asked to do, and when",
		Guesses: []string{"event", "action", "workload", "step"}},
	{Name: "crashes", Doc: "who crashes, and when", Schema: oneOrMore(crashKeys.Schema()),
		Guesses: []string{"faulty", "failure", "fail", "failed", "crashed", "dead", "down", "kill"}},
	{Name: "schedule", Doc: "steps that happen first, in this order, whatever the delays"},
	{Name: "until", Doc: "the last tick that runs", Schema: tickSchema,
		Guesses: []string{"duration", "tick", "time", "end", "stop", "max_time", "max_tick"}},
	{Name: "expect", Doc: "facts that the run must end with", Schema: yamldoc.Schema{"type": "object"},
		Guesses: []string{"assert", "result", "outcome"}},
	{Name: "explore", Doc: "widens the search of coordlab explore"},
}

var traitorsKey = yamldoc.Key{Name: "traitors", Doc: "who lies, and what each says to whom", Schema: mapOf(liesSchema),
	Guesses: []string{"faulty", "byzantine", "liar", "lie", "malicious", "corrupt", "disloyal", "treacherous"}}

var networkKeys = yamldoc.Keys{
	{Name: "delay", Doc: "the ticks that a message takes, or a range to draw them from", Schema: delaySchema,
		Guesses: []string{"latency", "lag"}},
	{Name: "fifo", Doc: "whether each link keeps its messages in order", Schema: flagSchema,
		Guesses: []string{"ordered", "reorder"}},
	{Name: "links", Doc: "other delays, or loss, for some messages", Schema: oneOrMore(linkKeys.Schema()),
		Guesses: []string{"channel", "loss", "lose", "drop"}},
	{Name: "partitions", Doc: "groups that cannot reach each other", Schema: oneOrMore(partitionKeys.Schema()),
		Guesses: []string{"split"}},
}

var delayKeys = yamldoc.Keys{
	{Name: "min", Doc: "the shortest delay", Required: true, Schema: integer(1, maxNumber)},
	{Name: "max", Doc: "the longest delay", Required: true, Schema: integer(1, maxNumber)},
}

var duringKey = yamldoc.Key{Name: "during", Doc: "the first and last tick of sending", Schema: oneOrMore(tickSchema)}

var linkKeys = yamldoc.Keys{
	{Name: "from", Doc: "the senders", Schema: namesSchema,
		Guesses: []string{"sender", "source", "src"}},
	{Name: "to", Doc: "the receivers", Schema: namesSchema,
		Guesses: []string{"receiver", "destination", "dst", "target"}},
	{Name: "type", Doc: "the types of message", Schema: namesSchema,
		Guesses: []string{"message", "kind"}},
	duringKey,
	{Name: "delay", Doc: "the ticks that these messages take", Schema: delaySchema,
		Guesses: []string{"latency", "lag"}},
	{Name: "lose", Doc: "whether these messages are lost", Schema: flagSchema,
		Guesses: []string{"drop", "loss", "lost"}},
	{Name: "duplicate", Doc: "whether these messages arrive twice", Schema: flagSchema},
}

var partitionKeys = yamldoc.Keys{
	{Name: "groups", Doc: "lists of processes; those in none form one more group", Required: true, Schema: oneOrMore(namesSchema)},
	duringKey,
}

var reachesKey = yamldoc.Key{Name: "reaches", Doc: "it crashes in mid-step, having sent only to these", Schema: namesSchema}

var crashKeys = yamldoc.Keys{
	{Name: "process", Doc: "who crashes", Required: true, Schema: namesSchema,
		Guesses: []string{"node", "who", "name"}},
	{Name: "at", Doc: "the tick of the crash", Schema: tickSchema,
		Guesses: []string{"time", "tick", "when"}},
	{Name: "round", Doc: "the round at whose start it crashes", Schema: integer(1, maxNumber)},
	reachesKey,
	{Name: "recover_at", Doc: "the tick at which it starts afresh", Schema: tickSchema,
		Guesses: []string{"restart", "until"}},
}

var exploreKeys = yamldoc.Keys{
	{Name: "check", Doc: "the properties to check", Schema: namesSchema,
		Guesses: []string{"property", "properties", "invariant"}},
	{Name: "crashes", Doc: "how many more processes may crash", Schema: integer(0, maxProcesses),
		Guesses: []string{"faulty", "fault", "failure"}},
	{Name: "recoveries", Doc: "how many times a process may crash and later recover", Schema: integer(0, maxProcesses)},
	{Name: "duplicates", Doc: "how many messages the network may copy", Schema: integer(0, maxProcesses)},
	{Name: "losses", Doc: "how many messages the network may lose", Schema: integer(0, maxProcesses)},
	{Name: "traitors", Doc: "how many processes may say anything", Schema: integer(0, maxProcesses),
		Guesses: []string{"byzantine", "liar"}},
	{Name: "values", Doc: "what those traitors may say", Schema: oneOrMore(valueSchema)},
	{Name: "timing", Doc: "asynchronous lets a timer fire at any moment", Schema: enum(timings...)},
}

var (
	idOrders = []string{"ascending", "descending", "shuffled"}
	timings  = []string{"synchronous", "asynchronous"}
)

var repeatKeys = yamldoc.Keys{{Name: "repeat", Doc: "steps that return to the same state, for ever", Required: true}}

// OwnKeys lists the top-level keys that an algorithm adds.
func OwnKeys(a *spec.Algorithm) yamldoc.Keys {
	keys := documentKeys(a.Keys)
	if a.Traitors {
		keys = append(keys, traitorsKey)
	}
	return keys
}

func documentKeys(declared []process.Key) (keys yamldoc.Keys) {
	for _, key := range declared {
		keys = append(keys, yamldoc.Key{Name: key.Name, Doc: key.Doc, Required: key.Required(), Schema: shapeSchema(key), Guesses: key.Guesses})
	}
	return keys
}

// exploreKeysOf adds the bounds of some algorithms to the keys under "explore".
func exploreKeysOf(algorithms ...*spec.Algorithm) yamldoc.Keys {
	keys := slices.Clone(exploreKeys)
	for _, a := range algorithms {
		for _, b := range a.Bounds {
			keys = append(keys, yamldoc.Key{Name: b.Name, Doc: b.Doc, Schema: integer(0, maxNumber)})
		}
	}
	return keys
}
