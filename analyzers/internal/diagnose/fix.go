package diagnose

import (
	"fmt"
	"maps"
	"slices"

	"bundlelens/analyzers/internal/longhorn"
	"bundlelens/analyzers/internal/rule"
	"bundlelens/analyzers/report"
)

// Beyond this many, a list of commands is no longer read.
const mostRepeats = 20

// fix words the steps that apply to a finding. Those that can lose data come last, even after an upgrade.
func (d *diagnosis) fix(f *finding, words map[string]string) []string {
	safe, risky := []string{}, []string{}
	for _, step := range f.rule.Fix {
		switch {
		case !d.applies(step):
		case step.Loses == "":
			safe = append(safe, d.wordStep(step, f.hypotheses, words)...)
		case warrantsLoss(f.lead()):
			sure := slices.DeleteFunc(slices.Clone(f.hypotheses), func(h *hypothesis) bool { return !warrantsLoss(h) })
			risky = append(risky, d.wordStep(step, sure, words)...)
		}
	}
	steps := append(append(safe, d.upgradeSteps(f.rule)...), risky...)
	for i, step := range steps {
		steps[i] = longhorn.Localize(d.Cluster, step)
	}
	return steps
}

// warrantsLoss is false for a guess, and for a failure that is over.
func warrantsLoss(h *hypothesis) bool { return h.Confidence() != report.Possible && !h.Ended() }

// applies hides a step only if a fact is known and differs.
func (d *diagnosis) applies(step rule.Step) bool {
	for name, wanted := range step.When {
		if len(d.Facts[name]) > 0 && len(d.fitting(name, wanted)) == 0 {
			return false
		}
	}
	return true
}

func (d *diagnosis) wordStep(step rule.Step, hypotheses []*hypothesis, words map[string]string) []string {
	if step.Each {
		return d.repeatStep(step, hypotheses)
	}
	if text := step.Text(words); text != "" {
		return []string{text}
	}
	return nil
}

// repeatStep words a step with each hypothesis's own values, and says nothing twice.
func (d *diagnosis) repeatStep(step rule.Step, hypotheses []*hypothesis) []string {
	var texts []string
	said, vague := map[string]bool{}, ""
	for h, words := range withWords(hypotheses) {
		text := step.Text(words)
		switch {
		case text == "" || said[text]:
		case step.Lacks(words): // of use only if no hypothesis knows better
			if vague == "" {
				vague = d.maskedStep(step, h, words)
			}
		default:
			if said[text] = true; len(said) <= mostRepeats {
				texts = append(texts, d.maskedStep(step, h, words))
			}
		}
	}
	switch more := len(said) - mostRepeats; {
	case more > 0:
		texts[mostRepeats-1] += fmt.Sprintf(" Do the same for %d more of the finding's subjects.", more)
	case len(texts) == 0 && vague != "":
		texts = []string{vague}
	}
	return texts
}

func (d *diagnosis) maskedStep(step rule.Step, h *hypothesis, words map[string]string) string {
	words = maps.Clone(words)
	d.maskValues(words, h.Evidence)
	return step.Text(words)
}
