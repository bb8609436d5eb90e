// Package cluster reads a stored bundle as a cluster: its objects, their events and logs, what depends on what,
// and what was collected. It only looks things up, and knows no rule and no archive layout.
package cluster

import (
	"context"
	"errors"

	"bundlelens/analyzers/internal/summary"
	"bundlelens/index"
	"bundlelens/index/model"
)

// Object is an object with its fields.
type Object struct {
	*model.Object
	model.Fields
}

// Cluster decodes objects when they are asked for. It is not safe for concurrent use.
//
// A failure to read the store does not interrupt a join: it gives no objects, and Err reports it afterwards.
type Cluster struct {
	ctx     context.Context //nolint:containedctx // decoding is lazy, so any getter may take long
	bundle  *index.Bundle
	objects *index.Objects
	kinds   map[model.Kind]*kindIndex
	recent  *cache
	broken  map[*model.Object]bool
	cited   map[citation]model.Location
	gaps    []model.Gap
	err     error

	// These are built when they are first needed.
	pods      map[*model.Object]*summary.Pod
	events    *eventIndex
	addresses map[string]model.Key // of nodes
	holders   map[string]model.Key // the addresses of Services and pods
	listings  *listings
	graph     *graph
	logs      []Log
	podLogs   map[string][]int // positions in logs
	devices   []Device
}

// Open returns the cluster that a bundle describes.
func Open(ctx context.Context, bundle *index.Bundle) (*Cluster, error) {
	objects, err := bundle.Objects()
	if err != nil {
		return nil, err
	}
	return &Cluster{
		ctx: ctx, bundle: bundle, objects: objects, kinds: map[model.Kind]*kindIndex{}, recent: newCache(), broken: map[*model.Object]bool{},
		cited: map[citation]model.Location{},
	}, nil
}

// Bundle returns the bundle that is being read.
func (c *Cluster) Bundle() *index.Bundle { return c.bundle }

// Err returns the first failure to read the store.
func (c *Cluster) Err() error { return c.err }

// Gaps lists the objects that were asked for and could not be decoded.
func (c *Cluster) Gaps() []model.Gap { return c.gaps }

func (c *Cluster) noteFault(err error, object *model.Object) {
	switch {
	case !errors.Is(err, index.ErrUndecodable):
		if c.err == nil {
			c.err = err
		}
	case !c.broken[object]:
		c.broken[object] = true
		c.gaps = append(c.gaps, model.Gap{File: c.bundle.File(object.At.File).Path, Reason: "read in part: " + err.Error()})
	}
}

// Input returns the input that a file came from.
func (c *Cluster) Input(file model.FileID) model.Input {
	return c.bundle.Info().Inputs[c.bundle.File(file).Input]
}

// Setting returns the value of a Longhorn setting, or "".
func (c *Cluster) Setting(name string) string {
	if setting := c.Get(model.LonghornSetting, "", name); setting != nil {
		return setting.String("value")
	}
	return ""
}
