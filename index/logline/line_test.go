package logline

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bundlelens/index/model"
)

// Unzoned stamps are read an hour east of UTC, so the expected times show which stamp won.
var testClock = model.Clock{Latest: time.Date(2024, 12, 1, 0, 0, 0, 0, time.UTC), Offset: time.Hour, Boot: time.Date(2024, 11, 1, 0, 0, 0, 0, time.UTC)}

// In each line, ‸ marks where the body begins; with no mark, that is the start.
var lineCases = []struct {
	name, line, time string
	level            Level
	origin           string
	continues        bool
}{
	{"klog", `I1120 00:45:57.224469    8869 ‸manager.go:355] "error: none"`, "2024-11-19T23:45:57.224469Z", Info, "", false},
	{"klog from last year", `F1225 10:00:00.000000 1 ‸a.go:1] x`, "2023-12-25T09:00:00Z", Fatal, "", false},
	{"api prefix", `2022-03-08T02:16:27.904761382Z E0308 02:16:27.904575       1 ‸csi.go:708] x`, "2022-03-08T02:16:27.904761382Z", Error, "", false},
	{"api prefix, plain", `2022-03-08T02:16:27Z ‸Starting server: ok`, "2022-03-08T02:16:27Z", Unknown, "", false},
	{"cri", `2024-07-12T23:23:57.93+02:00 stderr F W0712 23:23:57.929947       1 ‸h.go:2] x`, "2024-07-12T21:23:57.93Z", Warning, "", false},
	{"cri panic", `2024-07-12T23:23:57Z stderr F ‸panic: nil map`, "2024-07-12T23:23:57Z", Fatal, "", false},
	{"cri empty", `2024-07-12T23:23:57Z stdout F‸`, "2024-07-12T23:23:57Z", Unknown, "", true},
	{"frame", `2021-09-14T09:41:50Z ‸k8s.io/cache.(*Reflector).Run(0xc0, 0x1)`, "2021-09-14T09:41:50Z", Unknown, "", true},
	{"frame file", "2021-09-14T09:41:50Z \t‸k8s.io/cache/informer.go:772 +0x5d", "2021-09-14T09:41:50Z", Unknown, "", true},
	{"docker", `{"log":"time=\"2020-01-01T00:00:00Z\" level=error msg=x\n","stream":"stderr","time":"2020-01-01T00:00:01.5Z"}`, "2020-01-01T00:00:01.5Z", Error, "", false},
	{"docker json", `{"log":"{\"level\":\"warn\"}\n","stream":"stderr","time":"2020-01-01T00:00:01Z"}`, "2020-01-01T00:00:01Z", Warning, "", false},
	{"docker trace", `{"log":"\u0009/src/a.go:1\n","stream":"stderr","time":"2020-01-01T00:00:01Z"}`, "2020-01-01T00:00:01Z", Unknown, "", true},
	{"logrus", `time="2025-04-15T17:41:41+08:00" ‸level=info msg="error: x"`, "2025-04-15T09:41:41Z", Info, "", false},
	{"logrus terminal", `FATA[0012] ‸starting kubernetes`, "", Fatal, "", false},
	{"logrus terminal dated", `WARN[2024-01-02T03:04:05Z] ‸x`, "2024-01-02T03:04:05Z", Warning, "", false},
	{"logrus json", `{"a":{"level":"info"},"level":"error","msg":"a \"b\\","time":"2024-07-12T23:23:12Z"}`, "2024-07-12T23:23:12Z", Error, "", false},
	{"tagged", `2022-03-08T02:16:27.8Z [pvc-1-r-0] time="2022-03-08T02:16:27Z" ‸level=debug msg=x`, "2022-03-08T02:16:27.8Z", Debug, "", false},
	{"tag alone", `2022-03-08T02:16:27Z ‸[pvc-1-r-0] Failed to open`, "2022-03-08T02:16:27Z", Error, "", false},
	{"logfmt", `level=warn ts=2021-09-14T09:38:35.502Z ‸caller=a.go:1`, "2021-09-14T09:38:35.502Z", Warning, "", false},
	{"grafana", `logger=db t=2021-09-14T09:43:34+0000 ‸lvl=eror msg=x`, "2021-09-14T09:43:34Z", Error, "", false},
	{"logfmt untimed", `level=error msg="x" time="2021-09-14T09:43:34Z"`, "", Error, "", false},
	{"zap", `{"level":"warn","ts":"2025-11-27T09:25:23.513509Z",‸"msg":"x"}`, "2025-11-27T09:25:23.513509Z", Warning, "", false},
	{"zap epoch", `{"level":"info","ts":1631612285.48,‸"err":"x"}`, "2021-09-14T09:38:05.48Z", Info, "", false},
	{"zap console", "2021-09-14T09:38:05.481Z\t‸error\tsetup\tx", "2021-09-14T09:38:05.481Z", Error, "", false},
	{"zap console epoch", "1.63161228548e+09\t‸INFO\tx", "2021-09-14T09:38:05.48Z", Info, "", false},
	{"kubelet error", `{"ts":1720826604731.37,‸"caller":"a.go:1","msg":"x","err":"y"}`, "2024-07-12T23:23:24.73137Z", Error, "", false},
	{"kubelet info", `{"ts":1720826604731,‸"msg":"x","v":0,"err":"y"}`, "2024-07-12T23:23:24.731Z", Info, "", false},
	{"syslog", `Mar  6 22:45:28 ‸node1 iscsid[272]: shutting down`, "2024-03-06T21:45:28Z", Unknown, "node1 iscsid", false},
	{"systemd", `Mar 06 22:45:28 ‸n systemd[1]: k3s.service: Failed with result 'exit-code'.`, "2024-03-06T21:45:28Z", Error, "n systemd", false},
	{"systemd harmless", `Mar 06 22:45:28 ‸n systemd[1]: Started Process error reports.`, "2024-03-06T21:45:28Z", Unknown, "n systemd", false},
	{"journal klog", `Sep 14 09:36:14.264487 m-1 kubelet[17]: E0914 09:36:14.264012    17 ‸f.go:59] x`, "2024-09-14T08:36:14.264487Z", Error, "m-1 kubelet", false},
	{"journal logrus", `Nov 23 21:29:08 n rke2[8]: time="2021-11-23 21:29:08.5Z" ‸level=fatal msg=x`, "2021-11-23T21:29:08.5Z", Fatal, "n rke2", false},
	{"journal iso", `2021-09-14T09:36:14-0500 ‸n.example.com sshd[3]: error: kex`, "2021-09-14T14:36:14Z", Error, "n.example.com sshd", false},
	{"journal full", `Tue 2021-09-14 09:33:00 UTC ‸n k3s[3]: x`, "2021-09-14T09:33:00Z", Unknown, "n k3s", false},
	{"journal in Chinese", `11月 20 10:00:00 ‸n k3s[3]: x`, "2024-11-20T09:00:00Z", Unknown, "n k3s", false},
	{"kern.log", `Mar 06 22:45:10 n kernel: [  12.345678] ‸Out of memory: Killed process 1`, "2024-03-06T21:45:10Z", Error, "n kernel", false},
	{"priority", `2021-09-14T09:40:54Z <131>Sep 14 09:40:54 ‸haproxy[17]: x`, "2021-09-14T09:40:54Z", Error, " haproxy", false},
	{"NetworkManager", `Sep 14 09:36:14 n NetworkManager[9]: <warn>  [1631612174.5] ‸x`, "2021-09-14T09:36:14.5Z", Warning, "n NetworkManager", false},
	{"dmesg", `[ 1234.567890] ‸blk_update_request: I/O error, dev sdb`, "2024-11-01T00:20:34Z", Error, " kernel", false},
	{"dmesg -r", `<4>[    1.000000] ‸x`, "2024-11-01T00:00:01Z", Warning, " kernel", false},
	{"dmesg -T", `[Thu Nov 20 00:42:53 2025]   ‸AMD AuthenticAMD`, "2025-11-19T23:42:53Z", Unknown, " kernel", false},
	{"dmesg -H", `[Oct14 20:26] ‸EXT4-fs error (device sdb): x`, "2024-10-14T19:26:00Z", Error, " kernel", false},
	{"dmesg -H relative", `[  +0.019374] ‸ERST: Error Record Serialization Table`, "", Unknown, " kernel", false},
	{"dmesg -x", `kern  :err   : [    1.000000] ‸INFO: task jbd2 blocked`, "2024-11-01T00:00:01Z", Error, " kernel", false},
	{"talos", `10.0.0.1: kern:  notice: [2024-07-12T23:22:06.3Z]: ‸Linux`, "2024-07-12T23:22:06.3Z", Info, " kernel", false},
	{"talos user", `user: warning: [2024-07-12T23:22:06Z]: ‸[talos] task done`, "2024-07-12T23:22:06Z", Unknown, " kernel", false},
	{"ceph", `debug 2020-11-18T14:00:01.123+0000 7f3b2c0a1700 ‸-1 osd.0 x`, "2020-11-18T14:00:01.123Z", Error, "", false},
	{"ceph channel", `2020-11-18 14:00:01.1 7f3b2c0a1700  ‸0 log_channel(cluster) log [WRN] : x`, "2020-11-18T13:00:01.1Z", Warning, "", false},
	{"ceph cluster", `cluster 2020-11-18T14:00:01+0000 ‸mon.a (mon.0) 12 : cluster [ERR] x`, "2020-11-18T14:00:01Z", Error, "", false},
	{"ceph dump", `   -12> 2020-11-18T14:00:01+0000 7f3b2c0a1700 ‸10 x`, "2020-11-18T14:00:01Z", Debug, "", false},
	{"old etcd", `2021-09-14 09:44:32.964102 ‸W | etcdserver: slow`, "2021-09-14T08:44:32.964102Z", Warning, "", false},
	{"raft", `raft2021/09/14 09:44:32 ‸INFO: elected`, "2021-09-14T08:44:32Z", Info, "", false},
	{"go log", `2021/09/14 09:38:11 ‸http: TLS handshake error: EOF`, "2021-09-14T08:38:11Z", Error, "", false},
	{"grpc", `WARNING: 2021/09/14 09:43:57 ‸grpc: x`, "2021-09-14T08:43:57Z", Warning, "", false},
	{"calico", `2025-11-20 09:21:14.488 ‸[WARNING][59] felix/a.go 1: x`, "2025-11-20T08:21:14.488Z", Warning, "", false},
	{"coredns", `[ERROR] plugin/errors: 2 x`, "", Error, "", false},
	{"nginx", `2021/09/14 09:38:11 ‸[crit] 7#7: *1 x`, "2021-09-14T08:38:11Z", Fatal, "", false},
	{"access log", `10.0.0.1 - - [25/Nov/2025:12:49:04 +0100] ‸"GET /error" 200`, "2025-11-25T11:49:04Z", Unknown, "", false},
	{"postgres", `2021-09-14 09:38:11.5 UTC ‸[12] FATAL:  x`, "2021-09-14T09:38:11.5Z", Fatal, "", false},
	{"postgres local", `2021-09-14 09:38:11 ‸CEST [12] LOG:  error: x`, "2021-09-14T08:38:11Z", Info, "", false},
	{"python", `2021-09-14 09:38:35,012 ‸- root - ERROR - x`, "2021-09-14T08:38:35.012Z", Error, "", false},
	{"envoy", `[2021-09-14 09:38:35.012]‸[warning][config] x`, "2021-09-14T08:38:35.012Z", Warning, "", false},
	{"info about an error", `2021-09-14 09:38:35 ‸INFO ERROR count is 0`, "2021-09-14T08:38:35Z", Info, "", false},
	{"dated beats bare", `Sep 14 09:36:14 n app[1]: 2021/09/14 09:36:14 ‸x`, "2021-09-14T08:36:14Z", Unknown, "n app", false},
	{"three deep", `2021-09-14T09:36:15Z Sep 14 09:36:14 n k3s[1]: W0914 09:36:14.000000 1 ‸a.go:1] x`, "2021-09-14T09:36:15Z", Warning, "n k3s", false},
	{"quoted", `> >   E1120 00:45:57.000000 1 ‸a.go:1] x`, "2024-11-19T23:45:57Z", Error, "", false},
	{"described event", `  ‸Warning  FailedMount  2m  kubelet  x`, "", Warning, "", false},
	{"listed event", `default 2m (x3 over 5m) Warning BackOff pod/a x`, "", Warning, "", false},
	{"normal event", `5s  Normal  Pulled  pod/a  error: x`, "", Info, "", false},
	{"kubectl", `Error from server (NotFound): x`, "", Error, "", false},
	{"traceback", `Traceback (most recent call last):`, "", Error, "", false},
	{"yaml", `    ‸error: disk is gone`, "", Unknown, "", true},
	{"yaml time", `  ‸time: "2021-09-14T09:36:14Z"`, "", Unknown, "", true},
	{"empty field", `error: ""`, "", Unknown, "", true},
	{"json object", `{"kind":"Pod","metadata":{"time":"2021-09-14T09:36:14Z"}}`, "", Unknown, "", true},
	{"prose", `I see no error, but it hangs`, "", Unknown, "", true},
	{"banner", `-- Logs begin at Tue 2021-09-14 09:33:00 UTC. --`, "", Unknown, "", true},
	{"no such day", `2021-02-29T00:00:00Z x`, "", Unknown, "", true},
	{"empty", ``, "", Unknown, "", true},
}

