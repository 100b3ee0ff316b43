package process

// A Spender is a process that knows when a kind of scripted step can no longer do anything. The
// explorer then tries that step at one moment instead of all, which makes searches much smaller.
type Spender interface {
	// Spent promises that the step would change, send and do nothing, now and after any other
	// steps but a crash.
	Spent(kind Kind) bool
}
