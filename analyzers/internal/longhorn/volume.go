package longhorn

import (
	"cmp"
	"maps"
	"slices"

	"bundlelens/analyzers/cluster"
	"bundlelens/index/model"
)

// Volume is a Longhorn volume with its parts.
type Volume struct {
	*cluster.Object
	Bytes, Used       int64 // its nominal and its actual size
	Wanted            int   // replicas
	State, Robustness string
	DataEngine        string
	Replicas          []*Replica
	Engines           []*cluster.Object
	Attachment        *cluster.Object // which holds its tickets; nil before 1.5
	Tickets           []Ticket
}

// Replica is one copy of a volume.
type Replica struct {
	*cluster.Object
	Volume     string
	Node, Disk string // "" until it is placed; the disk is a UUID
	Assumed    bool   // it does not exist yet, and has no fields
}

// Ticket is a request to have a volume attached to a node.
type Ticket struct {
	ID, Type, Node string
	Satisfied      bool
	Maintenance    bool         // it asks for no block device
	Condition      model.Fields // Satisfied, with the reason if it is not
}

// The types of ticket that a pod, a person and a shared volume's server hold.
const (
	PodTicket    = "csi-attacher"
	ManualTicket = "longhorn-api"
	ShareTicket  = "share-manager-controller"
)

func (s *System) readVolumes() {
	for _, object := range s.sorted(model.LonghornVolume) {
		v := &Volume{
			Object: object, Bytes: object.Int("spec.size"), Used: object.Int("status.actualSize"), Wanted: int(object.Int("spec.numberOfReplicas")),
			State: object.String("status.state"), Robustness: object.String("status.robustness"), DataEngine: dataEngine(object),
			Attachment: s.Get(model.LonghornAttachment, object.Namespace, object.Name),
		}
		if v.Attachment != nil {
			v.Tickets = TicketsOf(v.Attachment)
		}
		s.Volumes, s.volumes[v.Name] = append(s.Volumes, v), v
	}
	for _, replica := range s.Replicas() {
		if v := s.volumes[replica.Volume]; v != nil {
			v.Replicas = append(v.Replicas, replica)
		}
	}
	for _, engine := range s.sorted(model.Engine) {
		if v := s.volumes[cluster.VolumeOf(engine.Name, engine.Fields)]; v != nil {
			v.Engines = append(v.Engines, engine)
		}
	}
}

// Replicas returns all replicas, also those whose volume the input lacks.
func (s *System) Replicas() []*Replica {
	var replicas []*Replica
	for _, object := range s.sorted(model.Replica) {
		replicas = append(replicas, &Replica{
			Object: object, Volume: cluster.VolumeOf(object.Name, object.Fields), Node: object.String("spec.nodeID"), Disk: object.String("spec.diskID"),
		})
	}
	return replicas
}

// TicketsOf reads a Longhorn VolumeAttachment.
func TicketsOf(attachment *cluster.Object) []Ticket {
	var tickets []Ticket
	specs := attachment.Map("spec.attachmentTickets")
	for _, id := range specs.Keys() {
		spec, status := specs.Entry(id), attachment.Map("status.attachmentTicketStatuses").Entry(id)
		tickets = append(tickets, Ticket{
			ID: id, Type: spec.String("type"), Node: spec.String("nodeID"), Maintenance: spec.Bool("parameters.disableFrontend"),
			Satisfied: status.Bool("satisfied"), Condition: status.Condition("Satisfied"),
		})
	}
	return tickets
}

// Healthy holds for a stopped replica too: it is about its data.
func (r *Replica) Healthy() bool {
	if r.Partial {
		return r.String("status.currentState") == "running"
	}
	return r.HasData() && !r.Failed()
}

// HasData reports whether the replica was ever a whole copy.
func (r *Replica) HasData() bool { return r.String("spec.healthyAt") != "" }

// Failed reports whether Longhorn has given up on the replica for now.
func (r *Replica) Failed() bool { return r.String("spec.failedAt") != "" }

// Rebuilding reports whether the replica runs, and is not yet a whole copy.
func (r *Replica) Rebuilding() bool {
	return !r.Healthy() && !r.Failed() && r.String("status.currentState") == "running"
}

