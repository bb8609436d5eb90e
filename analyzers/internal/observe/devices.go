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
	r.mayName = append(r.mayName[:0], make([]bool, len(lines))...)
	for i := range lines {
		if isLastPiece := i+1 == len(lines) || lines[i+1].Number != lines[i].Number; !isLastPiece {
			continue
		}
		if int(lines[i].Like) == i {
			r.mayName[i] = device.MayName(r.scanner.Text(i))
		}
		if r.mayName[lines[i].Like] {
			found = reader.AppendLine(found, file, lines[i].Number, r.scanner.Text(i))
		}
	}
	return found
}
