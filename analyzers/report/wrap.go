package report

import (
	"slices"
	"sort"
	"strings"

	"github.com/mattn/go-runewidth"
)

const (
	bold   = "1"
	faint  = "2"
	red    = "1;31"
	yellow = "1;33"
	cyan   = "36"
)

// sheet gathers the lines of a plain text.
type sheet struct {
	width int
	color bool
	fold  bool // break even a word that is wider than a row
	rows  int  // that the lines take on a terminal, which folds the long ones
	out   strings.Builder
}

func sheetFor(options TextOptions) sheet {
	const usualWidth = 80
	if options.Width < usualWidth/2 {
		options.Width = usualWidth
	}
	return sheet{width: options.Width, color: options.Color}
}

// Unlike the package's default, this does not depend on the locale.
var cells = &runewidth.Condition{StrictEmojiNeutral: true}

func columns(text string) int { return cells.StringWidth(Printable(text)) }

func (s *sheet) paint(style, text string) string {
	if text = Printable(text); !s.color || style == "" || text == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// line takes parts that have been painted.
func (s *sheet) line(parts ...string) {
	line := strings.TrimRight(strings.Join(parts, ""), " ")
	s.rows += max(visibleColumns(line)-1, 0)/s.width + 1
	s.out.WriteString(line + "\n")
}

func visibleColumns(painted string) (count int) {
	for i, part := range strings.Split(painted, "\x1b[") {
		if i > 0 {
			_, part, _ = strings.Cut(part, "m")
		}
		count += cells.StringWidth(part)
	}
	return count
}

func (s *sheet) blank() { s.line() }

func (s *sheet) heading(indent, text string) {
	s.blank()
	s.line(indent, s.paint(bold, text))
}

// indentUnder returns what stands below a prefix: spaces, and the lines of a tree.
func indentUnder(prefix string) string {
	if !strings.ContainsAny(prefix, "├│") {
		return strings.Repeat(" ", visibleColumns(prefix))
	}
	return strings.Map(func(r rune) rune {
		if r == '│' || r == '├' {
			return '│'
		}
		return ' '
	}, prefix)
}

// prose wraps wording after a prefix, and indents the following lines to match.
func (s *sheet) prose(prefix, text, style string) {
	p := paragraph{sheet: s, indent: indentUnder(prefix), row: prefix, used: visibleColumns(prefix)}
	for i, word := range looseErrors(words(text)) {
		length := 0
		for _, part := range word {
			length += columns(part.text)
		}
		if i > 0 && 1+length > p.room() {
			p.turn(p.indent)
		} else if i > 0 {
			p.put("", " ")
		}
		for _, part := range word {
			if part.code {
				p.code(Printable(part.text))
			} else {
				p.word(style, Printable(part.text))
			}
		}
	}
	s.line(p.row)
}

// paragraph is prose that is being wrapped.
type paragraph struct {
	*sheet
	indent, row string
	used        int // columns of the row
}

func (p *paragraph) room() int { return p.width - p.used }

func (p *paragraph) put(style, text string) {
	p.row, p.used = p.row+p.paint(style, text), p.used+columns(text)
}

func (p *paragraph) turn(indent string) {
	p.line(p.row)
	p.row, p.used = indent, visibleColumns(indent)
}

func (p *paragraph) word(style, text string) {
	for p.fold && columns(text) > p.room() {
		head := cells.Truncate(text, p.room(), "")
		p.put(style, head)
		p.turn(p.indent)
		text = text[len(head):]
	}
	p.put(style, text)
}

func (p *paragraph) code(command string) {
	const leastRoom = 8
	if p.room() < min(columns(command), leastRoom) {
		p.turn(p.indent)
	}
	for i, line := range breakCommand(command, p.room()-len(".")) {
		if i > 0 {
			p.turn(p.indent)
		}
		pieces := []string{line}
		if p.fold {
			pieces = breakInsideWords(line, p.room(), p.width)
		}
		for j, piece := range pieces {
			if j > 0 {
				p.turn("") // an indent would part the word
			}
			p.put(cyan, piece)
		}
	}
}

// looseErrors splits quoted errors at their spaces. They are no commands, so they wrap like prose.
func looseErrors(list [][]span) (loose [][]span) {
	var before strings.Builder
	for _, word := range list {
		quoted := strings.HasSuffix(before.String(), " error is ") || strings.HasSuffix(before.String(), " within ")
		loose = append(loose, nil)
		for _, part := range word {
			pieces := []string{part.text}
			if quoted {
				pieces = strings.Split(part.text, " ")
			}
			for i, piece := range pieces {
				if i > 0 {
					loose = append(loose, nil)
				}
				loose[len(loose)-1] = append(loose[len(loose)-1], span{piece, part.code})
			}
			before.WriteString(part.text)
		}
		before.WriteByte(' ')
	}
	return loose
}

// words splits wording at spaces outside code.
func words(text string) [][]span {
	list := [][]span{nil}
	for _, s := range spans(strings.Join(strings.Fields(text), " ")) {
		pieces := []string{"`" + s.text + "`"}
		if !s.code {
			pieces = strings.Split(s.text, " ")
		}
		for i, piece := range pieces {
			if i > 0 {
				list = append(list, nil)
			}
			list[len(list)-1] = append(list[len(list)-1], span{piece, s.code})
		}
	}
	return list
}

// within returns as much of some wording as fits in a number of rows after an indent: whole sentences if it can,
// and otherwise whole words. It never ends inside code.
func (s *sheet) within(rows, indent int, text string) string {
	fits := func(text string) bool {
		trial := sheet{width: s.width, fold: s.fold}
		trial.prose(strings.Repeat(" ", indent), text, "")
		return trial.rows <= rows
	}
	if fits(text) {
		return text
	}
	var starts []string // ever longer
	start := ""
	for _, word := range words(text) {
		for _, part := range word {
			start += part.text
		}
		starts, start = append(starts, start), start+" "
	}
	starts = starts[:sort.Search(len(starts), func(i int) bool { return !fits(starts[i] + " …") })]
	for _, start := range slices.Backward(starts) {
		if strings.HasSuffix(start, ".") {
			return start
		}
	}
	if len(starts) == 0 || rows == 1 && !strings.Contains(text, "`") {
		return clip(strings.ReplaceAll(text, "`", ""), s.width-indent)
	}
	return starts[len(starts)-1] + " …"
}

// clip cuts text from a bundle to a number of columns.
func clip(text string, most int) string {
	return cells.Truncate(Printable(strings.Join(strings.Fields(text), " ")), max(most, 1), "…")
}
