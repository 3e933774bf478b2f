// Package game keeps a game in its folder: the sheets, what play has changed, and
// the log of it.
package game

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"

	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/pack"
	"alea/internal/sheet"
	"alea/internal/yamldoc"
)

// Format is the newest format of game.yaml and of the store that this release reads.
const Format = 1

// What a game's folder holds.
const (
	File   = "game.yaml"
	Sheets = "sheets"
	Store  = "game.db"
)

var notAGame = i18n.Text{
	EN: "%s is not a game, since it has no game.yaml; start one with: alea game new",
	FR: "%s n'est pas une partie, faute de game.yaml ; créez-en une avec : alea game new",
}

// Settings are what game.yaml says.
type Settings struct {
	Format   int           `yaml:"format,omitempty" min:"1" max:"1"`
	Pack     string        `yaml:"pack"`
	Lang     string        `yaml:"lang,omitempty" also:"langue"`
	PackPath yamldoc.Words `yaml:"pack-path,omitempty"`
}

// Schema describes game.yaml.
func Schema() *yamldoc.Schema { return yamldoc.Decoder{}.Schema(reflect.TypeFor[Settings]()) }

// Folder is a game on disk.
type Folder struct {
	Settings
	Dir string
	Doc *yamldoc.Node
}

// read returns nothing if dir holds no game. A pack or a case file may be called
// game.yaml too.
func read(dir string) (*Folder, error) {
	path := filepath.Join(dir, File)
	if _, err := os.Stat(path); err != nil {
		return nil, nil //nolint:nilerr // a parent that cannot be searched holds no game of ours
	}
	doc, err := yamldoc.Read(path)
	if err != nil || pack.Resembles(doc) || pack.IsCases(doc) {
		return nil, engine.BadGame.Wrap(err)
	}
	f := &Folder{Dir: dir, Doc: doc}
	if err := doc.CheckFormat(Format); err != nil {
		return f, engine.BadGame.Wrap(err)
	}
	return f, engine.BadGame.Wrap(yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, doc, &f.Settings))
}

// At returns the game in dir.
func At(dir string) (*Folder, error) {
	if filepath.Base(dir) == File {
		dir = filepath.Dir(dir)
	}
	f, err := read(dir)
	if f == nil && err == nil {
		return nil, engine.BadGame.Wrap(notAGame.With(dir))
	}
	return f, err
}

// Around returns the game in the working folder or the nearest above it, if any.
func Around() (*Folder, error) {
	here, err := os.Getwd()
	for dir := here; err == nil; dir = filepath.Dir(dir) {
		short, _ := filepath.Rel(here, dir) // both are whole paths
		if f, err := read(short); f != nil || err != nil || dir == filepath.Dir(dir) {
			return f, err
		}
	}
	return nil, nil //nolint:nilerr // a roll needs no working folder
}

// Holds reports whether path is a game's own file, or its folder of sheets.
func Holds(path string) bool {
	if name := filepath.Base(path); name != File && name != Sheets {
		return false
	}
	f, err := read(filepath.Dir(path))
	return f != nil && err == nil
}

// Game is a record of play and its sheets, with its pack loaded.
type Game struct {
	place
	Pack   *engine.Ruleset
	engine *engine.Engine
	party  *sheet.Party
}

// Open loads the game's pack.
func (f *Folder) Open(e engine.Engine) (*Game, error) {
	local := e
	local.Dir = f.Dir
	local.Packs.Folders = append(f.PackPath.From(f.Dir), e.Packs.Folders...)
	rules, err := local.Open(f.Pack, nil)
	if errors.As(err, new(i18n.UnknownError)) && !errors.As(err, new(yamldoc.Error)) {
		err = f.Doc.Get("pack").Fault(i18n.Cause(err))
	}
	e.Packs = local.Packs
	return &Game{place: f, Pack: rules, engine: &e}, engine.BadGame.Wrap(err)
}

func (f *Folder) sheets() ([]sheet.Source, []string, error) {
	return sheet.Folder(filepath.Join(f.Dir, Sheets))
}

// session sets the sheets on a state.
func (g *Game) session(h *head) (*engine.Session, error) {
	sources, strays, err := g.sheets()
	if err != nil {
		return nil, engine.BadGame.Wrap(err)
	}
	g.party = &sheet.Party{State: h.State, Sources: sources, Strays: strays, Seed: h.Seed}
	return g.engine.NewSession(g.Pack, g.party)
}

// Party returns everyone as the last command left them, or nil before the first.
func (g *Game) Party() *sheet.Party { return g.party }

// Look returns the game as it stands. What is done on that session is not kept.
func (g *Game) Look() (*engine.Session, error) {
	l, err := g.open(false)
	if err != nil {
		return nil, err
	}
	l.close()
	return g.session(l.current())
}

func missing(err error) bool { return errors.Is(err, fs.ErrNotExist) }
