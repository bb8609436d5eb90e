package model

import (
	"bytes"
	"encoding/binary"
	"unicode/utf8"
)

// blockReader decodes the plain block YAML that API servers print, many times quicker than the library. It gives up on
// anything else: comments, flow collections of several lines, anchors, tags, tabs and mistakes.
type blockReader struct {
	*decoder
	rest    []byte // after the current line
	indent  int    // of the current line; -1 past the end
	content []byte
	failed  bool
	buffer  []byte // for one scalar at a time
	memo    *lineMemo
}

// block returns what the library would, or reports that it is needed.
func (d *decoder) block(text []byte) (any, bool) {
	if !isPlainText(text) {
		return nil, false
	}
	r := blockReader{decoder: d, rest: text, memo: lineMemos.Get().(*lineMemo)}
	defer lineMemos.Put(r.memo)
	if r.advance(); r.indent < 0 {
		return nil, false
	}
	value := r.collection(0)
	return value, !r.failed && r.indent < 0
}

// isPlainText is true for whole lines without any character that YAML forbids or treats apart.
func isPlainText(text []byte) bool {
	for at := 0; at < len(text); at++ {
		for len(text)-at > 8 && arePrintable(binary.LittleEndian.Uint64(text[at:])) {
			at += 8
		}
		if c := text[at]; c-' ' < 0x7f-' ' || c == '\n' {
			continue
		}
		r, size := utf8.DecodeRune(text[at:])
		if r < 0xa0 || r == '\u2028' || r == '\u2029' || r == '\ufeff' || utf8.RuneError <= r && r <= 0xffff {
			return false
		}
		at += size - 1
	}
	return bytes.HasSuffix(text, []byte("\n"))
}

// arePrintable reports whether eight bytes are all printable ASCII or line breaks.
func arePrintable(word uint64) bool {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	// In ASCII no sum carries into the next byte, so each high bit tells of its own.
	fromSpace, isDelete, notBreak := word+ones*(0x80-' '), word+ones, (word^ones*'\n')+ones*0x7f
	return (word|isDelete|notBreak&^fromSpace)&highs == 0
}

func (r *blockReader) fail() any {
	r.failed, r.rest, r.indent, r.content = true, nil, -1, nil
	return nil
}

// nextLine takes the next line, blank or not.
func (r *blockReader) nextLine() (indent int, content []byte) {
	end := bytes.IndexByte(r.rest, '\n')
	for indent < end && r.rest[indent] == ' ' {
		indent++
	}
	content, r.rest = r.rest[indent:end], r.rest[end+1:]
	return indent, content
}

// advance moves to the next line with text, and returns how many blank ones it passed.
func (r *blockReader) advance() (blanks int) {
	for ; len(r.rest) > 0; blanks++ {
		if r.indent, r.content = r.nextLine(); len(r.content) > 0 {
			if r.indent == 0 && isDocumentMark(r.content) {
				r.fail()
			}
			return blanks
		}
	}
	r.indent, r.content = -1, nil
	return blanks
}

func isDocumentMark(content []byte) bool {
	return bytes.HasPrefix(content, []byte("---")) || bytes.HasPrefix(content, []byte("..."))
}

func isItem(content []byte) bool { return len(content) > 1 && content[0] == '-' && content[1] == ' ' }

// collection reads the mapping or sequence that begins on the current line.
func (r *blockReader) collection(depth int) any {
	const deepest = 1000 // the library has a limit of its own
	switch {
	case depth >= min(r.limits.Nesting, deepest):
		return r.fail()
	case isItem(r.content):
		return r.sequence(depth)
	}
	return r.mapping(depth)
}

func (r *blockReader) sequence(depth int) any {
	var items []any
	indent := r.indent
	for r.indent == indent && isItem(r.content) {
		r.indent, r.content = indent+2, r.content[2:]
		if r.pair() != nil || isItem(r.content) {
			items = append(items, r.collection(depth+1))
		} else {
			items = append(items, r.value(r.content, indent, depth))
		}
	}
	if r.indent > indent {
		return r.fail()
	}
	return items
}

func (r *blockReader) mapping(depth int) any {
	mapping, indent := map[string]any{}, r.indent
	for r.indent == indent {
		pair := r.pair()
		if pair == nil {
			return r.fail()
		}
		key, value := pair.key, any(nil)
		if pair.valueAt < len(r.content) {
			value = r.valueOf(pair, depth)
		} else if r.advance(); r.indent > indent || r.indent == indent && isItem(r.content) {
			value = r.collection(depth + 1)
		}
		if value != nil {
			mapping[key] = value
		}
	}
	if r.indent > indent {
		return r.fail()
	}
	return mapping
}

// cutKey splits "key: value". A key may stand in double quotes, if it needs no escape.
func cutKey(content []byte) (key, value []byte, isPair bool) {
	const longestKey = 1000 // YAML allows 1024 characters
	end := colonIn(content)
	if end <= 0 || end > longestKey {
		return nil, nil, false
	}
	key, value = content[:end], bytes.TrimLeft(content[end+1:], " ")
	if len(key) > 1 && key[0] == '"' && key[end-1] == '"' {
		key = key[1 : end-1]
		return key, value, !bytes.ContainsAny(key, `"\`)
	}
	return key, value, startsPlain(key) && key[end-1] != ' ' && !hasComment(key)
}

// colonIn finds the first colon that ends a key, or returns -1.
func colonIn(text []byte) int {
	for at := 0; ; at++ {
		next := bytes.IndexByte(text[at:], ':')
		if next < 0 {
			return -1
		}
		if at += next; at+1 == len(text) || text[at+1] == ' ' {
			return at
		}
	}
}

func hasComment(text []byte) bool {
	return bytes.IndexByte(text, '#') >= 0 && bytes.Contains(text, []byte(" #"))
}

func startsPlain(text []byte) bool {
	switch text[0] {
	case '-':
		return len(text) > 1 && text[1] != ' '
	case ' ', '?', ':', ',', '[', ']', '{', '}', '#', '&', '*', '!', '|', '>', '\'', '"', '%', '@', '`':
		return false
	}
	return true
}
