package action

import (
	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

// Stance is a character as a fight at the table sees it.
type Stance struct {
	NPC   bool
	Minor bool        // it drops out once it is down
	Down  i18n.Phrase // why it is out of action, or nil

	// Life and Full are its hit points. Full is 0 if it has none.
	Life, Full int
	Unit       i18n.Phrase // what they are called
	Defence    i18n.Phrase // as it now stands, or nil
	// Told are the keys of the card's facts that a fight's screen has no need to list.
	Told []string
	// Remarks are what those facts say besides.
	Remarks []i18n.Phrase

	Weapons []string
	// Wield returns the id of the weapon that a name stands for. It is nil in a game with no weapons.
	Wield  func(name string) (id string, err error)
	Powers []Power
	// Others are its paths and the rest of its abilities, whose names a power may begin with.
	Others []i18n.Called
}

// Power is something that a character may do with its turn, besides attacking.
type Power struct {
	i18n.Called
	Action  string // the one that uses it
	Hostile bool   // it must have a foe as its target
	Spent   bool   // it cannot be used now
}

// Opening is how a fight finds a character.
type Opening struct {
	Surprised bool
	Totally   bool
	Ambusher  *sheet.Character // whom it must notice in time, or nil
}

// InTurn makes an action that of whoever's turn it is, while a fight runs. It names the action's own flags.
type InTurn struct {
	// Modifier are those that describe an actor with no sheet.
	Modifier []string
	// Aimed has it fall on the actor's last target, unless one of Aimless describes another.
	Aimed   bool
	Aimless []string
	// Weapon takes the actor's last weapon, unless one of Weaponless stands for another.
	Weapon     string
	Weaponless []string
	// Powered has its first words name one of the actor's powers: as its operand, or else for PowerFlag.
	Powered   bool
	PowerFlag string
}

var noSurprise = i18n.Text{
	EN: "this game has no rule for surprise; start without it",
	FR: "ce jeu n'a pas de règle de surprise ; commencez sans elle",
}

// Stance knows nothing beyond the card.
func (Bare) Stance(*sheet.Character) (Stance, error) { return Stance{}, nil }

// Open changes nothing.
func (Bare) Open(_ *sheet.Character, how Opening) (Changes, error) {
	return Changes{}, args.If(how != Opening{}, noSurprise.With())
}

// Recall returns the weapon that a character last used in this fight, or "" if it can no longer wield it.
func (s *Stance) Recall(c *sheet.Character) string {
	last := c.Party.Game().Text(sheet.LastWeapon.For(c.ID))
	if last == "" || s.Wield == nil {
		return last
	}
	if _, err := s.Wield(last); err != nil {
		return ""
	}
	return last
}
