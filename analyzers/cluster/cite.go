package cluster

import (
	"bytes"
	"strings"

	"bundlelens/index/model"
)

// Cite finds the line of an object that holds the last of some strings, each sought from the line of the one
// before, whatever their case and double quotes. It stops at the last that it finds, and falls back on the line with the object's name.
func (c *Cluster) Cite(object *Object, trail ...string) model.Location {
	key := citation{object.Object, strings.Join(trail, "\x00"), len(trail)}
	at, known := c.cited[key]
	if !known {
		at = c.follow(object, trail)
		c.cited[key] = at
	}
	return at
}

// citation is a request to Cite. One node may be cited for each of thousands of pods or volumes.
type citation struct {
	object *model.Object
	trail  string
	steps  int
}

func (c *Cluster) follow(object *Object, trail []string) model.Location {
	at := model.Location{File: object.At.File}
	named, skipDeeper := 0, -1
	for line, err := range c.bundle.Lines(at.File, object.At.Line, object.At.EndLine) {
		c.noteFault(err, object.Object)
		content := bytes.TrimLeft(line.Text, " ")
		if indent := len(line.Text) - len(content); skipDeeper >= 0 && (indent > skipDeeper || bytes.HasPrefix(content, []byte("- "))) {
			continue
		} else if skipDeeper = -1; bytes.HasPrefix(bytes.TrimLeft(content, `"`), []byte("managedFields")) {
			skipDeeper = indent // it names every field
		}
		text := strings.ReplaceAll(strings.ToLower(string(content[:min(len(content), 4096)])), `"`, "")
		if named == 0 && strings.HasPrefix(text, "name") && strings.Contains(text, strings.ToLower(object.Name)) {
			named = line.Number
		}
		for len(trail) > 0 && strings.Contains(text, strings.ToLower(trail[0])) {
			at.Line, trail = line.Number, trail[1:]
		}
		if len(trail) == 0 && at.Line > 0 {
			break
		}
	}
	if at.Line == 0 {
		at.Line = max(named, object.At.Line)
	}
	at.EndLine = at.Line
	return at
}
