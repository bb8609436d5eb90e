package traffic

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/internal/replay"
	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/analyzers/internal/summary"
	"bundlelens/index/model"
)

// call is an address inside the cluster that stands in a workload's environment, or without a variable in its log.
type call struct {
	workload   kube.Workload
	pods       []model.Key
	container  string
	variable   variable
	host, port string
	service    model.Key // which may not exist
}

func (c call) from(said complaint) bool {
	return slices.Contains(c.pods, said.pod) || said.pod.Name == "" && said.pod.Namespace == c.workload.Namespace && said.component == c.workload.Name
}

var (
	address     = regexp.MustCompile(`^([a-z][\w+:-]*:///?)?(?:[^@/\s]*@)?([a-z][a-z0-9.-]*)(?::(\d{2,5}))?(?:[/?].*)?$`)
	hostEndings = []string{"HOST", "HOSTNAME", "ADDR", "ADDRESS", "SERVER", "ENDPOINT", "URL", "URI", "BROKER", "BROKERS"}
	schemePorts = map[string]string{"http://": "80", "https://": "443"}
)

// findCalls reads one pod of each owner.
func (n *network) findCalls() {
	var samples []*summary.Pod
	siblings := map[model.Key][]model.Key{}
	for pod := range n.Pods() {
		if owner := cmp.Or(pod.Owner, pod.Key); len(pod.Environments) > 0 && !pod.Finished() && !pod.Deleting {
			if siblings[owner] = append(siblings[owner], pod.Key); len(siblings[owner]) == 1 {
				samples = append(samples, pod)
			}
		}
	}
	for _, pod := range samples {
		for _, defined := range pod.Environments {
			environment := n.environment(pod.Namespace, defined)
			for _, v := range environment {
				c, isCall := n.readCall(pod, environment, v)
				c.container, c.pods = defined.Container, siblings[cmp.Or(pod.Owner, pod.Key)]
				if isCall && (!v.wholesale || n.sufferingOf(c).harm == stated) {
					n.calls, n.callsTo[c.service] = append(n.calls, c), append(n.callsTo[c.service], c)
				}
			}
		}
	}
}

// findLoggedCalls adds the Services that pods say they cannot reach.
func (n *network) findLoggedCalls() {
	for _, said := range n.complaints {
		parts := hostAndPort.FindStringSubmatch(said.Text)
		if !said.aboutPeer || parts == nil || n.Pod(said.pod) == nil {
			continue
		}
		service, known := n.Resolve(parts[1], said.pod.Namespace)
		c := call{workload: kube.WorkloadOf(n.Cluster, said.pod), pods: []model.Key{said.pod}, host: parts[1], port: parts[2], service: service}
		if known && service.Kind == model.Service &&
			!slices.ContainsFunc(n.callsTo[service], func(other call) bool { return other.workload.Key == c.workload.Key && other.port == c.port }) {
			n.calls, n.callsTo[service] = append(n.calls, c), append(n.callsTo[service], c)
		}
	}
}

func (n *network) readCall(pod *summary.Pod, environment []variable, v variable) (call, bool) {
	name, value := v.name, v.value
	first, _, _ := strings.Cut(value, ",")
	upper := strings.ToUpper(name)
	namesHost := slices.ContainsFunc(hostEndings, func(ending string) bool { return strings.HasSuffix(upper, ending) })
	if !namesHost && !strings.Contains(first, ":/") && !strings.Contains(first, ".svc") {
		return call{}, false
	}
	parts := address.FindStringSubmatch(first)
	if parts == nil || parts[2] == "localhost" || !namesHost && (parts[1] == "" || parts[3] == "") && !strings.Contains(parts[2], ".svc") {
		return call{}, false
	}
	c := call{workload: kube.WorkloadOf(n.Cluster, pod.Key), variable: v, host: parts[2], port: cmp.Or(parts[3], schemePorts[parts[1]])}
	for _, other := range environment {
		if prefix, paired := strings.CutSuffix(name, "HOST"); paired && c.port == "" && other.name == prefix+"PORT" && prefix != "" {
			c.port = other.value
		}
	}
	if found, resolves := n.Resolve(c.host, pod.Namespace); resolves {
		c.service = found
		return c, found.Kind == model.Service
	}
	local, _, qualified := strings.Cut(c.host+".", ".svc.")
	labels := strings.Split(strings.TrimSuffix(local, "."), ".")
	switch last := len(labels) - 1; {
	case last == 0 && !qualified:
		c.service = model.Key{Kind: model.Service, Namespace: pod.Namespace, Name: c.host}
	case last > 0 && (qualified || last == 1 && (len(n.byNamespace[labels[1]]) > 0 || n.Find(model.Key{Kind: kube.Namespace, Name: labels[1]}) != nil)):
		c.service = model.Key{Kind: model.Service, Namespace: labels[last], Name: labels[last-1]}
	default:
		return call{}, false
	}
	return c, !pod.HasAliases && !pod.HostNetwork
}

