package analyzers_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bundlelens/analyzers"
	"bundlelens/analyzers/internal/diagnose"
	"bundlelens/analyzers/internal/state"
	"bundlelens/analyzers/report"
)

const (
	notShared = `failed to generate spec: path "/data" is mounted on "/" but it is not a shared mount`
	crashLoop = `{phase: Running, containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 2}}}]}`
	kubelet   = "nodes/n1/logs/kubelet.log"
)

func TestFortyPodsWithOneCauseAreOneFindingAndOthersStayApart(t *testing.T) {
	objects := []string{
		pod("shop/db-0", "n1", crashLoop), pod("shop/cache-0", "n1", crashLoop),
		object("apps/v1", "DaemonSet", "shop/agent", "status: {desiredNumberScheduled: 40, numberReady: 0}"),
	}
	for i := range 40 {
		objects = append(objects, strings.Replace(pod(fmt.Sprint("shop/agent-", i), fmt.Sprint("n", i), waiting("CreateContainerError", notShared)),
			"spec:", "  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent}]\nspec:", 1))
	}
	result := analyze(t, kit(objects, folder{
		"logs/shop/db-0/app.log.1":    logAt("starting", 4) + logAt("FATAL: the flux capacitor is odd", 3) + logAt("bye", 3),
		"logs/shop/cache-0/app.log.1": logAt("ERROR: too many gremlins", 3),
	}).write(t))

	require.Equal(t, "mount-propagation-not-shared(container-not-created(workload-short-of-replicas)) error-stated(container-crashing) error-stated(container-crashing)", problems(result))
	cause := result.Problems()[0]
	assert.Equal(t, report.Confirmed, cause.Confidence)
	assert.Len(t, cause.Subjects, 40)
	assert.Empty(t, result.Effects(cause)[0].Alternatives, "its cause is known")

	crashes := result.Effects(result.Problems()[1])[0].Cause + result.Effects(result.Problems()[2])[0].Cause
	assert.Contains(t, crashes, "exit code was 2")
	assert.Contains(t, crashes, "the flux capacitor is odd")
	assert.Contains(t, crashes, "too many gremlins")
	assert.NotEmpty(t, result.Problems()[1].Alternatives)
}

func TestAChainSkipsALinkThatTheInputDoesNotShow(t *testing.T) {
	short := "NAME    READY   UP-TO-DATE   AVAILABLE   AGE\nagent   0/3     3            0           25m\n"
	assert.Equal(t, "mount-propagation-not-shared(workload-short-of-replicas)", problems(analyze(t, paste(t, short+"\n"+notShared+"\n"))))
}

func TestANodeExplainsOnlyItsOwnPods(t *testing.T) {
	const unready = `{phase: Running, conditions: [{type: Ready, status: "False"}]}`
	result := analyze(t, kit([]string{
		object("v1", "Node", "n1", `status: {conditions: [{type: Ready, status: Unknown}]}`),
		pod("shop/a", "n1", unready), pod("shop/b", "n2", unready),
	}, nil).write(t))
	require.Equal(t, "node-not-ready(pod-not-ready) pod-not-ready", problems(result))
	assert.Equal(t, "b", result.Problems()[1].Subjects[0].Name)
	assert.Contains(t, result.Verdict, "No known cause found for this failure")
}

func TestWhatEndedIsHistory(t *testing.T) {
	const about = ` pod="shop/web-0"`
	well := pod("shop/other", "n1", readySince(500))
	for name, c := range map[string]struct {
		objects []string
		log     string
		want    string
	}{
		"it goes on":                 {nil, logAt("up", 300) + logAt(notShared, 12, 7, 2), "likely"},
		"it stopped long ago":        {nil, logAt("up", 300) + logAt(notShared, 200, 195, 190) + logAt("fine", 1), "history"},
		"it recurs every hour":       {nil, logAt("up", 300) + logAt(notShared, 170, 110, 50) + logAt("fine", 1), "likely"},
		"it was only at start-up":    {nil, logAt("up", 8) + logAt(notShared, 8, 7) + logAt("fine", 1), "history"},
		"once, and nothing broke":    {nil, logAt("up", 300) + logAt(notShared, 10) + logAt("fine", 1), "possible"},
		"its pod is ready since":     {[]string{pod("shop/web-0", "n1", readySince(3))}, logAt("up", 300) + logAt(notShared+about, 6, 5, 4), "history"},
		"its pod is gone":            {[]string{well}, logAt("up", 300) + logAt(notShared+about, 6, 5, 4), "history"},
		"its pod is still broken":    {[]string{pod("shop/web-0", "n1", waiting("CreateContainerError", ""))}, logAt("up", 300) + logAt(notShared+about, 90) + logAt("x", 1), "confirmed"},
		"the log stops while it did": {nil, logAt("up", 300) + logAt(notShared+about, 202, 201, 200), "possible"},
	} {
		result := analyze(t, kit(c.objects, folder{kubelet: c.log}).write(t))
		require.NotEmpty(t, result.Findings, name)
		got := "history"
		if result.Findings[0].Active {
			got = string(result.Findings[0].Confidence)
		}
		assert.Equal(t, "mount-propagation-not-shared "+c.want, result.Findings[0].Rule+" "+got, name)
	}
}

