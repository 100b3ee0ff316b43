//go:build !full

package suite

// Full says that the slow tests run too, and those in browsers.
const Full = false
