package match

import "math"

// Sample counts the grams in some of the text that is to be searched, so that the prefilter can look for rare ones.
// It only steers speed. The zero value has seen nothing.
type Sample struct {
	counts   []uint16 // by hash
	skeleton []byte
}

// Add counts the grams of some text.
func (s *Sample) Add(text []byte) {
	if s.counts == nil {
		s.counts = make([]uint16, 1<<filterBits)
	}
	s.skeleton = skeletonIn(s.skeleton, text)
	for at := range s.skeleton {
		count := &s.counts[hashAt(s.skeleton, at)]
		*count = min(*count, math.MaxUint16-1) + 1
	}
}

// Between grams that a sample does not tell apart, the rarer letters decide.
var letterShares = func() (shares [26]int) {
	for share, letter := range "jqzxwykbhvfgmpudlcisaronte" {
		shares[letter-'a'] = share
	}
	return shares
}()

// rarestRun returns where the grams start by which to look for a literal, and how often the sample has them.
// The literal's array must reach a gram beyond its end.
func (s *Sample) rarestRun(literal []byte) (start, seen int) {
	leastShare, share := 0, 0
	for _, letter := range literal[:shortestIndexed-1] {
		share += letterShares[letter-'a']
	}
	for at := 0; at+shortestIndexed <= len(literal); at++ {
		count := 0
		for i := 0; i < stride && s.counts != nil; i++ {
			count += int(s.counts[hashAt(literal, at+i)])
		}
		share += letterShares[literal[at+shortestIndexed-1]-'a']
		if at == 0 || count < seen || count == seen && share < leastShare {
			start, seen, leastShare = at, count, share
		}
		share -= letterShares[literal[at]-'a']
	}
	return start, seen
}

// seen is at least how often the sample has any of some literals. Those too short for a gram count as everywhere.
func (s *Sample) seen(literals []string) int {
	total := 0
	for _, literal := range literals {
		if len(literal) < shortestIndexed {
			return math.MaxInt
		}
		if s.counts != nil {
			_, count := s.rarestRun(padded(literal))
			total += count
		}
	}
	return total
}

// prefers reports whether some literals make a better anchor than others.
func (s *Sample) prefers(these, those []string) bool {
	a, b := s.seen(these), s.seen(those)
	return a < b || a == b && shortest(these) > shortest(those)
}