func unmarked(line string) []byte { return []byte(strings.Replace(line, "‸", "", 1)) }

func TestParse(t *testing.T) {
	for _, c := range lineCases {
		t.Run(c.name, func(t *testing.T) {
			text := unmarked(c.line)
			line := Parse(text)
			var moment, origin string
			if !line.Stamp.IsZero() {
				moment = line.Stamp.Time(testClock).Format(time.RFC3339Nano)
			}
			if line.Unit != nil {
				origin = string(line.Host) + " " + string(line.Unit)
			}
			assert.Equal(t, c.time, moment)
			assert.Equal(t, c.level.String(), line.Level.String())
			assert.Equal(t, c.origin, origin)
			assert.Equal(t, string(text[max(strings.Index(c.line, "‸"), 0):]), string(text[line.Body:]))
			assert.Equal(t, !c.continues, line.Starts)
			assert.Zero(t, testing.AllocsPerRun(1, func() { Parse(text) }))
		})
	}
}

func TestMissingYear(t *testing.T) {
	for _, c := range []struct{ line, latest, want string }{
		{"Dec 31 23:00:00 n a: x", "2025-01-01", "2024-12-31"},
		{"Jan  1 01:00:00 n a: x", "2024-12-31", "2025-01-01"},
		{"Mar  4 01:00:00 n a: x", "2025-03-01", "2024-03-04"},
		{"Feb 29 01:00:00 n a: x", "2027-06-01", "2024-02-29"},
		{"Feb 29 01:00:00 n a: x", "0001-01-01", "0001-01-01"},
	} {
		latest, err := time.Parse(time.DateOnly, c.latest)
		require.NoError(t, err)
		stamp := Parse([]byte(c.line)).Stamp
		assert.False(t, stamp.Dated() || stamp.Zoned() || stamp.IsZero())
		assert.Equal(t, c.want, stamp.Time(model.Clock{Latest: latest}).Format(time.DateOnly), c)
	}
}

