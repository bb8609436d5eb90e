package cluster

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"bundlelens/index/model"
)

// Event is an event of either API group, or one that kubectl printed.
type Event struct {
	Object          *Object
	About           model.Key
	Warning         bool
	Reason, Message string
	Node            string
	Count           int
	First, Last     time.Time // zero if unknown

	printedAge *time.Duration
}

// Event reads an event object.
func (c *Cluster) Event(object *Object) Event {
	about := object.Map("involvedObject")
	if about == nil {
		about = object.Map("regarding")
	}
	event := Event{
		Object:  object,
		About:   model.Key{Kind: kindOf(about), Namespace: about.String("namespace"), Name: about.String("name")},
		Warning: object.String("type") == "Warning",
		Reason:  object.String("reason"),
		Message: cmp.Or(object.String("message"), object.String("note")),
		Node:    cmp.Or(object.String("source.host"), object.String("deprecatedSource.host")),
		Count:   int(max(object.Int("count"), object.Int("deprecatedCount"), object.Int("series.count"), 1)),
		First:   cmp.Or(c.When(object, "firstTimestamp", "firstSeen"), object.Time("deprecatedFirstTimestamp"), object.Time("eventTime")),
	}
	event.Last = cmp.Or(object.Time("series.lastObservedTime"), c.When(object, "lastTimestamp", "lastSeen"),
		object.Time("deprecatedLastTimestamp"), event.First)
	event.First = cmp.Or(event.First, event.Last)
	if object.Get("kubectl.lastSeen") != nil {
		event.printedAge = new(time.Duration(object.Int("kubectl.lastSeen")) * time.Second)
	}
	if event.About.Kind.ClusterWide() {
		event.About.Namespace = ""
	}
	return event
}

// kindOf reads the kind of an object reference. kubectl's text gives no group.
func kindOf(reference model.Fields) model.Kind {
	kind := model.Kind{Name: reference.String("kind")}
	if group, _, grouped := strings.Cut(reference.String("apiVersion"), "/"); grouped {
		kind.Group = group
	} else if known, ok := model.FindKind(kind.Name); ok {
		return known
	}
	return kind
}

// eventIndex holds every event, each without the fields of its object.
type eventIndex struct {
	all     []Event
	byAbout map[model.Key][]int // the oldest first
}

func (c *Cluster) eventSummarizer() (add func(*Object), keep func()) {
	index := &eventIndex{all: make([]Event, 0, len(c.objects.OfKind(model.Event))), byAbout: map[model.Key][]int{}}
	add = func(object *Object) {
		event := c.Event(object)
		event.Object = &Object{Object: object.Object}
		index.byAbout[event.About] = append(index.byAbout[event.About], len(index.all))
		index.all = append(index.all, event)
	}
	return add, func() {
		for _, positions := range index.byAbout {
			slices.SortStableFunc(positions, func(a, b int) int { return index.all[a].Last.Compare(index.all[b].Last) })
		}
		c.events = index
	}
}

// AllEvents returns every event, in the bundle's order. Their objects have no fields.
func (c *Cluster) AllEvents() []Event {
	if c.events == nil {
		for range c.Each(model.Event) { // the pass sums them up
		}
	}
	return c.events.all
}

// Events returns the events about an object, the oldest first.
func (c *Cluster) Events(about model.Key) []Event {
	var events []Event
	all := c.AllEvents()
	for _, position := range c.events.byAbout[about] {
		event := all[position]
		event.Object = c.decodeOne(event.Object.Object)
		events = append(events, event)
	}
	return events
}
