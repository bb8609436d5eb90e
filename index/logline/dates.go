package logline

import (
	"encoding/binary"
	"math/bits"
)

// The date readers return the zero stamp if the text at the offset is not in their form.

// numericDate reads "2006-01-02T15:04:05.999Z07:00" and its variants with slashes, a space, a comma or no zone.
func numericDate(text []byte, at int) (stamp Stamp, end int) {
	if len(text)-at < len("2006-01-02T15:04:05") {
		return Stamp{}, 0
	}
	date := (*[11]byte)(text[at:])
	if date[4] != '-' && date[4] != '/' || date[7] != date[4] || date[10] != 'T' && date[10] != ' ' {
		return Stamp{}, 0
	}
	year := twoDigits(date[0], date[1])*100 + twoDigits(date[2], date[3])
	seconds, nanos, end := timeOfDay(text, at+len(date))
	if end == 0 || !plausibleYear(year) {
		return Stamp{}, 0
	}
	return withZone(calendarStamp(year, twoDigits(date[5], date[6]), twoDigits(date[8], date[9]), seconds, nanos), text, end)
}

// plausibleYear also rules out Go's zero time, and whatever Unix nanoseconds cannot hold.
func plausibleYear(year int) bool { return year >= 1969 && year < 2262 }

func yearAt(text []byte, at int) int {
	year := twoDigitsAt(text, at)*100 + twoDigitsAt(text, at+2)
	if !plausibleYear(year) || isDigit(byteAt(text, at+4)) {
		return 0
	}
	return year
}

// timeOfDay reads "15:04:05" and any fraction. It returns end 0 if there is no time.
func timeOfDay(text []byte, at int) (seconds, nanos, end int) {
	if len(text)-at < len("15:04:05") {
		return 0, 0, 0
	}
	const midnight, colons = 0x30303a30303a3030, 0x0000ff0000ff0000
	digits := binary.LittleEndian.Uint64(text[at:]) ^ midnight
	paired := pairs(digits)
	hour, minute, second := int(byte(paired)), int(byte(paired>>24)), int(byte(paired>>48))
	if digits&colons|nonDigits(digits) != 0 || hour > 23 || minute > 59 || second > 60 {
		return 0, 0, 0
	}
	end = at + len("15:04:05")
	if c := byteAt(text, end); (c == '.' || c == ',') && isDigit(byteAt(text, end+1)) {
		nanos, end = fraction(text, end+1)
	}
	return hour*3600 + minute*60 + second, nanos, end
}

var powersOfTen = [...]int{1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}

// fraction reads the digits after a decimal point as billionths.
func fraction(text []byte, at int) (billionths, end int) {
	var padded [9]byte
	first := text[at:]
	if len(first) < len(padded) {
		copy(padded[:], first)
		first = padded[:]
	}
	digits := binary.LittleEndian.Uint64(first) ^ '0'*ones
	count := bits.TrailingZeros64(nonDigits(digits)) / 8
	twos := pairs(digits&(1<<(8*count)-1)) & 0x00ff00ff00ff00ff
	fours := (twos*100 + twos>>16) & 0x0000ffff0000ffff
	billionths = 10 * int(uint32(fours*10000+fours>>32))
	if count < 8 || !isDigit(first[8]) {
		return billionths, at + count
	}
	return billionths + int(first[8]-'0'), skipDigits(text, at+len(padded))
}

// withZone adds the zone at the offset, if there is one: "Z", "+08:00", " -0700 MST" or " UTC".
func withZone(stamp Stamp, text []byte, at int) (zoned Stamp, end int) {
	if stamp.IsZero() {
		return stamp, 0
	}
	sign := skipByte(text, at, ' ')
	switch c := byteAt(text, sign); {
	case c == 'Z' && sign == at:
		end = at + 1
	case c == '+' || c == '-':
		minutesAt := skipByte(text, sign+3, ':')
		hours, minutes := twoDigitsAt(text, sign+1), twoDigitsAt(text, minutesAt)
		if end = minutesAt + 2; minutes > 99 && sign == at {
			minutes, end = 0, sign+3
		}
		if hours > 14 || minutes > 59 || isDigit(byteAt(text, end)) {
			return stamp, at
		}
		if stamp.offset = int16(hours*60 + minutes); c == '-' {
			stamp.offset = -stamp.offset
		}
		if sign > at {
			end = skipZoneName(text, end)
		}
	case c == 'U' && hasAt(text, sign, "UTC"), c == 'G' && hasAt(text, sign, "GMT"):
		end = sign + len("UTC")
	default:
		return stamp, at
	}
	stamp.has |= hasZone
	return stamp, end
}

// skipZoneName skips an abbreviation such as " CEST". Several zones share each, so it gives no offset.
func skipZoneName(text []byte, at int) int {
	end := at + 1
	for isUpper(byteAt(text, end)) {
		end++
	}
	if size := end - at - 1; byteAt(text, at) == ' ' && (size == 3 || size == 4) && (text[end-1] == 'T' || text[end-1] == 'C') &&
		!isLetter(byteAt(text, end)) && levelNamed(text[at+1:end]) == Unknown {
		return end
	}
	return at
}