func TestTheListOfContainersEndsACrashLoopInMinikubesLogs(t *testing.T) {
	const backOff = `minikube kubelet[1]: E0502 11:57:00.000000 1 pod_workers.go:1] err="back-off 10s restarting failed container=app pod=web_shop(1)"`
	logs := func(created, state string) string {
		return "==> container status <==\nCONTAINER   IMAGE   CREATED   STATE   NAME   ATTEMPT   POD ID   POD\n" +
			"a1   b2   " + created + "   " + state + "   app   1   c3   web\n\n==> kubelet <==\n" +
			strings.Repeat(logAt("fine", 60), 300) + logAt(backOff, 3) + logAt("fine", 0)
	}
	assert.Empty(t, problems(analyze(t, paste(t, logs("2 minutes ago", "Running")))))
	assert.Equal(t, "container-crashing", problems(analyze(t, paste(t, logs("2 minutes ago", "Exited")))))
	assert.Equal(t, "container-crashing", problems(analyze(t, paste(t, logs("5 seconds ago", "Running")))))
}

func TestAPodKeptOffByANodesTroubleFoldsUnderIt(t *testing.T) {
	result := analyze(t, kit([]string{
		object("v1", "Node", "n1", `status: {conditions: [{type: Ready, status: "False"}]}`),
		pod("shop/a", `""`, `{phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "1 node(s) had node.kubernetes.io/not-ready"}]}`),
	}, nil).write(t))
	assert.Contains(t, problems(result), "node-not-ready(pod-unschedulable)")
}

func TestAFindingHasItsTimesAndCountsCopiesOnce(t *testing.T) {
	log := logAt("up", 300) + logAt(notShared, 9, 5, 1)
	result := analyze(t, kit(nil, folder{kubelet: log, "nodes/n1/logs/syslog": log + logAt("cron ran", 0)}).write(t))
	require.Len(t, result.Findings, 1)
	f := result.Findings[0]
	assert.Equal(t, fmt.Sprint(3, ago(9), ago(1)), fmt.Sprint(f.Count, f.First.Format("2006-01-02T15:04:05Z"), f.Last.Format("2006-01-02T15:04:05Z")))
	assert.Equal(t, 4, f.Evidence[0].Line)
}

func TestErrorsThatSettingsQuoteAreNotFindings(t *testing.T) {
	result := analyze(t, kit([]string{
		object("v1", "ConfigMap", "shop/runbook", "data:\n  hint: '"+notShared+"'"),
		object("v1", "Pod", "shop/check", "spec:\n  containers: [{args: ['grep "+notShared+"']}]\nstatus: "+readySince(500)),
	}, nil).write(t))
	assert.Empty(t, result.Findings)
	assert.Contains(t, result.Verdict, "does not show that the cluster is healthy")
}

func TestAPastedFailureLeadsWhateverTheBundleHolds(t *testing.T) {
	bundle := kit([]string{pod("shop/db-0", "n1", crashLoop)}, folder{
		kubelet: logAt(`I0502 07:00:00.000000 1 flags.go:64] FLAG: --cloud-provider="aws"`, 300),
	}).write(t)
	pasted := paste(t, "E1114 03:49:28.0 1 a.go:1] mount: special device /var/lib/kubelet/plugins/kubernetes.io/aws-ebs/mounts/vol-1 does not exist\n")
	result := analyze(t, bundle, pasted)
	assert.Equal(t, "in-tree-volume-with-external-cloud-provider container-crashing", problems(result))
	assert.Equal(t, report.Possible, result.Findings[0].Confidence)
}

