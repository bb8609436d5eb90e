package logline

import (
	"time"

	"bundlelens/index/model"
)

// Stamp is a timestamp as a line wrote it, which may lack a year or a zone.
type Stamp struct {
	packed int64 // the calendar fields, or seconds since the epoch or since boot
	nanos  int32
	offset int16 // minutes east of UTC
	has    parts
}

// parts says what a stamp holds. The bits are in order of worth, so that a better stamp has a greater value.
type parts uint8

const (
	sinceBoot parts = 1 << iota
	epochBased
	hasTime
	hasYear
	hasZone
)

// A bundle's clock is only roughly known, and a line with no zone may be most of a day ahead of it.
const clockSlack = 48 * time.Hour

// calendarStamp returns the zero stamp if the fields name no moment. Year 0 stands for no year.
func calendarStamp(year, month, day, seconds, nanos int) Stamp {
	if month < 1 || month > 12 || day < 1 || day > 28 && day > daysIn(year, month) {
		return Stamp{}
	}
	stamp := Stamp{packed: int64(year)<<32 | int64(month<<25|day<<20|seconds), nanos: int32(nanos), has: hasTime}
	if year != 0 {
		stamp.has |= hasYear
	}
	return stamp
}

func epochStamp(seconds, nanos int64) Stamp {
	return Stamp{packed: seconds, nanos: int32(nanos), has: epochBased | hasTime | hasYear | hasZone}
}

func daysIn(year, month int) int {
	if month == 2 && year%4 == 0 && (year%100 != 0 || year%400 == 0) {
		return 29
	}
	return int("\x1f\x1c\x1f\x1e\x1f\x1e\x1f\x1f\x1e\x1f\x1e\x1f"[month-1])
}

// IsZero reports whether the line had no timestamp.
func (s Stamp) IsZero() bool { return s.has == 0 }

// Dated reports whether the stamp has a year.
func (s Stamp) Dated() bool { return s.has&hasYear != 0 }

// Zoned reports whether the stamp has a zone or counts from the epoch.
func (s Stamp) Zoned() bool { return s.has&hasZone != 0 }

// Time returns the moment in UTC. A missing zone is the clock's. A missing year is the last one that puts the
// moment no more than two days after clock.Latest; if that is unknown too, the result is the zero time. So it
// is for a time since boot without clock.Boot.
func (s Stamp) Time(clock model.Clock) time.Time {
	if s.has&epochBased != 0 {
		return time.Unix(s.packed, int64(s.nanos)).UTC()
	}
	if s.has == sinceBoot {
		if clock.Boot.IsZero() {
			return time.Time{}
		}
		return clock.Boot.Add(time.Duration(s.packed) * time.Second).UTC()
	}
	offset := clock.Offset
	if s.Zoned() {
		offset = time.Duration(s.offset) * time.Minute
	}
	if s.Dated() {
		return s.inYear(int(s.packed>>32), offset)
	}
	if s.IsZero() || clock.Latest.IsZero() {
		return time.Time{}
	}
	limit := clock.Latest.Add(clockSlack).UTC()
	for year := limit.Add(offset).Year(); ; year-- {
		if s.day() > daysIn(year, s.month()) {
			continue
		}
		if moment := s.inYear(year, offset); !moment.After(limit) {
			return moment
		}
	}
}

func (s Stamp) month() int { return int(s.packed >> 25 & 0xf) }
func (s Stamp) day() int   { return int(s.packed >> 20 & 0x1f) }

func (s Stamp) inYear(year int, offset time.Duration) time.Time {
	// Counted from March, a year has its leap day last. This is several times quicker than time.Date.
	const daysBefore1970 = 719468
	month := s.month() - 3
	if month < 0 {
		year, month = year-1, month+12
	}
	days := 365*year + year/4 - year/100 + year/400 + (153*month+2)/5 + s.day() - 1 - daysBefore1970
	return time.Unix(int64(days)*24*3600+s.packed&(1<<20-1), int64(s.nanos)-int64(offset)).UTC()
}
