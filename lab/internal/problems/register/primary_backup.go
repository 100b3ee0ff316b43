package register

import (
	"slices"

	. "coordlab/lab/internal/problems/textbook"
)

// Passive replication: one process carries out every request, and answers once its backups have the result.
type manager struct {
	Passive
	Value   Value `var:"value" doc:"its copy of the register; none once it has recovered from a crash"`
	Version int   `var:"version" doc:"how many writes that copy has had"`
	Done    []int // by Ref: the op of its latest write in this copy
	Primary Ref   `var:"primary" doc:"whom it takes to be the primary"`

	Op      int   `var:"op" state:"stable" doc:"how many operations it has called"`
	Asking  bool  // the latest is still open
	Writing Value `var:"writing" doc:"the value that it writes; none in a read"`

	Backups  Set      `var:"backups" doc:"the processes that a primary keeps up to date"`
	Awaiting Set      `var:"awaiting" doc:"those whose ack it still needs"`
	Queue    []queued `var:"queue" doc:"whose requests a primary has yet to answer, oldest first"`
}

type queued struct {
	From    Ref `var:"from" fact:"alone"`
	Request request
}

type (
	request struct {
		Op    int   `var:"op"`
		Value Value `var:"value"` // none in a read
	}
	update struct {
		Version int   `var:"version"`
		Value   Value `var:"value"`
		Done    []int
	}
	updated struct {
		Version int `var:"version"`
	}
	response struct {
		Op    int   `var:"op"`
		Value Value `var:"value"`
	}
)

func (request) Type() string  { return "request" }
func (update) Type() string   { return "update" }
func (updated) Type() string  { return "ack" }
func (response) Type() string { return "response" }

const responseTimer, ackTimer = "response", "ack"

// PB1: a client sends each operation to the primary. With reads_from: any, it reads its own copy.
func (p *manager) OnRead(env *Env) {
	if env.Word(readsFromKey) == "primary" || !p.hasCopy() {
		p.OnWrite(env, "")
		return
	}
	env.Because("PB1", "any copy will do, so it reads its own")
	respond(env, "", p.Value)
}

func (p *manager) OnWrite(env *Env, value Value) {
	p.Op, p.Asking, p.Writing = p.Op+1, true, value
	env.Because("PB1", "it takes %v to be the primary", Whom(env, p.Primary))
	p.ask(env)
}

func (p *manager) ask(env *Env) {
	env.Send(p.Primary, request{p.Op, p.Writing})
	if p.Primary == env.Self && p.hasCopy() {
		env.CancelTimer(responseTimer)
	} else {
		env.SetTimer(responseTimer, patience(env.Config))
	}
}

// PB2: the primary takes requests one at a time, in the order in which they came.
func (p *manager) onRequest(env *Env, from Ref, m request) {
	if p.Primary != env.Self {
		env.Because("PB7", "%v has given up on the processes before this one", from)
		p.follow(env, env.Self)
	}
	p.Queue = append(p.Queue, queued{from, m})
	if !p.Awaiting.Empty() {
		env.Because("PB2", "the request must wait, since an update is still on its way to the backups")
	}
}

// PB3: it carries out a write once, and sends the result to its backups. PB5: it answers when all have it.
func (p *manager) serve(env *Env) {
	for len(p.Queue) > 0 && p.Awaiting.Empty() {
		if from, m := p.Queue[0].From, p.Queue[0].Request; p.isNew(from, m) {
			env.Because("PB3", "it writes %v for %v, and will answer once every backup has that", m.Value, Whom(env, from))
			p.execute(env, from, m)
		} else {
			env.Because("PB5", "no backup lacks version %v, so it answers %v", p.Version, Whom(env, from))
			env.Send(from, response{m.Op, p.Value})
			p.Queue = p.Queue[1:]
		}
	}
}

func (p *manager) isNew(from Ref, m request) bool { return m.Value != "" && m.Op > p.Done[from] }

func (p *manager) execute(env *Env, from Ref, m request) {
	p.Value, p.Version, p.Done[from] = m.Value, p.Version+1, m.Op
	p.replicate(env)
}

