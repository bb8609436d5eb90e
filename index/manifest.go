package index

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/zeebo/xxh3"

	"bundlelens/index/internal/kv"
	"bundlelens/index/model"
)

const (
	formatVersion = 3
	manifestName  = "manifest.json"
	textDir       = "text"
	wordsDir      = "words"
)

// What can be wrong with a stored bundle.
var (
	ErrNotStored = errors.New("is not in the library")
	ErrDamaged   = errors.New("is damaged")
	ErrReplaced  = kv.ErrReplaced
)

// Info describes a stored bundle.
type Info struct {
	ID     string        `json:"id"`
	Name   string        `json:"name"`
	Recipe string        `json:"recipe"` // all else, apart from the content, that decided what was stored
	Inputs []model.Input `json:"inputs"`
	Files  int           `json:"files"`
	Bytes  int64         `json:"bytes"`
}

// Collectors lists the collectors of all inputs, each once.
func (i Info) Collectors() []string {
	collectors := []string{}
	for _, input := range i.Inputs {
		for _, collector := range input.Collectors {
			if !slices.Contains(collectors, collector) {
				collectors = append(collectors, collector)
			}
		}
	}
	return collectors
}

// Captured is the latest capture time of the inputs, or zero if none is known.
func (i Info) Captured() time.Time {
	var latest time.Time
	for _, input := range i.Inputs {
		if input.Captured.After(latest) {
			latest = input.Captured
		}
	}
	return latest
}

// envelope lets any release read the version, and keeps the bytes that the checksum covers.
type envelope struct {
	Format   int             `json:"format"`
	Checksum string          `json:"checksum"`
	Manifest json.RawMessage `json:"manifest"`
}

type manifest struct {
	Info
	Build string `json:"build"`
	Parts []part `json:"parts"`
}

type part struct {
	Path     string `json:"path"`
	Size     int64  `json:"size"`
	Checksum string `json:"checksum,omitempty"` // absent for value logs, whose values are checked as they are read
}

func checksum(data []byte) string { return strconv.FormatUint(xxh3.Hash(data), 16) }

func readManifest(dir string) (manifest, error) {
	var (
		outer envelope
		inner manifest
	)
	data, err := os.ReadFile(filepath.Join(dir, manifestName))
	if errors.Is(err, fs.ErrPermission) {
		return inner, fmt.Errorf("open stored bundle: %w", err)
	}
	if _, gone := os.Stat(dir); err != nil && gone != nil {
		return inner, fmt.Errorf("bundle %s %w", filepath.Base(dir), ErrNotStored)
	}
	if err == nil {
		err = json.Unmarshal(data, &outer)
	}
	switch {
	case err != nil:
	case outer.Format > formatVersion:
		return inner, fmt.Errorf("stored bundle %s has format %d, and this release reads up to %d; upgrade bundlelens",
			filepath.Base(dir), outer.Format, formatVersion)
	case outer.Format < 1 || checksum(outer.Manifest) != outer.Checksum:
		err = errors.New(manifestName + " fails its checksum")
	default:
		err = json.Unmarshal(outer.Manifest, &inner)
	}
	if err != nil {
		return inner, damaged(filepath.Base(dir), err)
	}
	return inner, nil
}

func damaged(id string, cause error) error {
	return fmt.Errorf("stored bundle %s %w (%w); analyze its input again to rebuild it, or run `bundlelens rm %s`",
		id, ErrDamaged, cause, id)
}

// seal makes the bundle's files private and durable, and then writes the manifest that vouches for them.
func (m *manifest) seal(dir string) error {
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return errors.Join(os.Chmod(path, 0o700), syncDir(path))
		}
		relative, err := filepath.Rel(dir, path)
		if err != nil {
			return err
		}
		measured, err := measure(dir, filepath.ToSlash(relative))
		m.Parts = append(m.Parts, measured)
		return errors.Join(err, os.Chmod(path, 0o600))
	})
	if err != nil {
		return err
	}
	inner, err := json.Marshal(m)
	if err != nil {
		return err
	}
	outer, err := json.Marshal(envelope{Format: formatVersion, Checksum: checksum(inner), Manifest: inner})
	if err != nil {
		return err
	}
	return errors.Join(writeSynced(filepath.Join(dir, manifestName), outer), syncDir(dir))
}

// verify checks the parts that lie in one sub-folder.
func (m *manifest) verify(dir, folder string) error {
	for _, want := range m.Parts {
		if inFolder, _ := filepath.Rel(folder, filepath.FromSlash(want.Path)); !filepath.IsLocal(inFolder) {
			continue
		}
		got, err := measure(dir, want.Path)
		if err != nil {
			return err
		}
		if got != want {
			return fmt.Errorf("%s fails its checksum", want.Path)
		}
	}
	return nil
}

func measure(dir, path string) (part, error) {
	file, err := os.Open(filepath.Join(dir, filepath.FromSlash(path)))
	if err != nil {
		return part{}, err
	}
	defer file.Close()
	if filepath.Ext(path) == ".vlog" {
		size, err := file.Seek(0, io.SeekEnd)
		return part{Path: path, Size: size}, err
	}
	hash := xxh3.New()
	size, err := io.Copy(hash, file)
	return part{Path: path, Size: size, Checksum: strconv.FormatUint(hash.Sum64(), 16)}, err
}
