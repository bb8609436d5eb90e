// Package layout recognises collectors by their marker files, and says from a path what each file is.
// Streams that have no paths are known by their marker lines. It knows no rule.
package layout

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bundlelens/index/model"
)

// Layout is one collector's arrangement of files. Its paths are templates, relative to the bundle's root,
// which may lie at any depth: * is part of a name, ** is anything, and {name} captures part of a name.
type Layout struct {
	Name         string
	Markers      []string // any one shows the layout; "a & b" needs both
	Routes       []Route  // the first that fits wins
	Distribution string
	OneNode      bool // the bundle describes the one node that its host name file names
	UTC          bool // times without a zone are in UTC
	NullStrings  bool
}

// Route says what the files at a path are.
type Route struct {
	Path      string
	Class     model.Class
	Namespace string
	Component string
	Group     string // of the captured kind
	Previous  bool
}

// Root is a folder that holds one collector's bundle.
type Root struct {
	Prefix string // "" or ending in a slash
	Layout *Layout
}

// Roots is the bundles of one input, by prefix.
type Roots map[string]*Layout

// Placement is what a path says about a file, apart from its source.
type Placement struct {
	Root          Root       // zero if no layout claims it
	Kind          model.Kind // of objects that do not state their own
	NamespacedPod string     // "<namespace>-<pod>", which only the list of pods can split
	Run           int        // counts a container's runs from 1; 0 if the path does not say
	Distribution  string
}

var archiveInPath = regexp.MustCompile(`\.(zip|tar|t?gz|t?xz|bz2|zst|7z|rar)/`)

// Detect finds the bundles among the paths.
func Detect(paths []string) Roots {
	claimed := Roots{}
	for _, layout := range Layouts {
		for _, marker := range layout.Markers {
			for prefix := range rootsOf(marker, paths) {
				if claimed[prefix] == nil {
					claimed[prefix] = layout
				}
			}
		}
	}
	roots := Roots{}
	for _, prefix := range slices.Sorted(maps.Keys(claimed)) {
		// Inside a bundle, a marker's name is a coincidence, unless it is in an archive of its own.
		outer := roots.around(prefix)
		if outer.Layout == nil || outer.Layout == ClusterInfoDump || archiveInPath.MatchString(prefix[len(outer.Prefix):]) {
			roots[prefix] = claimed[prefix]
		}
	}
	return roots
}

// around returns the innermost root that holds a path, or the zero root.
func (r Roots) around(path string) Root {
	for end := len(path); end >= 0; end-- {
		end = strings.LastIndexByte(path[:end], '/') + 1
		if layout := r[path[:end]]; layout != nil {
			return Root{path[:end], layout}
		}
	}
	return Root{}
}

func rootsOf(marker string, paths []string) map[string]bool {
	var roots map[string]bool
	for needed := range strings.SplitSeq(marker, " & ") {
		template, found := compile("{root}"+needed), map[string]bool{}
		inside := "" // every path that starts so gives a root that is known
		for _, path := range paths {
			if roots != nil && len(found) == len(roots) {
				break
			}
			if inside != "" && strings.HasPrefix(path, inside) {
				continue
			}
			if values := template.match(path); values != nil && (roots == nil || roots[values["root"]]) {
				found[values["root"]], inside = true, values["root"]+strings.TrimSuffix(needed, "**")
			}
		}
		if roots = found; len(roots) == 0 {
			break
		}
	}
	return roots
}

// Place routes a path.
func (r Roots) Place(path string) (source model.Source, placement Placement) {
	root, routed := r.around(path), false
	inner := path[len(root.Prefix):]
	if root.Layout != nil {
		source, placement, routed = follow(root.Layout.Routes, inner)
	}
	if !routed {
		source, placement, _ = follow(anywhere, inner)
	}
	if root.Layout == CommandOutput && source.Node == "" {
		source.Node = compile("{root}nodes/{node}/**").match(path)["node"]
	}
	placement.Root = root
	return source, placement
}

// The Rancher collector's folder for each distribution.
var distributions = map[string]string{"k8s": "rke", "rke": "rke", "rke2": "rke2", "k3s": "k3s"}

func follow(routes []Route, path string) (model.Source, Placement, bool) {
	for _, route := range routes {
		values := compile(route.Path).match(path)
		if values == nil {
			continue
		}
		container := values["container"]
		if withID := values["containerWithID"]; withID != "" {
			container = withID[:strings.LastIndexByte(withID, '-')]
		}
		source := model.Source{
			Class:     route.Class,
			Node:      cmp.Or(strings.TrimSuffix(values["node"], ".zip"), values["k3dNode"]),
			Namespace: cmp.Or(values["namespace"], route.Namespace),
			Pod:       values["pod"],
			Container: container,
			Component: cmp.Or(route.Component, values["component"], values["program"], container),
			Previous:  route.Previous,
		}
		placement := Placement{
			NamespacedPod: values["namespacedPod"],
			Distribution:  distributions[values["distribution"]],
		}
		if values["k3dNode"] != "" {
			placement.Distribution = "k3d"
		}
		if restarts, err := strconv.Atoi(values["restarts"]); err == nil {
			placement.Run = restarts + 1
		}
		if kind := values["kind"]; kind != "" {
			placement.Kind, _ = model.FindKind(strings.TrimSuffix(strings.TrimPrefix(kind, "system")+"."+route.Group, "."))
		}
		return source, placement, true
	}
	return model.Source{}, Placement{}, false
}
