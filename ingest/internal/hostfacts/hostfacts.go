// Package hostfacts reads facts from the output of host commands and from collectors' own notes. Output with a
// telling shape is read wherever it stands, so pasted text works too.
package hostfacts

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"bundlelens/index/model"
)

// These facts place the bundle itself.
const (
	Captured = "captured"  // an RFC 3339 time
	Zone     = "zone"      // the host's offset from UTC, as a duration
	UserZone = "user-zone" // that of the machine on which minikube was run
	Uptime   = "uptime"    // as a duration
	Hostname = "hostname"
)

// reader takes facts from the lines of a text that holds its marker, or has one of its names.
type reader struct {
	marker string
	opens  string   // the start of a short text
	names  []string // globs for the path's last one or two elements
	read   func(*page)
}

var readers = []reader{
	{opens: "Error from server (Forbidden)", read: matching("refused", `^Error from server \(Forbidden\): ([a-z0-9.-]+) is forbidden: .* cannot list `)},
	{marker: "Filesystem", read: readDiskUse},
	{names: []string{"disk_usage"}, read: readBareDiskUse},
	{marker: "PERCENT USED", read: readTalosDiskUse},
	{marker: "ATTEMPT", read: readContainers},
	{marker: "Loaded: ", read: readUnits},
	{marker: " could not be found.", read: readMissingUnits},
	{marker: "load average", read: readUptime},
	{marker: "Start Time", read: readAudit},
	{marker: "START TIME", read: readAudit},
	{marker: "Mem:", read: readFree},
	{marker: "MemTotal:", read: readMeminfo},
	{marker: " type ", read: readMounts},
	{names: []string{"proc_mounts", "proc/mounts"}, read: readProcMounts},
	{marker: "Not After", read: readCertificateDump},
	{names: []string{"*.crt", "*.pem"}, read: readPEM},
	{marker: "PRETTY_NAME=", read: matching("os", `^[\s*]*PRETTY_NAME="?([^"]+)`)},
	{marker: "Linux ", read: matching("kernel", `^[\s*]*Linux \S+ (\d+\.\d+\S*) #`)},
	{marker: "Linux ", read: matching(Hostname, `^[\s*]*Linux (\S+) \d+\.\d+\S* #`)},
	{names: []string{"nodenames.kubernetes.talos.dev.yaml"}, read: matching(Hostname, `^\s+nodename: (\S+)`)},
	{names: []string{"lsb_release"}, read: matching("os", `^(?:Description:\s+|DISTRIB_DESCRIPTION="?)([^"]+)`)},
	{marker: "alarm:", read: matching("etcd-alarm", `^\s*memberID:\d+ alarm:(\w+)`)},
	{marker: "healthy: ", read: readEtcdHealth},
	{marker: "Server Version", read: matching("kubernetes", `^Server Version: (?:version\.Info\{.*?GitVersion:")?(v1\.[^\s"]+)`)},
	{names: []string{"dockerinfo", "docker-info.txt"}, read: matching("runtime", `^\s*Server Version: (\S+)`, "docker://")},
	{names: []string{"kubernetes-version.txt"}, read: matching("kubernetes", `^(v1\.\S+)`)},
	{names: []string{"cluster_version.json"}, read: matching("kubernetes", `"gitVersion": "([^"]+)"`)},
	{names: []string{"harvester-release.yaml"}, read: matching("harvester", `^harvester: "?([^\s"]+)`)},
	{names: []string{"hostname", "host/hostname"}, read: matching(Hostname, `^([\w.-]+)\s*$`)},
	{names: []string{"metadata.yaml"}, read: readBundleMetadata},
	{names: []string{"date", "timestamp", "date_--utc"}, read: readDate},
	{names: []string{"containerinspect/*", "pod-manifests/*", "manifests/*", "args/*"}, read: readArguments},
	{names: []string{"ps", "ps_*", "ps.txt", "processes", "processes_info"}, read: readProcesses},
}

// page is a text being read.
type page struct {
	name  string
	lines []string
	first int
	facts []model.Fact
}

func (p *page) add(index int, name, subject, value string) {
	at := model.Location{Line: p.first + index, EndLine: p.first + index}
	p.facts = append(p.facts, model.Fact{Name: name, Subject: strings.Clone(subject), Value: strings.Clone(value), At: at})
}

// Read returns the facts in a part of a file that starts at a line. Their files and nodes are left to the caller.
func Read(filePath string, text []byte, line int) []model.Fact {
	p := page{name: path.Base(filePath), first: line}
	tail := path.Base(path.Dir(filePath)) + "/" + p.name
	for _, r := range readers {
		named := slices.ContainsFunc(r.names, func(glob string) bool { return fits(glob, p.name) || fits(glob, tail) })
		alone := r.opens != "" && line == 1 && len(text) < 1024 && bytes.HasPrefix(text, []byte(r.opens))
		if !named && !alone && (r.marker == "" || !bytes.Contains(text, []byte(r.marker))) {
			continue
		}
		if p.lines == nil {
			p.lines = strings.Split(string(text), "\n")
		}
		r.read(&p)
	}
	return p.facts
}

// fits is path.Match for a glob with at most one star, and several times quicker.
func fits(glob, name string) bool {
	before, after, hasStar := strings.Cut(glob, "*")
	if !hasStar {
		return glob == name
	}
	rest, starts := strings.CutPrefix(name, before)
	middle, ends := strings.CutSuffix(rest, after)
	return starts && ends && !strings.Contains(middle, "/")
}

func lazy(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// matching reads a fact from each line that fits an expression with one group.
func matching(fact, expression string, prefix ...string) func(*page) {
	pattern := lazy(expression)
	return func(p *page) {
		for i, line := range p.lines {
			if groups := pattern().FindStringSubmatch(line); groups != nil {
				p.add(i, fact, "", strings.Join(prefix, "")+groups[1])
			}
		}
	}
}

var etcdHealthLine = lazy(`^\s*(\S+:\d+) is (healthy|unhealthy): `)

func readEtcdHealth(p *page) {
	for i, line := range p.lines {
		if groups := etcdHealthLine().FindStringSubmatch(line); groups != nil {
			p.add(i, "etcd-health", groups[1], groups[2])
		}
	}
}