func TestSkew(t *testing.T) {
	for line, want := range map[string]string{
		`2022-03-08T02:16:27Z I0308 10:16:26.900000 1 a.go:1] x`:           "8h0m0s",
		`Jan  1 03:45:01 n k3s[1]: time="2021-12-31T22:00:00Z" level=info`: "5h45m0s",
		`Dec 31 19:00:00 n k3s[1]: time="2022-01-01T00:00:00Z" level=info`: "-5h0m0s",
		`2022-03-08T02:16:27Z 2022/03/08 02:16:27 x`:                       "0s",
		`2022-03-08T02:16:27Z I0308 02:23:27.000000 1 a.go:1] replayed`:    "",
		`2022-03-08T02:16:27Z I0301 02:16:27.000000 1 a.go:1] replayed`:    "",
		`I0308 10:16:26.900000 1 a.go:1] x`:                                "",
	} {
		got := ""
		if offset, ok := Skew([]byte(line)); ok {
			got = offset.String()
		}
		assert.Equal(t, want, got, line)
	}
}

func TestParseLevel(t *testing.T) {
	for level := Unknown; level <= Fatal; level++ {
		parsed, ok := ParseLevel(strings.ToUpper(level.String()))
		assert.True(t, ok, level)
		assert.Equal(t, level, parsed)
	}
	_, ok := ParseLevel("loud")
	assert.False(t, ok)
}

