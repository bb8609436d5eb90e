package traffic

import (
	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/analyzers/internal/summary"
)

// variable is one of a container's environment.
type variable struct {
	name, value string
	configMap   *cluster.Object // that holds the value, if one does
	key         string          // in it
	wholesale   bool            // it came with all of the ConfigMap, so the program may have no use for it
}

// environment lists the variables whose values the bundle shows, each as its last definition has it.
func (n *network) environment(namespace string, defined summary.Environment) []variable {
	all := make([]variable, 0, len(defined.Variables))
	positions := map[string]int{}
	set := func(v variable) {
		if v.configMap != nil {
			v.value = v.configMap.Map("data").Text(v.key)
		}
		if at, known := positions[v.name]; known {
			all[at] = v
		} else {
			positions[v.name], all = len(all), append(all, v)
		}
	}
	for _, source := range defined.Imports {
		if configMap := n.Get(kube.ConfigMap, namespace, source.ConfigMap); configMap != nil {
			for _, key := range configMap.Map("data").Keys() {
				set(variable{name: source.Prefix + key, configMap: configMap, key: key, wholesale: true})
			}
		}
	}
	for _, own := range defined.Variables {
		set(variable{name: own.Name, value: own.Value, configMap: n.Get(kube.ConfigMap, namespace, own.ConfigMap), key: own.Key})
	}
	return all
}
