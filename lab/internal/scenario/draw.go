package scenario

// What a draw is for. The numbers are part of the file format.
const (
	ForDelay   = 1 // then the sender, the receiver and the message's number on that link, all from 0
	ForLie     = 2 // then the receiver and each process on the path
	ForShuffle = 3 // then the position, in a Fisher–Yates shuffle from the last position down
)

// Draw returns a number from 0 to n−1 that depends only on the seed and the words. It must never
// change: a stored scenario has to give the same facts in every release.
func Draw(n int, seed uint64, words ...int) int {
	h := mix(seed)
	for _, word := range words {
		h = mix(h ^ uint64(word))
	}
	return int(h % uint64(n))
}

// mix is one round of SplitMix64.
func mix(z uint64) uint64 {
	z += 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
