// Package diagnose runs the stages of a diagnosis, and words the result: observe, state, replay, judge, link,
// judge again, rank. It records reasons and leaves their judgement to package reason.
package diagnose

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/clock"
	"bundlelens/analyzers/internal/device"
	"bundlelens/analyzers/internal/door"
	"bundlelens/analyzers/internal/expr"
	"bundlelens/analyzers/internal/observe"
	"bundlelens/analyzers/internal/redact"
	"bundlelens/analyzers/internal/replay"
	"bundlelens/analyzers/internal/rule"
	"bundlelens/analyzers/internal/state"
	"bundlelens/analyzers/report"
	"bundlelens/index"
	"bundlelens/index/model"
)

// Options is analyzers.Options.
type Options struct {
	Anonymize      bool
	Context        int
	MaxCost        uint64
	AllUnexplained bool
}

// Knowledge is what a diagnosis goes by. The order of its lists does not change the findings.
type Knowledge struct {
	Rules     []*rule.Rule
	Analyzers []state.Analyzer
	Replays   []replay.Replay
}

// diagnosis is one run.
type diagnosis struct {
	*cluster.Cluster
	ctx     context.Context //nolint:containedctx // a diagnosis lives for one call
	bundle  *index.Bundle
	objects *index.Objects
	options Options
	rules   []*rule.Rule
	gaps    []model.Gap
	err     error // the first failure to read the store

	// What the stages found.
	observed  *observe.Observations
	Facts     observe.Facts
	clock     *clock.Clock
	devices   device.Map
	state     *state.Pass
	Broken    map[model.Key]bool
	sightings map[string][]*observe.Sighting  // by analyzer or replayed check
	settled   map[string][]map[model.Key]bool // by check, from each replay that reports it
	outcomes  map[string]string               // by replayed check, what its replay found
	standing  map[int]bool                    // the watches whose matches became findings

	watchOf    map[*rule.Check]int
	sieved     map[*rule.Check][]*model.Object
	evaluator  *expr.Evaluator
	world      *world
	valueTests map[string]func(string) bool

	openDoor func() (*redact.Redactor, error)
	redactor *redact.Redactor
}

// Run diagnoses a stored bundle.
func Run(ctx context.Context, bundle *index.Bundle, knowledge Knowledge, options Options) (none redact.Safe[*report.Report], _ error) {
	d, hypotheses, err := start(ctx, bundle, knowledge, options)
	if err != nil {
		return none, err
	}
	result := d.write(d.rank(hypotheses))
	if err := d.failure(); err != nil {
		return none, err
	}
	return result, nil
}

// start runs the stages up to the first judgement. It returns refuted hypotheses too.
func start(ctx context.Context, bundle *index.Bundle, knowledge Knowledge, options Options) (*diagnosis, []*hypothesis, error) {
	d := &diagnosis{
		ctx: ctx, bundle: bundle, options: options, rules: knowledge.Rules, settled: map[string][]map[model.Key]bool{}, outcomes: map[string]string{}, standing: map[int]bool{},
		watchOf: map[*rule.Check]int{}, sieved: map[*rule.Check][]*model.Object{}, valueTests: map[string]func(string) bool{},
	}
	d.world = &world{d: d}
	d.evaluator = expr.New(d.world, cmp.Or(options.MaxCost, expr.DefaultCost))
	if err := d.observe(); err != nil {
		return nil, nil, err
	}
	d.openDoor = sync.OnceValues(func() (*redact.Redactor, error) { return door.Open(ctx, bundle, options.Anonymize, d.hosts()) })
	if !options.Anonymize { // it then needs nothing from the stages that follow, and those leave cores idle
		var studying sync.WaitGroup
		studying.Go(func() {
			defer func() { _ = recover() }()
			_, _ = d.openDoor() // write asks again, and gets the same error or panic
		})
		defer studying.Wait()
	}
	d.findState(knowledge.Analyzers)
	d.replay(knowledge.Replays)
	hypotheses, err := d.judge()
	return d, hypotheses, err
}

func (d *diagnosis) failure() error { return cmp.Or(d.ctx.Err(), d.err, d.Err()) }

