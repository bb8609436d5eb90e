// Package bind replays the volume binder for each claim that stays Pending: which volume it could have had, and
// whether its class can make one.
package bind

import (
	"slices"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/replay"
	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/index/model"
)

const (
	namedMissing     = "bind-named-volume-missing"
	namedDiffers     = "bind-named-volume-differs"
	taken            = "bind-volume-taken"
	tooSmall         = "bind-size"
	modesDiffer      = "bind-access-modes"
	unselected       = "bind-selector"
	fieldDiffers     = "bind-field"
	hiddenDiffers    = "bind-hidden-field"
	noVolume         = "bind-no-volume"
	noDefault        = "bind-no-default-class"
	classMissing     = "bind-class-missing"
	noProvisioner    = "bind-provisioner"
	nodeNameBypasses = "bind-scheduler-bypassed"
	otherCause       = "bind-volume-differs" // no finding: it overrules the rules that blame the class
)

// Replays returns the binder's replay.
func Replays() []replay.Replay {
	with := func(names ...string) []string { return append([]string{"workload", "class"}, names...) }
	differs := with("field", "want", "have", "also", "patch")
	return []replay.Replay{{
		Name: "why claims are not bound",
		Run:  run,
		Reports: map[string][]string{
			namedMissing: with("near", "patch"), namedDiffers: differs, taken: with("holder", "phase", "released", "also"),
			tooSmall: differs, modesDiffer: differs, unselected: differs, fieldDiffers: differs, hiddenDiffers: with("capacity", "modes", "labels"),
			noVolume: with("want"), noDefault: with("classes", "choice"), classMissing: with("near", "classes", "have", "instead", "patch"),
			noProvisioner: with("driver", "near", "absent", "controller"), nodeNameBypasses: slices.Concat(with("patch"), kube.WorkloadValues),
			otherCause: with(),
		},
	}}
}

// pending is a claim that something waits for.
type pending struct {
	*replay.Scene
	claim   kube.Claim
	class   *cluster.Object // nil if it names none, or the bundle lacks it
	users   []model.Key
	volumes []offer
}

func run(scene *replay.Scene) []replay.Decision {
	var decisions []replay.Decision
	symptoms := map[model.Key]bool{}
	for _, stuck := range scene.Stuck("claim-pending") {
		symptoms[stuck.Subjects[0]] = true
	}
	for _, object := range scene.All(model.Claim) {
		if object.String("status.phase") != "Pending" || kube.Deleting(object) {
			continue
		}
		p := &pending{Scene: scene, claim: kube.ReadClaim(object)}
		p.users = slices.DeleteFunc(slices.Clone(scene.NeededBy(object.Key)), func(key model.Key) bool { return key.Kind != model.Pod || !scene.Broken[key] })
		if class := (model.Key{Kind: model.StorageClass, Name: kube.ClassOf(object)}); kube.Look(scene.Cluster, object.At.File, class) == kube.Present {
			p.class = scene.Get(class.Kind, "", class.Name)
		}
		if symptoms[object.Key] || len(p.users) > 0 {
			if decision := p.decide(); len(decision.Decisive) > 0 {
				decisions = append(decisions, decision)
			}
		}
	}
	return decisions
}

func (p *pending) decide() replay.Decision {
	decision := replay.Decision{Subjects: []model.Key{p.claim.Key}}
	p.compareVolumes()
	switch name := p.claim.String("spec.volumeName"); {
	case name != "":
		decision.Decisive = p.named(name)
	case p.bypassed() != nil:
		decision.Decisive = p.bypassed()
	case p.class != nil && p.class.String("provisioner") != kube.NoProvisioner && !p.wantsHandMade():
		decision.Decisive = p.provisioner()
	default:
		decision.Decisive = p.handMade()
	}
	if slices.ContainsFunc(decision.Decisive, func(check replay.Check) bool { return check.Values["volume"] != "" && check.Name != classMissing }) {
		decision.Candidates = replay.Compare(p.candidates())
		decision.Decisive = append(decision.Decisive, replay.Check{Name: otherCause})
	}
	for i := range decision.Decisive {
		p.finish(&decision.Decisive[i])
	}
	return decision
}

// finish adds what every check says: whose claim it is, and the binder's own last word.
func (p *pending) finish(check *replay.Check) {
	values := kube.Values{"class": kube.ClassOf(p.claim.Object)}
	if len(p.users) > 0 {
		values["workload"] = kube.WorkloadOf(p.Cluster, p.users[0]).String()
	}
	check.Outcome, check.Values = replay.Fail, kube.Merge(values, check.Values)
	if said, ok := p.lastEvent("FailedBinding", "VolumeMismatch", "ProvisioningFailed", "ExternalProvisioning"); ok {
		check.Evidence = append(check.Evidence, said.At)
	} else {
		check.Evidence = append(check.Evidence, p.Cite(p.claim.Object, "Pending"))
	}
}

func (p *pending) lastEvent(reasons ...string) (kube.Said, bool) {
	return kube.LastEvent(p.Cluster, p.claim.Key, func(event cluster.Event) bool { return slices.Contains(reasons, event.Reason) })
}

func (p *pending) collected(kind model.Kind) bool {
	return p.Coverage(kind, "", p.claim.At.File) != cluster.NotCollected
}

// bypassed finds a pod that came with its node, so that no scheduler ever chooses one for the claim.
func (p *pending) bypassed() []replay.Check {
	if !kube.Delayed(p.class) || p.claim.Map("metadata.annotations")["volume.kubernetes.io/selected-node"] != nil {
		return nil
	}
	for _, key := range p.users {
		if pod := p.Pod(key); pod != nil && pod.Node != "" && !pod.TableOnly {
			workload := kube.WorkloadOf(p.Cluster, key)
			values := workload.Values()
			values["node"], values["patch"] = pod.Node, workload.Patch(kube.Remove("nodeName"), kube.Set("nodeSelector", map[string]string{"kubernetes.io/hostname": pod.Node}))
			at := kube.Cite(p.Cluster, p.Get(key.Kind, key.Namespace, key.Name), []string{"nodeName"}, "Node:")
			return []replay.Check{{Name: nodeNameBypasses, Values: values, Evidence: []model.Location{at}}}
		}
	}
	return nil
}
