package cluster

import (
	"iter"
	"strings"

	"bundlelens/analyzers/internal/summary"
	"bundlelens/index/model"
)

// Pods yields a summary of each pod, in the bundle's order.
func (c *Cluster) Pods() iter.Seq[*summary.Pod] {
	return func(yield func(*summary.Pod) bool) {
		for _, stored := range c.objects.OfKind(model.Pod) {
			if !yield(c.podSummaries()[stored]) {
				return
			}
		}
	}
}

// Pod returns the summary of a pod, or nil.
func (c *Cluster) Pod(key model.Key) *summary.Pod {
	if key.Kind != model.Pod {
		return nil
	}
	return c.podSummaries()[c.Find(key)]
}

func (c *Cluster) podSummaries() map[*model.Object]*summary.Pod {
	if c.pods == nil {
		for range c.Each(model.Pod) { // the pass sums them up
		}
	}
	return c.pods
}

func (c *Cluster) podSummarizer() (add func(*Object), keep func()) {
	pods, siblings := make(map[*model.Object]*summary.Pod, len(c.objects.OfKind(model.Pod))), map[model.Key]*summary.Pod{}
	add = func(object *Object) {
		pod := summary.PodOf(object.Object, object.Fields)
		_, pod.Unhealthy = object.Trouble()
		for _, owner := range object.List("metadata.ownerReferences") {
			if kind := kindOf(owner); kind != model.Node && pod.Owner.Name == "" {
				pod.Owner = model.Key{Kind: kind, Namespace: pod.Namespace, Name: owner.String("name")}
			}
		}
		if sibling := siblings[pod.Owner]; sibling != nil {
			pod.Share(sibling)
		}
		pods[object.Object], siblings[pod.Owner] = pod, pod
	}
	return add, func() { c.pods = pods }
}

// WorkloadOf returns the workload that made a pod, or the zero key. It passes over the ReplicaSet, which says
// nothing that its Deployment does not. A table names no owners, but controllers name their pods after themselves.
func (c *Cluster) WorkloadOf(key model.Key) model.Key {
	withoutSuffix := func(name string) string { return name[:max(strings.LastIndexByte(name, '-'), 0)] }
	pod := c.Pod(key)
	switch {
	case pod == nil:
		return model.Key{}
	case pod.Owner.Kind.Name == model.ReplicaSet.Name:
		return c.Key(model.Deployment, pod.Namespace, withoutSuffix(pod.Owner.Name))
	case pod.Owner.Name != "" || !pod.Partial:
		return pod.Owner
	}
	parent := withoutSuffix(pod.Name)
	for _, guess := range []model.Key{
		{Kind: model.DaemonSet, Name: parent}, {Kind: model.StatefulSet, Name: parent}, {Kind: model.Job, Name: parent},
		{Kind: model.Deployment, Name: withoutSuffix(parent)},
	} {
		guess.Namespace = pod.Namespace
		if owner := c.Find(guess); owner != nil {
			return owner.Key
		}
	}
	return model.Key{}
}
