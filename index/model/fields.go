package model

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Fields is a decoded object, or a part of one. Its values are strings, bools, int64s, float64s, []any and
// map[string]any. The getters take a dotted path, and return the zero value for what is absent or of another type.
type Fields map[string]any

// Get returns the value at a path.
func (f Fields) Get(path string) any {
	for {
		key, rest, deeper := strings.Cut(path, ".")
		if !deeper {
			return f[key]
		}
		f, _ = f[key].(map[string]any)
		path = rest
	}
}

// String returns a scalar as text.
func (f Fields) String(path string) string { return scalarText(f.Get(path)) }

func scalarText(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case bool:
		return strconv.FormatBool(value)
	case int64:
		return strconv.FormatInt(value, 10)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return ""
}

// Int returns a whole number, also one that is written as a string.
func (f Fields) Int(path string) int64 {
	value := f.Get(path)
	number, isWhole := value.(int64)
	if !isWhole && value != nil {
		number, _ = strconv.ParseInt(scalarText(value), 10, 64)
	}
	return number
}

// Bool reports whether the value is true, or a string that says so.
func (f Fields) Bool(path string) bool { return strings.EqualFold(f.String(path), "true") }

// Time returns an RFC 3339 time, in UTC.
func (f Fields) Time(path string) time.Time {
	var at time.Time
	if text := f.String(path); text != "" { // a failure to parse is costly
		at, _ = time.Parse(time.RFC3339Nano, text)
	}
	return at.UTC()
}

// Map returns a mapping.
func (f Fields) Map(path string) Fields {
	mapping, _ := f.Get(path).(map[string]any)
	return mapping
}

// Entry returns the mapping under one key, which may hold dots.
func (f Fields) Entry(key string) Fields {
	mapping, _ := f[key].(map[string]any)
	return mapping
}

// Text returns the scalar under one key, which may hold dots, as labels and annotations do.
func (f Fields) Text(key string) string { return scalarText(f[key]) }

// Keys returns the keys in order.
func (f Fields) Keys() []string { return slices.Sorted(maps.Keys(f)) }

// List returns the mappings of a list.
func (f Fields) List(path string) []Fields {
	items, _ := f.Get(path).([]any)
	list := make([]Fields, 0, len(items))
	for _, item := range items {
		if mapping, ok := item.(map[string]any); ok {
			list = append(list, mapping)
		}
	}
	return list
}

// Strings returns the scalars of a list as text.
func (f Fields) Strings(path string) []string {
	items, _ := f.Get(path).([]any)
	list := make([]string, len(items))
	for i, item := range items {
		list[i] = scalarText(item)
	}
	return list
}

// Conditions returns the conditions of an object, or of a status. Old Longhorn keeps them in a map.
func (f Fields) Conditions() []Fields { return slices.Collect(f.eachCondition) }

func (f Fields) eachCondition(yield func(Fields) bool) {
	if status := f.Map("status"); status != nil {
		f = status
	}
	switch conditions := f["conditions"].(type) {
	case []any:
		for _, item := range conditions {
			if condition, ok := item.(map[string]any); ok && !yield(condition) {
				return
			}
		}
	case map[string]any:
		for _, key := range Fields(conditions).Keys() {
			if !yield(Fields(conditions).Entry(key)) {
				return
			}
		}
	}
}

// Condition returns the condition of a type, whatever its case, or nil.
func (f Fields) Condition(conditionType string) Fields {
	for condition := range f.eachCondition {
		if strings.EqualFold(condition.String("type"), conditionType) {
			return condition
		}
	}
	return nil
}
