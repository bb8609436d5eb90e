package index

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"sort"
	"sync"

	"github.com/blevesearch/bleve/v2"
	lru "github.com/hashicorp/golang-lru/v2"

	"bundlelens/index/internal/kv"
	"bundlelens/index/model"
)

const cachedBlocks = 16

// Bundle is a stored bundle, open for reading. It is safe for concurrent use, and callers must not change
// what it returns.
type Bundle struct {
	dir      string
	manifest manifest
	catalog  catalog
	text     *kv.Reader
	recent   *lru.Cache[int, []byte] // decompressed blocks
	objects  func() (*Objects, error)

	mutex sync.Mutex
	words bleve.Index // opened by the first search that needs it
}

// Open opens a stored bundle. The error wraps ErrNotStored if there is none, and ErrDamaged if it fails a check.
func (l *Library) Open(id string) (*Bundle, error) {
	if err := l.require(id); err != nil {
		return nil, err
	}
	b := &Bundle{dir: l.bundleDir(id)}
	b.recent, _ = lru.New[int, []byte](cachedBlocks) // the size is valid
	var err error
	if b.manifest, err = readManifest(b.dir); err != nil {
		return nil, err
	}
	b.manifest.Name = cmp.Or(l.note(id).Name, b.manifest.Name)
	if err := b.manifest.verify(b.dir, textDir); err != nil {
		return nil, b.readError(err)
	}
	if b.text, err = kv.Open(filepath.Join(b.dir, textDir), b.manifest.Build); err != nil {
		return nil, b.readError(err)
	}
	if err := b.loadCatalog(); err != nil {
		return nil, errors.Join(b.readError(err), b.Close())
	}
	b.objects = sync.OnceValues(b.loadObjects)
	return b, nil
}

func (b *Bundle) loadCatalog() error {
	err := b.loadRecord(catalogKey, &b.catalog)
	if paged := b.catalog.Paged; err == nil && paged != nil {
		b.catalog.Files, err = loadPages[model.File](b, filesKey, paged.Files)
	}
	return err
}

// Verify checks all of the bundle now. Otherwise each part is checked when it is read.
func (b *Bundle) Verify(ctx context.Context) error {
	keys := b.catalog.recordKeys()
	for block := range b.catalog.Shelves {
		keys = append(keys, blockKey(block))
	}
	for shelf := range b.catalog.shelfCount() {
		keys = append(keys, bloomKey(shelf))
	}
	for _, key := range keys {
		if err := cmp.Or(ctx.Err(), b.readError(b.text.View(key, func([]byte) error { return nil }))); err != nil {
			return err
		}
	}
	return b.readError(b.manifest.verify(b.dir, wordsDir))
}

func (b *Bundle) readError(err error) error {
	if err == nil {
		return nil
	}
	if now, unreadable := readManifest(b.dir); unreadable != nil || now.Build != b.manifest.Build {
		return fmt.Errorf("stored bundle %s: %w", b.manifest.ID, ErrReplaced)
	}
	return damaged(b.manifest.ID, err)
}

// Close releases the bundle.
func (b *Bundle) Close() error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	err := b.text.Close()
	if b.words != nil {
		err, b.words = errors.Join(err, b.words.Close()), nil
	}
	return err
}

// Named makes Info give another name, for content that was stored under an earlier one. It must be called
// before the bundle is shared.
func (b *Bundle) Named(name string) *Bundle {
	b.manifest.Name = name
	return b
}

// Info describes the bundle.
func (b *Bundle) Info() Info { return b.manifest.Info }

// Files lists the files in the bundle's own order. A file's ID is its position.
func (b *Bundle) Files() []model.File { return b.catalog.Files }

// File returns one file.
func (b *Bundle) File(id model.FileID) *model.File { return &b.catalog.Files[id] }

// AsGiven returns the place in the user's own file that a place in an unwrapped text came from. Others stay as they are.
func (b *Bundle) AsGiven(at model.Location) model.Location {
	origin := b.File(at.File).Origin
	if origin == nil || at.Line < 1 || at.Line > len(origin.Lines) {
		return at
	}
	given := model.Location{File: origin.File, Line: origin.Lines[at.Line-1].Line}
	for _, span := range origin.Lines[at.Line-1 : min(max(at.Line, at.EndLine), len(origin.Lines))] {
		given.Line, given.EndLine = min(given.Line, span.Line), max(given.EndLine, span.EndLine)
	}
	return given
}

// Facts lists what is known about the cluster.
func (b *Bundle) Facts() []model.Fact { return b.catalog.Facts }

// Gaps lists what was not read, or was read in part.
func (b *Bundle) Gaps() []model.Gap { return b.catalog.Gaps }

// Line is a line of a file, without its line feed.
type Line struct {
	Number int
	Text   []byte
}

// Lines yields the lines of a file from one number to another, both included. It stops after an error.
func (b *Bundle) Lines(file model.FileID, from, to int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for _, chunk := range b.chunksFrom(file, func(c chunkPlace) bool { return c.Line > from }) {
			if chunk.Line > to {
				return
			}
			text, err := b.ownText(chunk)
			if err != nil {
				yield(Line{}, err)
				return
			}
			number := chunk.Line
			for line := range bytes.Lines(text) {
				if number > to || number >= from && !yield(Line{number, line[:len(line)-1]}, nil) {
					return
				}
				number++
			}
		}
	}
}

// read returns a range of a file's bytes, which must not be changed.
func (b *Bundle) read(file model.FileID, offset int64, size int) ([]byte, error) {
	var data []byte
	for _, chunk := range b.chunksFrom(file, func(c chunkPlace) bool { return c.FileOffset > offset }) {
		if len(data) == size {
			break
		}
		text, err := b.ownText(chunk)
		if err != nil {
			return nil, err
		}
		text = text[min(max(offset-chunk.FileOffset, 0), int64(len(text))):]
		if data == nil && size <= len(text) {
			return text[:size:size], nil
		}
		data = append(slices.Grow(data, size-len(data)), text[:min(len(text), size-len(data))]...)
	}
	return data, nil
}

// chunksFrom returns a file's chunks from the last one that is not beyond a position.
func (b *Bundle) chunksFrom(file model.FileID, beyond func(chunkPlace) bool) []chunkPlace {
	chunks := b.catalog.Chunks
	chunks = chunks[sort.Search(len(chunks), func(i int) bool { return chunks[i].File >= file }):]
	chunks = chunks[:sort.Search(len(chunks), func(i int) bool { return chunks[i].File > file })]
	return chunks[max(sort.Search(len(chunks), func(i int) bool { return beyond(chunks[i]) })-1, 0):]
}

func (b *Bundle) ownText(chunk chunkPlace) ([]byte, error) {
	text, cached := b.recent.Get(chunk.Block)
	if !cached {
		var err error
		if text, err = b.decompress(nil, chunk.Block); err != nil {
			return nil, err
		}
		b.recent.Add(chunk.Block, text)
	}
	return text[chunk.Offset : chunk.Offset+chunk.Own], nil
}

func (b *Bundle) decompress(buffer []byte, block int) ([]byte, error) {
	err := b.text.View(blockKey(block), func(stored []byte) (err error) {
		buffer, err = decompress(buffer, stored)
		return err
	})
	return buffer, b.readError(err)
}
