// Package kv is the only user of badger. It keeps checksummed values, written once and then only read.
package kv

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"sync"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

const (
	logBytes     = 32 << 20
	batchBytes   = 2 << 20
	largestValue = 1 << 30
	buildKey     = "build"
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// ErrReplaced reports that the folder no longer holds the database that was opened.
var ErrReplaced = errors.New("it was removed or rebuilt while it was being read")

// open allows values of up to some bytes beyond the usual size of a log file.
func open(dir string, readOnly bool, largest int) (db *badger.DB, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			db, err = nil, fmt.Errorf("%v", cause)
		}
	}()
	return badger.Open(badger.DefaultOptions(dir).
		WithReadOnly(readOnly).
		WithBypassLockGuard(true). // the folder is private while written and immutable after
		WithLogger(nil).
		WithMetricsEnabled(false).
		WithDetectConflicts(false).
		WithMemTableSize(2 << 20).
		WithValueThreshold(256).
		WithValueLogFileSize(logBytes + int64(largest)).
		WithCompression(options.None).
		WithBlockCacheSize(0).
		WithNumCompactors(0).
		WithNumLevelZeroTables(1 << 20).
		WithNumLevelZeroTablesStall(1 << 21))
}

// unmapping keeps an address that evict has looked up from going to another use.
var unmapping sync.RWMutex

func closeDB(db *badger.DB) error {
	unmapping.RLock()
	defer unmapping.RUnlock()
	return db.Close()
}

// Writer fills a new database. It is not safe for concurrent use.
type Writer struct {
	dir     string
	db      *badger.DB
	txn     *badger.Txn
	pending int
}

// Create makes a database in dir, marked with a build id that readers must name.
func Create(dir, build string) (*Writer, error) {
	w := &Writer{dir: dir}
	if err := w.Put(buildKey, []byte(build)); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

// Put stores a value, and takes ownership of it.
func (w *Writer) Put(key string, value []byte) error {
	if err := requireSpace(w.dir, w.pending+len(value)); err != nil {
		return err
	}
	// Badger refuses a value that is larger than its log files, with an error that quotes the value.
	if len(value) > largestValue {
		return fmt.Errorf("a line takes more than %d MiB in the store; lower --max-line", largestValue>>20)
	}
	if len(value) > logBytes/2 {
		if err := w.shut(); err != nil {
			return err
		}
	}
	if w.db == nil {
		db, err := open(w.dir, false, len(value))
		if err != nil {
			return err
		}
		w.db = db
	}
	if w.txn == nil {
		w.txn = w.db.NewTransaction(true)
	}
	value = binary.LittleEndian.AppendUint32(value, crc32.Checksum(value, castagnoli))
	if err := w.txn.Set([]byte(key), value); err != nil {
		return err
	}
	// The floor keeps a batch of small values under badger's limit on entries.
	w.pending += max(len(value), 8<<10)
	if w.pending > batchBytes {
		defer evict(w.dir)
		return w.commit()
	}
	return nil
}

func (w *Writer) commit() error {
	if w.txn == nil {
		return nil
	}
	txn := w.txn
	w.txn, w.pending = nil, 0
	return txn.Commit()
}

// Close writes what is pending and syncs it to disk.
func (w *Writer) Close() error {
	// Badger keeps a megabyte of statistics for its garbage collection, which only a writer reads.
	return errors.Join(w.shut(), os.RemoveAll(filepath.Join(w.dir, "DISCARD")))
}

func (w *Writer) shut() error {
	if w.db == nil {
		return nil
	}
	err := errors.Join(w.commit(), closeDB(w.db))
	w.db = nil
	return err
}

// Reader reads a finished database. It is safe for concurrent use.
type Reader struct {
	dir      string
	mutex    sync.RWMutex
	db       *badger.DB // nil once it is closed
	resident residence
}

// Open opens the database in dir, which must bear the build id.
func Open(dir, build string) (*Reader, error) {
	db, err := open(dir, true, 0)
	if err != nil {
		return nil, err
	}
	r := &Reader{dir: dir, db: db}
	err = r.View(buildKey, func(found []byte) error {
		if string(found) != build {
			return ErrReplaced
		}
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// View calls use with a value, which is valid only during the call.
func (r *Reader) View(key string, use func(value []byte) error) (err error) {
	r.mutex.RLock()
	defer r.mutex.RUnlock()
	if r.db == nil {
		return badger.ErrDBClosed
	}
	defer func() { // badger slices a damaged entry without checking its header
		if cause := recover(); cause != nil {
			err = fmt.Errorf("value %q is unreadable: %v", key, cause)
		}
	}()
	return r.db.View(func(txn *badger.Txn) error {
		item, err := txn.Get([]byte(key))
		if err != nil {
			return fmt.Errorf("value %q: %w", key, err)
		}
		return item.Value(func(value []byte) error {
			if r.resident.overflowsWith(value) {
				defer evict(r.dir)
			}
			size := len(value) - crc32.Size
			if size < 0 || crc32.Checksum(value[:size], castagnoli) != binary.LittleEndian.Uint32(value[size:]) {
				return fmt.Errorf("value %q fails its checksum", key)
			}
			return use(value[:size])
		})
	})
}

// Close releases the database.
func (r *Reader) Close() error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.db == nil {
		return nil
	}
	db := r.db
	r.db = nil
	return closeDB(db)
}