func (p *manager) replicate(env *Env) {
	if p.Awaiting = p.Backups.Clone(); !p.Awaiting.Empty() {
		env.Multicast(p.Backups, update{p.Version, p.Value, slices.Clone(p.Done)})
		env.SetTimer(ackTimer, env.Int(timeoutKey))
	}
}

// PB4: a backup takes an update, unless it has given up on the sender.
func (p *manager) onUpdate(env *Env, from Ref, m update) {
	if from < p.Primary {
		env.Because("PB4", "it has given up on %v, so it ignores this", from)
		return
	}
	p.Value, p.Version, p.Done = m.Value, m.Version, slices.Clone(m.Done)
	env.Send(from, updated{m.Version})
	if from == p.Primary {
		env.Because("PB4", "it takes its primary's copy")
		return
	}
	env.Because("PB4", "%v has taken over from %v, so it takes that copy", from, p.Primary)
	p.follow(env, from)
}

// PB5: the primary waits for every backup's ack, and drops those that stay silent.
func (p *manager) onAck(env *Env, from Ref, m updated) {
	if m.Version != p.Version || !p.Awaiting.Has(from) {
		env.Because("PB5", "it no longer waits for this ack")
	} else if p.Awaiting.Remove(from); p.Awaiting.Empty() {
		env.CancelTimer(ackTimer)
	} else {
		env.Because("PB5", "it still needs an ack from %v", Listed(env, p.Awaiting))
	}
}

func (p *manager) onAckTimeout(env *Env) {
	env.Because("PB5", "no ack came from %v, which it takes to have crashed", Listed(env, p.Awaiting))
	p.Backups, p.Awaiting = p.Backups.Minus(p.Awaiting), nil
}

// PB6: a client returns on the response. Without one, it gives up on the primary and tries the next process.
func (p *manager) onResponse(env *Env, m response) {
	if !p.Asking || m.Op != p.Op {
		env.Because("PB6", "it no longer waits for this response")
		return
	}
	env.Because("PB6", "this answers its request")
	respond(env, p.Writing, m.Value)
	env.CancelTimer(responseTimer)
	p.Asking, p.Writing = false, ""
}

func (p *manager) onResponseTimeout(env *Env) {
	if int(p.Primary) == env.N-1 {
		env.Because("PB6", "no response came, and no process is left to try")
		return
	}
	env.Because("PB6", "no response came from %v, so it turns to the next, %v", Whom(env, p.Primary), Whom(env, p.Primary+1))
	p.follow(env, p.Primary+1)
}

// PB7: a new primary first gives its copy to all the processes after it. An open request is sent again.
func (p *manager) follow(env *Env, primary Ref) {
	if p.Primary = primary; primary == env.Self && p.hasCopy() {
		env.Because("PB7", "it takes over as the primary")
		p.Backups = after(env.Config, primary)
		p.replicate(env)
	}
	if p.Asking {
		p.ask(env)
	}
}

// PB8: a process that recovers has missed updates, so from then on it is only a client.
func (p *manager) OnStart(env *Env, recovered bool) {
	if recovered {
		p.Value, p.Backups = "", nil
		env.Because("PB8", "its copy is gone, so it will only be a client")
	}
}

func (p *manager) hasCopy() bool { return p.Value != "" }

func (p *manager) OnMessage(env *Env, from Ref, m Message) {
	p.receive(env, from, m)
	p.serve(env)
}

func (p *manager) receive(env *Env, from Ref, m Message) {
	if m, is := m.(response); is {
		p.onResponse(env, m)
		return
	}
	if !p.hasCopy() {
		env.Because("PB8", "it has no copy, so it ignores this")
		return
	}
	switch m := m.(type) {
	case request:
		p.onRequest(env, from, m)
	case update:
		p.onUpdate(env, from, m)
	case updated:
		p.onAck(env, from, m)
	}
}

func (p *manager) OnTimer(env *Env, name string) {
	p.expire(env, name)
	p.serve(env)
}

func (p *manager) expire(env *Env, name string) {
	if name == ackTimer {
		p.onAckTimeout(env)
	} else {
		p.onResponseTimeout(env)
	}
}
