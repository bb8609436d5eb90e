package inflate

import "math/bits"

const (
	longestCode = 15
	tableBits   = 10
	mostSymbols = 288
)

// entry says what a code means. Its bytes are, from the lowest: the code's length, the number of extra bits with the
// flags, and two for the value. Zero stands for no code.
type entry uint32

const (
	isLiteral entry = 1 << (13 + iota)
	isNumber        // a length or a distance, to which the extra bits are added
	isEnd
)

func (e entry) length() uint { return uint(e) & 63 }
func (e entry) extra() uint  { return uint(e>>8) & 15 }
func (e entry) value() int   { return int(e >> 16) }

// number adds the extra bits.
func (e entry) number(next uint64) int { return e.value() + int(next&(1<<e.extra()-1)) }

// numbers gives the meanings of lengths or distances. After the first two groups, each has one more extra bit.
func numbers(first, count, group int) []entry {
	meanings := make([]entry, count)
	for i := range meanings {
		extra := max(i/group-1, 0)
		meanings[i] = isNumber | entry(first)<<16 | entry(extra)<<8
		first += 1 << extra
	}
	return meanings
}

// The last two symbols of lengths and of distances have codes in a fixed block, but no meaning.
var (
	textMeanings = func() (meanings []entry) {
		for literal := range entry(256) {
			meanings = append(meanings, isLiteral|literal<<16)
		}
		return append(append(append(meanings, isEnd), numbers(3, 28, 4)...), isNumber|longestMatch<<16, 0, 0)
	}()
	distanceMeanings = append(numbers(1, 30, 2), 0, 0)
)

// code is a canonical Huffman code.
type code struct {
	table  [1 << tableBits]entry // by the next bits; zero where the code is longer
	counts [longestCode + 1]int  // by length
	sorted [mostSymbols]entry    // by length, then by symbol
}

// build reports whether the lengths make a code. Like zlib, it takes no incomplete one but of a single bit, or none.
func (c *code) build(lengths []uint8, meanings []entry) bool {
	clear(c.counts[:])
	for _, length := range lengths {
		c.counts[length]++
	}
	var next [longestCode + 2]int
	unused := 1
	for length := 1; length <= longestCode; length++ {
		next[length+1], unused = next[length]+c.counts[length], 2*unused-c.counts[length]
	}
	used := next[longestCode+1]
	if unused != 0 && (used > 1 || used != c.counts[1]) {
		return false
	}
	for symbol, length := range lengths {
		if length > 0 {
			c.sorted[next[length]] = meanings[symbol] | entry(length)
			next[length]++
		}
	}
	// The table for codes of up to n bits is twice that for n-1, with the new codes filled in.
	c.table[0] = 0
	word, sorted := uint16(0), c.sorted[:]
	for length := 1; length <= tableBits; length++ {
		copy(c.table[1<<(length-1):], c.table[:1<<(length-1)])
		for _, e := range sorted[:c.counts[length]] {
			c.table[bits.Reverse16(word)>>(16-length)] = e
			word++
		}
		word, sorted = word<<1, sorted[c.counts[length]:]
	}
	return true
}

// lookUp reads the code that some bits start with.
func (c *code) lookUp(next uint64) entry {
	if e := c.table[next%(1<<tableBits)]; e != 0 {
		return e
	}
	return c.search(next)
}

// search goes bit by bit, for the rare codes that the table lacks.
func (c *code) search(next uint64) entry {
	rank, shorter := 0, 0 // among the codes of one length, and how many come before those
	for _, count := range c.counts[1:] {
		if rank = rank<<1 | int(next&1); rank < count {
			return c.sorted[shorter+rank]
		}
		rank, shorter, next = rank-count, shorter+count, next>>1
	}
	return 0
}
