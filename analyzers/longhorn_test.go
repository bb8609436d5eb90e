package analyzers_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bundlelens/analyzers"
	"bundlelens/analyzers/report"
)

func causes(result *report.Report) (ids, said string) {
	for _, f := range result.Findings {
		if f.Role == report.RootCause && f.Confidence != report.Possible {
			ids, said = ids+f.Rule+" ", said+fmt.Sprintln(f.Title, f.Cause, f.Fix, f.Decision)
		}
	}
	return ids, said
}

func TestPlacementBlamesTheNodeThatComesNearest(t *testing.T) {
	waiting := func() longhornCluster { return healthyLonghorn().wantThree(t) }
	full := func(c longhornCluster, scheduled int) longhornCluster {
		return c.edit(t, "Node/n3", "storageScheduled: 0", fmt.Sprint("storageScheduled: ", scheduled*gib))
	}
	brokenManager := func() longhornCluster {
		return waiting().edit(t, "InstanceManager/instance-manager-n3", "running", "error")
	}
	for name, c := range map[string]struct {
		cluster     longhornCluster
		cause, says string
	}{
		"there is a place": {waiting(), "", ""},
		"a failed replica can be rebuilt": {
			waiting().addReplica("n3").edit(t, "Replica/data-r-n3", "failedAt: ''", "failedAt: "+ago(1)).edit(t, "Volume/data", "state:", "lastDegradedAt: "+ago(1)+"\n  state:"), "", "",
		},
		"it just fits":         {full(waiting(), 90), "", ""},
		"it just does not fit": {full(waiting(), 91), "longhorn-disk-over-provisioned ", "needs 10 GiB; 9 GiB left under the 100%"},
		"200% before 1.5":      {full(waiting().set("current-longhorn-version", "v1.4.4"), 91), "", ""},
		"its data counts": {
			waiting().edit(t, "Volume/data", "state:", fmt.Sprint("actualSize: ", 5*gib, "\n  state:")).edit(t, "Node/n3", fmt.Sprint(90*gib), fmt.Sprint(30*gib)),
			"longhorn-disk-low-free-space ", "less 5 GiB of data",
		},
		"a node without disks is no excuse": {
			waiting().cordon(t, "n3").addNode("n4").edit(t, "Node/n4", "{d1: {path: /data, storageReserved: 0, allowScheduling: true}}", "{}"),
			"longhorn-cordoned-node-blocks-replica ", "Also out: n4 (no disk)",
		},
		"uncordoning a holder is no use": {waiting().cordon(t, "n1").edit(t, "Node/n3", "allowScheduling: true", "allowScheduling: false"), "longhorn-node-scheduling-disabled ", "nodes.longhorn.io n3"},
		"two obstacles on one node":      {full(waiting().cordon(t, "n3"), 95), "longhorn-no-schedulable-disk ", "n3 (cordoned, over-provisioning limit reached)"},
		"the volume's own anti-affinity": {
			waiting().edit(t, "Volume/data", "spec: {", "spec: {replicaZoneSoftAntiAffinity: disabled, "), "longhorn-zone-anti-affinity ", `"replicaZoneSoftAntiAffinity":"enabled"`,
		},
		"tags keep untagged volumes out": {
			waiting().set("allow-empty-node-selector-volume", "false").edit(t, "Node/n3", "tags: []", "tags: [fast]"), "longhorn-node-tag-mismatch ", "allow-empty-node-selector-volume",
		},
		"a manager is needed": {brokenManager(), "longhorn-instance-manager-not-running ", "instance-manager-n3"},
		"but not before 1.7":  {brokenManager().set("current-longhorn-version", "v1.6.4"), "", ""},
	} {
		result := analyze(t, c.cluster.set("node-drain-policy", "always-allow").write(t, nil))
		ids, said := causes(result)
		assert.Equal(t, c.cause, ids, name)
		assert.Contains(t, said, c.says, name)
		if c.cause == "" {
			assert.Contains(t, fmt.Sprint(result.Gaps), "nothing keeps data from n3", name)
		}
	}
}

