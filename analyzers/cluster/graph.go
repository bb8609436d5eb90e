package cluster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"bundlelens/analyzers/internal/summary"
	"bundlelens/index/model"
)

// graph says what needs what in order to work. Either end of an edge may be an object that the bundle lacks.
type graph struct {
	needs, neededBy map[model.Key][]model.Key
}

// Needs returns what an object directly depends on: a workload on its pods, a pod on its node and claims, a
// claim on its volume, a volume on its engine and replicas, and those on their instance managers.
func (c *Cluster) Needs(key model.Key) []model.Key { return c.related().needs[key] }

// NeededBy returns what directly depends on an object.
func (c *Cluster) NeededBy(key model.Key) []model.Key { return c.related().neededBy[key] }

// NodeOf returns the node that an object is on, or "".
func (c *Cluster) NodeOf(key model.Key) string {
	if pod := c.pods[c.Find(key)]; pod != nil {
		return pod.Node
	}
	switch key.Kind {
	case model.Node, model.LonghornNode:
		return key.Name
	case model.Pod, model.Attachment, model.LonghornVolume, model.Engine, model.Replica, model.InstanceManager, model.MachineInstance:
		if o := c.Get(key.Kind, key.Namespace, key.Name); o != nil {
			return cmp.Or(o.String("spec.nodeName"), o.String("status.currentNodeID"), o.String("spec.nodeID"), o.String("status.nodeName"))
		}
	}
	return ""
}

func (c *Cluster) related() *graph {
	if c.graph == nil {
		pods := len(c.objects.OfKind(model.Pod))
		c.graph = &graph{needs: make(map[model.Key][]model.Key, pods), neededBy: make(map[model.Key][]model.Key, pods)}
		c.relatePods()
		c.relateServices()
		c.relateStorage()
		c.relateLonghorn()
	}
	return c.graph
}

func (g *graph) add(from, to model.Key) {
	if from.Name == "" || to.Name == "" {
		return
	}
	needs, neededBy := g.needs[from], g.neededBy[to]
	// Either list shows a known edge, and one of them is nearly always short.
	if len(needs) <= len(neededBy) && slices.Contains(needs, to) || len(needs) > len(neededBy) && slices.Contains(neededBy, from) {
		return
	}
	g.needs[from], g.neededBy[to] = append(needs, to), append(neededBy, from)
}

func nodeKey(name string) model.Key { return model.Key{Kind: model.Node, Name: name} }

func (c *Cluster) relatePods() {
	for pod := range c.Pods() {
		c.graph.add(pod.Key, nodeKey(pod.Node))
		c.graph.add(c.WorkloadOf(pod.Key), pod.Key)
		for _, claim := range pod.Claims {
			c.graph.add(pod.Key, c.Key(model.Claim, pod.Namespace, claim))
		}
	}
	for _, instance := range c.objects.OfKind(model.MachineInstance) {
		c.graph.add(model.Key{Kind: model.VirtualMachine, Namespace: instance.Namespace, Name: instance.Name}, instance.Key)
	}
}

func (c *Cluster) relateServices() {
	type label struct{ namespace, name, value string }
	labelled := map[label][]*summary.Pod{}
	for pod := range c.Pods() {
		for name, value := range pod.Labels {
			key := label{pod.Namespace, name, value}
			labelled[key] = append(labelled[key], pod)
		}
	}
	for _, service := range c.All(model.Service) {
		selector := summary.Labels(service.Map("spec.selector"))
		var fewest []*summary.Pod
		for i, name := range slices.Sorted(maps.Keys(selector)) {
			if pods := labelled[label{service.Namespace, name, selector[name]}]; i == 0 || len(pods) < len(fewest) {
				fewest = pods
			}
		}
		for _, pod := range fewest {
			if labels.ValidatedSetSelector(selector).Matches(pod.Labels) {
				c.graph.add(service.Key, pod.Key)
			}
		}
		if workload := c.Find(model.Key{Kind: model.Deployment, Namespace: service.Namespace, Name: service.Name}); workload != nil && service.Partial {
			c.graph.add(service.Key, workload.Key) // tables have no labels to select by
		}
	}
	for _, api := range c.All(model.APIService) {
		c.graph.add(api.Key, c.Key(model.Service, api.String("spec.service.namespace"), api.String("spec.service.name")))
	}
}

// The workloads that must run for a provisioner to make volumes.
var provisionerWorkloads = map[string][]string{
	"driver.longhorn.io":            {"longhorn-manager", "csi-provisioner", "longhorn-csi-plugin", "longhorn-driver-deployer"},
	"rancher.io/local-path":         {"local-path-provisioner"},
	"k8s.io/minikube-hostpath":      {"storage-provisioner"},
	"ebs.csi.aws.com":               {"ebs-csi-controller"},
	"efs.csi.aws.com":               {"efs-csi-controller"},
	"nfs.csi.k8s.io":                {"csi-nfs-controller"},
	"csi.vsphere.vmware.com":        {"vsphere-csi-controller"},
	"rook-ceph.rbd.csi.ceph.com":    {"csi-rbdplugin-provisioner"},
	"rook-ceph.cephfs.csi.ceph.com": {"csi-cephfsplugin-provisioner"},
}

