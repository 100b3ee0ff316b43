package gradescope

import (
	"debug/buildinfo"
	"debug/elf"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// newestGlibc is the minor version of the C library in Ubuntu 22.04.
const newestGlibc = 35

// checkBinary makes sure that a file is coordlab, and would start in Gradescope.
func checkBinary(path string) error {
	const fix = "unpack coordlab from the release for Linux on amd64, and name it with --binary"
	info, err := buildinfo.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s does not exist\n    %s", path, fix)
	}
	if err != nil || strings.TrimSuffix(info.Path, ".test") != "coordlab/cmd/coordlab" {
		return fmt.Errorf("%s is not the coordlab program\n    %s", path, fix)
	}
	built := map[string]string{}
	for _, setting := range info.Settings {
		built[setting.Key] = setting.Value
	}
	if built["GOOS"] != "linux" || built["GOARCH"] != "amd64" {
		return fmt.Errorf("%s is for %s on %s, and Gradescope runs Linux on amd64\n    %s", path, built["GOOS"], built["GOARCH"], fix)
	}
	if !startsOnUbuntu(path) {
		return fmt.Errorf("%s needs a C library that Gradescope's Ubuntu does not have\n    build it with CGO_ENABLED=0, or %s", path, fix)
	}
	return nil
}

// startsOnUbuntu matters for "go install", which links this machine's C library.
func startsOnUbuntu(path string) bool {
	f, err := elf.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	if loader := f.Section(".interp"); loader != nil {
		if name, err := loader.Data(); err != nil || string(name) != "/lib64/ld-linux-x86-64.so.2\x00" {
			return false
		}
	}
	symbols, _ := f.ImportedSymbols() // a static binary has none
	for _, symbol := range symbols {
		var minor int
		if _, err := fmt.Sscanf(symbol.Version, "GLIBC_2.%d", &minor); err == nil && minor > newestGlibc {
			return false
		}
	}
	return true
}