func TestTheReplayOverrulesTheSchedulersVagueMessage(t *testing.T) {
	c := healthyLonghorn().wantThree(t).cordon(t, "n3").edit(t, "Volume/data", `status: "False"`, `status: "False", message: insufficient storage`)
	ids, _ := causes(analyze(t, c.write(t, nil)))
	assert.Equal(t, "longhorn-cordoned-node-blocks-replica ", ids)
}

func TestTheAttachChainNamesItsFirstBrokenLink(t *testing.T) {
	awaited := func(minutes int) longhornCluster {
		return healthyLonghorn().edit(t, "Volume/data", "state: attached", "state: attaching").
			add("Engine", "data-e-0", "spec: {desireState: running}\nstatus: {currentState: stopped}").
			add("VolumeAttachment", "data", `spec: {attachmentTickets: {csi-1: {type: csi-attacher, nodeID: n3}}}
status: {attachmentTicketStatuses: {csi-1: {satisfied: false, conditions: [{type: Satisfied, lastTransitionTime: `+ago(minutes)+`}]}}}`)
	}
	noISCSI := func(c longhornCluster) longhornCluster {
		return c.edit(t, "Node/n3", `RequiredPackages, status: "True"`, `RequiredPackages, status: "False", message: "Missing packages: [open-iscsi]"`)
	}
	lead := func(c longhornCluster, files folder) string {
		found := analyze(t, c.write(t, files)).Problems()
		require.NotEmpty(t, found)
		return found[0].Rule
	}
	assert.Equal(t, "longhorn-attach-chain-broken", lead(awaited(30), nil))
	assert.Equal(t, "iscsi-initiator-not-installed", lead(noISCSI(awaited(30)), nil))
	assert.Equal(t, "longhorn-instance-manager-not-running", lead(noISCSI(awaited(30)).edit(t, "InstanceManager/instance-manager-n3", "running", "error"), nil))

	assert.Equal(t, "longhorn-instance-manager-not-running", lead(awaited(30).edit(t, "Volume/data", "spec: {", "spec: {dataEngine: v2, "), nil), "n3 has only that of v1")

	tainted := awaited(30).edit(t, "Host/n3", "unschedulable: false", "taints: [{key: gpu, effect: NoSchedule}]")
	tainted["Plugin"] = object("apps/v1", "DaemonSet", "longhorn-system/longhorn-csi-plugin", "spec: {template: {spec: {}}}")
	tainted["Drivers"] = object("storage.k8s.io/v1", "CSINode", "n3", "spec: {drivers: []}")
	for setting, says := range map[string]string{"a=b:NoExecute": `{"value":"a=b:NoExecute;gpu:NoSchedule"}`, "a=b:NoExecute; gpu:NoSchedule": "has it already"} {
		_, said := causes(analyze(t, tainted.set("taint-toleration", setting).write(t, nil)))
		assert.Contains(t, said, says)
	}

	starved := awaited(30).edit(t, "InstanceManager/instance-manager-n3", "running", "error")
	starved["Pod"] = pod("longhorn-system/instance-manager-n3", "n3", "{phase: Failed, reason: OutOfcpu, message: 'cpu, requested: 960, used: 7450, capacity: 8000'}")
	_, said := causes(analyze(t, starved.write(t, nil)))
	assert.Regexp(t, `Free 410m of CPU requests on n3.*"instanceManagerCPURequest":550`, said)

	// A link that is merely broken leaves a message free to say why.
	log := folder{"logs/longhorn-system/longhorn-csi-plugin-x/longhorn-csi-plugin.log": logAt("rpc error: desc = volume data frontend is disabled", 9, 6, 3, 1)}
	assert.Equal(t, "longhorn-volume-left-in-maintenance-mode", lead(awaited(30), log))

	ids, _ := causes(analyze(t, noISCSI(awaited(1)).write(t, nil)))
	assert.Empty(t, ids, "the ticket is a minute old")
}

