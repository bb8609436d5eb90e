package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// template is a path pattern. Most paths lack one of its fixed parts, so it is seldom compiled or run.
type template struct {
	fixed  []string
	regexp func() *regexp.Regexp
}

var (
	templates    sync.Map
	placeholders = regexp.MustCompile(`\*\*|\*|\{\w+\}`)
	// Kubernetes names hold no underscore, which is why file names can be joined with it.
	captures = map[string]string{
		"root":            `(?:.*/)??`,
		"namespace":       `[^/_]+`,
		"pod":             `[^/_]+`,
		"container":       `[^/_]+`,
		"containerWithID": `[^/_]+-[0-9a-f]{12,64}`,
		"restarts":        `\d*`,
		"k3dNode":         k3dNode,
		"program":         `kubelet|containerd|etcd|kube-(?:apiserver|controller-manager|scheduler|proxy)|longhorn-manager`,
	}
)

func compile(pattern string) *template {
	if known, ok := templates.Load(pattern); ok {
		return known.(*template)
	}
	fixed := placeholders.Split(pattern, -1)
	t := &template{regexp: sync.OnceValue(func() *regexp.Regexp {
		expression := regexp.QuoteMeta(fixed[0])
		for i, placeholder := range placeholders.FindAllString(pattern, -1) {
			switch name := strings.Trim(placeholder, "{}"); {
			case name == "**" && fixed[i+1] == "" && i+2 < len(fixed):
				expression += `(?:.*/)?` // a capture after it starts at a name's start
			case name == "**":
				expression += `.*`
			case name == "*":
				expression += `[^/]*`
			default:
				expression += "(?P<" + name + ">" + cmp.Or(captures[name], `[^/]+`) + ")"
			}
			expression += regexp.QuoteMeta(fixed[i+1])
		}
		return regexp.MustCompile("^" + expression + "$")
	})}
	t.fixed = slices.DeleteFunc(slices.Clone(fixed), func(part string) bool { return len(part) < 2 })
	if strings.Contains(pattern, "{k3dNode}") {
		t.fixed = append(t.fixed, "k3d-")
	}
	templates.Store(pattern, t)
	return t
}

// match returns the captured values, or nil if the path does not fit.
func (t *template) match(path string) map[string]string {
	for _, part := range t.fixed {
		if !strings.Contains(path, part) {
			return nil
		}
	}
	groups := t.regexp().FindStringSubmatch(path)
	if groups == nil {
		return nil
	}
	values := map[string]string{}
	for i, name := range t.regexp().SubexpNames()[1:] {
		values[name] = groups[i+1]
	}
	return values
}
