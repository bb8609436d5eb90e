// Package ingest unpacks inputs, recognises their collectors, and says what each file and object is.
// It knows no rule.
//
// A tar stream cannot be listed before it is read. So reading goes by content alone, and paths are
// routed afterwards, when all of them are known.
package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"bundlelens/index/model"
	"bundlelens/ingest/internal/archive"
	"bundlelens/ingest/internal/size"
	"bundlelens/ingest/internal/textfile"
)

// Limits bound the cost of a hostile input.
type Limits struct {
	Bytes    int64 // unpacked, for each input
	Ratio    int64 // of unpacked to packed size
	Entries  int   // files and folders; and, counted apart, objects, facts and sections
	Depth    int   // layers of archives and compression
	Line     int   // bytes
	Document int   // bytes of one YAML or JSON file that are searched for objects
	Object   model.ObjectLimits
}

// DefaultLimits are well above what real bundles need: large ones are some 800 MB, and unpack to about ten times that.
func DefaultLimits() Limits {
	return Limits{Bytes: 64 << 30, Ratio: 500, Entries: 1_000_000, Depth: 8, Line: 64 << 20, Document: 256 << 20, Object: model.ObjectLimits{}.OrDefault()}
}

// Sink stores text. Write is called from several goroutines, and must not keep the chunk's text.
type Sink interface {
	Write(model.Chunk) error
	Scratch() string // a private folder for temporary files
}

// textEnder is a sink that wants to know when it has all text.
type textEnder interface{ EndText() error }

// Read sends the inputs' text to the sink and returns all else. Damage inside an input becomes a gap;
// an input without any readable text is an error.
func (i *Inputs) Read(ctx context.Context, sink Sink) (*model.Contents, error) {
	var (
		contents = model.Contents{Limits: i.limits.Object}
		objects  []foundObject
		nextID   model.FileID
		logs     = map[uint64]bool{}
	)
	for number, in := range i.list {
		r := &reading{input: in, sink: sink, limits: i.limits, firstID: nextID, logs: logs}
		if err := r.walk(ctx, i); err != nil {
			return nil, in.fail(err)
		}
		if ender, ends := sink.(textEnder); ends && number == len(i.list)-1 {
			if err := ender.EndText(); err != nil {
				return nil, err
			}
		}
		nextID += r.issued
		prefix := ""
		if len(i.list) > 1 {
			prefix = in.name + "/"
		}
		objects = append(objects, r.assemble(&contents, number, prefix)...)
	}
	contents.Objects = shadowDuplicates(objects, contents.Inputs)
	shadowOutdated(&contents)
	return &contents, nil
}

// reading gathers what the walk of one input finds.
type reading struct {
	input   input
	sink    Sink
	limits  Limits
	firstID model.FileID
	logs    map[uint64]bool // of this input and those before it
	records atomic.Int64
	head    string // of an input that is one text

	mutex  sync.Mutex
	issued model.FileID
	files  []*file
	gaps   []gap
	links  []link
}

type gap struct {
	archive.Entry
	reason string
}

type link struct {
	archive.Entry
	target string
}

func (r *reading) walk(ctx context.Context, inputs *Inputs) error {
	if err := r.visit(ctx, inputs, archive.Visitor{File: r.readFile, Link: r.addLink, Gap: r.addGap}); err != nil {
		return err
	}
	r.reportDanglingLinks()
	sortGaps(r.gaps)
	return r.requireText()
}

func sortGaps(gaps []gap) {
	slices.SortFunc(gaps, func(a, b gap) int { return cmp.Or(slices.Compare(a.Order, b.Order), cmp.Compare(a.reason, b.reason)) })
}

// visit walks the input, and puts the files that were read in its order.
func (r *reading) visit(ctx context.Context, inputs *Inputs, visitor archive.Visitor) error {
	source := r.input.spool
	if source == nil {
		var err error
		if source, err = os.Open(r.input.location); err != nil {
			return err
		}
		defer source.Close()
	}
	walker := archive.Walker{
		Visitor: visitor,
		Limits:  archive.Limits{Bytes: r.limits.Bytes, Ratio: r.limits.Ratio, Entries: r.limits.Entries, Depth: r.limits.Depth},
		Scratch: r.sink.Scratch(),
		Packed:  &inputs.packed,
	}
	if err := walker.Walk(ctx, source, r.input.size); err != nil {
		return err
	}
	slices.SortFunc(r.files, func(a, b *file) int { return slices.Compare(a.order, b.order) })
	return nil
}