func FuzzParse(f *testing.F) {
	for _, c := range lineCases {
		line := unmarked(c.line)
		for end := range len(line) + 1 {
			if end%7 == 0 || end == len(line) {
				f.Add(line[:end])
			}
		}
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		line := Parse(text[:len(text):len(text)])
		require.True(t, line.Body >= 0 && line.Body <= len(text))
		require.LessOrEqual(t, line.Level, Fatal)
		require.Equal(t, line.Stamp.IsZero(), line.Stamp.Time(testClock).IsZero())
		offset, _ := Skew(text)
		require.Zero(t, offset%(15*time.Minute))
	})
}

func BenchmarkParse(b *testing.B) {
	for _, c := range lineCases {
		switch c.name {
		case "klog", "api prefix", "cri", "logrus", "zap", "kubelet error", "journal klog", "syslog", "dmesg -T", "calico", "docker", "yaml":
			text := unmarked(c.line)
			b.Run(c.name, func(b *testing.B) {
				for b.Loop() {
					Parse(text)
				}
			})
		}
	}
}

func TestAnyTimeReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		zone := time.FixedZone("", 900*(random.IntN(96)-48))
		unit := []time.Duration{1, 10, 100, 1e3, 1e6, 1e8, 1e9}[random.IntN(7)]
		moment := time.Unix(random.Int64N(9e9), random.Int64N(1e9)).Truncate(unit).In(zone)
		line := []byte(moment.Format(time.RFC3339Nano))
		require.Equal(t, moment.UTC(), Parse(line).Stamp.Time(model.Clock{}), string(line))

		line[len("2006-01-02T")+random.IntN(len("15:04:05"))] = "/;a \xb0"[random.IntN(5)]
		require.True(t, Parse(line).Stamp.IsZero(), string(line))
	}
}