func TestAPlacementFixIsOfferedOnlyIfItPlacesTheReplicas(t *testing.T) {
	const node, zone, disk = "replica-soft-anti-affinity", "replica-zone-soft-anti-affinity", "replica-disk-soft-anti-affinity"
	waiting := func() longhornCluster { return healthyLonghorn().wantThree(t) }
	spec := func(c longhornCluster, fields string) longhornCluster {
		return c.edit(t, "Volume/data", "spec: {", "spec: {"+fields+", ")
	}
	full := func(c longhornCluster, nodes ...string) longhornCluster {
		for _, name := range nodes {
			c.edit(t, "Node/"+name, "storageScheduled: 0", fmt.Sprint("storageScheduled: ", 95*gib))
		}
		return c
	}
	four := func() longhornCluster {
		return waiting().addReplica("n3").edit(t, "Volume/data", "Replicas: 3", "Replicas: 4")
	}
	twoVolumes := full(waiting(), "n3")
	for _, key := range []string{"Volume/data", "Replica/data-r-n1", "Replica/data-r-n2"} {
		twoVolumes[key+"2"] = strings.ReplaceAll(strings.ReplaceAll(twoVolumes[key], ": data", ": logs"), "/data", "/logs")
	}
	free := func(gibs int) longhornCluster {
		return waiting().edit(t, "Node/n3", fmt.Sprint(90*gib), fmt.Sprint(gibs*gib))
	}
	for name, c := range map[string]struct {
		cluster     longhornCluster
		says, omits string
	}{
		"soft nodes do":          {four(), "settings.longhorn.io " + node + " --type", zone},
		"zones are hard too":     {four().set(zone, "false"), node + " " + zone + " --type", disk},
		"disks are hard too":     {spec(four(), "replicaDiskSoftAntiAffinity: disabled"), `"replicaDiskSoftAntiAffinity":"enabled"}}'` + "`, and `", "let replicas share"},
		"no disk has room twice": {full(four(), "n1", "n2", "n3"), `"numberOfReplicas":3`, "share a node"},
		"the zone's other node":  {waiting().set(zone, "false").cordon(t, "n3"), "1 node in a new zone", "share a zone"},
		"a holder takes its zone back": {
			waiting().set(node, "true").set(zone, "false").cordon(t, "n1").edit(t, "Node/n1", `zone: ""`, "zone: a"), "share a zone", "uncordon",
		},
		"a new node must fit":   {spec(four(), "diskSelector: [ssd], nodeSelector: [db]"), "1 node tagged db with a disk tagged ssd that can schedule 10 GiB", "share a node"},
		"the selector alone":    {spec(waiting(), "diskSelector: [ssd]"), "remove `spec.diskSelector`", "mend this too"},
		"the tag is not all":    {spec(waiting(), "diskSelector: [ssd]").cordon(t, "n3"), "leaves n3 out, so mend this too: cordoned", "remove `spec"},
		"the node that fits":    {spec(waiting(), "nodeSelector: [db]").cordon(t, "n3").addNode("n4"), "Add the tag db to n4,", "mend this too"},
		"one node, two missing": {waiting().cordon(t, "n3").edit(t, "Volume/data", "Replicas: 3", "Replicas: 4"), "still lack a place, add 1 node", "for good"},
		"down and disabled": {
			waiting().edit(t, "Node/n3", `Ready, status: "True"`, `Ready, status: "False"`, "allowScheduling: true", "allowScheduling: false"), "mend this too: node scheduling disabled", "still lack",
		},
		"a place for one of two": {waiting().edit(t, "Volume/data", "Replicas: 3", "Replicas: 4"), "has a place for 3", "numberOfReplicas"},
		"the limit for one":      {full(waiting(), "n3"), `"value":"110"`, "still lack"},
		"the limit for both":     {twoVolumes, `"value":"120"`, `"value":"110"`},
		"no limit is high enough": {
			waiting().cordon(t, "n3").edit(t, "Node/n3", "storageScheduled: 0", fmt.Sprint("storageScheduled: ", 999*gib)), "Add a disk that can schedule 10 GiB to n3", "Raise",
		},
		"a lower floor does":     {free(20), `"value":"10"`, "still lack"},
		"no floor is low enough": {free(8), "Free 18 GiB", `"value":"10"`},
	} {
		_, said := causes(analyze(t, c.cluster.write(t, nil)))
		assert.Contains(t, said, c.says, name)
		assert.NotContains(t, said, c.omits, name)
	}
}