// namedDate reads a syslog date, "Jan  2 15:04:05.999999", or one that opens with a weekday:
// "Mon Jan  2 15:04:05 MST 2006" and "Mon 2006-01-02 15:04:05 MST".
func namedDate(text []byte, at int) (stamp Stamp, end int) {
	weekday := isWeekday(text, at) && byteAt(text, at+3) == ' '
	if weekday {
		at += len("Mon ")
		if stamp, end = numericDate(text, at); !stamp.IsZero() {
			return stamp, skipZoneName(text, end)
		}
	}
	month, at := monthName(text, at)
	if month == 0 || byteAt(text, at) != ' ' {
		return Stamp{}, 0
	}
	day, at := dayOfMonth(text, at+1)
	seconds, nanos, end := timeOfDay(text, at+1)
	if end == 0 {
		return Stamp{}, 0
	}
	if weekday {
		zoneEnd := skipZoneName(text, end)
		if year := yearAt(text, zoneEnd+1); year != 0 {
			stamp, _ = withZone(calendarStamp(year, month, day, seconds, nanos), text, end)
			return stamp, zoneEnd + len(" 2006")
		}
	}
	return calendarStamp(0, month, day, seconds, nanos), end
}

// dayOfMonth reads "02", " 2" or "2".
func dayOfMonth(text []byte, at int) (day, end int) {
	at = skipByte(text, at, ' ')
	if day = twoDigitsAt(text, at); day <= 99 {
		return day, at + 2
	}
	return twoDigits('0', byteAt(text, at)), at + 1
}

// minuteDate reads the "Jan02 15:04" of dmesg -H.
func minuteDate(text []byte, at int) (stamp Stamp, end int) {
	month, at := monthName(text, at)
	day, at := dayOfMonth(text, at)
	hour, minute := twoDigitsAt(text, at+1), twoDigitsAt(text, at+4)
	if hour > 23 || minute > 59 || byteAt(text, at+3) != ':' {
		return Stamp{}, 0
	}
	return calendarStamp(0, month, day, hour*3600+minute*60, 0), at + len(" 15:04")
}

// accessDate reads the "02/Jan/2006:15:04:05 -0700" of web servers.
func accessDate(text []byte, at int) (stamp Stamp, end int) {
	if byteAt(text, at+2) != '/' {
		return Stamp{}, 0
	}
	month, _ := monthName(text, at+len("02/"))
	year := yearAt(text, at+len("02/Jan/"))
	seconds, nanos, end := timeOfDay(text, at+len("02/Jan/2006:"))
	if year == 0 || end == 0 {
		return Stamp{}, 0
	}
	return withZone(calendarStamp(year, month, twoDigitsAt(text, at), seconds, nanos), text, end)
}

// epoch reads seconds, milliseconds, microseconds or nanoseconds since 1970, telling them apart by their
// number of digits, and zap's "1.6316122854811041e+09".
func epoch(text []byte, at int) (stamp Stamp, end int) {
	const secondsDigits = 10
	if byteAt(text, at) != '1' && byteAt(text, at) != '2' {
		return Stamp{}, 0
	}
	whole := skipDigits(text, at) - at
	var seconds, nanos int64
	digits := 0
	for end = at; end < len(text); end++ {
		c := text[end]
		if c == '.' && end == at+whole {
			continue
		}
		if !isDigit(c) {
			break
		}
		if digits < secondsDigits {
			seconds = seconds*10 + int64(c-'0')
		} else if digits < secondsDigits+9 {
			nanos = nanos*10 + int64(c-'0')
		}
		digits++
	}
	switch {
	case whole == 1 && hasAt(text, end, "e+09"):
		end += len("e+09")
	case whole < secondsDigits || whole > secondsDigits+9 || (whole-secondsDigits)%3 != 0:
		return Stamp{}, 0
	}
	seconds *= int64(powersOfTen[max(secondsDigits-digits, 0)])
	nanos *= int64(powersOfTen[min(max(secondsDigits+9-digits, 0), 9)])
	return epochStamp(seconds, nanos), end
}

// monthName returns 0 if there is no month. journalctl writes it in the user's language, so the names that
// are common in reports and cannot be mistaken are known too.
func monthName(text []byte, at int) (month, end int) {
	if isDigit(byteAt(text, at)) {
		if month, end = dayOfMonth(text, at); hasAt(text, end, "月") {
			return month, end + len("月")
		}
		return 0, at
	}
	name := [3]byte{byteAt(text, at) | 0x20, byteAt(text, at+1), byteAt(text, at+2)}
	switch string(name[:]) {
	case "jan", "ene":
		month = 1
	case "feb", "fev":
		month = 2
	case "mar":
		month = 3
	case "apr", "abr":
		month = 4
	case "may", "mai":
		month = 5
	case "jun":
		month = 6
	case "jul":
		month = 7
	case "aug", "ago":
		month = 8
	case "sep":
		month = 9
	case "oct", "okt":
		month = 10
	case "nov":
		month = 11
	case "dec", "dez", "dic":
		month = 12
	}
	return month, at + len(name)
}

func isWeekday(text []byte, at int) bool {
	if at+3 > len(text) {
		return false
	}
	switch string(text[at : at+3]) {
	case "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun":
		return true
	}
	return false
}
