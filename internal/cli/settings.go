package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/viper"

	"alea/internal/args"
	"alea/internal/check"
	"alea/internal/engine"
	"alea/internal/game"
	"alea/internal/i18n"
	"alea/internal/report"
	"alea/internal/yamldoc"
)

// settingNames are the flags that the environment and alea.yaml can also set.
var settingNames = []string{"lang", "format", "pack", "pack-path", "game"}

var (
	badSetting  = i18n.Text{EN: "%s: %s", FR: "%s : %s"}
	otherFormat = i18n.Text{EN: "--format: %s does not write %s; %s", FR: "--format : %s n'écrit pas de %s ; %s"}
	notAFolder  = i18n.Text{
		EN: "--pack-path: %q is not a folder; name the folder that holds the packs",
		FR: "--pack-path : « %s » n'est pas un dossier ; indiquez celui qui contient les packs",
	}
)

type settingsFile struct {
	Pack     string        `yaml:"pack,omitempty"`
	Game     string        `yaml:"game,omitempty"`
	Lang     string        `yaml:"lang,omitempty"`
	Format   string        `yaml:"format,omitempty"`
	PackPath yamldoc.Words `yaml:"pack-path,omitempty"`
}

// configure settles the language and the other settings: from flags, then, if
// surroundings count, from ALEA_* variables, the game, ./alea.yaml and the user's own.
func (c *call) configure(surroundings bool) (err error) {
	if surroundings {
		err = c.readSettings()
		c.lang, _ = i18n.Parse(c.chosenLocale())
	}
	if err == nil {
		err = c.checkPackPath()
	}
	c.engine.DefaultPack, c.engine.Packs.Folders = c.pack, filepath.SplitList(c.packPath)
	if dir := userFolder(); surroundings && dir != "" {
		c.engine.Packs.Folders = append(c.engine.Packs.Folders, filepath.Join(dir, "packs"))
	}
	style := &c.printer.Style
	style.Lang, style.Format, style.Quiet, style.WithText = c.lang, c.options.Format, c.options.Quiet, c.options.WithText
	style.CSV = c.options.CSV
	return err
}

// settleFormat refuses a typed format that a command cannot write. A standing
// setting gives way to the command's first.
func (c *call) settleFormat(name i18n.Phrase, formats []engine.Format) error {
	if slices.Contains(formats, c.options.Format) {
		return nil
	}
	if c.typed("format") {
		return otherFormat.With(name, c.options.Format, i18n.AnyOf(report.Literals(formats)))
	}
	c.printer.Format = formats[0]
	return nil
}

func (c *call) typed(flag string) bool {
	return slices.ContainsFunc(c.given, func(s args.Setting) bool { return s.Flag == flag })
}

// checkPackPath refuses a typed folder that is not there. A standing setting
// may name one, as PATH does, without stopping every roll.
func (c *call) checkPackPath() error {
	for _, setting := range c.given {
		if setting.Flag != "pack-path" {
			continue
		}
		for _, folder := range filepath.SplitList(setting.Text) {
			if info, err := os.Stat(folder); folder != "" && (err != nil || !info.IsDir()) {
				return notAFolder.With(folder)
			}
		}
	}
	return nil
}

// userFolder returns alea's place in the user's config folder, if there is one.
func userFolder() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "alea")
}

// readSettings returns the first fault. It reads on after one, since a later source may set the language to tell it in.
func (c *call) readSettings() error {
	v := viper.New()
	v.SetEnvPrefix("alea")
	v.SetEnvKeyReplacer(strings.NewReplacer("-", "_"))
	v.AutomaticEnv()
	for _, setting := range c.given {
		v.Set(setting.Flag, setting.Text)
	}
	var faults []error
	for _, dir := range []string{userFolder(), "."} {
		if dir != "" {
			faults = append(faults, c.mergeFile(v, filepath.Join(dir, check.SettingsFile)))
		}
	}
	faults = append(faults, c.mergeGame(v))
	for _, name := range settingNames {
		if value := v.GetString(name); value != "" {
			// Flags and files are checked by now, so a fault is a variable's.
			if err := args.Find(c.flags, name).Set(value); err != nil {
				faults = append(faults, badSetting.With("ALEA_"+strings.ToUpper(name), err))
			}
		}
	}
	return cmp.Or(faults...)
}

// mergeFile reads a settings file strictly, which viper would not.
func (c *call) mergeFile(v *viper.Viper, path string) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	doc, err := yamldoc.Read(path)
	if err != nil || doc.Kind == yamldoc.Empty {
		return err
	}
	var file settingsFile
	if err := yamldoc.Decode(yamldoc.Decoder{Noun: yamldoc.Key}, doc, &file); err != nil {
		return err
	}
	return c.merge(v, doc, filepath.Dir(path), file)
}

// mergeGame finds the game. One around the working folder comes before one that
// alea.yaml names.
func (c *call) mergeGame(v *viper.Viper) (err error) {
	if !c.typed("game") && os.Getenv("ALEA_GAME") == "" {
		c.folder, err = game.Around()
	}
	if dir := v.GetString("game"); c.folder == nil && err == nil && dir != "" {
		c.folder, err = game.At(dir)
	}
	if f := c.folder; f != nil && err == nil {
		return c.merge(v, f.Doc, f.Dir, settingsFile{Pack: f.Pack, Lang: f.Lang, PackPath: f.PackPath})
	}
	return err
}

// merge takes a file's settings, with its paths from its own folder.
func (c *call) merge(v *viper.Viper, doc *yamldoc.Node, dir string, file settingsFile) error {
	values := map[string]string{"lang": file.Lang, "format": file.Format}
	for _, flag := range new(engine.Options).Flags() {
		if value := values[flag.Name]; value != "" {
			if err := flag.Set(value); err != nil {
				return cmp.Or(doc.Get(flag.Name), doc).Fault(badSetting.With(flag.Name, err))
			}
		}
	}
	if source, ok := c.engine.Packs.Find(file.Pack, dir); file.Pack != "" && ok && !source.Builtin {
		file.Pack = source.Path
	}
	values["pack"], values["pack-path"] = file.Pack, strings.Join(file.PackPath.From(dir), string(filepath.ListSeparator))
	if file.Game != "" {
		values["game"] = yamldoc.Words{file.Game}.From(dir)[0]
	}
	for name, value := range values {
		if value != "" {
			v.SetDefault(name, value)
		}
	}
	return nil
}