func (r *reading) newFile(entry archive.Entry) *file {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.issued++
	return newFile(entry, r.firstID+r.issued-1, cmp.Or(entry.Path, r.input.name), r.limits)
}

// store sends a file's text to the sink, and gathers what it shows.
func (r *reading) store(f *file, stream io.Reader) (textfile.Outcome, error) {
	counted := 0
	countRecords := func() error {
		total := r.records.Add(int64(f.records() - counted))
		if counted = f.records(); total > int64(r.limits.Entries) {
			return fmt.Errorf("it holds more than the limit of %d objects, facts and sections; raise it with --max-entries", r.limits.Entries)
		}
		return nil
	}
	outcome, err := textfile.Read(stream, r.limits.Line, func(chunk model.Chunk) error {
		chunk.File = f.ID
		f.read(chunk)
		return cmp.Or(countRecords(), r.sink.Write(chunk))
	})
	f.finish(outcome)
	return outcome, cmp.Or(err, countRecords())
}

func (r *reading) readFile(entry archive.Entry, stream io.Reader) error {
	f := r.newFile(entry)
	outcome, err := r.store(f, stream)
	if outcome.Binary {
		r.addGap(entry, "skipped: it is not text")
		return nil
	}
	if outcome.Err != nil {
		r.addGap(entry, archive.Explain(outcome.Err))
	}
	if outcome.CutLine > 0 {
		r.addGap(entry, fmt.Sprintf("read in part: line %d is cut at the limit of %s; raise it with --max-line", outcome.CutLine, size.Exact(r.limits.Line)))
	}
	if f.overflowed {
		r.addGap(entry, fmt.Sprintf("searchable, but objects may be missed past the limit of %s; raise it with --max-document", size.Exact(r.limits.Document)))
	}
	if err == nil && outcome.Err == nil {
		err = r.readUnwrapped(f, entry)
	}
	if entry.Path == "" {
		r.head = f.head
	}
	f.release()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.files = append(r.files, f)
	return err
}

func (r *reading) addGap(entry archive.Entry, reason string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.gaps = append(r.gaps, gap{entry, reason})
}

func (r *reading) addLink(entry archive.Entry, target string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.links = append(r.links, link{entry, target})
}

// reportDanglingLinks passes over links to what the input holds anyway, since that is read under its own name.
func (r *reading) reportDanglingLinks() {
	if len(r.links) == 0 {
		return
	}
	present := map[string]bool{}
	note := func(name string) {
		for ; name != "." && name != "" && !present[name]; name = path.Dir(name) {
			present[name] = true
		}
	}
	for _, f := range r.files {
		note(f.name)
	}
	for _, l := range r.links {
		note(l.Path)
	}
	for _, g := range r.gaps {
		note(g.Path)
	}
	for _, l := range r.links {
		if l.resolve(func(name string) bool { return present[name] }) == "" {
			r.gaps = append(r.gaps, gap{l.Entry, "skipped: a link to something that is not in the bundle"})
		}
	}
}

// resolve tries the target from each folder above the link. A symbolic link is relative to its own folder, a
// tar's hard link to the archive, and an absolute link to wherever the host's root was copied.
// It returns "" if the target is nowhere.
func (l link) resolve(exists func(name string) bool) string {
	for folder := l.Path; l.target != "" && folder != "."; {
		folder = path.Dir(folder)
		if target := path.Join(folder, l.target); target != l.Path && exists(target) {
			return target
		}
		if strings.HasPrefix(l.target, "../") {
			break
		}
	}
	return ""
}

func (r *reading) requireText() error {
	if len(r.files) == 1 && r.files[0].name == "" {
		if err := failedDownload(r.input.name, r.head); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(r.files, func(f *file) bool { return !f.blank }) {
		return nil
	}
	if len(r.gaps) == 0 {
		return errors.New("it is empty: it holds no text")
	}
	first := r.gaps[0]
	_, reason, _ := strings.Cut(first.reason, ": ")
	if first.Path != "" {
		reason = first.Path + ": " + reason
	}
	return errors.New("no text could be read: " + cmp.Or(reason, first.reason))
}
