//go:build !amd64

package words

func classify(windows []window, text []byte) { classifyPortably(windows, text) }

func (s *sieve) pass(windows []window, text []byte) int { return s.passPortably(windows, text) }
