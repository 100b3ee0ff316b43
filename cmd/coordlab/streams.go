package main

import (
	"cmp"
	"io"
	"os"

	"github.com/fatih/color"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"coordlab/internal/lazy"
	"coordlab/lab"
)

// streams is where commands read and write. Results go to out; errors and progress go to errOut.
type streams struct {
	in          io.Reader
	out, errOut io.Writer
	style       lab.Style // of out
	errWidth    int
}

func standardStreams() *streams {
	return &streams{in: os.Stdin, out: color.Output, errOut: color.Error,
		style: lab.Style{Width: widthOf(os.Stdout)}, errWidth: widthOf(os.Stderr)}
}

// widthOf gives 0 for what is no terminal.
func widthOf(file *os.File) int {
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil {
		return 0
	}
	return width
}

func (s *streams) errStyle() lab.Style { return lab.Style{ASCII: s.style.ASCII, Width: s.errWidth} }

// text is out for whole lines that a person reads, which it fits to the terminal. Data, and text
// that the lab has laid out, go to out itself.
func (s *streams) text() io.Writer { return fitter{s.out, func() lab.Style { return s.style }} }

// A fitter asks for its style at each write, since the flags are read after it is made.
type fitter struct {
	io.Writer
	style func() lab.Style
}

func (f fitter) Write(p []byte) (int, error) {
	_, err := io.WriteString(f.Writer, f.style().Fit(string(p)))
	return len(p), err
}

// softBreak is a line break inside a paragraph of help.
var softBreak = lazy.Regexp(`(\S)\n(\S)`)

// fitHelp has the paragraphs of every command's help wrapped afresh on a terminal.
func (s *streams) fitHelp(root *cobra.Command) {
	help := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		style := s.style
		if style.Width == 0 {
			help(cmd, args)
			return
		}
		style.Width = min(style.Width, widestHelp)
		text := softBreak().ReplaceAllString(cmp.Or(cmd.Long, cmd.Short), "$1 $2") + "\n\n"
		_, _ = io.WriteString(s.out, style.Fit(text)+s.style.Fit(cmd.UsageString())) // help has nobody to tell
	})
}

const widestHelp = 100
