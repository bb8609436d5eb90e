package index

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"bundlelens/index/internal/kv"
	"bundlelens/index/internal/words"
	"bundlelens/index/model"
)

const (
	blockBytes = 256 << 10
	// A search reads whole shelves. At this size one takes a few milliseconds.
	shelfBlocks    = 64
	shelfWordCount = 50000
	// Compressed blocks queue up while badger syncs, so that reading does not stall.
	queuedValues = 256
	mostWorkers  = 8
)

func workerCount() int { return min(runtime.GOMAXPROCS(0), mostWorkers) }

// Writer stores one bundle. Nothing shows in the library until Commit.
type Writer struct {
	library  *Library
	work     *workspace
	manifest manifest
	replaces string // the build that was in the library when writing began

	ctx              context.Context //nolint:containedctx // it is the lifetime of the writer's goroutines
	cancel           context.CancelFunc
	packers, storers *errgroup.Group
	blocks           chan block
	values           chan value
	words            chan shelfWords
	buffers          sync.Pool
	finish           func() error

	mutex      sync.Mutex
	open       block // collects small chunks
	chunks     []chunkPlace
	shelves    []int
	shelfCount int
}

type block struct {
	number int
	text   *[]byte
}

type value struct {
	key  string
	data []byte
}

// Create starts to store a bundle, which will replace any with the same id. The caller must Close the writer.
func (l *Library) Create(ctx context.Context, info Info) (*Writer, error) {
	work, err := l.newWorkspace()
	if err != nil {
		return nil, l.writeError(err)
	}
	present, _ := readManifest(l.bundleDir(info.ID)) // usually there is none
	w := &Writer{
		library: l, work: work, manifest: manifest{Info: info, Build: rand.Text()}, replaces: present.Build,
		packers: new(errgroup.Group),
		blocks:  make(chan block, workerCount()),
		values:  make(chan value, queuedValues),
		words:   make(chan shelfWords, queuedValues/4),
	}
	if err := os.Mkdir(w.draft(), 0o700); err != nil {
		return nil, l.writeError(errors.Join(err, work.remove()))
	}
	w.buffers.New = func() any { return new(make([]byte, 0, blockBytes+2*model.Lookahead)) }
	ctx, w.cancel = context.WithCancel(ctx)
	w.storers, w.ctx = errgroup.WithContext(ctx)
	w.storers.Go(func() error { return l.writeError(w.storeValues()) })
	w.storers.Go(func() error { return l.writeError(writeWordIndex(w.ctx, filepath.Join(w.draft(), wordsDir), w.words)) })
	for range workerCount() {
		w.packers.Go(w.pack)
	}
	w.finish = sync.OnceValue(func() error {
		var err error
		if w.open.text != nil {
			err = send(w.ctx, w.blocks, w.open)
		}
		close(w.blocks)
		defer close(w.words)
		return cmp.Or(err, w.packers.Wait())
	})
	return w, nil
}

func (w *Writer) draft() string { return filepath.Join(w.work.dir, "bundle") }

// Scratch is a private folder for temporary files. It goes when the writer does, also after a crash.
func (w *Writer) Scratch() string { return w.work.dir }

// Write stores a copy of a chunk. It is safe for concurrent use.
func (w *Writer) Write(chunk model.Chunk) error {
	w.mutex.Lock()
	target := w.open
	alone := len(chunk.Text) >= blockBytes/2
	if alone || target.text == nil {
		target = block{number: len(w.shelves), text: w.buffers.Get().(*[]byte)}
		w.shelves = append(w.shelves, 0)
	}
	w.chunks = append(w.chunks, chunkPlace{
		File: chunk.File, Line: chunk.Line, Block: target.number, Offset: len(*target.text), Own: chunk.Own, Size: len(chunk.Text),
	})
	if alone {
		w.mutex.Unlock()
		*target.text = append(*target.text, chunk.Text...)
		return send(w.ctx, w.blocks, target)
	}
	*target.text = append(*target.text, chunk.Text...)
	if w.open = target; len(*target.text) < blockBytes/2 {
		w.mutex.Unlock()
		return nil
	}
	w.open = block{}
	w.mutex.Unlock()
	return send(w.ctx, w.blocks, target)
}