func (d *diagnosis) observe() error {
	watches, err := observe.FactWatches()
	if err != nil {
		return err
	}
	factWatches := len(watches)
	for i, r := range d.rules {
		for _, check := range r.Checks() {
			if check.Pattern != nil {
				d.watchOf[check] = len(watches)
				raises := slices.Contains(r.Match, check)
				watches = append(watches, observe.Watch{Pattern: check.Pattern, Rule: i + 1, Claims: raises && check.With == nil, OnDemand: !raises})
			}
		}
	}
	if d.objects, err = d.bundle.Objects(); err != nil {
		return err
	}
	if d.Cluster, err = cluster.Open(d.ctx, d.bundle); err != nil {
		return err
	}
	var scan errgroup.Group // summing up objects takes one core, and the scan whatever is left
	scan.Go(func() (err error) {
		d.observed, err = observe.Scan(d.ctx, d.bundle, watches)
		return err
	})
	for _, kind := range []model.Kind{model.Pod, model.Event} {
		d.guard("the "+kind.Plural(), func() { d.sieve(kind) })
	}
	if err := scan.Wait(); err != nil {
		return err
	}
	d.guard("facts about the cluster", func() { d.Facts = observe.GatherFacts(d.Cluster, d.observed.Hits[:factWatches]) })
	d.clock, d.devices = clock.New(d.Cluster, d.Facts), device.NewMap(d.observed.Devices, d.NodeCalled)
	return nil
}

func (d *diagnosis) findState(analyzers []state.Analyzer) {
	d.state = state.NewPass(d.Cluster, d.clock, d.Facts)
	for _, analyzer := range analyzers {
		d.guard("the state of "+analyzer.Area, func() { analyzer.Run(d.state) })
	}
	d.sightings, d.Broken = d.state.Result()
}

func (d *diagnosis) replay(replays []replay.Replay) {
	scene := &replay.Scene{Cluster: d.Cluster, Clock: d.clock, Facts: d.Facts, Symptoms: maps.Clone(d.sightings), Broken: d.Broken}
	for _, r := range replays {
		d.guard(r.Name, func() {
			sightings, gaps := r.Sightings(scene)
			for name, found := range sightings {
				d.sightings[name] = append(slices.Clip(d.sightings[name]), found...)
			}
			d.noteSettled(r, sightings)
			d.gaps = append(d.gaps, gaps...)
			d.noteOutcome(r, sightings, gaps)
		})
	}
}

// judge raises each rule's hypotheses, and records what its other checks and the clock say about them.
func (d *diagnosis) judge() ([]*hypothesis, error) {
	raised, demands := map[*rule.Rule][]*hypothesis{}, map[int]observe.Demand{}
	for _, r := range d.rules {
		d.guard("rule "+r.ID, func() { raised[r] = d.raise(r, demands) })
	}
	if err := d.observed.Follow(d.ctx, demands); err != nil {
		return nil, err
	}
	var all []*hypothesis
	for _, r := range d.rules {
		d.guard("rule "+r.ID, func() {
			d.weigh(r, raised[r])
			all = append(all, raised[r]...)
		})
	}
	d.guard("when things happened", func() { d.date(all) })
	var (
		failures []*hypothesis
		err      error
	)
	d.guard("what errors say", func() { failures, err = d.readErrors(all) })
	return append(all, failures...), err
}

// guard turns a panic into a gap, so that one odd object does not cost the whole report.
func (d *diagnosis) guard(what string, run func()) {
	defer func() {
		if cause := recover(); cause != nil {
			d.unchecked(what, fmt.Errorf("an internal error: %v", cause))
		}
	}()
	if d.ctx.Err() == nil {
		run()
	}
}

func (d *diagnosis) unchecked(what string, why error) {
	d.gaps = append(d.gaps, model.Gap{Reason: "not checked: " + what + ": " + why.Error()})
}

func (d *diagnosis) input(s *observe.Sighting) int { return d.bundle.File(s.Evidence[0].File).Input }

func (d *diagnosis) isPasted(s *observe.Sighting) bool { return d.Input(s.Evidence[0].File).Excerpt }
