//go:build !linux || !(amd64 || arm64)

package confine

import (
	"fmt"
	"runtime"
)

func newConfined([]string) (*Box, error) {
	return nil, fmt.Errorf("%w: that needs Linux on amd64 or arm64, and this is %s on %s", ErrUnavailable, runtime.GOOS, runtime.GOARCH)
}
