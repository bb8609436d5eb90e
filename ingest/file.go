package ingest

import (
	"bytes"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"bundlelens/index/logline"
	"bundlelens/index/model"
	"bundlelens/ingest/internal/archive"
	"bundlelens/ingest/internal/documents"
	"bundlelens/ingest/internal/hostfacts"
	"bundlelens/ingest/internal/layout"
	"bundlelens/ingest/internal/textfile"
)

const (
	headBytes = 8 << 10
	// Text that is no single document is searched for objects this much at a time.
	passageBytes = 4 << 20
	// A text this short is searched whatever it looks like: the output of date is one timestamp.
	shortText = 1 << 10
	// A folder or archive made by hand holds no more. Its files are worth a closer look than a collector's.
	fewFiles = 32
)

// file is what the content of one file shows. A bundle may have a million, so what few of them need stands apart.
type file struct {
	*model.File
	*extractor
	*progress
	name    string // its path in the input; empty if it is the input
	order   []int
	sum     uint64
	stream  *layout.Layout // the collector that its section markers point to
	edges   []edges        // for the file, then for each section
	placed  layout.Placement
	blank   bool // it holds only white space
	refusal bool // it holds only kubectl's words for a log that does not exist
	damaged bool // a list in it may lack its end
}

// progress is what is needed only while a file is read.
type progress struct {
	head        string // of a lone input; of other files only a line's worth
	open        bool   // the last section has not ended
	offset      int64
	pasted      []byte // its text, for as long as it may be a paste
	passage     passage
	buffer      *[]byte // from passageBuffers
	maxDocument int
	overflowed  bool
}

// passage is text held back to be searched for objects and facts.
type passage struct {
	text   []byte
	line   int
	offset int64
}

var passageBuffers = sync.Pool{New: func() any { return new(make([]byte, 0, 512<<10)) }}

func newFile(entry archive.Entry, id model.FileID, name string, limits Limits) *file {
	return &file{
		File: &model.File{ID: id, Path: name}, extractor: &extractor{most: limits.Entries},
		progress: &progress{maxDocument: limits.Document}, name: entry.Path, order: entry.Order, edges: make([]edges, 1),
	}
}

// records counts what is kept in memory for the file.
func (f *file) records() int { return len(f.objects) + len(f.facts) + len(f.Sections) }

func (f *file) read(chunk model.Chunk) {
	text := chunk.Text[:chunk.Own]
	if f.offset == 0 {
		kept := 64
		if f.name == "" {
			kept = headBytes
		}
		f.head = string(text[:min(len(text), kept)])
		if f.name == "" || f.order[0] < fewFiles {
			f.k3d = layout.FindK3d(text)
		}
	}
	if f.Origin == nil && f.mayBePasted(f.offset+int64(len(text))) {
		f.pasted = append(f.pasted, text...)
	} else {
		f.pasted = nil
	}
	f.sum = xxh3.HashSeed(text, f.sum)
	at, line := 0, chunk.Line
	for _, marker := range layout.Markers(text) {
		f.readBetweenMarkers(text[at:marker.Start], line, f.offset+int64(at))
		line += bytes.Count(text[at:marker.Start], []byte{'\n'})
		f.mark(marker, line)
		at, line = marker.End, line+1
	}
	f.readBetweenMarkers(text[at:], line, f.offset+int64(at))
	f.offset += int64(len(text))
}

// mark starts or ends a section. A section includes its markers' lines.
func (f *file) mark(marker layout.Marker, line int) {
	f.flush()
	if f.stream == nil {
		f.stream = marker.Layout
	}
	if marker.Closes {
		f.closeSection(line)
		return
	}
	f.closeSection(line - 1)
	f.Sections, f.edges, f.open = append(f.Sections, model.Section{Line: line, Source: marker.Source}), append(f.edges, edges{}), true
}

func (f *file) closeSection(line int) {
	if f.open {
		f.Sections[len(f.Sections)-1].EndLine, f.open = line, false
	}
}

func (f *file) readBetweenMarkers(text []byte, line int, offset int64) {
	// minikube's own log quotes commands in the same way that its tests quote the whole stream.
	if f.open && f.stream == layout.MinikubeLogs && f.Sections[len(f.Sections)-1].Source.Component != minikubeItself {
		if end, found := layout.QuotationEnd(text); found {
			f.readStretch(text[:end.Start], line, offset)
			line += bytes.Count(text[:end.Start], []byte{'\n'})
			f.mark(end, line)
			text, line, offset = text[end.End:], line+1, offset+int64(end.End)
		}
	}
	f.readStretch(text, line, offset)
}