// Evicting reports whether the replica was asked to leave its disk. Old releases keep that in its status.
func (r *Replica) Evicting() bool {
	return r.Bool("spec.evictionRequested") || r.Bool("status.evictionRequested")
}

// DataEngine is v1 or v2.
func (r *Replica) DataEngine() string { return dataEngine(r.Object) }

// Stopped reports whether the replica neither runs nor is asked to.
func (r *Replica) Stopped() bool {
	return r.String("spec.desireState") == "stopped" && r.String("status.currentState") == "stopped"
}

// With returns a copy of the volume, with other values for some fields of its spec.
func (v *Volume) With(fields map[string]any) *Volume {
	changed, spec := *v, map[string]any{}
	maps.Copy(spec, v.Map("spec"))
	maps.Copy(spec, fields)
	changed.Object = &cluster.Object{Object: v.Object.Object, Fields: model.Fields{"spec": spec, "status": v.Get("status")}}
	changed.DataEngine, changed.Replicas = dataEngine(changed.Object), slices.Clone(v.Replicas)
	return &changed
}

// Count returns how many of the volume's replicas meet a test.
func (v *Volume) Count(test func(*Replica) bool) int {
	count := 0
	for _, r := range v.Replicas {
		if test(r) {
			count++
		}
	}
	return count
}

// Image is the engine image that new replicas get.
func (v *Volume) Image() string {
	return cmp.Or(v.String("status.currentImage"), v.String("spec.image"), v.String("spec.engineImage"))
}

// StrictLocal reports whether the volume's one replica must be on the node that uses it.
func (v *Volume) StrictLocal() bool { return v.String("spec.dataLocality") == "strict-local" }

// Shared reports whether a share manager exports the volume over NFS.
func (v *Volume) Shared() bool {
	return v.String("spec.accessMode") == "rwx" && !v.Bool("spec.migratable")
}

// Claim returns the claim that is bound to the volume, or a key without a name.
func (v *Volume) Claim() model.Key {
	status := v.Map("status.kubernetesStatus")
	if status.String("lastPVCRefAt") != "" {
		return model.Key{}
	}
	return model.Key{Kind: model.Claim, Namespace: status.String("namespace"), Name: status.String("pvcName")}
}

// Users returns Longhorn's record of the pods that use the volume, which outlasts a bundle that omits their namespace.
func (v *Volume) Users() []model.Fields {
	if v.String("status.kubernetesStatus.lastPodRefAt") != "" {
		return nil
	}
	return v.List("status.kubernetesStatus.workloadsStatus")
}

// PersistentVolume returns the key of the volume's PV.
func (v *Volume) PersistentVolume() model.Key {
	return model.Key{Kind: model.PersistentVolume, Name: cmp.Or(v.String("status.kubernetesStatus.pvName"), v.Name)}
}

// Class returns the name of the StorageClass that made the volume, or "".
func (s *System) Class(v *Volume) string {
	if persistent := s.Get(model.PersistentVolume, "", v.PersistentVolume().Name); persistent != nil {
		return persistent.String("spec.storageClassName")
	}
	return ""
}

// LastBackup returns when a volume, which may be gone, was last backed up, or "".
func (s *System) LastBackup(name string) string {
	var last string
	if v := s.volumes[name]; v != nil {
		return v.String("status.lastBackupAt")
	}
	for _, backup := range s.All(BackupKind) {
		if backup.String("status.volumeName") == name && backup.String("status.state") == "Completed" {
			last = max(last, backup.String("status.backupCreatedAt"))
		}
	}
	return last
}

// BackupTarget returns the address that backups go to, and the object that says so. Without such an object, it is unknown.
func (s *System) BackupTarget() (url string, statedBy *cluster.Object) {
	for _, target := range s.All(model.BackupTarget) {
		if url, statedBy = target.String("spec.backupTargetURL"), target; url != "" {
			break
		}
	}
	if setting := s.Get(model.LonghornSetting, "", "backup-target"); statedBy == nil && setting != nil {
		return setting.String("value"), setting
	}
	return url, statedBy
}
