package yamldoc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"alea/internal/yamldoc"
)

func parse(t *testing.T, file, text string) *yamldoc.Node {
	t.Helper()
	doc, err := yamldoc.Parse(yamldoc.Place{File: file, Line: 1}, []byte(text))
	require.NoError(t, err)
	return doc
}

func TestKeysMatchWhateverTheirCaseAndAccents(t *testing.T) {
	doc := parse(t, "a.yaml", "armes:\n  Épée longue: 8\n")
	sword := doc.Get("ARMES", "epee-longue")
	require.NotNil(t, sword)
	assert.Equal(t, "8", sword.Text)
	assert.Equal(t, "a.yaml:2", sword.String())
	assert.Nil(t, doc.Get("armes", "arc", "portee"))
}

func TestMergeKeepsEachValuesPlaceAndChangesNeitherSide(t *testing.T) {
	base := parse(t, "base.yaml", "bow: {damage: 6, range: 30, tags: [wood, long]}\naxe: 8\n")
	over := parse(t, "over.yaml", "axe: null\nbow: {damage: 7, tags: [yew]}\nclub: 4\n")
	merged := yamldoc.Merge(base, over)
	assert.Equal(t, "{bow: {damage: 7, range: 30, tags: [yew]}, club: 4}", merged.Inline())
	assert.Equal(t, "over.yaml:2", merged.Get("bow", "damage").String())
	assert.Equal(t, "base.yaml:1", merged.Get("bow", "range").String())
	assert.Equal(t, "{bow: {damage: 6, range: 30, tags: [wood, long]}, axe: 8}", base.Inline())

	var changed []string
	for _, change := range yamldoc.Diff(base, merged, "") {
		changed = append(changed, change.Path)
	}
	assert.Equal(t, []string{"bow.damage", "bow.tags", "axe", "club"}, changed)
}

type weapon struct {
	Damage int           `yaml:"damage" min:"-5" max:"20" also:"degats" alone:"true"`
	Heavy  bool          `yaml:"heavy,omitempty"`
	Tags   yamldoc.Words `yaml:"tags,omitempty"`
}

func TestDecodeReadsEachWayToWriteAValue(t *testing.T) {
	doc := parse(t, "a.yaml", "bow: {dégâts: 010, tags: wood}\naxe: {damage: −2, heavy: oui}\nclub: 4.0\n")
	var weapons map[string]weapon
	require.NoError(t, yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, doc, &weapons))
	assert.Equal(t, map[string]weapon{
		"bow":  {Damage: 10, Tags: yamldoc.Words{"wood"}},
		"axe":  {Damage: -2, Heavy: true},
		"club": {Damage: 4},
	}, weapons)
}

func TestDecodeGivesEveryFaultAtItsLine(t *testing.T) {
	doc := parse(t, "a.yaml", "bow: {damage: 21}\naxe: {damge: 1}\nclub: {heavy: true}\n")
	err := yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, doc, new(map[string]weapon))
	faults := yamldoc.Faults(err)
	require.Len(t, faults, 3)
	require.ErrorContains(t, faults[0], "a.yaml:1: bow.damage needs a whole number from -5 to 20")
	require.ErrorContains(t, faults[1], `a.yaml:2: unknown key "damge"; did you mean "damage"?`)
	require.ErrorContains(t, faults[2], `a.yaml:3: the key "club.damage" is missing`)
}

func TestALayerMayLeaveKeysOutOrRemoveThem(t *testing.T) {
	doc := parse(t, "a.yaml", "bow: {heavy: null}\naxe: null\n")
	require.NoError(t, yamldoc.Decode(yamldoc.Decoder{Partial: true}, doc, new(map[string]weapon)))
}

func TestParseRefusesWhatWouldBeReadInPart(t *testing.T) {
	for text, place := range map[string]string{
		"a: 1\nb: 2\nA: 3\n": "a.yaml:3",
		"a: 1\n---\nb: 2\n":  "a.yaml:2",
	} {
		_, err := yamldoc.Parse(yamldoc.Place{File: "a.yaml", Line: 1}, []byte(text))
		require.ErrorContains(t, err, place, text)
	}
}

func TestAPackedDocumentGivesBackAllItsEntriesOrSome(t *testing.T) {
	doc := parse(t, "a.yaml", "bow: {damage: 6, tags: [wood]} # old\nÉpée: 8\nclub:\n")
	packed := yamldoc.Pack(doc)
	assert.Equal(t, doc.Entries, packed.Unpack("a.yaml").Entries)

	some := packed.Unpack("b.yaml", "epee")
	assert.Equal(t, []string{"Épée"}, some.Keys())
	assert.Equal(t, "b.yaml:2", some.Get("epee").String())
}
