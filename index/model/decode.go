package model

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"
	"unique"

	"go.yaml.in/yaml/v3"
)

// ObjectLimits bound the cost of decoding one object. A zero field stands for its default.
type ObjectLimits struct {
	Bytes   int
	Nesting int
	Aliases int // values reached through YAML aliases
}

// OrDefault fills in the defaults. Real objects are under 2 MB, the most that etcd takes, and some 30 levels deep.
func (l ObjectLimits) OrDefault() ObjectLimits {
	return ObjectLimits{Bytes: cmp.Or(l.Bytes, 16<<20), Nesting: cmp.Or(l.Nesting, 200), Aliases: cmp.Or(l.Aliases, 100_000)}
}

// Decode reads one object from JSON or YAML, which may be an item cut from a list. It forgives what
// collectors do to documents, and leaves out managedFields.
func Decode(text []byte, dialect Dialect, limits ObjectLimits) (Fields, error) {
	limits = limits.OrDefault()
	if len(text) > limits.Bytes {
		return nil, fmt.Errorf("it is larger than the limit of %d bytes for one object; raise it with --max-object", limits.Bytes)
	}
	d := decoder{limits: limits, nullStrings: dialect&NullStrings != 0, aliasBudget: limits.Aliases}
	value, err := d.document(text)
	if err != nil {
		return nil, err
	}
	if list, ok := value.([]any); ok && len(list) == 1 {
		value = list[0]
	}
	fields, ok := value.(map[string]any)
	if !ok {
		return nil, errors.New("it is not a mapping")
	}
	if dialect&GoFieldNames != 0 {
		fields = restoreFieldNames(fields)
	}
	if dialect&InternalFields != 0 {
		fields = fromInternalFields(fields)
	}
	delete(Fields(fields).Map("metadata"), "managedFields")
	return fields, nil
}

type decoder struct {
	limits      ObjectLimits
	nullStrings bool
	aliasBudget int
}

func (d *decoder) tooDeep() error {
	return fmt.Errorf("it is nested deeper than the limit of %d levels; raise it with --max-nesting", d.limits.Nesting)
}

var textBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (d *decoder) document(text []byte) (any, error) {
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		var value any
		reader := json.NewDecoder(bytes.NewReader(text))
		reader.UseNumber()
		if reader.Decode(&value) == nil {
			return d.fromJSON(value, 0)
		} // Redaction can leave a bare marker in JSON, which YAML can still read.
	}
	buffer := textBuffers.Get().(*bytes.Buffer)
	defer textBuffers.Put(buffer)
	// Unquoted, troubleshoot.sh's marker would be an alias.
	if text = withoutManagedFields(text, buffer); bytes.Contains(text, []byte("***HIDDEN***")) {
		text = bytes.ReplaceAll(text, []byte("***HIDDEN***"), []byte("HIDDEN"))
	}
	if value, isPlain := d.block(text); isPlain {
		return value, nil
	}
	return d.anyYAML(text)
}

func (d *decoder) anyYAML(text []byte) (any, error) {
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return nil, err
	}
	if len(root.Content) == 0 {
		return nil, errors.New("it is empty")
	}
	return d.fromYAML(root.Content[0], 0, false)
}

// withoutManagedFields cuts what is often half of an object's text before the slow parser sees it.
func withoutManagedFields(text []byte, buffer *bytes.Buffer) []byte {
	const key = "managedFields:\n"
	at := keyAt(text, key)
	if at == 0 {
		at = keyAt(text, "managedfields:\n")
	}
	start := bytes.LastIndexByte(text[:at], '\n') + 1
	indent := text[start:at]
	if at == 0 || len(bytes.TrimLeft(indent, " ")) > 0 {
		return text
	}
	end := at + len(key)
	for line := range bytes.Lines(text[end:]) {
		if rest, within := bytes.CutPrefix(line, indent); !within || len(rest) == 0 || rest[0] != ' ' && rest[0] != '-' {
			break
		}
		end += len(line)
	}
	buffer.Reset()
	buffer.Write(text[:start])
	buffer.Write(text[end:])
	return buffer.Bytes()
}

// keyAt returns where an indented key first stands, or 0. It seeks from the "F", since a search goes by its first byte.
func keyAt(text []byte, key string) int {
	const rare = len("managed")
	for at := 0; ; at++ {
		next := bytes.Index(text[at:], []byte(key[rare:]))
		if next < 0 {
			return 0
		}
		if at += next; bytes.HasSuffix(text[:at], []byte(" "+key[:rare])) {
			return at - rare
		}
	}
}

func (d *decoder) fromJSON(value any, depth int) (_ any, err error) {
	if depth > d.limits.Nesting {
		return nil, d.tooDeep()
	}
	switch value := value.(type) {
	case json.Number:
		if whole, err := value.Int64(); err == nil {
			return whole, nil
		}
		if fraction, err := value.Float64(); err == nil {
			return fraction, nil
		}
		return value.String(), nil
	case []any:
		for i := 0; i < len(value) && err == nil; i++ {
			value[i], err = d.fromJSON(value[i], depth+1)
		}
	case map[string]any:
		for key, member := range value {
			if member == nil {
				delete(value, key)
			} else if value[key], err = d.fromJSON(member, depth+1); err != nil {
				break
			}
		}
	}
	return value, err
}

// fromYAML does not use the library's conversion, which refuses the duplicate keys that redaction makes.
func (d *decoder) fromYAML(node *yaml.Node, depth int, aliased bool) (any, error) {
	if depth > d.limits.Nesting {
		return nil, d.tooDeep()
	}
	if aliased {
		if d.aliasBudget -= weight(node); d.aliasBudget < 0 {
			return nil, fmt.Errorf("its aliases expand past the limit of %d values; raise it with --max-aliases", d.limits.Aliases)
		}
	}
	switch node.Kind {
	case yaml.AliasNode:
		return d.fromYAML(node.Alias, depth+1, true)
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i, item := range node.Content {
			var err error
			if list[i], err = d.fromYAML(item, depth+1, aliased); err != nil {
				return nil, err
			}
		}
		return list, nil
	case yaml.MappingNode:
		mapping := make(map[string]any, len(node.Content)/2)
		for i := 0; i+1 < len(node.Content); i += 2 {
			value, err := d.fromYAML(node.Content[i+1], depth+1, aliased)
			if err != nil {
				return nil, err
			}
			if value != nil {
				mapping[unique.Make(node.Content[i].Value).Value()] = value // every object repeats the same keys
			}
		}
		return mapping, nil
	default:
		return d.scalar(node), nil
	}
}

// weight counts a long text, or a mapping's long keys, as many values.
func weight(node *yaml.Node) int {
	const bytesPerValue = 64
	size := len(node.Value)
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		size += len(node.Content[i].Value)
	}
	return 1 + size/bytesPerValue
}

func (d *decoder) scalar(node *yaml.Node) any {
	switch node.Tag {
	case "!!null":
		return nil
	case "!!bool":
		return strings.EqualFold(node.Value, "true")
	case "!!int":
		if whole, err := strconv.ParseInt(node.Value, 0, 64); err == nil {
			return whole
		}
	case "!!float":
		if fraction, err := strconv.ParseFloat(node.Value, 64); err == nil && !math.IsNaN(fraction) && !math.IsInf(fraction, 0) { // JSON has neither
			return fraction
		}
	}
	if d.nullStrings && (node.Value == "null" || strings.HasSuffix(node.Value, `"null`)) {
		return strings.TrimSuffix(node.Value, "null")
	}
	return node.Value
}
