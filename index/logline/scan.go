package logline

import (
	"encoding/binary"
	"math/bits"
)

// The scanners take an offset and return one, and treat the end of the text as a zero byte.

// For working on eight bytes at once.
const (
	ones  = 0x0101010101010101
	highs = 0x8080808080808080
)

// nonDigits sets the high bit of the first byte that is not from 0 to 9, and perhaps of later ones.
func nonDigits(x uint64) uint64 { return (x + (0x80-10)*ones | x) & highs }

// pairs puts ten times each digit plus the next in its place.
func pairs(digits uint64) uint64 { return digits*10 + digits>>8 }

func byteAt(text []byte, at int) byte {
	if uint(at) < uint(len(text)) {
		return text[at]
	}
	return 0
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isUpper(c byte) bool  { return c-'A' < 26 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }
func isHex(c byte) bool    { return isDigit(c) || (c|0x20)-'a' < 6 }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' }

func hasAt(text []byte, at int, literal string) bool {
	return at+len(literal) <= len(text) && string(text[at:at+len(literal)]) == literal
}

func skipByte(text []byte, at int, c byte) int {
	if byteAt(text, at) == c {
		return at + 1
	}
	return at
}

func skipBlanks(text []byte, at int) int {
	for at < len(text) && isBlank(text[at]) {
		at++
	}
	return at
}

func skipDigits(text []byte, at int) int {
	for at < len(text) && isDigit(text[at]) {
		at++
	}
	return at
}

func skipLetters(text []byte, at int) int {
	for at < len(text) && isLetter(text[at]) {
		at++
	}
	return at
}

func skipHex(text []byte, at int) int {
	for at < len(text) && isHex(text[at]) {
		at++
	}
	return at
}

// skipField skips to the next blank.
func skipField(text []byte, at int) int {
	for ; at+8 <= len(text); at += 8 {
		x := binary.LittleEndian.Uint64(text[at : at+8])
		if blanks := (x - (' '+1)*ones) &^ x & highs; blanks != 0 {
			return at + bits.TrailingZeros64(blanks)/8
		}
	}
	for at < len(text) && text[at] > ' ' {
		at++
	}
	return at
}

// twoDigits returns a value above 99 unless both bytes are digits.
func twoDigits(tens, ones byte) int {
	if tens -= '0'; tens < 10 && isDigit(ones) {
		return int(tens*10 + ones - '0')
	}
	return 10000
}

func twoDigitsAt(text []byte, at int) int { return twoDigits(byteAt(text, at), byteAt(text, at+1)) }
