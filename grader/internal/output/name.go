package output

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"coordlab/internal/lazy"
)

const maxNameLength = 100 // bytes; leaves room for an extension

var (
	awkward       = lazy.Regexp(`[^\pL\pM\pN _.,'@+()-]+|^[ .-]+|[ .]+$`)
	windowsDevice = lazy.Regexp(`(?i)^(con|prn|aux|nul|com\pN|lpt\pN) *(\.|$)`)
)

// Name turns a student's id into the name of one file or folder that is safe
// on every system. Ordinary ids, names and addresses stay as they are. Others
// lose their awkward characters and gain a hash, so that they stay distinct.
func Name(id string) string {
	name := awkward().ReplaceAllString(id, "_")
	if windowsDevice().MatchString(name) {
		name = "_" + name
	}
	name = strings.ToValidUTF8(name[:min(len(name), maxNameLength)], "")
	if name == id && name != "" {
		return name
	}
	sum := sha256.Sum256([]byte(id))
	return fmt.Sprintf("%s~%x", name, sum[:6])
}