func TestWhatABundleLacksSaysNothingAboutAPastedObject(t *testing.T) {
	claim := object("v1", "PersistentVolumeClaim", "shop/data", "spec: {storageClassName: fast}\nstatus: {phase: Pending}")
	class := object("storage.k8s.io/v1", "StorageClass", "slow", "provisioner: example.com/disk")
	assert.Equal(t, "storageclass-name-does-not-exist(claim-pending)", problems(analyze(t, kit([]string{claim, class}, nil).write(t))))
	assert.Equal(t, "claim-pending", problems(analyze(t, kit([]string{class}, nil).write(t), paste(t, claim+"\n"))))
}

func TestKernelErrorsFoldUnderTheVolumeOfTheirDevice(t *testing.T) {
	result := analyze(t, kit([]string{
		object("longhorn.io/v1beta2", "Volume", "longhorn-system/data", "status: {state: detached, robustness: faulted}"),
		pod("longhorn-system/instance-manager-1", "n1", readySince(500)),
	}, folder{
		"logs/longhorn-system/instance-manager-1/instance-manager.log": logAt(`level=info msg="Creating device /dev/longhorn/data 8:32"`, 400),
		"nodes/n1/logs/dmesg.log": logAt("up", 300) + logAt("EXT4-fs error (device sdc): ext4_find_entry:1: comm db: odd", 2, 1) +
			logAt("EXT4-fs error (device sda1): ext4_find_entry:1: comm cron: odd", 2, 1),
	}).write(t))
	require.Equal(t, "longhorn-volume-faulted(filesystem-errors) filesystem-errors", problems(result))
	assert.Contains(t, result.Problems()[1].Title, "sda1")
}

func TestUnexplainedErrorsAreNotRankedByCount(t *testing.T) {
	var loud strings.Builder
	for i := range 500 {
		loud.WriteString(logAt(fmt.Sprintf(`level=warning msg="widget %d is slow"`, i), 1))
	}
	result := analyze(t, kit([]string{pod("shop/db-0", "n1", crashLoop)}, folder{
		"logs/shop/api/app.log": logAt("up", 300) + logAt(`level=error msg="sprocket jammed"`, 200) + loud.String() +
			logAt(`level=error msg="no answer from somebody"`, 1) + logAt(`level=error msg="no answer from db-0"`, 1) +
			logAt("panic: gremlin 7 escaped", 1) + logAt("level=error msg="+notShared, 1),
	}).write(t))
	var got []string
	for _, u := range result.Unexplained {
		got = append(got, fmt.Sprint(u.Pattern, " x", u.Count))
	}
	assert.Equal(t, []string{
		"panic: gremlin * escaped x1", `msg="no answer from db-*" x1`, `msg="no answer from somebody" x1`,
		`msg="widget * is slow" x500`, `msg="sprocket jammed" x1`,
	}, got)
	assert.False(t, result.Unexplained[4].Active)
	require.Len(t, result.Errors.Series, 1)
	assert.Equal(t, 5, sum(result.Errors.Series[0].Counts))
}

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

func TestTheSummaryShowsTheTightestResourceWithItsSource(t *testing.T) {
	result := analyze(t, paste(t, "Filesystem Size Used Avail Use% Mounted on\n/dev/sda1 9G 1G 8G 9% /\n/dev/sdb1 9G 7G 2G 80% /data\n"))
	assert.Equal(t, []report.Fact{{Name: "disk", Value: "80% of /data", File: "pasted.txt", Line: 3}}, result.Environment)
}

func TestWhatCouldNotBeCheckedIsListed(t *testing.T) {
	result := analyze(t, kit([]string{
		object("v1", "Node", "n1", ""), object("v1", "Node", "n2", ""),
		object("v1", "Pod", "shop/broken", "status: {phase: [}"), pod("shop/db-0", "n1", crashLoop),
	}, folder{kubelet: logAt("up", 1)}).write(t))
	assert.Equal(t, "container-crashing", problems(result), "a broken object loses only itself")
	gaps := fmt.Sprint(result.Gaps)
	assert.Contains(t, gaps, "Pod broken at line")
	assert.Contains(t, gaps, "kubectl get events -A")
	assert.Contains(t, gaps, "kernel's logs of n2;")
	assert.NotContains(t, gaps, "kubectl get nodes")
}

