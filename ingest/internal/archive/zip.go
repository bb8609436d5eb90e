package archive

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
	"github.com/mholt/archiver/v4"
)

const (
	localHeader     = "PK\x03\x04"
	localHeaderSize = 30
	dataDescriptor  = "PK\x07\x08"
	flagEncrypted   = 0x1
	flagSizeFollows = 0x8
)

// zip reads members side by side, or salvages them in order if the directory at the archive's end is lost.
func (w *Walker) zip(ctx context.Context, parent Entry, whole *io.SectionReader) {
	// archiver would hold every member's header, twice, until the last is read.
	directory, err := zip.NewReader(whole, whole.Size())
	// In a cut-off zip, the directory that is found may be that of a zip stored inside it.
	first, hasFirst := readLocalHeader(whole, 0)
	if err != nil || hasFirst && !slices.ContainsFunc(directory.File, func(f *zip.File) bool { return f.Name == first.name }) {
		w.Gap(parent, "read in part: the zip is cut off or damaged (it has no central directory), so any files after the break are missing")
		w.salvage(ctx, parent, io.NewSectionReader(stoppableReaderAt(ctx, whole), 0, whole.Size()))
		return
	}
	directory.RegisterDecompressor(zip.Deflate, newInflater)
	w.shareOut(ctx, len(directory.File), func(position int) {
		member := directory.File[position]
		directory.File[position] = nil
		w.member(ctx, parent.child(member.Name, position), zipMember(member))
	})
}

func zipMember(member *zip.File) archiver.FileInfo {
	return archiver.FileInfo{FileInfo: member.FileInfo(), NameInArchive: member.Name, Open: func() (fs.File, error) {
		if member.Flags&flagEncrypted != 0 {
			return nil, errEncrypted
		}
		content, err := member.Open()
		return &zipFile{content, member, member.UncompressedSize64}, err
	}}
}

type zipFile struct {
	io.ReadCloser
	member *zip.File
	left   uint64 // of the stated size
}

// Read stops at the stated size. The library drops the whole of a read that goes beyond it, as a damaged member's may.
func (f *zipFile) Read(p []byte) (int, error) {
	if f.left > 0 {
		p = p[:min(uint64(len(p)), f.left)]
	}
	n, err := f.ReadCloser.Read(p)
	f.left -= uint64(n)
	return n, err
}

func (f *zipFile) Stat() (fs.FileInfo, error) { return f.member.FileInfo(), nil }

// endsSplitZip reports whether a file's closing record gives it a number among several files.
func endsSplitZip(whole *io.SectionReader) bool {
	var end [22]byte // without a comment
	_, err := whole.ReadAt(end[:], whole.Size()-int64(len(end)))
	part := binary.LittleEndian.Uint16(end[4:])
	return err == nil && hasAt(end[:], 0, "PK\x05\x06") && part > 0 && part != 0xffff
}

type localEntry struct {
	name          string
	flags, method uint16
	size, data    int64 // the packed size, and the offset of the packed data
}

func readLocalHeader(whole *io.SectionReader, offset int64) (localEntry, bool) {
	var fixed [localHeaderSize]byte
	if _, err := whole.ReadAt(fixed[:], offset); err != nil || !hasAt(fixed[:], 0, localHeader) {
		return localEntry{}, false
	}
	field := func(at int) uint16 { return binary.LittleEndian.Uint16(fixed[at:]) }
	name := make([]byte, field(26))
	if _, err := whole.ReadAt(name, offset+localHeaderSize); err != nil || len(name) == 0 {
		return localEntry{}, false
	}
	return localEntry{
		name: string(name), flags: field(6), method: field(8), size: int64(binary.LittleEndian.Uint32(fixed[18:])),
		data: offset + localHeaderSize + int64(len(name)) + int64(field(28)),
	}, true
}

// salvage reads members from their local headers.
func (w *Walker) salvage(ctx context.Context, parent Entry, whole *io.SectionReader) {
	for offset, position := int64(0), 0; ctx.Err() == nil; position++ {
		if offset = find(whole, offset, localHeader); offset == whole.Size() {
			return
		}
		local, ok := readLocalHeader(whole, offset)
		if !ok {
			offset++
			continue
		}
		offset = min(local.data, whole.Size())
		entry := parent.child(local.name, position)
		switch {
		case !w.admit(ctx, entry) || strings.HasSuffix(local.name, "/") || strings.HasSuffix(local.name, `\`):
		case local.flags&flagEncrypted != 0:
			w.Gap(entry, Explain(errEncrypted))
		case local.method == zip.Deflate:
			offset += w.salvageDeflated(ctx, entry, io.NewSectionReader(whole, offset, whole.Size()-offset))
		case local.method == zip.Store:
			offset += w.salvageStored(ctx, entry, whole, local)
		default:
			w.Gap(entry, "not read: its compression method cannot be salvaged")
		}
	}
}

// salvageDeflated returns how many bytes the member took. A deflate stream marks its own end.
func (w *Walker) salvageDeflated(ctx context.Context, entry Entry, rest *io.SectionReader) int64 {
	packed := bufio.NewReader(rest)
	stream := w.meter(ctx, flate.NewReader(packed), &w.streamed)
	w.content(ctx, entry, stream)
	_, _ = io.Copy(io.Discard, stream) // after damage, the search for a header goes on from there
	read, _ := rest.Seek(0, io.SeekCurrent)
	return read - int64(packed.Buffered())
}

func (w *Walker) salvageStored(ctx context.Context, entry Entry, whole *io.SectionReader, local localEntry) int64 {
	size := local.size
	if local.flags&flagSizeFollows != 0 {
		size = describedSize(whole, local.data)
	}
	if left := max(whole.Size()-local.data, 0); size > left {
		w.Gap(entry, Explain(io.ErrUnexpectedEOF))
		size = left
	}
	w.content(ctx, entry, io.NewSectionReader(whole, local.data, size))
	return size
}

// describedSize finds the descriptor that follows stored data, by the size that it states. Without one, the
// size is beyond the archive's end.
func describedSize(whole *io.SectionReader, data int64) int64 {
	for at := data; ; at++ {
		at = find(whole, at, dataDescriptor)
		var stated [4]byte
		if _, err := whole.ReadAt(stated[:], at+8); err != nil {
			return whole.Size()
		}
		if int64(binary.LittleEndian.Uint32(stated[:])) == at-data {
			return at - data
		}
	}
}

// find returns the offset of the next signature, or the archive's size.
func find(whole *io.SectionReader, from int64, signature string) int64 {
	var window [4096]byte
	for ; from < whole.Size(); from += int64(len(window) - len(signature)) {
		n, err := whole.ReadAt(window[:], from)
		if at := bytes.Index(window[:n], []byte(signature)); at >= 0 {
			return from + int64(at)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			break
		}
	}
	return whole.Size()
}
