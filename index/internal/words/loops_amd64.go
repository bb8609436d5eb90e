package words

import "golang.org/x/sys/cpu"

func classify(windows []window, text []byte) {
	if cpu.X86.HasAVX2 && len(windows) > 0 {
		classifyAVX2(windows, text[:len(windows)*windowBytes])
	} else {
		classifyPortably(windows, text)
	}
}

// classifyAVX2 is classifyPortably for at least one window.
//
//go:noescape
func classifyAVX2(windows []window, text []byte)

func (s *sieve) pass(windows []window, text []byte) int {
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && len(windows) > 1 { // every such processor has LZCNT too
		return passBMI(s, windows[:min(len(windows), 1+sieveWindows)], text[:len(windows)*windowBytes])
	}
	return s.passPortably(windows, text)
}

// passBMI is passPortably for at least two windows, in less than half the instructions.
//
//go:noescape
func passBMI(s *sieve, windows []window, text []byte) (count int)