// readStretch takes lines that lie in one section, or between two.
func (f *file) readStretch(text []byte, line int, offset int64) {
	if len(text) == 0 {
		return
	}
	ends, source := &f.edges[0], &model.Source{}
	if f.open {
		section := &f.Sections[len(f.Sections)-1]
		ends, source = &f.edges[len(f.Sections)], &section.Source
		if line == section.Line+1 && bytes.HasPrefix(text, []byte("Request log error")) { // kubectl's words, not the container's
			source.Class = model.ClassConfig
		}
	}
	// A paste may hold a few lines of YAML among thousands of log lines, or the reverse.
	pasted := f.mayBePasted(offset)
	inDocument := len(f.passage.text) > 0 && documents.BeginsWithDocument(f.passage.text)
	if !inDocument && (len(f.passage.text) > 0 || !documents.BeginsWithDocument(text)) || pasted && endsInLog(text) {
		ends.note(text)
	}
	if source.Component == minikubeItself {
		ends.noteLocalZone(text)
	}
	if source.Class == model.ClassLog || !inDocument && !pasted && (offset > 0 || len(text) > shortText) && looksLikeLog(text) && !hostfacts.ShowsUnit(text) {
		f.flush()
		return
	}
	if size := len(f.passage.text) + len(text); size > min(f.maxDocument, passageBytes) {
		if inDocument = inDocument || continuesObjects(f.passage.text, text); !inDocument || size > f.maxDocument {
			f.overflowed, f.damaged = f.overflowed || inDocument, true
			f.flush()
		}
	}
	if len(f.passage.text) == 0 {
		f.passage.line, f.passage.offset = line, offset
		if f.buffer == nil {
			f.buffer = passageBuffers.Get().(*[]byte)
			f.passage.text = (*f.buffer)[:0]
		}
	}
	f.passage.text = append(f.passage.text, text...)
}

// mayBePasted is true for the start of a lone file, and of the few files of a folder or archive made by hand.
func (f *file) mayBePasted(offset int64) bool {
	const longestPaste = 1 << 20
	if f.name == "" {
		return offset < passageBytes
	}
	return offset < longestPaste && f.order[0] < fewFiles && strings.Count(f.name, "/") <= 1
}

// continuesObjects recognises the middle of a long list that follows a prompt or a warning.
func continuesObjects(before, text []byte) bool {
	return (text[0] == ' ' || text[0] == '-') &&
		(bytes.Contains(before, []byte("\napiVersion: ")) || bytes.Contains(before, []byte(`  "apiVersion": `)))
}

func endsInLog(text []byte) bool {
	last := text[bytes.LastIndexByte(text[:len(text)-1], '\n')+1 : len(text)-1]
	return len(last) > 0 && last[0] != ' ' && !logline.Parse(last).Stamp.IsZero()
}

// looksLikeLog samples lines across the text.
func looksLikeLog(text []byte) bool {
	const samples = 8
	entries := 0
	for i := range samples {
		start := bytes.LastIndexByte(text[:len(text)*i/samples], '\n') + 1
		// The rows of a table of events start entries too, but have no time.
		if line := logline.Parse(text[start : start+bytes.IndexByte(text[start:], '\n')]); !line.Stamp.IsZero() || len(line.Unit) > 0 {
			entries++
		}
	}
	return entries > samples/2
}

func (f *file) flush() {
	if len(f.passage.text) > 0 {
		f.extract(f.Path, f.passage, f.mayBePasted(f.passage.offset+int64(len(f.passage.text))))
		f.passage.text = f.passage.text[:0]
	}
}

func (f *file) finish(outcome textfile.Outcome) {
	f.flush()
	if f.buffer != nil {
		if cap(f.passage.text) <= passageBytes {
			*f.buffer = f.passage.text
		}
		passageBuffers.Put(f.buffer)
		f.buffer = nil
	}
	f.closeSection(outcome.Lines)
	f.damaged = f.damaged || outcome.Err != nil || outcome.CutLine > 0
	f.Lines, f.Bytes, f.Converted, f.passage = outcome.Lines, outcome.Bytes, outcome.Converted(), passage{}
}

// release lets go of what only reading needed.
func (f *file) release() {
	f.blank = f.Bytes <= headBytes && strings.TrimSpace(f.head) == ""
	f.refusal = f.Lines <= 2 && (strings.HasPrefix(f.head, "Error from server") || strings.HasPrefix(f.head, "unable to retrieve container logs"))
	if f.progress = nil; f.isEmpty() {
		f.extractor = nothingFound
	}
}
