package ingest

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bundlelens/index/model"
	"bundlelens/ingest/internal/archive"
	"bundlelens/ingest/internal/layout"
	"bundlelens/ingest/internal/unwrap"
)

// readUnwrapped stores a second text for a paste that something wrapped: what its program printed. The first stays as
// the user has it, to be shown and searched.
func (r *reading) readUnwrapped(f *file, entry archive.Entry) error {
	if int64(len(f.pasted)) != f.Bytes {
		return nil
	}
	result, wrapped := unwrap.Text(string(f.pasted))
	if !wrapped {
		return nil
	}
	plain := r.newFile(entry)
	plain.Origin = &model.Origin{File: f.ID, Forms: result.Forms, Lines: result.Lines}
	outcome, err := r.store(plain, strings.NewReader(result.Text))
	if outcome.Lines != len(result.Lines) || outcome.Binary {
		return err // decoding gave something that is not text
	}
	f.unwrapped, plain.damaged = plain, f.damaged || len(result.Cuts) > 0
	if len(result.Cuts) > 0 {
		plain.cut = result.Cuts[0]
	}
	plain.release()
	return err
}

// adoptUnwrapped lets each unwrapped text count in place of its paste. A collector's own files are exact.
func (r *reading) adoptUnwrapped(roots layout.Roots) {
	for i := 0; i < len(r.files); i++ {
		f := r.files[i]
		if f.unwrapped == nil {
			continue
		}
		if source, placed := roots.Place(f.Path); placed.Root.Layout == nil || source.Class == model.ClassText {
			r.files = slices.Insert(r.files, i+1, f.unwrapped)
			f.Copy, f.extractor, f.Sections, f.edges, f.stream = true, nothingFound, nil, make([]edges, 1), nil
		}
	}
}

// unwrappedSuffix ends the path of an unwrapped text.
const unwrappedSuffix = " (unwrapped)"

var objectPart = regexp.MustCompile(`^[ \t]*(?:"?(?:initC|c)ontainerStatuses"?:|(?:spec|status):[ \t]*$)`)

// strayPart finds the first line of a text that is plainly part of an object, but lies in none that could be read.
func strayPart(text []byte, firstLine int, inDocument func(line int) bool) int {
	number := firstLine
	for line := range bytes.Lines(text) {
		if objectPart.Match(bytes.TrimSuffix(line, []byte("\n"))) && !inDocument(number) {
			return number
		}
		number++
	}
	return 0
}

// pasteGaps says what a paste holds that was read only as text.
func (f *file) pasteGaps() (reasons []string) {
	if f.cut > 0 {
		reasons = append(reasons, fmt.Sprintf("read in part: lines of an object were cut out at line %d", f.cut))
	}
	if line := f.stray; line > 0 {
		if f.Origin != nil {
			line = f.Origin.Lines[line-1].Line
		}
		reasons = append(reasons, fmt.Sprintf("read as text only: line %d is part of an object whose kind and name are missing; paste all of it", line))
	}
	return reasons
}
