package chase

import (
	"maps"
	"slices"

	"alea/internal/ability"
	"alea/internal/args"
	"alea/internal/contest"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/system/d20/bout"
	"alea/internal/system/d20/character"
	"alea/internal/system/d20/checks"
)

var fromEvasion = i18n.Text{EN: "evasion", FR: "évitement"}

// knack is what a driver's abilities bring, beside the tests of each round (COC pp. 25, 126).
type knack struct {
	evades, def int
	sturdier    int // the faces of the wreck die that no longer wreck
	cushions    bool
	guardBy     []string // the abilities that give def
}

const (
	evadesField   = "evades"
	defField      = "vehicle-def"
	sturdierField = "sturdier"
	cushionsField = "cushions"
)

// held declares the fields by which a state stands for the character.
func (k *knack) held() []args.Flag {
	return []args.Flag{
		args.Number(evadesField, &k.evades, i18n.Text{}),
		args.Number(defField, &k.def, i18n.Text{}),
		args.Number(sturdierField, &k.sturdier, i18n.Text{}),
		args.Switch(cushionsField, &k.cushions, i18n.Text{}),
	}
}

func (k *knack) snapshot(s *bout.Snapshot) {
	s.NonZero(evadesField, k.evades)
	s.NonZero(defField, k.def)
	s.NonZero(sturdierField, k.sturdier)
	s.Switch(cushionsField, k.cushions)
}

// knackOf reads a driver, given what it brings to its usual test.
func (in *input) knackOf(a bout.Entrant, usual *character.Mods) knack {
	evading := in.ask(a, character.DEX, character.Evading)
	k := knack{cushions: usual.Is(character.Cushions)}
	k.evades = checks.SideOf(&evading).Terms.Sum() - checks.SideOf(usual).Terms.Sum()
	if in.mode == Simple {
		wrecked := in.Chase.Simple.Wrecked
		k.sturdier = wrecked - usual.Setting(character.WreckedOn, wrecked)
	} else {
		k.def, k.guardBy = in.Guard(a)
	}
	return k
}

// evading returns a driver as it tests to avoid a crash.
func (r *race) evading(side contest.Side, tester checks.Side) checks.Side {
	tester.Terms = tester.Terms.Plus(r.runners[side].evades, fromEvasion)
	return tester
}

// share is what divides a crash's damage to those aboard.
func (k *knack) share() int { return 1 + report.BoolOf(k.cushions).Int }

// speedsOf returns the speeds that were typed for a runner, and those that its gait and its size give (COC p. 45).
func (in *input) speedsOf(a bout.Entrant, m *character.Mods) []string {
	speeds := slices.Clone(in.runners[a.Side].speeds)
	if in.mode != Foot || !a.Named() {
		return speeds
	}
	for _, speed := range slices.Sorted(maps.Keys(in.Chase.Speeds)) {
		step, size := in.Chase.Sizes[speed], a.Size()
		sized := step < 0 && size <= step || step > 0 && size >= step
		if (sized || m.Is(ability.Mark(speed))) && !slices.Contains(speeds, speed) {
			speeds = append(speeds, speed)
		}
	}
	return speeds
}

func (in *input) speedTerms(speeds []string) (terms report.Terms) {
	for _, speed := range speeds {
		if !slices.Contains(speeds, in.Chase.Unless[speed]) {
			terms = terms.Plus(in.Chase.Speeds[speed], in.tests.Pack.Names[speed].Text(speed))
		}
	}
	return terms
}
