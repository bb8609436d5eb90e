package cluster

import (
	"iter"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"bundlelens/index/model"
)

// kindIndex finds the objects of a kind without decoding them.
type kindIndex struct {
	byKey  map[[2]string]*model.Object // namespace and name
	byName map[string]*model.Object    // nil where several share the name
	all    []*Object
	held   map[*model.Object]*Object // once All was called
}

func (c *Cluster) kind(kind model.Kind) *kindIndex {
	if c.kinds[kind] == nil {
		c.kinds[kind] = &kindIndex{}
	}
	return c.kinds[kind]
}

// named returns a kind's index with its names, which nobody asks of some numerous kinds.
func (c *Cluster) named(kind model.Kind) *kindIndex {
	index := c.kind(kind)
	if index.byKey == nil {
		stored := c.objects.OfKind(kind)
		index.byKey, index.byName = make(map[[2]string]*model.Object, len(stored)), make(map[string]*model.Object, len(stored))
		for _, object := range stored {
			index.byKey[[2]string{object.Namespace, object.Name}] = object
			if _, taken := index.byName[object.Name]; taken {
				index.byName[object.Name] = nil
			} else {
				index.byName[object.Name] = object
			}
		}
	}
	return index
}

// Find returns where an object stands, or nil, and decodes nothing. Where either side does not know its
// namespace, a unique name is enough.
func (c *Cluster) Find(key model.Key) *model.Object {
	if key.Name == "" {
		return nil
	}
	index := c.named(key.Kind)
	if exact := index.byKey[[2]string{key.Namespace, key.Name}]; exact != nil {
		return exact
	}
	if named := index.byName[key.Name]; named != nil && (key.Namespace == "" || named.Namespace == "") {
		return named
	}
	return nil
}

// Get returns the object that Find finds, or nil. One whose text is broken has no fields.
func (c *Cluster) Get(kind model.Kind, namespace, name string) *Object {
	stored := c.Find(model.Key{Kind: kind, Namespace: namespace, Name: name})
	if stored == nil {
		return nil
	}
	return c.decodeOne(stored)
}

// Key returns the key under which the bundle holds an object, or else the one given.
func (c *Cluster) Key(kind model.Kind, namespace, name string) model.Key {
	if kind.ClusterWide() {
		namespace = ""
	}
	key := model.Key{Kind: kind, Namespace: namespace, Name: name}
	if stored := c.Find(key); stored != nil {
		return stored.Key
	}
	return key
}

// All returns the objects of a kind, in the bundle's order, and keeps them in memory. For pods, events and
// whatever else is numerous, use Each.
func (c *Cluster) All(kind model.Kind) []*Object {
	index := c.kind(kind)
	if index.held == nil {
		index.all = slices.Collect(c.Each(kind))
		index.held = make(map[*model.Object]*Object, len(index.all))
		for _, object := range index.all {
			index.held[object.Object] = object
		}
	}
	return index.all
}

// Each yields the objects of a kind, in the bundle's order, and lets go of them again. The first whole pass
// over pods or events also sums them up.
func (c *Cluster) Each(kind model.Kind) iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		add, keep := c.summarizer(kind)
		for object := range c.Decoded(c.objects.OfKind(kind)) {
			if add(object); !yield(object) {
				return
			}
		}
		keep()
	}
}

// Decoded yields some objects with their fields, in order, and lets go of them again.
func (c *Cluster) Decoded(stored []*model.Object) iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		// More than the cache holds would only push out all else, and then each other.
		cached := len(firstBytes(stored, cacheBytes)) == len(stored)
		for rest := stored; len(rest) > 0; {
			batch := firstBytes(rest, batchBytes)
			rest = rest[len(batch):]
			for _, object := range c.decode(batch, cached) {
				if !yield(object) {
					return
				}
			}
		}
	}
}

// A batch is enough objects to keep all cores busy, and few enough to take little memory.
const batchBytes = 4 << 20

// firstBytes takes objects until their decoded size passes a limit.
func firstBytes(stored []*model.Object, limit int) []*model.Object {
	size := 0
	for i, object := range stored {
		if size += decodedSize(object); size > limit {
			return stored[:i+1]
		}
	}
	return stored
}

func (c *Cluster) summarizer(kind model.Kind) (add func(*Object), keep func()) {
	switch {
	case kind == model.Pod && c.pods == nil:
		return c.podSummarizer()
	case kind == model.Event && c.events == nil:
		return c.eventSummarizer()
	}
	return func(*Object) {}, func() {}
}

func (c *Cluster) decodeOne(stored *model.Object) *Object {
	return c.decode([]*model.Object{stored}, true)[0]
}

// decode uses all cores. A broken object stays, without fields, so that nobody concludes that it was deleted.
func (c *Cluster) decode(stored []*model.Object, cached bool) []*Object {
	objects, faults := make([]*Object, len(stored)), make([]error, len(stored))
	var missing []int
	for i, object := range stored {
		if objects[i] = c.kind(object.Kind).held[object]; objects[i] == nil {
			objects[i] = c.recent.get(object)
		}
		if objects[i] == nil {
			objects[i], missing = &Object{Object: object}, append(missing, i)
		}
	}
	inParallel(missing, func(i int) {
		if faults[i] = c.ctx.Err(); faults[i] == nil {
			objects[i].Fields, faults[i] = c.objects.Decode(stored[i])
		}
	})
	for _, i := range missing {
		if c.noteFault(faults[i], stored[i]); cached {
			c.recent.add(objects[i])
		}
	}
	return objects
}

// inParallel gives each core a run of neighbours, which mostly stand in the same blocks of the store.
func inParallel(positions []int, work func(int)) {
	const fewestShared = 4
	each := func(share []int) {
		for _, i := range share {
			work(i)
		}
	}
	if len(positions) <= fewestShared {
		each(positions)
		return
	}
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for share := range slices.Chunk(positions, max((len(positions)+cores-1)/cores, fewestShared)) {
		workers.Go(func() { each(share) })
	}
	workers.Wait()
}

// cache keeps the objects that were decoded last.
type cache struct {
	objects *simplelru.LRU[*model.Object, *Object]
	bytes   int
}

const cacheBytes = 16 << 20

// decodedSize goes by measurement: maps take about six times the room of their text.
func decodedSize(object *model.Object) int { return 6*max(object.Size, len(object.JSON)) + 512 }

func newCache() *cache {
	c := &cache{}
	c.objects, _ = simplelru.NewLRU(math.MaxInt, func(evicted *model.Object, _ *Object) { c.bytes -= decodedSize(evicted) }) // only a size below 1 fails
	return c
}

func (c *cache) get(stored *model.Object) *Object {
	object, _ := c.objects.Get(stored)
	return object
}

func (c *cache) add(object *Object) {
	c.objects.Add(object.Object, object)
	for c.bytes += decodedSize(object.Object); c.bytes > cacheBytes; {
		c.objects.RemoveOldest()
	}
}
