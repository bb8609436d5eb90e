// Package expr evaluates the CEL conditions of rules on objects.
package expr

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/ext"
	"cel.dev/cel-go/interpreter"

	"bundlelens/index/model"
)

// DefaultCost bounds one evaluation to some tenths of a second. It is the limit that the API server sets.
const DefaultCost = 1_000_000

// World is what a condition can ask about, beyond its own object.
type World interface {
	Objects(model.Kind) []*model.Object
	Find(model.Key) *model.Object // nil if there is none
	Fields(*model.Object) model.Fields
	Setting(name string) string
	Fact(name string) string
	InRange(version, wanted string) bool
}

// ParseKind reads "Volume.longhorn.io", or a well-known kind without its group.
func ParseKind(text string) model.Kind {
	if known, ok := model.FindKind(text); ok {
		return known
	}
	name, group, _ := strings.Cut(text, ".")
	return model.Kind{Group: group, Name: name}
}

// Evaluator compiles expressions against one world.
type Evaluator struct {
	env  func() (*cel.Env, error)
	cost uint64
}

// New returns an evaluator. It costs nothing until an expression is compiled.
func New(world World, cost uint64) *Evaluator {
	return &Evaluator{cost: cost, env: sync.OnceValues(func() (*cel.Env, error) { return newEnv(world) })}
}

var withoutWorld = New(nil, DefaultCost)

// Check reports what is wrong with an expression.
func Check(expression string) error {
	_, err := withoutWorld.Compile(expression)
	return err
}

// Program is a compiled expression.
type Program struct {
	program cel.Program
	cost    uint64
}

// Compile prepares an expression.
func (e *Evaluator) Compile(expression string) (*Program, error) {
	env, err := e.env()
	if err != nil {
		return nil, err
	}
	checked, issues := env.Compile(expression)
	if issues.Err() != nil {
		return nil, errors.New(issues.Errors()[0].Message)
	}
	program, err := env.Program(checked, cel.CostLimit(e.cost), cel.OptimizeRegex(interpreter.MatchesRegexOptimization))
	if err != nil { // a faulty pattern only fails the evaluations that reach it
		program, err = env.Program(checked, cel.CostLimit(e.cost))
	}
	return &Program{program, e.cost}, err
}

// Eval returns the expression's value for an object, or nil if it reads a field that the object lacks.
func (p *Program) Eval(self model.Fields) (any, error) {
	value, _, err := p.program.Eval(variables(self))
	if _, tooCostly := errors.AsType[interpreter.EvalCancelledError](err); tooCostly {
		return nil, fmt.Errorf("its condition costs more than the limit of %d steps; raise it with --max-cost", p.cost)
	}
	if err != nil {
		return nil, nil //nolint:nilerr,nilnil // objects differ in their fields, and that is no fault
	}
	return value.Value(), nil
}

// variables binds "self" to an object.
type variables model.Fields

func (v variables) ResolveName(name string) (any, bool) {
	if name != "self" {
		return nil, false
	}
	return map[string]any(v), true
}

func (variables) Parent() interpreter.Activation { return nil }

// decoder gives CEL an object's fields only when a condition comes to it, so that a list of all pods costs no memory.
type decoder struct{ world World }

func (d decoder) NativeToValue(value any) ref.Val {
	switch value := value.(type) {
	case []*model.Object:
		return types.NewDynamicList(d, value)
	case *model.Object:
		var fields map[string]any
		if value != nil {
			fields = d.world.Fields(value)
		}
		return types.DefaultTypeAdapter.NativeToValue(fields)
	}
	return types.DefaultTypeAdapter.NativeToValue(value)
}

func newEnv(world World) (*cel.Env, error) {
	text := func(value ref.Val) string { return fmt.Sprint(value.Value()) }
	function := func(name string, result *cel.Type, run func(args []ref.Val) any, params ...*cel.Type) cel.EnvOption {
		return cel.Function(name, cel.Overload(name, params, result, cel.FunctionBinding(func(args ...ref.Val) ref.Val {
			return decoder{world}.NativeToValue(run(args))
		})))
	}
	object := func(args []ref.Val) *model.Object {
		return world.Find(model.Key{Kind: ParseKind(text(args[0])), Namespace: text(args[1]), Name: text(args[2])})
	}
	str := cel.StringType
	return cel.NewEnv(
		cel.Variable("self", cel.DynType), cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true), ext.Strings(),
		function("condition", cel.MapType(str, str), func(args []ref.Val) any {
			fields, _ := args[0].Value().(map[string]any)
			found := model.Fields(fields).Condition(text(args[1]))
			return map[string]string{"status": found.String("status"), "reason": found.String("reason"), "message": found.String("message")}
		}, cel.DynType, str),
		function("objects", cel.ListType(cel.DynType), func(args []ref.Val) any { return world.Objects(ParseKind(text(args[0]))) }, str),
		function("exists", cel.BoolType, func(args []ref.Val) any { return object(args) != nil }, str, str, str),
		function("get", cel.DynType, func(args []ref.Val) any { return object(args) }, str, str, str),
		function("setting", str, func(args []ref.Val) any { return world.Setting(text(args[0])) }, str),
		function("fact", str, func(args []ref.Val) any { return world.Fact(text(args[0])) }, str),
		function("version", cel.BoolType, func(args []ref.Val) any { return world.InRange(text(args[0]), text(args[1])) }, str, str),
	)
}
