package index

import (
	"encoding/binary"
	"errors"
	"slices"
	"sync"

	"github.com/klauspost/compress/huff0"
	"github.com/klauspost/compress/s2"
	"github.com/minio/minlz"
)

// A block is compressed with MinLZ, which only removes repeats. A Huffman code over the result saves a fifth more, and
// costs half as much time again, so it goes only to the blocks that did not shrink this many times.
const codedAbove = 8

// A stored block starts with this byte, and then says how many bytes its Huffman code stands for, or 0 if it has none.
// Any other first byte is that of a plain S2 block.
const framed = 0

// codec holds the buffers for one block at a time.
type codec struct {
	packed  []byte
	huffman huff0.Scratch
}

// compress returns a new slice, with room for a checksum.
func (c *codec) compress(text []byte) []byte {
	const room = 16
	packed, err := minlz.Encode(c.packed, text, minlz.LevelFastest)
	if err != nil { // it takes no more than 8 MB
		return s2.Encode(nil, text)
	}
	c.packed = packed
	size := 0
	if len(packed)*codedAbove > len(text) {
		c.huffman.Reuse = huff0.ReusePolicyNone
		if coded, _, err := huff0.Compress4X(packed, &c.huffman); err == nil { // or it is too large for one code, or would not shrink
			size, packed = len(packed), coded
		}
	}
	stored := append(make([]byte, 0, len(packed)+room), framed)
	return append(binary.AppendUvarint(stored, uint64(size)), packed...)
}

var decoders = sync.Pool{New: func() any { return new(codec) }}

func decompress(buffer, stored []byte) ([]byte, error) {
	if len(stored) < 2 || stored[0] != framed {
		return s2.Decode(buffer[:cap(buffer)], stored)
	}
	size, length := binary.Uvarint(stored[1:])
	if length <= 0 || size > huff0.BlockSizeMax {
		return nil, errors.New("a block states an impossible size")
	}
	packed := stored[1+length:]
	if size > 0 {
		c := decoders.Get().(*codec)
		defer decoders.Put(c)
		_, coded, err := huff0.ReadTable(packed, &c.huffman)
		if err != nil {
			return nil, err
		}
		c.packed = slices.Grow(c.packed[:0], int(size))
		if packed, err = c.huffman.Decoder().Decompress4X(c.packed[:0:size], coded); err != nil {
			return nil, err
		}
	}
	return minlz.Decode(buffer[:cap(buffer)], packed) // it also reads the S2 of format 2
}
