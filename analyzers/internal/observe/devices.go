package observe

import (
	"bundlelens/analyzers/internal/device"
	"bundlelens/index/model"
)

// devices is device.Reader.Read for the chunk that was scanned last, which knows its repeated lines.
func (r *reader) devices(reader device.Reader, file *model.File) []device.Tenure {
	if !device.MayTell(file) {
		return nil
	}
	var found []device.Tenure
	lines := r.scanner.Lines
	r.namesDevice = append(r.namesDevice[:0], make([]bool, len(lines))...)
	for i := range lines {
		if isLastPiece := i+1 == len(lines) || lines[i+1].Number != lines[i].Number; !isLastPiece {
			continue
		}
		if like := int(lines[i].Like); r.namesDevice[like] || like == i && device.MayName(r.scanner.Text(i)) {
			before := len(found)
			found = reader.AppendLine(found, file, lines[i].Number, r.scanner.Text(i))
			r.namesDevice[i] = len(found) > before
		}
	}
	return found
}
