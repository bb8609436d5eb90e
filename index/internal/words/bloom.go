package words

// Bloom is a Bloom filter over the hashes of identifiers. Its layout is part of the store format.
type Bloom []byte

// Twelve bits and six probes for each word give one false hit in 270.
const (
	bitsPerWord = 12
	probes      = 6
)

// NewBloom builds a filter that holds the hashes.
func NewBloom(hashes []uint64) Bloom {
	filter := make(Bloom, len(hashes)*bitsPerWord/8+8)
	for _, hash := range hashes {
		for i := range uint64(probes) {
			bit := filter.bit(hash, i)
			filter[bit/8] |= 1 << (bit % 8)
		}
	}
	return filter
}

// MayHold reports whether the hash may have been added.
func (b Bloom) MayHold(hash uint64) bool {
	for i := range uint64(probes) {
		if bit := b.bit(hash, i); b[bit/8]&(1<<(bit%8)) == 0 {
			return false
		}
	}
	return true
}

func (b Bloom) bit(hash, probe uint64) uint64 {
	return (hash + probe*(hash>>32)) & 0xffffffff * uint64(len(b)*8) >> 32
}
