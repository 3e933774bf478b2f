package engine

import (
	"slices"

	"alea/internal/i18n"
	"alea/internal/report"
)

var unknownKey = i18n.Text{EN: "%s has no key %q with a single value; %s", FR: "%s n'a pas de clé « %s » à valeur unique ; %s"}

// pickKey returns the scalar key called name.
func pickKey(keys []report.KeyInfo, name string, of i18n.Phrase) (int, error) {
	if i := slices.IndexFunc(keys, func(k report.KeyInfo) bool {
		return k.Scalar() && (i18n.Same(k.Name, name) || i18n.Same(k.French, name))
	}); i >= 0 {
		return i, nil
	}
	return 0, i18n.UnknownError{Message: unknownKey.With(of, name, keyHint(name, keys))}
}

// keyHint says which scalar key would work in place of name.
func keyHint(name string, keys []report.KeyInfo) i18n.Phrase {
	var titles []i18n.Text
	for _, key := range keys {
		if key.Scalar() {
			titles = append(titles, typedTitle(key))
		}
	}
	return i18n.HintAmong(name, titles)
}

// typedTitle returns the key's name in each language, as one word.
func typedTitle(key report.KeyInfo) i18n.Text {
	if key.French == "" {
		return key.Title()
	}
	return i18n.Text{EN: key.Name, FR: i18n.Fold(key.French)}
}

func scalarNames(keys []report.KeyInfo) []string {
	var names []string
	for _, key := range keys {
		if key.Scalar() {
			names = append(names, key.Name)
		}
	}
	return names
}

// ScalarKeys returns the keys that --of can name, or none if the target's
// words are not yet a valid request.
func (t Target) ScalarKeys() []string { return scalarNames(t.keys()) }

func (t Target) keys() []report.KeyInfo {
	request, err := new(Engine).NewRequest(t, Options{}, nil)
	if err != nil {
		return nil
	}
	p, err := request.prepare()
	if err != nil {
		return nil
	}
	return p.Keys
}
