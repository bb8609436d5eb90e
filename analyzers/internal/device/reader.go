package device

import (
	"bytes"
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
	if !MayTell(file) || !MayName(chunk.Text) {
		return nil
	}
	var found []Tenure
	number := chunk.Line - 1
	for line := range bytes.Lines(chunk.Text[:chunk.Own]) {
		if number++; MayName(line) {
			found = r.AppendLine(found, file, number, line[:len(line)-1])
		}
	}
	return found
}

// AppendLine is Read for one line.
func (r Reader) AppendLine(found []Tenure, file *model.File, number int, line []byte) []Tenure {
	device := r.inLine(line)
	if device.Name == "" {
		return found
	}
	section, header := file.SectionAt(number), logline.Parse(line)
	device.Node, device.Since = header.Refine(section.Source).Node, header.Stamp.Time(section.Clock)
	return append(found, device)
}

// MayName is far cheaper than the patterns. It goes from one "v" to the next, since that letter is rare.
func MayName(text []byte) bool {
	var device, volume bool
	for at := 0; !device || !volume; at++ {
		next := bytes.IndexByte(text[at:], 'v')
		if next < 0 {
			return bytes.Contains(text, []byte("SCSI")) || device && bytes.Contains(text, []byte("Volume"))
		}
		at += next
		if at >= 2 && string(text[at-2:at]) == "de" {
			device = true
		}
		if after := text[at+1:]; bytes.HasPrefix(after, []byte("olume")) || bytes.HasPrefix(after, []byte("c-")) || bytes.HasPrefix(after, []byte("/longhorn/")) {
			volume = true
		}
	}
	return true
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
