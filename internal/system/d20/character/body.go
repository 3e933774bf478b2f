package character

import (
	"alea/internal/ability"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/sheet"
	"alea/internal/system/d20/clock"
)

// Body is all that play changes. It can be compared, and so be a contest's state.
type Body struct {
	HP, Temporary int
	Wear          int // of the vest
	Attempts      int // at healing the present wound
	Fatigue       int // what a forced march takes from every roll
	Deferred      int // damage that comes at the scene's end
	Luck          int
	LuckyRound    int // the round of the last luck point

	Wounded, Unconscious, Dead  bool
	Recoiled, Exhausted, Hungry bool
	// Faltered says that a test's natural has just knocked it out. It is never recorded: the genre
	// whose rule that is says for how long.
	Faltered bool

	// States has each condition with its time left, and Counts whatever else a pack
	// or a genre keeps: reserves, uses and the like. Both go by recorded key.
	States, Counts sheet.Counts
}

// What is recorded of a character.
const (
	hpLost      sheet.Key = "hp_lost"
	temporary   sheet.Key = "temporary"
	wear        sheet.Key = "wear"
	attempts    sheet.Key = "attempts"
	fatigue     sheet.Key = "fatigue"
	deferred    sheet.Key = "deferred"
	luckSpent   sheet.Key = "luck_spent"
	luckyRound  sheet.Key = "lucky_round"
	wounded     sheet.Key = "wounded"
	unconscious sheet.Key = "unconscious"
	dead        sheet.Key = "dead"
	recoiled    sheet.Key = "recoiled"
	exhausted   sheet.Key = "exhausted"
	hungry      sheet.Key = "hungry"
	// InitRoll is the initiative of this round, where it is rolled.
	InitRoll sheet.Key = "init_roll"
)

// body reads a record, which holds losses, so that a sheet can be edited in mid-game.
func (p *Profile) body(r sheet.Record) Body {
	counted := func(key sheet.Key) bool {
		return key == InitRoll || key == fleeting || ability.IsUses(key) || isReserve(key) || p.rules.genres.keeps(key)
	}
	loss := r.Loss(hpLost)
	hp := max(0, p.HPMax-loss.Under(p.HPMax))
	return Body{
		HP:          hp,
		Temporary:   bruises(r.Int(temporary), loss, hp),
		Wear:        r.Int(wear),
		Attempts:    r.Int(attempts),
		Fatigue:     r.Int(fatigue),
		Deferred:    r.Int(deferred),
		Luck:        max(0, p.LuckMax-r.Int(luckSpent)),
		LuckyRound:  r.Int(luckyRound),
		Wounded:     r.Is(wounded),
		Unconscious: r.Is(unconscious),
		Dead:        r.Is(dead) || hp == 0 && p.Is(Perishes) || r.Is(fleeting) && !r.Is(conditionKey(Summoned)),
		Recoiled:    r.Is(recoiled),
		Exhausted:   r.Is(exhausted),
		Hungry:      r.Is(hungry),
		States:      r.Counts(isState),
		Counts:      r.Counts(counted),
	}
}

// bruises keeps temporary damage on the side of the hit points where it was, so that
// a new maximum neither wakes someone nor knocks them out.
func bruises(recorded int, loss sheet.Loss, hp int) int {
	switch {
	case loss.Of == 0:
		return recorded
	case recorded > loss.Of-loss.Points:
		return max(recorded, hp+1)
	}
	return min(recorded, hp)
}

// Since returns what to record for the character to go from an earlier body to its own.
func (a *Actor) Since(before Body) []sheet.Change {
	if !a.Named() {
		return nil
	}
	d, full, lucky := sheet.Diff{Who: a.ID}, a.worked.hpMax.value(), a.worked.luck.value()
	if a.HP != before.HP || a.Temporary != before.Temporary {
		var loss sheet.Loss
		if a.HP != full || a.Temporary > 0 {
			loss = sheet.Loss{Points: full - a.HP, Of: full}
		}
		d.Loss(hpLost, loss)
		d.Put(temporary, a.Temporary)
	}
	d.Int(wear, before.Wear, a.Wear)
	d.Int(attempts, before.Attempts, a.Attempts)
	d.Int(fatigue, before.Fatigue, a.Fatigue)
	d.Int(deferred, before.Deferred, a.Deferred)
	d.Int(luckSpent, lucky-before.Luck, lucky-a.Luck)
	d.Int(luckyRound, before.LuckyRound, a.LuckyRound)
	d.Mark(wounded, before.Wounded, a.Wounded)
	d.Mark(unconscious, before.Unconscious, a.Unconscious)
	d.Mark(dead, before.Dead, a.Dead)
	d.Mark(recoiled, before.Recoiled, a.Recoiled)
	d.Mark(exhausted, before.Exhausted, a.Exhausted)
	d.Mark(hungry, before.Hungry, a.Hungry)
	d.Counts(before.States, a.States)
	d.Counts(before.Counts, a.Counts)
	return d.Changes
}

// SetHP also gives the serious wound of falling to 0 (COC p. 43).
func (a *Actor) SetHP(hp int) {
	if hp > a.HP {
		a.end(Until(clock.Treated))
	}
	a.HP = max(hp, 0)
	a.Wounded = a.Wounded || a.HP == 0 && !a.Is(Hardy)
}

// Lose takes hit points for something that is no blow, such as hunger.
func (a *Actor) Lose(hp int) {
	if hp > 0 {
		a.SetHP(a.HP - hp)
	}
}

