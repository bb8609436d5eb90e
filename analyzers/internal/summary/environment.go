package summary

import (
	"slices"
	"strings"

	"bundlelens/index/model"
)

// Environment is how a container's variables are defined.
type Environment struct {
	Container string
	Imports   []Import
	Variables []Variable
}

// Import takes each key of a ConfigMap as a variable.
type Import struct{ ConfigMap, Prefix string }

// Variable has a value, or takes one from the key of a ConfigMap.
type Variable struct{ Name, Value, ConfigMap, Key string }

// environments reads those of the init containers and then of the others, if one of the others may name a host.
func environments(spec model.Fields) []Environment {
	containers := spec.List("containers")
	if !slices.ContainsFunc(containers, func(container model.Fields) bool {
		return container.Get("envFrom") != nil || slices.ContainsFunc(container.List("env"), mayNameHost)
	}) {
		return nil
	}
	var all []Environment
	for _, container := range append(spec.List("initContainers"), containers...) {
		all = append(all, environmentOf(container))
	}
	return all
}

func environmentOf(container model.Fields) Environment {
	variables := container.List("env")
	e := Environment{Container: container.String("name"), Variables: make([]Variable, len(variables))}
	for _, source := range container.List("envFrom") {
		e.Imports = append(e.Imports, Import{source.String("configMapRef.name"), source.String("prefix")})
	}
	for i, variable := range variables {
		source := variable.Map("valueFrom.configMapKeyRef")
		e.Variables[i] = Variable{variable.String("name"), variable.String("value"), source.String("name"), source.String("key")}
	}
	return e
}

func (e Environment) equal(other Environment) bool {
	return e.Container == other.Container && slices.Equal(e.Imports, other.Imports) && slices.Equal(e.Variables, other.Variables)
}

func mayNameHost(variable model.Fields) bool {
	value, name := variable.String("value"), strings.ToUpper(variable.String("name"))
	return strings.ContainsAny(value, ":.") || variable.Get("valueFrom.configMapKeyRef") != nil ||
		value != "" && (strings.Contains(name, "HOST") || strings.Contains(name, "ADDR") || strings.Contains(name, "SERVER"))
}
