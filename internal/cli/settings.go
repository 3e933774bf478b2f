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

	"alea/internal/action"
	"alea/internal/check"
	"alea/internal/engine"
	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// settingNames are the flags that the environment and alea.yaml can also set.
var settingNames = []string{"lang", "format", "pack", "pack-path"}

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
	Lang     string        `yaml:"lang,omitempty"`
	Format   string        `yaml:"format,omitempty"`
	PackPath yamldoc.Words `yaml:"pack-path,omitempty"`
}

// configure settles the language and the other settings: from flags, then, if
// surroundings count, from ALEA_* variables, ./alea.yaml and the user's own.
func (c *call) configure(surroundings bool) (err error) {
	if surroundings {
		err = c.readSettings()
		c.lang, _ = i18n.Parse(cmp.Or(c.options.Lang, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	}
	err = cmp.Or(err, c.checkPackPath())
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
func (c *call) settleFormat(name string, formats []engine.Format) error {
	if slices.Contains(formats, c.options.Format) {
		return nil
	}
	if c.typed("format") {
		return otherFormat.With(name, c.options.Format, i18n.AnyOf(action.Literals(formats)))
	}
	c.printer.Format = formats[0]
	return nil
}

func (c *call) typed(flag string) bool {
	return slices.ContainsFunc(c.given, func(s action.Setting) bool { return s.Flag == flag })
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

func (c *call) readSettings() error {
	v := viper.New()
	v.SetEnvPrefix("alea")
	v.SetEnvKeyReplacer(strings.NewReplacer("-", "_"))
	v.AutomaticEnv()
	for _, setting := range c.given {
		v.Set(setting.Flag, setting.Text)
	}
	var fault error
	for _, dir := range []string{userFolder(), "."} {
		if dir != "" {
			fault = cmp.Or(fault, c.mergeFile(v, filepath.Join(dir, check.SettingsFile)))
		}
	}
	for _, name := range settingNames {
		if value := v.GetString(name); value != "" {
			// Flags and files are checked by now, so a fault is a variable's.
			if err := action.Find(c.flags, name).Set(value); err != nil {
				fault = cmp.Or[error](fault, badSetting.With("ALEA_"+strings.ToUpper(name), err))
			}
		}
	}
	return fault
}

// mergeFile reads a settings file strictly, which viper would not, and takes
// its paths from its own folder.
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
	for _, flag := range new(engine.Options).Flags() {
		if written := doc.Get(flag.Name); written != nil {
			if err := flag.Set(written.Text); err != nil {
				return written.Fault(badSetting.With(flag.Name, err))
			}
		}
	}
	dir := filepath.Dir(path)
	if source, ok := c.engine.Packs.Find(file.Pack, dir); file.Pack != "" && ok && !source.Builtin {
		file.Pack = source.Path
	}
	for i, folder := range file.PackPath {
		if !filepath.IsAbs(folder) {
			file.PackPath[i] = filepath.Join(dir, folder)
		}
	}
	for name, value := range map[string]string{
		"pack": file.Pack, "lang": file.Lang, "format": file.Format,
		"pack-path": strings.Join(file.PackPath, string(filepath.ListSeparator)),
	} {
		if value != "" {
			v.SetDefault(name, value)
		}
	}
	return nil
}