// Full is the most hit points that the character's scars leave it (COC p. 190).
func (a *Actor) Full() int { return max(a.HPMax-a.scars(), 0) }

func (a *Actor) scars() (hp int) {
	for i := range a.stores {
		if s := &a.stores[i]; s.withholds {
			hp += a.Left(Reserve(s.id))
		}
	}
	return hp
}

// Regain gives hit points back, up to the full figure.
func (a *Actor) Regain(hp int) {
	if hp > 0 && a.Named() {
		a.SetHP(max(a.HP, min(a.HP+hp, a.worked.hpMax.value()-a.scars())))
	}
}

// Follow gives the character what changed from one other body to another: its points and its states.
func (a *Actor) Follow(before, after *Body) {
	a.Regain(after.HP - before.HP)
	a.Lose(before.HP - after.HP)
	a.Luck = max(0, a.Luck+after.Luck-before.Luck)
	for key := range before.Counts.Differing(after.Counts) {
		a.Counts = a.Counts.Plus(key, after.Counts.Get(key)-before.Counts.Get(key))
	}
	for key := range before.States.Differing(after.States) {
		a.States = a.States.With(key, after.States.Get(key))
	}
}

// Cure heals the serious wound, and all that lasted as long.
func (b *Body) Cure() {
	b.Wounded, b.Attempts = false, 0
	b.end(Until(clock.Healed))
}

// MayUseLuck allows one point a round, of those that are left (COC p. 37). Someone
// with no sheet is taken to have one.
func (a *Actor) MayUseLuck() bool { return (a.Luck > 0 || !a.Named()) && a.LuckyRound != a.Round }

// UseLuck spends this round's point, unless that is already counted.
func (a *Actor) UseLuck() {
	if a.LuckyRound != a.Round {
		a.Luck, a.LuckyRound = max(0, a.Luck-1), a.Round
	}
}

// State is how damage leaves someone, from worst to best.
type State int

// The states.
const (
	Dead State = iota
	Dying
	Fled // as an immortal does at 0 hit points
	Unconscious
	KnockedOut
	SeriousWound
	Hurt
	Unhurt
)

var (
	// States are the words of each State.
	States = []report.Word{
		Dead:         {ID: "dead", Name: i18n.Text{EN: "Dead", FR: "Mort"}, Tone: report.Dire},
		Dying:        {ID: "dying", Name: i18n.Text{EN: "Dying", FR: "Mourant"}, Tone: report.Dire},
		Fled:         {ID: "fled", Name: i18n.Text{EN: "Fled", FR: "En fuite"}, Tone: report.Bad},
		Unconscious:  {ID: "unconscious", Name: i18n.Text{EN: "Unconscious", FR: "Inconscient"}, Tone: report.Bad},
		KnockedOut:   {ID: "knocked-out", Name: i18n.Text{EN: "Knocked out", FR: "Assommé"}, Tone: report.Bad},
		SeriousWound: {ID: "serious-wound", Name: i18n.Text{EN: "Serious wound", FR: "Blessure grave"}, Tone: report.Bad},
		Hurt:         {ID: "hurt", Name: i18n.Text{EN: "Hurt", FR: "Blessé"}},
		Unhurt:       {ID: "unhurt", Name: i18n.Text{EN: "Unhurt", FR: "Indemne"}},
	}
)

// State is the worst that the character now is.
func (a *Actor) State() State {
	switch {
	case a.Dead:
		return Dead
	case a.HP == 0 && a.Is(Immortal):
		return Fled
	case a.HP == 0:
		return Dying
	case a.Unconscious, a.Faltered:
		return Unconscious
	case a.Temporary > a.HP:
		return KnockedOut
	case a.Wounded:
		return SeriousWound
	case a.HP < a.HPMax:
		return Hurt
	}
	return Unhurt
}

// Down reports whether a character who has a sheet is out of action.
func (a *Actor) Down() bool { return a.Named() && a.State() <= KnockedOut && (a.Dead || !a.stands()) }

// Word is the state as a sentence has it.
func (s State) Word() i18n.Text { return States[s].Name.Lower() }

// SetLuck holds the luck points within what the pack allows.
func (a *Actor) SetLuck(points int) {
	a.Luck = max(0, points)
	if a.rules != nil && a.rules.LuckPoints.Capped {
		a.Luck = min(a.Luck, a.LuckMax)
	}
}

// PayTolls gives the genres what a limited ability costs by their rules.
func (a *Actor) PayTolls(h *ability.Held) error {
	for _, genre := range a.rules.genres.all {
		if genre.Toll == nil {
			continue
		}
		if err := genre.Toll(a, h); err != nil {
			return err
		}
	}
	return nil
}

// SleepHeals is false for someone whose recovery points replace a night's healing (COC p. 85).
func (a *Actor) SleepHeals() bool {
	return a.rules == nil || a.rules.Characters.NightRest || a.Most(recoveryPoints) == 0
}

const recoveryPoints Reserve = "pr"

// MayFalter reports whether the pack has a state in which a die knocks a character out.
func (o *Origin) MayFalter() bool { return o.rules != nil && o.rules.genres.Falters != nil }

// FaltersUpTo is the highest natural of a test that now knocks the character out, or 0.
func (a *Actor) FaltersUpTo() int {
	if !a.MayFalter() {
		return 0
	}
	return a.rules.genres.Falters(a)
}
