package explore

import "runtime"

// A search may take baseMemory, and memoryPerState for each state that it is allowed.
const (
	baseMemory     = 128 << 20
	memoryPerState = 50
)

// What each part of a model keeps in use, in bytes, beyond its key and its lists. Limits count these
// and not the heap, so that a search stops at the same state on every machine.
const (
	nodeBytes       = 300
	outcomeBytes    = 100
	entryBytes      = 40 // in a map
	localBytes      = 480
	effectBytes     = 240
	actionBytes     = 80
	actorBytes      = 220
	dependencyBytes = 100
	successorBytes  = 12
	moveBytes       = 18
)

// room is how much of its memory a search may keep in use. The rest is for garbage.
func (x *search) room() int { return x.memory / 3 * 2 }

// check names the limit that stops a search with so many states, in a visited set of so many bytes.
func (x *search) check(states, bytes int) Limit {
	if bytes += x.model.bytes; bytes > x.room() {
		return MemoryLimit
	}
	if x.askedEnough() {
		return StateLimit
	}
	return x.poll(states, bytes)
}

// collect keeps garbage within the search's memory. Left alone, Go lets it grow as large as all that
// is in use.
func (x *search) collect(inUse int) {
	if inUse < x.memory/3 {
		return
	}
	var heap runtime.MemStats
	if runtime.ReadMemStats(&heap); heap.TotalAlloc > x.collectAt {
		runtime.GC()
		x.collectAt = heap.TotalAlloc + uint64(max(x.memory-inUse, x.memory/4)/2)
	}
}
