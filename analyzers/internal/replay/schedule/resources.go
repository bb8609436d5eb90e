package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/analyzers/internal/summary"
	"bundlelens/index/model"
)

const podCount = "pods"

var resourceKinds = map[string]kind{podCount: tooManyPods, "cpu": shortOfCPU, "memory": shortOfMemory, "ephemeral-storage": shortOfDisk}

func (a *attempt) filterResources(v *verdict) {
	n := v.node
	if v.unknown[resourceStage] = len(n.allocatable) == 0 || a.pod.TableOnly; v.unknown[resourceStage] {
		return
	}
	if most, limited := n.allocatable[podCount]; limited && n.used[podCount] >= most {
		v.add(obstacle{kind: tooManyPods, about: podCount, detail: fmt.Sprintf("runs %d of at most %d pods", n.used[podCount], most),
			explain: func() (kube.Values, []model.Location) {
				return kube.Values{"have": kube.Format(podCount, most)}, []model.Location{a.Cite(n.Object, "allocatable", "pods:")}
			}})
	}
	for _, name := range a.requested {
		size, listed := n.allocatable[name]
		// Every real node states its built-in resources, and no device that it lacks.
		if _, builtIn := resourceKinds[name]; builtIn && !listed || a.pod.Requests[name] <= size-n.used[name] {
			continue
		}
		supply := n.supplyOf(name)
		has := supply.inAll
		if a.pod.Requests[name] <= size {
			has = supply.left
		}
		detail := "needs " + a.wanted(name) + " " + name + "; " + has
		v.add(obstacle{kind: cmp.Or(resourceKinds[name], shortOfDevice), about: name, detail: detail,
			explain: func() (kube.Values, []model.Location) { return a.explainShortage(v, name) }})
	}
}

// supply is what a node has of a resource, in words, which every waiting pod asks for.
type supply struct{ inAll, left string }

func (n *node) supplyOf(name string) supply {
	s, known := n.supplies[name]
	if !known {
		size := kube.FormatRoom(name, n.allocatable[name])
		s = supply{"only " + size + " in all", kube.FormatRoom(name, n.allocatable[name]-n.used[name]) + " of " + size + " left"}
		n.supplies[name] = s
	}
	return s
}

func (a *attempt) wanted(name string) string {
	if a.amounts[name] == "" {
		a.amounts[name] = kube.Format(name, a.pod.Requests[name])
	}
	return a.amounts[name]
}

// explainShortage tells a request that no node could ever meet from nodes that are full.
func (a *attempt) explainShortage(v *verdict, name string) (kube.Values, []model.Location) {
	n, largest := v.node, int64(0)
	for _, other := range a.verdicts {
		if !slices.ContainsFunc(other.obstacles, func(o obstacle) bool { return o.stage != resourceStage && !v.has(o.kind) }) {
			largest = max(largest, other.node.allocatable[name])
		}
	}
	left := n.allocatable[name] - n.used[name]
	values := kube.Values{"resource": name, "want": a.wanted(name), "left": kube.FormatRoom(name, left)}
	if a.pod.Requests[name] > largest {
		values["largest"] = kube.FormatRoom(name, largest)
	} else {
		values["size"] = kube.FormatRoom(name, n.allocatable[name])
	}
	container, lowered := a.lowered(name, left)
	if meant := a.meantMillicores(); name == "cpu" && values["largest"] != "" && meant > 0 && meant <= largest {
		room, _ := kube.Amount(name, lowered)
		if values["meant"], lowered = strconv.FormatInt(meant, 10)+"m", ""; meant <= room {
			lowered = values["meant"]
		}
	}
	if values["container"] = container; a.pod.workload.Values()["target"] != "" {
		values["fits"] = lowered
	}
	return values, []model.Location{a.citeRequest(name), a.Cite(n.Object, "allocatable", name)}
}

// meantMillicores returns the number of a CPU request that reads as if its "m" was forgotten, or 0.
func (a *attempt) meantMillicores() int64 {
	const step, fewest = 50, 100
	if request, _ := kube.Amount("cpu", a.greediest("cpu").Request("cpu")); request%(step*1000) == 0 && request >= fewest*1000 {
		return request / 1000
	}
	return 0
}

func (a *attempt) citeRequest(name string) model.Location {
	greatest := a.greediest(name)
	return kube.Cite(a.Cluster, a.pod.object, []string{"spec", "requests", name + ": " + greatest.Request(name)}, greatest.Name+":", "Requests", name)
}

func (a *attempt) greediest(name string) kube.Container {
	var greatest kube.Container
	most := int64(-1)
	for _, container := range kube.Containers(a.pod.spec) {
		if amount, _ := kube.Amount(name, container.Request(name)); amount > most {
			greatest, most = container, amount
		}
	}
	return greatest
}

// lowered returns the container that asks for most, and the request with which the pod would fit, if there is one.
func (a *attempt) lowered(name string, left int64) (container, request string) {
	greatest := a.greediest(name)
	with := func(request string) int64 {
		return summary.Requests(kube.WithRequests(a.pod.spec, name, func(c kube.Container) string {
			if c.Path == greatest.Path {
				return request
			}
			return c.Request(name)
		}))[name]
	}
	// With all that is left for itself, it overshoots by what runs beside it.
	all := kube.Format(name, left)
	room := left - (with(all) - left)
	if request = kube.FormatRoom(name, room); room <= 0 || with(request) > left || a.pod.spec.Map("resources.requests")[name] != nil {
		return greatest.Name, ""
	}
	return greatest.Name, request
}
