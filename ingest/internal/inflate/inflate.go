// Package inflate decodes DEFLATE (RFC 1951), in which zips hold their members.
//
// Inflating is the largest single step of an analysis. The libraries fetch their input byte by byte, so as never to read past
// a stream's end. A zip's directory tells that end, so this decoder loads whole words, and takes less than half the time. Its tests
// hold it to the library's results on sound, cut and damaged streams.
package inflate

import (
	"io"
	"slices"

	"github.com/klauspost/compress/flate"
)

const (
	windowBytes  = 32 << 10
	outputBytes  = windowBytes + 96<<10
	longestMatch = 258
	copyBytes    = 32 // a match is copied in such pieces, and the last may reach beyond it
)

// Reader may read its source beyond the stream's end. It must be Reset before its first use.
type Reader struct {
	in              input
	block           block
	final           bool
	stored          int // bytes that are left of a stored block
	text, distances code
	err             error

	read, written int
	out           [outputBytes + longestMatch + copyBytes]byte
}

type block uint8

const (
	betweenBlocks block = iota
	storedBlock
	codedBlock
)

// Reset starts on a new stream.
func (r *Reader) Reset(source io.Reader) {
	r.in.source, r.in.err, r.in.at, r.in.end, r.in.dropped = source, nil, 0, 0, 0
	r.block, r.final, r.err, r.read, r.written = betweenBlocks, false, nil, 0, 0
}

// Read gives all the text before a fault, and then a flate.CorruptInputError, io.ErrUnexpectedEOF or the source's error.
func (r *Reader) Read(p []byte) (int, error) {
	if r.read == r.written && r.written >= outputBytes {
		r.written = copy(r.out[:], r.out[r.written-windowBytes:r.written])
		r.read = r.written
	}
	for r.err == nil && r.written < min(r.read+len(p), outputBytes) {
		r.in.fill()
		r.err = r.step()
	}
	n := copy(p, r.out[r.read:r.written])
	if r.read += n; r.read < r.written {
		return n, nil
	}
	return n, r.err
}

func (r *Reader) step() error {
	before, sound := r.written, true
	switch {
	case r.block == codedBlock:
		sound = r.decode()
	case r.block == storedBlock:
		r.copyStored()
	case r.final:
		return io.EOF
	default:
		sound = r.readHeader()
	}
	if err := r.in.overrun(); err != nil {
		r.written = before
		return err
	}
	if !sound {
		return flate.CorruptInputError(r.in.dropped + int64(r.in.at/8))
	}
	return nil
}

func (r *Reader) readHeader() (sound bool) {
	r.final = r.in.take(1) == 1
	switch r.in.take(2) {
	case 0:
		r.in.take(-r.in.at % 8)
		r.block, r.stored = storedBlock, r.in.take(16)
		return r.stored^r.in.take(16) == 0xffff
	case 1:
		r.block = codedBlock
		return r.text.build(fixedText, textMeanings) && r.distances.build(fixedDistances, distanceMeanings)
	case 2:
		r.block = codedBlock
		return r.readCodes()
	}
	return false
}

var (
	fixedText      = slices.Concat(times(8, 144), times(9, 112), times(7, 24), times(8, 8))
	fixedDistances = times(5, 32)
	lengthOrder    = [...]uint8{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
)

func times(length uint8, count int) []uint8 { return slices.Repeat([]uint8{length}, count) }

// readCodes reads the lengths of a block's two codes, which come in a third.
func (r *Reader) readCodes() (sound bool) {
	const mostText, mostDistances = 286, 30
	var lengths [mostText + mostDistances]uint8
	textCount, distanceCount := 257+r.in.take(5), 1+r.in.take(5)
	for _, symbol := range lengthOrder[:4+r.in.take(4)] {
		lengths[symbol] = uint8(r.in.take(3))
	}
	if textCount > mostText || distanceCount > mostDistances || !r.text.build(lengths[:len(lengthOrder)], textMeanings) {
		return false
	}
	for at, total := 0, textCount+distanceCount; at < total; {
		e := r.text.lookUp(r.in.peek(r.in.at))
		r.in.at += e.length()
		length, count := uint8(0), 1
		switch symbol := e.value(); {
		case e == 0, symbol == 16 && at == 0:
			return false
		case symbol == 16:
			length, count = lengths[at-1], 3+r.in.take(2)
		case symbol == 17:
			count = 3 + r.in.take(3)
		case symbol == 18:
			count = 11 + r.in.take(7)
		default:
			length = uint8(symbol)
		}
		if at+count > total {
			return false
		}
		for end := at + count; at < end; at++ {
			lengths[at] = length
		}
	}
	return r.text.build(lengths[:textCount], textMeanings) && r.distances.build(lengths[textCount:][:distanceCount], distanceMeanings)
}

func (r *Reader) copyStored() {
	held := r.in.buffer[r.in.at/8 : r.in.end]
	n := copy(r.out[r.written:outputBytes], held[:min(len(held), r.stored)])
	if r.stored == n {
		r.block = betweenBlocks
	} else if n == 0 {
		r.in.at++ // the source has ended
	}
	r.written, r.stored, r.in.at = r.written+n, r.stored-n, r.in.at+8*uint(n)
}

// decode takes a block's symbols while there is room and input. Near the input's end it takes just one, so that step can
// take back one that was cut off.
func (r *Reader) decode() (sound bool) {
	const longestSymbol = 48 // a length and a distance, with their extra bits
	at, written, safe := r.in.at, r.written, uint(max(8*r.in.end-longestSymbol, 0))
	// A code is looked up in the bits that are left over, so that it need not wait for the loading of more.
	left := r.in.peek(at)
	for sound = true; ; {
		e := r.text.lookUp(left)
		left, at = r.in.peek(at)>>e.length(), at+e.length()
		if e&isLiteral != 0 {
			r.out[written] = byte(e.value())
			written++
		} else {
			if e&isNumber == 0 {
				r.block, sound = betweenBlocks, e&isEnd != 0
				break
			}
			length, d := e.number(left), r.distances.lookUp(left>>e.extra())
			at += e.extra()
			left = r.in.peek(at) >> d.length()
			distance := d.number(left)
			if left, at = left>>d.extra(), at+d.length()+d.extra(); d&isNumber == 0 || distance > written {
				sound = false
				break
			}
			if distance >= copyBytes/2 {
				r.copyPieces(written, written-distance, written+length)
			} else {
				r.copyBytewise(written, written-distance, written+length)
			}
			written += length
		}
		if at >= safe || written >= outputBytes {
			break
		}
	}
	r.in.at, r.written = at, written
	return sound
}

func (r *Reader) copyBytewise(to, from, end int) {
	for ; to < end; to, from = to+1, from+1 {
		r.out[to] = r.out[from]
	}
}

// copyPieces goes by halves, since the second may be a copy of the first.
func (r *Reader) copyPieces(to, from, end int) {
	const half = copyBytes / 2
	for ; to < end; to, from = to+copyBytes, from+copyBytes {
		source, target := r.out[from:from+copyBytes:from+copyBytes], r.out[to:to+copyBytes:to+copyBytes]
		*(*[half]byte)(target) = [half]byte(source)
		*(*[half]byte)(target[half:]) = [half]byte(source[half:])
	}
}