func TestAPanicInOneAnalyzerBecomesAGap(t *testing.T) {
	ran := false
	result, err := diagnose.Run(t.Context(), stored(t, paste(t, "text\n")), diagnose.Knowledge{Analyzers: []state.Analyzer{
		{Area: "gremlins", Run: func(*state.Pass) { panic("boom") }},
		{Area: "the rest", Run: func(*state.Pass) { ran = true }},
	}}, diagnose.Options{})
	require.NoError(t, err)
	assert.True(t, ran)
	assert.Contains(t, fmt.Sprint(result.Value().Gaps), "the state of gremlins: an internal error: boom")
}

func TestTheSameInputGivesTheSameBytes(t *testing.T) {
	files := folder{}
	for i := range 30 {
		files[fmt.Sprintf("logs/shop/p%d/app.log", i)] = strings.Repeat(logAt(fmt.Sprintf("ERROR odd%c at 10.0.0.%d", 'a'+i%26, i), 3)+logAt(notShared, 2), 100*(i%3)+1)
	}
	dir := kit([]string{pod("shop/p1", "n1", crashLoop), pod("shop/p2", "n2", crashLoop)}, files).write(t)
	var first string
	for range 4 {
		var out bytes.Buffer
		require.NoError(t, report.WriteJSON(&out, analyzeWith(t, analyzers.Options{Anonymize: true, Context: 2}, dir)))
		if first == "" {
			first = out.String()
		}
		require.Equal(t, first, out.String())
	}
}

func TestAValueThatAShellWouldInterpretNeverEntersAFix(t *testing.T) {
	result := analyze(t, paste(t, "path \"/a\" is mounted on \"/$(reboot)`x`\" but it is not a shared mount\n"))
	require.NotEmpty(t, result.Findings)
	assert.NotContains(t, strings.Join(result.Findings[0].Fix, " "), "reboot")
	assert.Contains(t, result.Findings[0].Cause, "/$(reboot)'x'")
}

func TestTheFixIsChosenByDistribution(t *testing.T) {
	fixOn := func(node string) string {
		result := analyze(t, kit([]string{object("v1", "Node", node, "")}, folder{kubelet: logAt(notShared, 1)}).write(t))
		return strings.Join(result.Findings[0].Fix, " ")
	}
	assert.Contains(t, fixOn("k3d-dev-server-0"), "k3d cluster create -v HOSTDIR:/data:shared")
	assert.NotContains(t, fixOn("n1"), "k3d")
}

func TestReadyNamesOnlyKindsWithoutAnException(t *testing.T) {
	node := object("v1", "Node", "n1", `status: {conditions: [{type: Ready, status: "True"}]}`)
	operator := func(name, degraded string) string {
		return object("config.openshift.io/v1", "ClusterOperator", name,
			`status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "`+degraded+`"}]}`)
	}
	for want, objects := range map[string][]string{
		"1 node, 2 cluster operators and 1 pod": {node, operator("dns", "False"), operator("etcd", "False"), pod("web", "n1", readySince(60))},
		"1 node":                                {node, operator("dns", "False"), operator("etcd", "True")},
		"":                                      {node, pod("web", "n1", waiting("CrashLoopBackOff", "back-off"))},
	} {
		assert.Equal(t, want, strings.TrimSuffix(analyze(t, kit(objects, nil).write(t)).Ready, ", with no exception in the bundle"))
	}
}

func TestACustomResourceFollowsFromTheNamesakeThatItMeans(t *testing.T) {
	for message, want := range map[string]string{"pod database-0 is not ready": "shop", "pod test/database-0 is not ready": "test"} {
		objects := []string{object("db.example.com/v1", "Cluster", "shop/main", "status: {conditions: [{type: Ready, status: 'False', message: "+message+"}]}")}
		for _, namespace := range []string{"a", "b", "shop", "test", "z"} {
			status := crashLoop
			if namespace == want {
				status = waiting("CreateContainerError", notShared)
			}
			objects = append(objects, pod(namespace+"/database-0", "n1", status))
		}
		assert.Equal(t, "mount-propagation-not-shared(container-not-created custom-resource-failed) container-crashing",
			problems(analyze(t, kit(objects, nil).write(t))), message)
	}
}