// drainedWithLastReplica has the volume's only replica on n1, which is cordoned.
func drainedWithLastReplica(t *testing.T) longhornCluster {
	t.Helper()
	c := healthyLonghorn().cordon(t, "n1").edit(t, "Volume/data", "Replicas: 2", "Replicas: 1", "currentNodeID: n1", "currentNodeID: n2")
	delete(c, "Replica/data-r-n2")
	return c
}

func TestALastReplicaKeepsTheBudgetsOfAllManagers(t *testing.T) {
	c := drainedWithLastReplica(t).add("InstanceManager", "instance-manager-v2", "spec: {nodeID: n1, type: aio, dataEngine: v2}\nstatus: {currentState: running}")
	c["Budget/v2"] = strings.Replace(c["Budget/n1"], "manager-n1", "manager-v2", 1)
	_, said := causes(analyze(t, c.write(t, nil)))
	assert.Contains(t, said, "budget of instance-manager-n1 and instance-manager-v2")
}

func TestAPolicyIsOfferedOnlyIfItEndsTheDrain(t *testing.T) {
	const evict = "block-for-eviction-if-contains-last-replica"
	c := drainedWithLastReplica(t)
	_, said := causes(analyze(t, c.write(t, nil)))
	assert.Contains(t, said, evict)

	c["Volume/logs"] = strings.NewReplacer(": data", ": logs", "spec: {", "spec: {dataLocality: strict-local, ").Replace(c["Volume/data"])
	c["Replica/logs"] = strings.ReplaceAll(c["Replica/data-r-n1"], ": data", ": logs")
	_, said = causes(analyze(t, c.write(t, nil)))
	assert.Contains(t, said, "logs is strict-local")
	assert.NotContains(t, said, evict)
}

func TestAnEarlierObstacleOfADrainThatStillHangsIsNotCalledEnded(t *testing.T) {
	c := drainedWithLastReplica(t)
	const passed = "pvc-63ae7672-9d18-4ccb-b5e6-2d9fc5f30733"
	c["Volume/other"] = strings.ReplaceAll(c["Volume/data"], ": data", ": "+passed)
	const line = "Node instance-manager-n1 is marked unschedulable but removing n1 PDB is blocked: some volumes are still attached InstanceEngines count 1 " + passed + "-e-0"
	result := analyze(t, c.write(t, folder{"logs/longhorn-system/longhorn-manager-x/longhorn-manager.log": logAt(line, 40) + logAt("Synced", 1)}))
	require.NotEmpty(t, result.Findings)
	for _, finding := range result.Findings {
		assert.True(t, finding.Active, finding.Title)
	}
}

func TestCommandsUseTheNamespaceOfLonghorn(t *testing.T) {
	c := drainedWithLastReplica(t)
	for key, text := range c {
		c[key] = strings.ReplaceAll(text, "longhorn-system", "storage")
	}
	_, said := causes(analyze(t, c.write(t, nil)))
	assert.Contains(t, said, "kubectl -n storage patch volumes.longhorn.io data")
	assert.NotContains(t, said, "longhorn-system")
}

