package schedule

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/replay"
	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/analyzers/internal/summary"
	"bundlelens/index/model"
)

// world is the nodes of one input, and what already runs on them.
type world struct {
	*replay.Scene
	nodes       []*node
	byNamespace map[string][]resident
	repellers   [][]rival      // by their own terms; each list shares one selector
	repellersOf map[string]int // positions in repellers, by selector
	claimUsers  map[model.Key][]resident
}

type node struct {
	*cluster.Object
	labels      labels.Set
	taints      []taint // those that keep pods off
	allocatable summary.Resources
	used        summary.Resources // at least: pods may be missing from the bundle
	pods        []*summary.Pod
	hostPorts   []heldPort
	rowOnly     bool                       // a table shows neither its taints nor its size
	attached    map[string]map[string]bool // volumes by driver, once asked for
	supplies    map[string]supply          // likewise, by resource
}

type resident struct {
	*summary.Pod
	node     *node
	workload kube.Workload
}

type heldPort struct {
	summary.Port
	holder *summary.Pod
}

func newWorld(scene *replay.Scene, near model.FileID) *world {
	w := &world{repellersOf: map[string]int{}, Scene: scene, byNamespace: map[string][]resident{}, claimUsers: map[model.Key][]resident{}}
	byName := map[string]*node{}
	for _, object := range kube.Beside(scene.Cluster, near, model.Node, "") {
		byName[object.Name] = readNode(object)
		w.nodes = append(w.nodes, byName[object.Name])
	}
	for pod := range scene.Pods() {
		if n := byName[pod.Node]; n != nil && !pod.Finished() {
			w.place(resident{pod, n, kube.WorkloadOf(scene.Cluster, pod.Key)})
		}
	}
	for _, n := range w.nodes {
		// A description adds up the pods of all namespaces, which the bundle may lack.
		for name, amount := range summary.ResourcesOf(n.Map("kubectl.allocated")) {
			n.used[name] = max(n.used[name], amount)
		}
		n.used[podCount] = max(int64(len(n.pods)), n.Int("kubectl.podCount"))
	}
	return w
}

func readNode(object *cluster.Object) *node {
	n := &node{
		Object: object, labels: summary.Labels(object.Map("metadata.labels")),
		allocatable: summary.ResourcesOf(object.Map("status.allocatable")), used: summary.Resources{}, supplies: map[string]supply{},
	}
	for _, fields := range object.List("spec.taints") {
		if t := readTaint(fields); t.effect != "PreferNoSchedule" {
			n.taints = append(n.taints, t)
		}
	}
	n.rowOnly = object.Fields == nil || object.Partial && len(n.allocatable) == 0 && len(n.taints) == 0
	return n
}

func (w *world) place(r resident) {
	r.node.pods = append(r.node.pods, r.Pod)
	r.node.used.Add(r.Requests)
	w.byNamespace[r.Namespace] = append(w.byNamespace[r.Namespace], r)
	for _, port := range hostPorts(r.Pod) {
		r.node.hostPorts = append(r.node.hostPorts, heldPort{port, r.Pod})
	}
	for _, name := range r.Claims {
		key := model.Key{Kind: model.Claim, Namespace: r.Namespace, Name: name}
		w.claimUsers[key] = append(w.claimUsers[key], r)
	}
	if r.Repels {
		for _, term := range readPodTerms(r.Pod, w.Get(model.Pod, r.Namespace, r.Name).Map("spec"), "podAntiAffinity") {
			at, known := w.repellersOf[term.selector.String()]
			if !known {
				at, w.repellers = len(w.repellers), append(w.repellers, nil)
				w.repellersOf[term.selector.String()] = at
			}
			w.repellers[at] = append(w.repellers[at], rival{r, term})
		}
	}
}

func hostPorts(pod *summary.Pod) []summary.Port {
	var ports []summary.Port
	for _, port := range pod.Ports {
		if pod.HostNetwork {
			port.HostPort = port.Number
		}
		if port.HostPort > 0 {
			ports = append(ports, port)
		}
	}
	return ports
}

func (n *node) labelsKnown() bool { return len(n.labels) > 0 || !n.Partial && n.Fields != nil }

const rolePrefix = "node-role.kubernetes.io/"

var controlRoles = []string{"control-plane", "controlplane", "master", "etcd"}

func isControlTaint(key string) bool {
	role, isRole := strings.CutPrefix(key, rolePrefix)
	return isRole && slices.Contains(controlRoles, role) || key == "CriticalAddonsOnly"
}

func (n *node) controls() bool {
	roles := append(n.Strings("kubectl.roles"), n.labels["kubernetes.io/role"])
	has := func(role string) bool { return slices.Contains(roles, role) || n.labels.Has(rolePrefix+role) }
	return slices.ContainsFunc(controlRoles, has) && !has("worker")
}

// covers reports whether a term applies to a namespace.
func (w *world) covers(term podTerm, namespace string) bool {
	if !term.byLabels || slices.Contains(term.namespaces, namespace) {
		return slices.Contains(term.namespaces, namespace)
	}
	set := labels.Set{}
	if object := w.Get(kube.Namespace, "", namespace); object != nil {
		set = summary.Labels(object.Map("metadata.labels"))
	}
	set["kubernetes.io/metadata.name"] = namespace
	return term.namespaceSelector.Matches(set)
}

func (w *world) selects(term podTerm, pod *summary.Pod) bool {
	return !term.selectsNone && !pod.TableOnly && term.selector.Matches(pod.Labels) && w.covers(term, pod.Namespace)
}

// selected returns the placed pods that a term selects.
func (w *world) selected(term podTerm) []resident {
	var found []resident
	for namespace, residents := range w.byNamespace {
		if term.selectsNone || !w.covers(term, namespace) {
			continue
		}
		for _, r := range residents {
			if !r.TableOnly && term.selector.Matches(r.Labels) {
				found = append(found, r)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b resident) int { return strings.Compare(a.Namespace, b.Namespace) })
	return found
}
