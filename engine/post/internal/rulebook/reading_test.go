package rulebook

import (
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

func TestACardSaysWhatItsSettingMakesTrue(t *testing.T) {
	metro := rules.Metro()
	for _, l := range []lang.Lang{lang.RU, lang.EN} {
		cards := func(settings map[string]string) (all string) {
			w := Writer{Writer: wording.Writer{Lang: l, Rules: metro, Settings: settings}}
			for i := range metro.Roles {
				all += strings.Join(append(w.RoleLines(&metro.Roles[i]), w.Rulings(&metro.Roles[i])...), "\n")
			}
			return all
		}
		for _, r := range readings {
			usual, other := cards(nil), cards(map[string]string{r.setting: r.value})
			if says := r.says.In(l); strings.Contains(usual, says) || strings.Count(other, says) != 1 {
				t.Errorf("%s %s: want %q once, and only under that value", r.setting, r.value, says)
			}
			for _, text := range r.untrue {
				if untrue := text.In(l); !strings.Contains(usual, untrue) || strings.Contains(other, untrue) {
					t.Errorf("%s %s: want %q only by default", r.setting, r.value, untrue)
				}
			}
		}
	}
}