func TestNothingIsNamedThatAnOldLonghornLacks(t *testing.T) {
	c := drainedWithLastReplica(t).set("current-longhorn-version", "v1.2.3").set("allow-node-drain-with-last-healthy-replica", "false").
		edit(t, "Volume/data", "state: attached", "state: detached").edit(t, "Replica/data-r-n1", "desireState: running", "desireState: stopped", "currentState: running", "currentState: stopped")
	input := c.write(t, folder{"logs/longhorn-system/csi-attacher-x/csi-attacher.log": logAt("code = DeadlineExceeded desc = volume data failed to attach to node n2", 3, 2, 1)})
	rules, err := builtinRules()
	require.NoError(t, err)
	list, err := analyzers.CheckDrain(t.Context(), stored(t, input), rules, "n1")
	require.NoError(t, err)
	said := fmt.Sprint(analyze(t, input).Findings, list.Value())
	assert.Contains(t, said, "systemctl status iscsid")
	assert.Contains(t, list.Value().Context, "allow-node-drain-with-last-healthy-replica false")
	assert.NotRegexp(t, `volumeattachments\.longhorn\.io|node-drain-policy`, said)
}

func TestALostListProvesNoDeletion(t *testing.T) {
	c := healthyLonghorn().cordon(t, "n1").edit(t, "InstanceManager/instance-manager-n1", "running", "running, instanceEngines: {data-e-0: {}}")
	c["PV"] = object("v1", "PersistentVolume", "data", "spec: {claimRef: {namespace: shop, name: db}, csi: {driver: driver.longhorn.io}}\nstatus: {phase: Bound}")
	ids, _ := causes(analyze(t, c.write(t, nil)))
	assert.Empty(t, ids, "an attached volume has an engine")

	delete(c, "Volume/data")
	ids, _ = causes(analyze(t, c.write(t, nil)))
	assert.NotContains(t, ids, "longhorn-volume-missing", "its replicas would have gone with it")

	delete(c, "Replica/data-r-n1")
	delete(c, "Replica/data-r-n2")
	ids, _ = causes(analyze(t, c.write(t, nil)))
	assert.Contains(t, ids, "longhorn-volume-missing")
}

func TestAHarvesterNodesSupportconfigIsReadButForItsSettings(t *testing.T) {
	const scc, full = "nodes/n1/scc/scc_supportconfig_n1/", `#==[ Command ]======================================#
# /bin/df -hT
Filesystem     Type      Size  Used Avail Use% Mounted on
/dev/sda5      ext4       98G   98G     0 100% /usr/local
`
	const quoted = "etcdserver: mvcc: database space exceeded\n"
	assert.Equal(t, "disk-full", problems(analyze(t, healthyLonghorn().write(t, folder{scc + "basic-health-check.txt": full, scc + "etc.txt": quoted}))))
}

func TestTheLastOfManyVolumesGetsAStepForEachOfItsNodes(t *testing.T) {
	const volumes = 600
	c := longhornCluster{}.set("current-longhorn-version", "v1.9.1")
	for _, name := range []string{"a1", "a2", "b1", "b2"} {
		c.addNode(name).edit(t, "Node/"+name, "allowScheduling: true", "allowScheduling: false", "tags: []", "tags: ["+name[:1]+"]")
	}
	addVolume := func(name, tag string) {
		c.add("Volume", name, `spec: {size: "1024", numberOfReplicas: 2, nodeSelector: [`+tag+`]}
status: {state: detached, conditions: [{type: Scheduled, status: "False"}]}`)
	}
	for i := range volumes {
		addVolume(fmt.Sprint("early-", i), "a")
	}
	addVolume("late", "b")
	_, said := causes(analyze(t, c.write(t, nil)))
	assert.Contains(t, said, "Allow scheduling on b1")
	assert.Contains(t, said, "Allow scheduling on b2")
}
