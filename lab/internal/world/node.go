package world

import (
	"coordlab/lab/internal/inspect"
	"coordlab/lab/internal/process"
)

// A Node is one process, with the record of what it has been seen to do.
type Node struct {
	Process process.Process // nil while it is down
	Record  Record
}

// Status says whether a process is running.
type Status uint8

const (
	Unstarted Status = iota
	Up
	Down
)

// Phase says where a process stands towards the critical section.
type Phase uint8

const (
	Idle Phase = iota
	Waiting
	Inside
)

// A Record follows from a process's events and actions alone. Checkers read it, and never ask the
// algorithm. A crash clears all of it but Crashed and the multicasts.
type Record struct {
	Status  Status
	Crashed bool // at any time so far

	Phase  Phase
	Queued int // requests that wait for the present one to end

	Elected  process.Ref   // Nobody stands for ⊥
	Decided  process.Value // empty until it decides
	Suspects process.Set

	Multicasts []Multicast
	Delivered  []process.Value
}

// A Multicast is a message that a process gave to the group.
type Multicast struct {
	Label process.Value
	After int // how many it had delivered by then
}

// Live says whether the process is not down.
func (r *Record) Live() bool { return r.Status != Down }

// Clone returns a node that shares nothing with n.
func (n *Node) Clone() *Node {
	twin := &Node{Record: *inspect.Clone(&n.Record)}
	if n.Process != nil {
		twin.Process = inspect.Clone(n.Process)
	}
	return twin
}

// AppendKey appends bytes that are equal for two nodes exactly when their states are.
func (n *Node) AppendKey(b []byte) []byte {
	return inspect.AppendKey(inspect.AppendKey(b, &n.Record), n.Process)
}
