package inflate

import (
	"encoding/binary"
	"errors"
	"io"
)

const (
	inputBytes = 64 << 10
	// No header of a block is longer.
	lookahead = 1 << 10
)

// input reads bits, the lowest of each byte first.
type input struct {
	source  io.Reader
	err     error // why the source has ended
	at      uint  // in bits; it may pass the end, where all is zero
	end     int
	dropped int64 // bytes before the buffer
	buffer  [inputBytes + lookahead]byte
}

// fill has the lookahead follow the position, unless the source ends before that.
func (in *input) fill() {
	start := int(in.at / 8)
	if in.err != nil || start+lookahead <= in.end {
		return
	}
	in.end = copy(in.buffer[:], in.buffer[start:in.end])
	in.at, in.dropped = in.at%8, in.dropped+int64(start)
	for in.end <= lookahead && in.err == nil {
		var n int
		n, in.err = in.source.Read(in.buffer[in.end:inputBytes])
		in.end += n
	}
	if in.err != nil {
		clear(in.buffer[in.end:][:lookahead])
	}
}

// peek returns at least 57 bits.
func (in *input) peek(at uint) uint64 {
	start := at / 8
	return binary.LittleEndian.Uint64(in.buffer[start:start+8]) >> (at % 8)
}

func (in *input) take(bits uint) int {
	value := in.peek(in.at) & (1<<bits - 1)
	in.at += bits
	return int(value)
}

// overrun returns an error if more was read than the source gave.
func (in *input) overrun() error {
	switch {
	case in.at <= 8*uint(in.end):
		return nil
	case errors.Is(in.err, io.EOF):
		return io.ErrUnexpectedEOF
	}
	return in.err
}
