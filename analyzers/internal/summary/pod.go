// Package summary holds what stays in memory of the objects that a cluster has by the thousand.
package summary

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"bundlelens/index/model"
)

// Pod is what joins over all pods need. Pods share their maps and slices, so nobody may change them.
type Pod struct {
	*model.Object
	Node         string
	Owner        model.Key // as the pod names it, such as a ReplicaSet; zero if it names none
	Labels       labels.Set
	Requests     Resources // as the scheduler adds them up
	Containers   []Container
	Ports        []Port
	Environments []Environment // none unless they may name a host
	Addresses    []string      // none on the host's network
	Claims       []string
	Phase        string
	Restarts     int

	Ready       bool
	Unhealthy   bool
	Deleting    bool
	HostNetwork bool
	Repels      bool // it has a required anti-affinity
	HasAliases  bool // it has hostAliases
	TableOnly   bool // it is only a row of a table, so its labels, requests, ports and claims are unknown
}

// Container is one of a pod's main containers.
type Container struct{ Name, Image string }

// Port is a port that a container declares.
type Port struct {
	Container, Name  string
	Number, HostPort int
	HostIP, Protocol string
}

// Finished reports whether the pod has given up its place on its node.
func (p *Pod) Finished() bool { return p.Phase == "Succeeded" || p.Phase == "Failed" }

// PodOf sums up a pod. Its owner and health are the caller's to fill in.
func PodOf(object *model.Object, fields model.Fields) *Pod {
	spec := fields.Map("spec")
	pod := &Pod{
		Object: object, Node: spec.String("nodeName"), Labels: Labels(fields.Map("metadata.labels")), Requests: Requests(spec), Ports: Ports(spec),
		Phase: fields.String("status.phase"), Ready: fields.Condition("Ready").Bool("status"), HostNetwork: spec.Bool("hostNetwork"),
		Environments: environments(spec), HasAliases: len(spec.List("hostAliases")) > 0,
		Deleting:  fields.String("metadata.deletionTimestamp") != "" || fields.String("kubectl.status") == "Terminating",
		Repels:    len(spec.List("affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution")) > 0,
		TableOnly: fields.Get("kubectl.cells") != nil && len(spec.List("containers")) == 0,
	}
	for _, container := range spec.List("containers") {
		pod.Containers = append(pod.Containers, Container{container.String("name"), container.String("image")})
	}
	for _, address := range append(fields.List("status.podIPs"), model.Fields{"ip": fields.Get("status.podIP")}) {
		if ip := address.String("ip"); ip != "" && ip != fields.String("status.hostIP") && !pod.HostNetwork && !slices.Contains(pod.Addresses, ip) {
			pod.Addresses = append(pod.Addresses, ip)
		}
	}
	for _, volume := range spec.List("volumes") {
		if volume.Get("ephemeral") != nil {
			pod.Claims = append(pod.Claims, object.Name+"-"+volume.String("name"))
		} else if claim := volume.String("persistentVolumeClaim.claimName"); claim != "" {
			pod.Claims = append(pod.Claims, claim)
		}
	}
	for _, status := range slices.Concat(fields.List("status.initContainerStatuses"), fields.List("status.containerStatuses")) {
		pod.Restarts += int(status.Int("restartCount"))
	}
	return pod
}

// Share drops the pod's own copy of what equals a sibling's.
func (p *Pod) Share(sibling *Pod) {
	if maps.Equal(p.Labels, sibling.Labels) {
		p.Labels = sibling.Labels
	}
	if maps.Equal(p.Requests, sibling.Requests) {
		p.Requests = sibling.Requests
	}
	if slices.Equal(p.Containers, sibling.Containers) {
		p.Containers = sibling.Containers
	}
	if slices.EqualFunc(p.Environments, sibling.Environments, Environment.equal) {
		p.Environments = sibling.Environments
	}
	if slices.Equal(p.Ports, sibling.Ports) {
		p.Ports = sibling.Ports
	}
}

// Labels reads labels, or a plain selector.
func Labels(fields model.Fields) labels.Set {
	set := make(labels.Set, len(fields))
	for name := range fields {
		set[name] = fields.Text(name)
	}
	return set
}

// Ports lists the ports of a pod's spec that are open while it runs.
func Ports(spec model.Fields) []Port {
	var ports []Port
	sidecars := slices.DeleteFunc(spec.List("initContainers"), func(container model.Fields) bool { return !isSidecar(container) })
	for _, container := range append(spec.List("containers"), sidecars...) {
		for _, port := range container.List("ports") {
			ports = append(ports, Port{
				Container: container.String("name"), Name: port.String("name"), Number: int(port.Int("containerPort")),
				HostPort: int(port.Int("hostPort")), HostIP: port.String("hostIP"), Protocol: cmp.Or(port.String("protocol"), "TCP"),
			})
		}
	}
	return ports
}

func isSidecar(initContainer model.Fields) bool {
	return initContainer.String("restartPolicy") == "Always"
}