// EndText says that no Write will follow, so that the last text is indexed while the caller prepares to Commit.
func (w *Writer) EndText() error { return w.finish() }

func send[T any](ctx context.Context, to chan<- T, item T) error {
	select {
	case to <- item:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// pack compresses blocks, and gathers their words into shelves.
func (w *Writer) pack() error {
	var (
		set     words.Set
		shelved []int
		packer  codec
	)
	for b := range w.blocks {
		stored := packer.compress(*b.text)
		set.Add(*b.text)
		if *b.text = (*b.text)[:0]; cap(*b.text) <= 2*blockBytes {
			w.buffers.Put(b.text)
		}
		if err := send(w.ctx, w.values, value{blockKey(b.number), stored}); err != nil {
			return err
		}
		if shelved = append(shelved, b.number); len(shelved) == shelfBlocks || set.Len() > shelfWordCount {
			if err := w.shelve(shelved, &set); err != nil {
				return err
			}
			shelved = shelved[:0]
		}
	}
	if len(shelved) == 0 {
		return nil
	}
	return w.shelve(shelved, &set)
}

func (w *Writer) shelve(blocks []int, set *words.Set) error {
	defer set.Reset()
	w.mutex.Lock()
	shelf := w.shelfCount
	w.shelfCount++
	for _, number := range blocks {
		w.shelves[number] = shelf
	}
	w.mutex.Unlock()
	if err := send(w.ctx, w.values, value{bloomKey(shelf), words.NewBloom(set.Identifiers)}); err != nil {
		return err
	}
	return send(w.ctx, w.words, shelfWords{shelf, set.Plain})
}

// storeValues writes until it has stored the catalog, which comes last.
func (w *Writer) storeValues() (err error) {
	db, err := kv.Create(filepath.Join(w.draft(), textDir), w.manifest.Build)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	for {
		select {
		case <-w.ctx.Done():
			return w.ctx.Err()
		case v := <-w.values:
			if err := db.Put(v.key, v.data); err != nil || v.key == catalogKey {
				return err
			}
		}
	}
}

// Commit completes the bundle and puts it in the library. It takes ownership of the contents, and keeps the
// files in their order.
func (w *Writer) Commit(contents *model.Contents) error {
	if err := w.finish(); err != nil {
		return err
	}
	table := newCatalog(contents, w.chunks, w.shelves)
	if err := cmp.Or(storePages(w, filesKey, contents.Files), storePages(w, objectsKey, contents.Objects)); err != nil {
		return err
	}
	if err := w.storeRecord(catalogKey, table); err != nil {
		return err
	}
	if err := w.storers.Wait(); err != nil {
		return err
	}
	w.manifest.Inputs = slices.Clone(contents.Inputs)
	for i := range contents.Files {
		if file := &contents.Files[i]; file.Origin == nil {
			w.manifest.Files, w.manifest.Bytes = w.manifest.Files+1, w.manifest.Bytes+file.Bytes
		}
	}
	if err := w.manifest.seal(w.draft()); err != nil {
		return w.library.writeError(err)
	}
	return w.library.writeError(w.library.publish(w.draft(), w.manifest, w.replaces))
}

func (w *Writer) storeRecord(key string, record any) error {
	data, err := encodeRecord(record)
	if err != nil {
		return err
	}
	return send(w.ctx, w.values, value{key, data})
}

// Close stops the writer and removes all that was not committed. No Write may be under way.
func (w *Writer) Close() error {
	w.cancel()
	// Their errors were returned by Write or Commit, or are only this cancellation.
	_, _ = w.finish(), w.storers.Wait()
	return w.library.writeError(w.work.remove())
}