func (c *Cluster) relateStorage() {
	for _, claim := range c.All(model.Claim) {
		c.graph.add(claim.Key, model.Key{Kind: model.PersistentVolume, Name: claim.String("spec.volumeName")})
		if claim.String("spec.volumeName") == "" { // once bound, a claim no longer needs its class
			class := model.Key{Kind: model.StorageClass, Name: claim.String("spec.storageClassName")}
			c.graph.add(claim.Key, class)
			c.relateProvisioner(class, c.ProvisionerOf(claim))
		}
	}
	for _, volume := range c.All(model.PersistentVolume) {
		c.graph.add(c.Key(model.Claim, volume.String("spec.claimRef.namespace"), volume.String("spec.claimRef.name")), volume.Key)
		if volume.String("spec.csi.driver") == "driver.longhorn.io" {
			c.graph.add(volume.Key, c.Key(model.LonghornVolume, "", cmp.Or(volume.String("spec.csi.volumeHandle"), volume.Name)))
		}
	}
	for _, attachment := range c.All(model.Attachment) {
		volume := model.Key{Kind: model.PersistentVolume, Name: attachment.String("spec.source.persistentVolumeName")}
		c.graph.add(volume, attachment.Key)
		c.graph.add(attachment.Key, nodeKey(attachment.String("spec.nodeName")))
	}
}

// ProvisionerOf returns the provisioner that a claim waits for or was served by, or "".
func (c *Cluster) ProvisionerOf(claim *Object) string {
	annotations := claim.Map("metadata.annotations")
	provisioner := cmp.Or(annotations.Text("volume.kubernetes.io/storage-provisioner"), annotations.Text("volume.beta.kubernetes.io/storage-provisioner"))
	if class := c.Get(model.StorageClass, "", claim.String("spec.storageClassName")); provisioner == "" && class != nil {
		return class.String("provisioner")
	}
	if provisioner == "" && claim.String("spec.storageClassName") == "longhorn" {
		return "driver.longhorn.io"
	}
	return provisioner
}

func (c *Cluster) relateProvisioner(class model.Key, provisioner string) {
	for _, name := range provisionerWorkloads[provisioner] {
		for _, kind := range []model.Kind{model.Deployment, model.DaemonSet, model.Pod} {
			if workload := c.Get(kind, "", name); workload != nil {
				c.graph.add(class, workload.Key)
			}
		}
	}
}

func (c *Cluster) relateLonghorn() {
	sibling := func(of *Object, kind model.Kind, name string) model.Key { return c.Key(kind, of.Namespace, name) }
	for _, volume := range c.All(model.LonghornVolume) {
		// A bundle lacks workloads' namespaces, but Longhorn remembers who uses a volume.
		status := volume.Map("status.kubernetesStatus")
		persistent := model.Key{Kind: model.PersistentVolume, Name: cmp.Or(status.String("pvName"), volume.Name)}
		claim := c.Key(model.Claim, status.String("namespace"), status.String("pvcName"))
		c.graph.add(persistent, volume.Key)
		if status.String("lastPVCRefAt") == "" {
			c.graph.add(claim, persistent)
		}
		for _, workload := range status.List("workloadsStatus") {
			if status.String("lastPodRefAt") == "" {
				c.graph.add(c.Key(model.Pod, claim.Namespace, workload.String("podName")), claim)
			}
		}
	}
	for _, process := range slices.Concat(c.All(model.Engine), c.All(model.Replica)) {
		c.graph.add(sibling(process, model.LonghornVolume, VolumeOf(process.Name, process.Fields)), process.Key)
		c.graph.add(process.Key, sibling(process, model.InstanceManager, process.String("status.instanceManagerName")))
		c.graph.add(process.Key, sibling(process, model.LonghornNode, process.String("spec.nodeID")))
	}
	for _, kind := range []model.Kind{model.ShareManager, model.LonghornAttachment} {
		for _, object := range c.All(kind) {
			c.graph.add(sibling(object, model.LonghornVolume, object.Name), object.Key)
		}
	}
	for _, share := range c.All(model.ShareManager) {
		c.graph.add(share.Key, sibling(share, model.Pod, "share-manager-"+share.Name))
	}
	for _, manager := range c.All(model.InstanceManager) {
		c.graph.add(manager.Key, sibling(manager, model.Pod, manager.Name))
		c.graph.add(manager.Key, nodeKey(manager.String("spec.nodeID")))
		if budget := c.Get(model.DisruptionBudget, manager.Namespace, manager.Name); budget != nil {
			c.graph.add(budget.Key, manager.Key)
		}
	}
	for _, node := range c.All(model.LonghornNode) {
		c.graph.add(node.Key, nodeKey(node.Name))
	}
	for pod := range c.Pods() {
		if !strings.HasPrefix(pod.Name, "longhorn-manager-") {
			continue
		}
		if node := c.Get(model.LonghornNode, pod.Namespace, pod.Node); node != nil {
			c.graph.add(node.Key, pod.Key)
		}
	}
}

// VolumeOf returns the Longhorn volume of an engine or replica. Without its fields, the name tells.
func VolumeOf(name string, fields model.Fields) string {
	return cmp.Or(fields.String("spec.volumeName"), name[:max(strings.LastIndex(name, "-e-"), strings.LastIndex(name, "-r-"), 0)])
}
