package device

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bundlelens/index"
	"bundlelens/index/logline"
	"bundlelens/index/model"
)

// MostSeen bounds the lines that a map is made from.
const MostSeen = 100_000

var (
	deviceName    = regexp.MustCompile(`(?:/dev/|[dD]evice:? |Name:)(sd[a-z]{1,2}|xvd[a-z]{1,2}|nvme\d+n\d+|rbd\d+)\b`)
	deviceNumbers = regexp.MustCompile(`/dev/longhorn/[\w.-]+ (8|6[5-9]|7[01]):(\d{1,3})\b`)
	diskAttached  = regexp.MustCompile(`\[(sd[a-z]+)\] Attached SCSI`)
	volumeName    = regexp.MustCompile(`/dev/longhorn/([\w.-]*\w)|(pvc-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})|(?i:volume|device)[ =:]+\\?"?([a-z0-9][a-z0-9.-]*)`)
)

// Reader finds the lines that name a device. It is safe for concurrent use.
type Reader struct{ volumes map[string]bool }

// NewReader returns a reader that knows a bundle's volumes.
func NewReader(objects *index.Objects) Reader {
	r := Reader{volumes: map[string]bool{}}
	for _, volume := range slices.Concat(objects.OfKind(model.PersistentVolume), objects.OfKind(model.LonghornVolume)) {
		r.volumes[volume.Name] = true
	}
	return r
}

// MayTell reports whether a file is worth reading.
func MayTell(file *model.File) bool {
	return !file.Copy && (file.Source.Class <= model.ClassLog || len(file.Sections) > 0)
}

// Read returns the starts of tenures that a chunk shows. One without a volume is the kernel attaching a disk.
func (r Reader) Read(chunk model.Chunk, file *model.File) []Tenure {
	if !MayTell(file) {
		return nil
	}
	var found []Tenure
	text, number, counted := chunk.Text[:chunk.Own], chunk.Line, 0
	for _, start := range linesWithDevices(text) {
		line := text[start : start+bytes.IndexByte(text[start:], '\n')]
		if device := r.inLine(line); device.Name != "" {
			number, counted = number+bytes.Count(text[counted:start], []byte{'\n'}), start
			section, header := file.SectionAt(number), logline.Parse(line)
			device.Node, device.Since = header.Refine(section.Source).Node, header.Stamp.Time(section.Clock)
			found = append(found, device)
		}
	}
	return found
}

// linesWithDevices returns the starts of the lines that are worth the patterns.
func linesWithDevices(text []byte) []int {
	var starts []int
	for at := range places(text, "SCSI", 0) {
		starts = append(starts, bytes.LastIndexByte(text[:at], '\n')+1)
	}
	end := 0
	for at := range places(text, "dev", 2) {
		if at >= end {
			start := bytes.LastIndexByte(text[:at], '\n') + 1
			if end = at + bytes.IndexByte(text[at:], '\n'); namesVolume(text[start:end]) {
				starts = append(starts, start)
			}
		}
	}
	slices.Sort(starts)
	return slices.Compact(starts)
}

func namesVolume(line []byte) bool {
	for range places(line, "olume", 3) {
		return true
	}
	for at := range places(line, "v", 0) {
		if after := line[at+1:]; bytes.HasPrefix(after, []byte("c-")) || bytes.HasPrefix(after, []byte("/longhorn/")) {
			return true
		}
	}
	return false
}

// places yields where a word stands. It goes by one rare letter of it, since bytes.Index goes by the first.
func places(text []byte, word string, rare int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; ; at++ {
			next := bytes.IndexByte(text[at:], word[rare])
			if next < 0 {
				return
			}
			at += next
			if start := at - rare; start >= 0 && start+len(word) <= len(text) && string(text[start:start+len(word)]) == word && !yield(start) {
				return
			}
		}
	}
}

func (r Reader) inLine(line []byte) Tenure {
	holds := func(text string) bool { return bytes.Contains(line, []byte(text)) }
	if holds("Attached SCSI") {
		if attached := diskAttached.FindSubmatch(line); attached != nil {
			return Tenure{Name: string(attached[1])}
		}
	}
	var device Tenure
	if holds("/dev/longhorn/") {
		if numbered := deviceNumbers.FindSubmatch(line); numbered != nil {
			device.Name = scsiDisk(numbered[1], numbered[2])
		}
	}
	if device.Name == "" && (holds("sd") || holds("xvd") || holds("nvme") || holds("rbd")) {
		if named := deviceName.FindSubmatch(line); named != nil {
			device.Name = string(named[1])
		}
	}
	if device.Name == "" {
		return Tenure{}
	}
	for _, groups := range volumeName.FindAllSubmatch(line, -1) {
		if name := string(groups[3]); len(groups[3]) == 0 || r.volumes[name] || strings.HasPrefix(name, "pvc-") {
			device.Volume = string(slices.Concat(groups[1:]...))
			return device
		}
	}
	return Tenure{}
}

// scsiDisk names a device as the kernel does. A disk takes 16 minor numbers, under the majors 8 and 65 to 71.
func scsiDisk(majorText, minorText []byte) string {
	major, _ := strconv.Atoi(string(majorText)) // the pattern admits only numbers
	minor, _ := strconv.Atoi(string(minorText))
	disk := max(major-64, 0)*16 + minor/16
	if disk < 26 {
		return "sd" + string(rune('a'+disk))
	}
	return "sd" + string(rune('a'+disk/26-1)) + string(rune('a'+disk%26))
}
