package longhorn

import (
	"cmp"
	"slices"
	"strings"

	"bundlelens/analyzers/cluster"
	"bundlelens/index/model"
)

// Node is a Longhorn node.
type Node struct {
	*cluster.Object
	Disks    []*Disk
	Managers []*Manager

	// The scheduler asks these for every volume, so they are read once.
	Tags                       []string
	Deleting, AllowsScheduling bool
	Readiness, Schedulability  model.Fields // its conditions; nil if it has none
	zone                       string
	ready                      bool
}

// Disk is a disk of a node. Sizes are in bytes.
type Disk struct {
	Node                                    *Node
	Name, Path, UUID                        string
	Type                                    string // filesystem or block
	Spec, Status                            model.Fields
	Maximum, Available, Reserved, Scheduled int64
	Tags                                    []string
	AllowsScheduling                        bool // and no eviction is requested
	Ready, Schedulable                      bool
}

// Manager is an instance manager. Its pod and its disruption budget have its name.
type Manager struct {
	*cluster.Object
	Node       string
	Type       string // engine or replica, or aio from 1.5
	DataEngine string
	State      string
	image      string
}

func (s *System) readNodes() {
	for _, object := range s.sorted(model.LonghornNode) {
		node := readNode(object)
		s.Nodes, s.nodes[node.Name] = append(s.Nodes, node), node
	}
	for _, object := range s.sorted(model.InstanceManager) {
		manager := &Manager{
			Object: object, Node: object.String("spec.nodeID"), Type: object.String("spec.type"),
			DataEngine: dataEngine(object), State: object.String("status.currentState"), image: object.String("spec.image"),
		}
		s.Managers = append(s.Managers, manager)
		if node := s.nodes[manager.Node]; node != nil {
			node.Managers = append(node.Managers, manager)
		}
	}
}

func readNode(object *cluster.Object) *Node {
	node := &Node{
		Object: object, Tags: object.Strings("spec.tags"), Deleting: Deleting(object), AllowsScheduling: object.Bool("spec.allowScheduling"),
		Readiness: object.Condition("Ready"), Schedulability: object.Condition("Schedulable"), zone: object.String("status.zone"),
	}
	node.ready = node.Readiness.Bool("status")
	specs := object.Map("spec.disks")
	for _, name := range specs.Keys() {
		spec, status := specs.Entry(name), object.Map("status.diskStatus").Entry(name)
		node.Disks = append(node.Disks, &Disk{
			Node: node, Name: name, Path: spec.String("path"), UUID: status.String("diskUUID"), Spec: spec, Status: status,
			Type:    cmp.Or(spec.String("diskType"), "filesystem"),
			Maximum: status.Int("storageMaximum"), Available: status.Int("storageAvailable"),
			Reserved: spec.Int("storageReserved"), Scheduled: status.Int("storageScheduled"),
			Tags: spec.Strings("tags"), AllowsScheduling: spec.Bool("allowScheduling") && !spec.Bool("evictionRequested"),
			Ready: status.Condition("Ready").Bool("status"), Schedulable: status.Condition("Schedulable").Bool("status"),
		})
	}
	return node
}

// Zone is "" for all nodes without the label, which so form one zone.
func (n *Node) Zone() string { return n.zone }

// Ready reports whether Longhorn can use the node at all.
func (n *Node) Ready() bool { return n.ready }

// Down reports whether the machine is gone or not ready, and not merely its manager pod.
func (n *Node) Down() bool {
	reason := n.Readiness.String("reason")
	return !n.Ready() && (reason == "KubernetesNodeNotReady" || reason == "KubernetesNodeGone")
}

// Disk returns the disk that has a UUID, or nil.
func (n *Node) Disk(uuid string) *Disk {
	if at := slices.IndexFunc(n.Disks, func(d *Disk) bool { return d.UUID == uuid }); at >= 0 && uuid != "" {
		return n.Disks[at]
	}
	return nil
}

// Cordoned reports whether a Kubernetes node is cordoned.
func (s *System) Cordoned(name string) bool {
	if node := s.Get(model.Node, "", name); node != nil {
		return node.Bool("spec.unschedulable")
	}
	return s.nodes[name] != nil && s.nodes[name].Schedulability.String("reason") == "KubernetesNodeCordoned"
}

// ManagerFor returns the instance manager that would start a new process on a node, or nil. For v1 that is the
// one with the default image; v2 runs one at a time, so any that runs will do.
func (s *System) ManagerFor(node *Node, engine string) *Manager {
	var chosen *Manager
	image := s.Value("default-instance-manager-image")
	for _, manager := range node.Managers {
		switch current := image == "" || manager.image == image; {
		case manager.DataEngine != engine:
		case manager.State == "running" && engine == "v2":
			return manager
		case current && (chosen == nil || chosen.State == "running"): // before 1.5 there are two, and both must run
			chosen = manager
		}
	}
	return chosen
}

// Engines returns the engine processes that the manager lists, from every map that some version keeps them in.
func (m *Manager) Engines() []string {
	engines := m.Map("status.instanceEngines").Keys()
	instances := m.Map("status.instances")
	for _, name := range instances.Keys() {
		kind := cmp.Or(instances.Entry(name).String("status.type"), m.Type)
		if (kind == "engine" || kind == "aio" && strings.LastIndex(name, "-e-") > strings.LastIndex(name, "-r-")) && !slices.Contains(engines, name) {
			engines = append(engines, name)
		}
	}
	return engines
}

// Limit is how much may be scheduled on a disk in all, by the replicas' nominal sizes.
func (s *System) Limit(d *Disk) int64 {
	return percent(d.Maximum-d.Reserved, s.Number("storage-over-provisioning-percentage"))
}

// Floor is the free space that a disk must stay above to take a replica.
func (s *System) Floor(d *Disk) int64 {
	return percent(d.Maximum, s.Number("storage-minimal-available-percentage"))
}

// percent truncates as Longhorn does.
func percent(bytes, share int64) int64 { return int64(float64(bytes) * float64(share) / 100) }

// EngineImage returns the object of an engine image, or nil.
func (s *System) EngineImage(image string) *cluster.Object {
	for _, object := range s.All(model.EngineImage) {
		if object.String("spec.image") == image {
			return object
		}
	}
	return nil
}

// LacksEngineImage reports whether an engine image is known not to be usable on a node.
func LacksEngineImage(image *cluster.Object, node string) bool {
	if image == nil || image.Map("status.nodeDeploymentMap") == nil {
		return false
	}
	return image.Map("status.nodeDeploymentMap").Text(node) != "true" ||
		!slices.Contains([]string{"deployed", "deploying", "ready"}, image.String("status.state"))
}
