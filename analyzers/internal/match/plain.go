package match

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"
	"unicode/utf8"
)

// For work on the eight bytes of a word at once.
const ones, highs = 0x0101010101010101, 0x8080808080808080

var typeset = map[rune]byte{'“': '"', '”': '"', '„': '"', '‘': '\'', '’': '\'', '\u00a0': ' '}

// unescape reads the escape at the start of text, however many backslashes deep. It never gives a letter,
// so that the skeleton need only skip it.
func unescape(text []byte) (meaning byte, size int) {
	for size < len(text) && text[size] == '\\' {
		size++
	}
	if size == len(text) {
		return '\\', size
	}
	switch next := text[size]; next {
	case '"', '\'', '/':
		return next, size + 1
	case 'n', 'r', 't':
		return ' ', size + 1
	case 'u':
		if code, err := strconv.ParseUint(string(text[size+1:min(size+5, len(text))]), 16, 16); err == nil && size+5 <= len(text) {
			if code >= utf8.RuneSelf || skeletonRune(rune(code)) >= 0 {
				code = '?'
			}
			return max(byte(code), ' '), size + 5
		}
	}
	return '\\', size
}

// appendPlain appends a line as patterns see it: unescaped, with straight quotes and single spaces.
func appendPlain(out, line []byte) []byte {
	out = slices.Grow(out, len(line))
	room := out[len(out):][:len(line)]
	written, before := 0, byte(' ')
	for i := 0; i < len(line); {
		if i+8 <= len(line) {
			word := binary.LittleEndian.Uint64(line[i:])
			binary.LittleEndian.PutUint64(room[written:], word)
			kept := keptBytes(word, before)
			if i, written = i+kept, written+kept; kept > 0 {
				before = line[i-1]
			}
			if kept == 8 {
				continue
			}
		}
		c, size := line[i], 1
		switch {
		case c == '\\':
			c, size = unescape(line[i:])
		case c >= utf8.RuneSelf:
			c, size = straighten(line[i:])
		}
		i, c = i+size, max(c, ' ')
		room[written] = c
		written += int(min((c^' ')|(before^' '), 1)) // without a branch, which spaces would make unpredictable
		before = c
	}
	return out[:len(out)+len(bytes.TrimSuffix(room[:written], []byte{' '}))]
}

// keptBytes counts the bytes of a word up to the first backslash, control character, second space or byte beyond ASCII.
func keptBytes(word uint64, before byte) int {
	below := func(x, limit uint64) uint64 { return (x - limit*ones) &^ x } // exact up to the first such byte
	spaces := (word ^ ' '*ones) | ((word<<8 | uint64(before)) ^ ' '*ones)
	return bits.TrailingZeros64((word|below(word, ' ')|below(word^'\\'*ones, 1)|below(spaces, 1))&highs) / 8
}

// straighten reads a typeset mark at the start of text, or else one byte.
func straighten(text []byte) (c byte, size int) {
	r, size := utf8.DecodeRune(text)
	if straight, isTypeset := typeset[r]; isTypeset {
		return straight, size
	}
	return text[0], 1
}

var lowerCase, isLetter = func() (lower, letter [256]byte) {
	for c := range lower {
		if lower[c] = byte(c); skeletonRune(rune(c)) >= 0 {
			lower[c], letter[c] = byte(c)|0x20, 1
		}
	}
	return lower, letter
}()

func appendFolded(out, text []byte) []byte {
	out = append(out, text...)
	folded := out[len(out)-len(text):]
	for i, c := range folded {
		folded[i] = lowerCase[c]
	}
	return out
}

// writeSkeleton writes the letters of a line into out from an offset, and returns the new offset.
// out must have room for the whole line.
func writeSkeleton(out []byte, at int, line []byte) int {
	for {
		plain := bytes.IndexByte(line, '\\')
		if plain < 0 {
			return writeLetters(out, at, line)
		}
		at = writeLetters(out, at, line[:plain])
		_, size := unescape(line[plain:])
		line = line[plain+size:]
	}
}

// skeletonIn returns the skeleton of some text in a buffer that grams can be loaded from.
func skeletonIn(buffer, text []byte) []byte {
	buffer = slices.Grow(buffer[:0], len(text)+loadBytes)[:len(text)+1]
	return buffer[:writeSkeleton(buffer, 0, text)]
}

// Plain returns a line as patterns see it.
func Plain(line string) string { return string(appendPlain(nil, []byte(line))) }
