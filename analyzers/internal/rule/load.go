package rule

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"go.yaml.in/yaml/v3"
	"golang.org/x/sync/errgroup"

	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/report"
)

const disabledList = "disabled.txt"

// Source is a folder of rule files, or one such file.
type Source struct {
	Name  string // the folder, for messages
	Files fs.FS
	Root  string // within Files
	// The project's own tests vouch for these rules, so loading skips their tests, and leaves their patterns and
	// conditions unparsed. That would be most of the time that a pasted file takes.
	Vetted bool
}

// Load reads the rules of all sources, of which later ones replace earlier ones, and sorts them by id.
func Load(sources []Source, disabled []string, analyzers Analyzers) ([]*Rule, error) {
	byID := map[string]*Rule{}
	for origin, source := range sources {
		rules, err := source.load(analyzers)
		if err != nil {
			return nil, err
		}
		for _, r := range rules {
			if earlier := byID[r.ID]; earlier != nil && earlier.Origin == origin {
				return nil, r.fault(fmt.Errorf("the id %s is taken by %s", r.ID, earlier.File), "id")
			}
			r.Origin, byID[r.ID] = origin, r
		}
	}
	rules := slices.SortedFunc(maps.Values(byID), func(a, b *Rule) int { return cmp.Compare(a.ID, b.ID) })
	for _, r := range rules {
		for i, id := range r.Explains {
			if byID[id] == nil {
				return nil, r.fault(fmt.Errorf("explains %s, which is no rule", id), "explains", i)
			}
		}
	}
	for _, id := range disabled {
		if byID[id] == nil {
			return nil, fmt.Errorf("cannot disable %s: there is no such rule", id)
		}
	}
	for _, source := range sources {
		listed, _ := fs.ReadFile(source.Files, path.Join(source.Root, disabledList)) // most folders have none
		for line := range strings.Lines(string(listed)) {
			id, _, _ := strings.Cut(line, "#")
			disabled = append(slices.Clip(disabled), strings.TrimSpace(id))
		}
	}
	return slices.DeleteFunc(rules, func(r *Rule) bool { return slices.Contains(disabled, r.ID) }), nil
}

func (s Source) load(analyzers Analyzers) ([]*Rule, error) {
	var names []string
	err := fs.WalkDir(s.Files, s.Root, func(name string, entry fs.DirEntry, err error) error {
		switch extension := path.Ext(name); {
		case err != nil:
			return err
		case name != s.Root && entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.IsDir() && (name == s.Root || (extension == ".yaml" || extension == ".yml") && entry.Name()[0] != '.'):
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("read rules in %s: %w", s.Name, err)
	}
	var (
		rules, faults = make([]*Rule, len(names)), make([]error, len(names))
		group         errgroup.Group
		taken         atomic.Int64
	)
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			var text bytes.Buffer
			for i := int(taken.Add(1)) - 1; i < len(names); i = int(taken.Add(1)) - 1 {
				if err := s.read(&text, names[i]); err != nil {
					return fmt.Errorf("read rules in %s: %w", s.Name, err)
				}
				rules[i] = &Rule{File: filepath.Join(s.Name, filepath.FromSlash(names[i])), Source: text.String()}
				if s.Vetted {
					faults[i] = rules[i].parseVetted()
				} else {
					faults[i] = rules[i].parse(analyzers)
				}
			}
			return nil
		})
	}
	return rules, errors.Join(group.Wait(), errors.Join(faults...))
}

func (s Source) read(into *bytes.Buffer, name string) error {
	file, err := s.Files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	into.Reset()
	_, err = into.ReadFrom(file)
	return err
}

func (r *Rule) parse(analyzers Analyzers) error {
	if err := r.decode(r.Source); err != nil {
		return err
	}
	r.setDefaults()
	return r.check(analyzers)
}

func (r *Rule) setDefaults() {
	r.Role, r.Reach = cmp.Or(r.Role, report.RootCause), cmp.Or(r.Reach, reason.ReachSubject)
}

func (r *Rule) decode(text string) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(r); errors.Is(err, io.EOF) {
		return fmt.Errorf("%s:1: the file holds no rule", r.File)
	} else if err != nil {
		return decodingFault(r.File, err)
	}
	if extra := new(yaml.Node); !errors.Is(decoder.Decode(extra), io.EOF) {
		return fmt.Errorf("%s:%d: a file holds one rule", r.File, max(extra.Line, 1))
	}
	return nil
}

// AllTests returns the rule's tests, also if loading skipped them.
func (r *Rule) AllTests() ([]Test, error) {
	whole := Rule{File: r.File}
	err := whole.decode(r.Source)
	return whole.Tests, err
}

var (
	yamlFault    = regexp.MustCompile(`line (\d+): (.*)`)
	unknownField = regexp.MustCompile(`field (\S+) not found in type .*`)
)

func decodingFault(file string, err error) error {
	parts := yamlFault.FindStringSubmatch(err.Error())
	if parts == nil {
		return fmt.Errorf("%s:1: %w", file, err)
	}
	return fmt.Errorf("%s:%s: %s", file, parts[1], unknownField.ReplaceAllString(parts[2], `unknown key "$1"`))
}

// fault places an error at a path of keys and list positions. Only this rare case needs lines, so it parses again.
func (r *Rule) fault(cause error, at ...any) error {
	line, node := 1, new(yaml.Node)
	if yaml.Unmarshal([]byte(r.Source), node) == nil && len(node.Content) > 0 {
		node = node.Content[0]
		for _, step := range at {
			for i, child := range node.Content {
				if node.Kind == yaml.SequenceNode && step == i {
					node, line = child, child.Line
					break
				}
				if node.Kind == yaml.MappingNode && i%2 == 0 && step == child.Value {
					node, line = node.Content[i+1], child.Line
					break
				}
			}
		}
	}
	return fmt.Errorf("%s:%d: %w", r.File, line, cause)
}
