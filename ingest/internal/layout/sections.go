package layout

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"bundlelens/index/model"
)

// Marker is a line that starts or ends a section of a stream.
type Marker struct {
	Start, End int // the offsets of the line
	Source     model.Source
	Closes     bool
	Layout     *Layout // the collector that writes such markers, if only one does
}

var (
	// minikube's header may be starred, quoted or indented. tail writes the same one above each file.
	headerLine = regexp.MustCompile(`^[\s>*]*==> ([^<=]+?)(?: \["?[0-9a-f]+"?\])? <==\s*$`)
	// Nothing ends a log's last line before its closing fence.
	fenceLine = regexp.MustCompile(`==== (START|END) logs for container (\S+) of pod (\S+)/(\S+) ====\s*$`)

	minikubeSections = map[string]model.Source{
		"Audit":            {Class: config},
		"Last Start":       {Class: log, Component: "minikube"},
		"container status": {Class: host},
		"describe nodes":   {Class: objects},
		"kernel":           {Class: host},
		"dmesg":            {Class: log, Component: "kernel"},
		"kubelet":          {Class: log, Component: "kubelet"},
		"Docker":           {Class: log, Component: "docker"},
		"CRI-O":            {Class: log, Component: "crio"},
		"containerd":       {Class: log, Component: "containerd"},
	}
	// The containers that minikube takes logs from. Before v1.4 their headers have no id.
	minikubeNamespaces = map[string]string{
		"kube-apiserver": "kube-system", "kube-controller-manager": "kube-system", "kube-scheduler": "kube-system", "kube-proxy": "kube-system",
		"etcd": "kube-system", "coredns": "kube-system", "storage-provisioner": "kube-system", "kube-addon-manager": "kube-system",
		"kubernetes-dashboard": "kubernetes-dashboard", "gcp-auth": "gcp-auth", "controller_ingress": "ingress-nginx",
	}
	// What closes the block that a stream was quoted in: in Markdown, and in the output of minikube's tests.
	quotationEnd = regexp.MustCompile("(?m)^[ \t>]*(?:```|-- /stdout --)[ \t]*\n")
)

// QuotationEnd finds the line that ends a quoted stream, whose last section has no closing marker of its own.
func QuotationEnd(text []byte) (Marker, bool) {
	if !bytes.Contains(text, []byte("```")) && !bytes.Contains(text, []byte("/stdout")) {
		return Marker{}, false
	}
	at := quotationEnd.FindIndex(text)
	if at == nil {
		return Marker{}, false
	}
	return Marker{Start: at[0], End: at[1], Closes: true}, true
}

// Markers finds the section markers in whole lines.
func Markers(text []byte) []Marker {
	const longestMarker = 1024
	var markers []Marker
	for start, end := 0, 0; start < len(text); start = end {
		end = start + bytes.IndexByte(text[start:], '\n') + 1
		if end-start < 2 || ' ' < text[end-2] && text[end-2] < utf8.RuneSelf && text[end-2] != '=' {
			continue
		}
		if marker, ok := readMarker(bytes.TrimSpace(text[max(start, end-longestMarker):end])); ok {
			marker.Start, marker.End = start, end
			markers = append(markers, marker)
		}
	}
	return markers
}

func readMarker(line []byte) (Marker, bool) {
	if bytes.HasSuffix(line, []byte(" <==")) {
		if header := headerLine.FindSubmatch(line); header != nil {
			return sectionNamed(string(header[1]), bytes.HasSuffix(line, []byte("] <=="))), true
		}
	}
	if bytes.HasSuffix(line, []byte(" ====")) {
		if fence := fenceLine.FindSubmatch(line); fence != nil {
			container := string(fence[2])
			source := model.Source{Class: log, Namespace: string(fence[3]), Pod: string(fence[4]), Container: container, Component: container}
			return Marker{Source: source, Closes: string(fence[1]) == "END", Layout: ClusterInfoDump}, true
		}
	}
	return Marker{}, false
}

func sectionNamed(name string, hasContainerID bool) Marker {
	if source, known := minikubeSections[name]; known {
		return Marker{Source: source, Layout: MinikubeLogs}
	}
	if namespace := minikubeNamespaces[name]; hasContainerID || namespace != "" {
		return Marker{Source: model.Source{Class: log, Namespace: cmp.Or(namespace, "kube-system"), Container: name, Component: name}, Layout: MinikubeLogs}
	}
	source, _ := Roots{}.Place(strings.TrimPrefix(path.Clean(name), "/"))
	return Marker{Source: source}
}
