package control

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/clock"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/internal/replay"
	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/index/logline"
	"bundlelens/index/model"
)

// Kubernetes' own groups, and those that other replays know better.
func isCustom(kind model.Kind) bool {
	own := !strings.Contains(kind.Group, ".") || strings.HasSuffix(kind.Group, ".k8s.io") && !strings.Contains(kind.Group, "gateway") && !strings.Contains(kind.Group, "snapshot")
	return !own && kind.Group != model.LonghornVolume.Group
}

// Reasons for not being ready that are no failure.
var byDesign = []string{"Suspended", "Paused", "Stopped", "Disabled", "Hibernated", "Hibernating", "NotRequested", "VMINotExists", "GuestNotRunning", "Progressing", "Reconciling", "Copied"}

// A failed run counts until its schedule has probably brought the next.
const daily = 24 * time.Hour

// checkResources quotes what any custom resource says about its own failure. It confirms none of it.
func checkResources(scene *replay.Scene) []replay.Decision {
	objects, _ := scene.Bundle().Objects() // the cluster has opened them already
	var decisions []replay.Decision
	byMessage := map[string]int{}
	for _, kind := range objects.Kinds() {
		if !isCustom(kind) {
			continue
		}
		withStatus := slices.DeleteFunc(slices.Clone(objects.OfKind(kind)), func(o *model.Object) bool { return o.StatusLine == 0 && o.JSON == nil && o.At.Line < o.At.EndLine })
		for object := range scene.Decoded(withStatus) {
			trouble, fails := object.Trouble()
			switch at, repeats := byMessage[trouble.Message]; {
			case !fails || !matters(scene, object, trouble):
			case repeats && trouble.Message != "": // owners copy their dependents' messages
				decisions[at].Subjects = append(decisions[at].Subjects, object.Key)
			default:
				byMessage[trouble.Message] = len(decisions)
				decisions = append(decisions, decide(reported(scene, object, trouble), object.Key))
			}
		}
	}
	return decisions
}

func matters(scene *replay.Scene, object *cluster.Object, trouble cluster.Trouble) bool {
	copied := object.Map("metadata.labels")["olm.copiedFrom"] != nil || object.String("status.reason") == "Copied"
	paused := object.Bool("spec.suspend") || object.Bool("spec.paused")
	return !copied && !paused && !kube.Deleting(object) && !slices.Contains(byDesign, trouble.Reason) &&
		(trouble.Message != "" || !scene.Clock.Younger(object, cmp.Or(trouble.Since, scene.Clock.Created(object)), clock.Grace))
}

func reported(scene *replay.Scene, object *cluster.Object, trouble cluster.Trouble) replay.Check {
	check := replay.Check{Name: resourceFailed, Values: kube.Merge(asArguments(object), kube.Values{
		"state": trouble.Field + ": " + trouble.Value, "reason": trouble.Reason, "message": trouble.Message,
		"shape": string(logline.AppendShape(nil, []byte(cmp.Or(trouble.Reason, trouble.Message)))),
	})}
	check.Evidence = []model.Location{scene.Cite(object, "status:", trouble.Field)}
	if trouble.Message != "" {
		check.Evidence = []model.Location{kube.Quote(scene.Cluster, object, trouble.Message).At}
	}
	check.Reasons = kube.Because(reason.Suggests, "the object says so itself, and nothing checks whether that still holds")
	if finished := cmp.Or(object.Time("status.finishedAt"), object.Time("status.completionTimestamp"), object.Time("status.completionTime")); !finished.IsZero() {
		check.Reasons = append(check.Reasons, scene.Clock.Finished(object, finished, daily))
	}
	check.Blocker = namedIn(scene, object, trouble.Message)
	return check
}

// namedIn returns a broken object that a message names, or the zero key. Of several, the longest name counts, and then the
// namespace that the message names or the object is in.
func namedIn(scene *replay.Scene, object *cluster.Object, message string) model.Key {
	const distinct = 8
	var named []model.Key
	for key := range scene.Broken {
		if len(key.Name) >= distinct && key != object.Key && cluster.Mentions([]byte(message), []byte(key.Name)) {
			named = append(named, key)
		}
	}
	if len(named) == 0 {
		return model.Key{}
	}
	nearness := func(key model.Key) int {
		switch {
		case strings.Contains(message, key.Namespace+"/"+key.Name):
			return 2
		case key.Namespace == object.Namespace:
			return 1
		}
		return 0
	}
	return slices.MaxFunc(named, func(a, b model.Key) int {
		return cmp.Or(len(a.Name)-len(b.Name), nearness(a)-nearness(b), cmp.Compare(a.Name+a.Kind.String(), b.Name+b.Kind.String()), cmp.Compare(b.Namespace, a.Namespace))
	})
}
