package rule

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"
	"sync"
)

// decodeQuickly reads a vetted file straight into the rule, some twenty times quicker than the YAML library. It knows only
// the style of the built-in rules, and reports false for any other. A test compares the two on each of those rules.
func (r *Rule) decodeQuickly(text string) bool {
	q := quickReader{rest: text}
	q.advance()
	return q.block(reflect.ValueOf(r).Elem()) && q.indent < 0
}

type quickReader struct {
	line   string // without its indentation
	indent int    // -1 at the end
	rest   string
}

// advance moves to the next line with content.
func (q *quickReader) advance() {
	for q.rest != "" {
		if q.nextLine(); q.line != "" && q.line[0] != '#' {
			return
		}
	}
	q.line, q.indent = "", -1
}

func (q *quickReader) nextLine() {
	var whole string
	whole, q.rest, _ = strings.Cut(q.rest, "\n")
	q.line = strings.TrimLeft(whole, " ")
	q.indent = len(whole) - len(q.line)
}

// block reads the list or mapping that starts on this line.
func (q *quickReader) block(to reflect.Value) bool {
	for indent := q.indent; q.indent == indent; {
		if item, isItem := strings.CutPrefix(q.line, "- "); isItem {
			if !addItem(to, func(to reflect.Value) bool { return q.item(to, item) }) {
				return false
			}
		} else if key, text, isPair := cutPair(q.line); !isPair || !setMember(to, key, func(to reflect.Value) bool { return q.value(to, text) }) {
			return false
		}
	}
	return true
}

func (q *quickReader) item(to reflect.Value, text string) bool {
	if _, _, isPair := cutPair(text); !isPair {
		return q.value(to, text)
	}
	q.line, q.indent = text, q.indent+len("- ")
	return q.block(to)
}

func cutPair(line string) (key, value string, isPair bool) {
	end := 0
	for end < len(line) && line[end] != ':' && line[end] != ' ' {
		end++
	}
	key, value = line[:end], line[end:]
	if value != ":" && !strings.HasPrefix(value, ": ") || !isPlain(key) {
		return "", "", false
	}
	return key, strings.TrimLeft(value[1:], " "), true
}

// value reads what follows a key or a dash, from the rest of its line on.
func (q *quickReader) value(to reflect.Value, text string) bool {
	indent := q.indent
	if text == ">-" {
		return q.folded(to)
	}
	if q.advance(); text == "" {
		return q.indent > indent && q.block(to)
	}
	rest, ok := inline(to, text, "")
	return ok && rest == "" && q.indent <= indent
}

// folded reads one paragraph.
func (q *quickReader) folded(to reflect.Value) bool {
	outer, lines := q.indent, make([]string, 0, 8)
	q.nextLine()
	for inner := q.indent; q.indent == inner && inner > outer && q.line != ""; q.nextLine() {
		lines = append(lines, q.line)
	}
	if q.line == "" || q.line[0] == '#' && q.indent <= outer {
		q.advance()
	}
	return q.indent <= outer && setScalar(to, strings.Join(lines, " "))
}

// inline reads a value at the start of text. A plain one ends at any of some characters.
func inline(to reflect.Value, text, ends string) (rest string, ok bool) {
	switch {
	case strings.HasPrefix(text, "["):
		return flow(text[1:], "]", func(text string) (rest string, ok bool) {
			ok = addItem(to, func(to reflect.Value) bool { rest, ok = inline(to, text, ",]"); return ok })
			return rest, ok
		})
	case strings.HasPrefix(text, "{"):
		return flow(text[1:], "}", func(text string) (rest string, ok bool) {
			key, text, ok := cutPair(text)
			ok = ok && setMember(to, key, func(to reflect.Value) bool { rest, ok = inline(to, text, ",}"); return ok })
			return rest, ok
		})
	case strings.HasPrefix(text, "'"):
		return quoted(to, text)
	}
	if end := strings.IndexAny(text, ends); end >= 0 {
		text, rest = text[:end], text[end:]
	}
	return rest, isPlain(text) && !strings.Contains(text, " #") && setScalar(to, text)
}

func isPlain(text string) bool { return text != "" && strings.IndexByte("'\"[{&*!|>#", text[0]) < 0 }

// flow reads entries between commas, up to a closing bracket.
func flow(text, closing string, entry func(text string) (string, bool)) (rest string, ok bool) {
	for more := true; more; text, more = strings.CutPrefix(text, ", ") {
		if text, ok = entry(text); !ok {
			return "", false
		}
	}
	return strings.CutPrefix(text, closing)
}

func quoted(to reflect.Value, text string) (rest string, ok bool) {
	for rest = text; strings.HasPrefix(rest, "'"); { // a doubled quote reads as one text that ends and one that starts
		if _, rest, ok = strings.Cut(rest[1:], "'"); !ok {
			return "", false
		}
	}
	return rest, setScalar(to, strings.ReplaceAll(text[1:len(text)-len(rest)-1], "''", "'"))
}

func setScalar(to reflect.Value, text string) bool {
	switch target := to.Addr().Interface().(type) {
	case *Step:
		target.Do = text
	case *Names:
		*target = Names{text}
	case *bool:
		*target = text == "true"
		return *target || text == "false"
	case *int:
		number, err := strconv.Atoi(text)
		*target = number
		return err == nil
	default:
		if to.Kind() != reflect.String {
			return false
		}
		to.SetString(text)
	}
	return true
}

func addItem(to reflect.Value, read func(item reflect.Value) bool) bool {
	if to.Kind() != reflect.Slice {
		return false
	}
	if to.Len() == to.Cap() {
		to.Grow(max(to.Len(), 3))
	}
	to.SetLen(to.Len() + 1)
	return read(to.Index(to.Len() - 1))
}

func setMember(to reflect.Value, key string, read func(member reflect.Value) bool) bool {
	switch to.Kind() {
	case reflect.Pointer:
		if to.IsNil() {
			to.Set(reflect.New(to.Type().Elem()))
		}
		return setMember(to.Elem(), key, read)
	case reflect.Struct:
		at, known := fieldsOf(to.Type())[key]
		return known && read(to.Field(at))
	case reflect.Map:
		if to.IsNil() {
			to.Set(reflect.MakeMap(to.Type()))
		}
		member := reflect.New(to.Type().Elem()).Elem()
		ok := read(member)
		to.SetMapIndex(reflect.ValueOf(key), member)
		return ok
	default:
		return false
	}
}

var knownFields sync.Map

// fieldsOf gives the positions of a struct's fields by their YAML keys.
func fieldsOf(structure reflect.Type) map[string]int {
	if known, ok := knownFields.Load(structure); ok {
		return known.(map[string]int)
	}
	positions := map[string]int{}
	for i := range structure.NumField() {
		field := structure.Field(i)
		positions[cmp.Or(field.Tag.Get("yaml"), strings.ToLower(field.Name))] = i
	}
	knownFields.Store(structure, positions)
	return positions
}
