package match

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGlanceFindsOnlyWhatEveryMatchHolds(t *testing.T) {
	for pattern, want := range map[string][]string{
		`Cannot open the journal: \d+ left`:                              {"cannotopenthejournalleft"},
		`cannot open the journals? of it`:                                {"cannotopenthejournal"},
		`cannot open the journalx{0,2}`:                                  {"cannotopenthejournal"},
		`cannot open the journal{{name}} here`:                           {"cannotopenthejournal"},
		`cannot open the journal\S+ here`:                                {"cannotopenthejournal"},
		`cannot open the journal.here`:                                   {"cannotopenthejournal"},
		`(?:a|[)|]|\))?cannot open the journal(?:x|y)`:                   {"cannotopenthejournal"},
		`[^]|a][[:alpha:]|]cannot open \| the journal[\]a]`:              {"cannotopenthejournal"},
		`cannot open the journal|lost the journal's end`:                 {"cannotopenthejournal", "lostthejournalsend"},
		`x(?P<thejournalsname>cannot open the journal|lost the journal)`: {"cannotopenthejournal", "lostthejournal"},
		`cannot open the journal|[l]os[t]`:                               nil,
		`(?:cannot open the journal)? [a]t a[l]l`:                        nil,
		`cannot open the \x6aournal of it`:                               nil,
	} {
		_, err := Compile(pattern, "", 0)
		require.NoError(t, err, pattern)
		assert.Equal(t, want, glance(pattern), pattern)
	}
}
