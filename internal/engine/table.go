package engine

import (
	"path/filepath"
	"slices"

	"alea/internal/action"
	"alea/internal/i18n"
	"alea/internal/sheet"
)

var noSheetPaths = i18n.Text{
	EN: "%q is a path, which is not allowed here; name a character or a creature",
	FR: "« %s » est un chemin, ce qui n'est pas permis ici ; nommez un personnage ou une créature",
}

// table is a request's rules, for an action that makes other requests.
type table struct {
	action.Characters
	rules     *Ruleset
	dir       string
	untrusted bool
}

// participants returns those of the request, with a table if its action takes one.
func (r *Request) participants() (*action.Participants, error) {
	if !r.Action.About().Takes.Table {
		return r.with, nil
	}
	with := action.Participants{Party: &sheet.Party{State: sheet.State{}}}
	if r.with != nil {
		with = *r.with
	}
	characters, err := r.Ruleset.Characters()
	with.Table = &table{Characters: characters, rules: r.Ruleset, dir: r.dir, untrusted: r.untrusted}
	return &with, err
}

func (t *table) Group(party *sheet.Party, name string) ([]*sheet.Character, error) {
	return (&Session{Ruleset: t.rules, Party: party, Characters: t.Characters}).Group([]string{name})
}

func (t *table) Sheet(path string) (sheet.Source, error) {
	if t.untrusted {
		return sheet.Source{}, NotAllowed.Wrap(noSheetPaths.With(path))
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(t.dir, path)
	}
	return sheet.File(path), nil
}

func (t *table) request(followUp action.FollowUp, with *action.Participants) (*Request, error) {
	target, err := t.rules.targetOf(followUp)
	if err != nil {
		return nil, err
	}
	r, err := (&Engine{Playing: true}).NewRequest(target, Options{}, nil)
	if err != nil {
		return nil, err
	}
	r.with, with.Card = with, t.Card
	return r, r.readVars()
}

func (t *table) Bind(followUp action.FollowUp, with *action.Participants) (*action.Rule, error) {
	r, err := t.request(followUp, with)
	if err != nil {
		return nil, err
	}
	rule, err := r.rule(nil)
	with.Flags = nil // they are most of what the rule would keep in memory
	return rule, err
}

func (t *table) Advised(words []string, with *action.Participants) ([]string, error) {
	if t.rules.find(words[0]).About().Advice == nil {
		return words, nil
	}
	r, err := t.request(action.FollowUp{Words: words}, with)
	if err != nil {
		return nil, err
	}
	advice, err := r.advise()
	if err != nil {
		return nil, err
	}
	return append(slices.Clip(words), "--"+advice.Flag, advice.Best), nil
}
