package render

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// asciiPrefix counts the bytes before the first that is not ASCII, eight at a time.
func asciiPrefix(text string) int {
	rest := text
	for len(rest) >= 8 && rest[0]|rest[1]|rest[2]|rest[3]|rest[4]|rest[5]|rest[6]|rest[7] < utf8.RuneSelf {
		rest = rest[8:]
	}
	for len(rest) > 0 && rest[0] < utf8.RuneSelf {
		rest = rest[1:]
	}
	return len(text) - len(rest)
}

// Width is how many columns of a terminal the text takes. Measuring is slow, and most lines of a
// trace hold only ASCII and arrows, so those are just counted.
func Width(text string) int {
	const arrow = "→"
	width := len(text)
	for rest := text[asciiPrefix(text):]; rest != ""; rest = rest[asciiPrefix(rest):] {
		if !strings.HasPrefix(rest, arrow) {
			return uniseg.StringWidth(text)
		}
		rest, width = rest[len(arrow):], width-len(arrow)+1
	}
	return width
}

// longestGroup is the most of a bracketed group that is carried to the next line to keep it whole.
const longestGroup = 14

// cut splits off as many words as fit in a width, and at least one. It tries not to split a stamp
// or a small set, such as "(2, 1)".
func cut(text string, width int) (head, rest string) {
	if len(text) <= width || len(text) <= 4*width && Width(text) <= width {
		return text, ""
	}
	end, used := 0, -1
	if ascii := asciiPrefix(text[:width+1]); ascii > 0 {
		end = strings.LastIndexByte(text[:ascii], ' ') + 1
		used = end - 1
	}
	for word := range strings.SplitSeq(text[end:], " ") {
		if used += 1 + Width(word); used > width && end > 0 {
			break
		}
		end += len(word) + 1
	}
	if open := strings.LastIndexAny(text[:end-1], "([{)]}"); open >= 0 && end-open <= longestGroup &&
		end < len(text) && strings.IndexByte("([{", text[open]) >= 0 {
		if space := strings.LastIndexByte(text[:open], ' '); space > 0 {
			end = space + 1
		}
	}
	return strings.TrimRight(text[:end-1], " "), strings.TrimLeft(text[end-1:], " ")
}