func (n *network) checkCalls() []replay.Decision {
	var decisions []replay.Decision
	for _, c := range n.calls {
		pod := n.Pod(c.pods[0])
		switch service := n.Get(model.Service, c.service.Namespace, c.service.Name); {
		case service == nil && n.Coverage(model.Service, c.service.Namespace, pod.At.File) != cluster.NotCollected:
			decisions = append(decisions, n.dangling(c, pod)...)
		case service != nil && c.port != "" && portOf(service, c.port) == nil && len(service.List("spec.ports")) > 0 &&
			service.String("spec.clusterIP") != "None" && service.String("spec.type") != "ExternalName":
			decisions = append(decisions, n.wrongPort(c, pod, service)...)
		}
	}
	return decisions
}

func (n *network) callCheck(name string, c call, pod *summary.Pod, values kube.Values) replay.Check {
	own := kube.Values{"variable": c.variable.name, "container": c.container, "service": c.service.Name}
	check := replay.Check{Name: name, Values: kube.Merge(c.workload.Values(), own, values)}
	switch v := c.variable; {
	case v.configMap != nil:
		check.Values["configmap"], check.Values["key"] = v.configMap.Name, v.key
		check.Evidence = []model.Location{n.Cite(v.configMap, v.key, c.host)}
	case v.name != "":
		check.Evidence = []model.Location{n.Cite(n.decoded(pod), "env", v.name, c.host)}
	}
	return check
}

// corrected returns the variable's value with a part replaced, unless it holds credentials.
func (c call) corrected(old, replacement string) string {
	if strings.Contains(c.variable.value, "@") || !strings.Contains(c.variable.value, old) {
		return ""
	}
	return strings.Replace(c.variable.value, old, replacement, 1)
}

// dangling examines an address whose Service does not exist. Many are for parts that are switched off, so only a
// complaint or a near miss makes one count.
func (n *network) dangling(c call, pod *summary.Pod) []replay.Decision {
	if n.nearMisses[c.service] == nil {
		n.nearMisses[c.service] = kube.NearMiss(n.Cluster, pod.At.File, c.service)
	}
	values := kube.Merge(n.nearMisses[c.service], kube.Values{"host": c.host})
	weights := scale{0, 0, 0, reason.Proves}
	near := n.Get(model.Service, c.service.Namespace, values["near"])
	switch {
	case near != nil && (c.port == "" || portOf(near, c.port) != nil) && !slices.ContainsFunc(n.callsTo[near.Key], func(other call) bool { return other.workload.Key == c.workload.Key }):
		values["corrected"], weights = c.corrected(c.service.Name, near.Name), scale{0, reason.Suggests, reason.Supports, reason.Proves}
	case values["elsewhere"] != "":
		values["near"], weights = "", scale{0, reason.Suggests, reason.Supports, reason.Proves}
	case n.Find(model.Key{Kind: model.Deployment, Namespace: c.service.Namespace, Name: c.service.Name}) != nil:
		values["near"], weights = "", scale{0, reason.Suggests, reason.Supports, reason.Proves} // the workload is there, and only its Service is not
	default:
		values["near"] = ""
	}
	suffers := n.sufferingOf(c)
	if weights[suffers.harm] == 0 {
		return nil
	}
	check := n.callCheck(addressDangles, c, pod, values)
	suffers.weigh(&check, weights, "no Service has that name")
	return decide(check, append([]model.Key{c.workload.Key}, suffers.victims...)...)
}

func (n *network) wrongPort(c call, pod *summary.Pod, service *cluster.Object) []replay.Decision {
	var offered []int
	for _, port := range service.List("spec.ports") {
		offered = append(offered, int(port.Int("port")))
	}
	check := n.callCheck(addressPort, c, pod, kube.Values{"have": c.port, "want": kube.Numbers(offered)})
	if len(offered) == 1 {
		check.Values["corrected"] = c.corrected(":"+c.port, ":"+check.Values["want"])
	}
	check.Evidence = append(check.Evidence, n.Cite(service, "port"))
	suffers := n.sufferingOf(c)
	if said, complains := n.lastComplaint(func(said complaint) bool { return c.from(said) && said.names(c.port, service.String("spec.clusterIP")) }); complains {
		suffers = n.statedBy(said)
	}
	suffers.weigh(&check, scale{0, reason.Suggests, reason.Supports, reason.Proves}, "the Service has no such port")
	return decide(check, slices.Concat([]model.Key{c.workload.Key, service.Key}, suffers.victims)...)
}
