package cli

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"alea/internal/args"
	"alea/internal/i18n"
	"alea/internal/yamldoc"
)

// gamesFolder is where the manual has a folder for each example game.
const gamesFolder = "games"

var likeHelp = i18n.Text{
	EN: "start from the roll of a known game",
	FR: "part du jet d'un jeu connu",
}

// likeFlag declares the flag that names one of the example games.
func (c *call) likeFlag(game *string) args.Flag {
	folders, _ := fs.ReadDir(c.Manual, gamesFolder) // they are embedded
	choices := make([]args.Choice[string], len(folders))
	for i, folder := range folders {
		name := folder.Name()
		choices[i] = args.Choice[string]{Value: name, Name: i18n.Text{EN: name, FR: name}}
	}
	return args.OneOf("like", "GAME", game, choices, likeHelp).Also("comme")
}

// likeGame puts an example game's pack and cases in the place of the usual files, and
// returns what fills them in.
func (c *call) likeGame(game, name string, files []starterFile) (*strings.Replacer, error) {
	rules, err := fs.ReadFile(c.Manual, path.Join(gamesFolder, game, "pack.yaml"))
	if err != nil {
		return nil, err
	}
	cases, err := fs.ReadFile(c.Manual, path.Join(gamesFolder, game, "cases.yaml"))
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		files[i].source = "like-" + file.source
	}
	renamed := regexp.MustCompile(`(?m)^pack: [\w-]+`).ReplaceAllLiteralString(string(rules), "pack: "+yamldoc.Quote(name))
	return strings.NewReplacer("<pack.yaml>\n", renamed, "<cases.yaml>\n", string(cases)), nil
}
