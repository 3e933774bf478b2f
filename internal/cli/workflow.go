package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"alea/internal/args"
	"alea/internal/i18n"
)

var (
	sourceHelp = i18n.Text{
		EN: "the GitHub repository that the workflow builds alea from, and maybe its @TAG",
		FR: "le dépôt GitHub d'où le workflow compile alea, et au besoin son @TAG",
	}
	badSource = i18n.Text{
		EN: "%q is not a GitHub repository; write OWNER/NAME or OWNER/NAME@TAG",
		FR: "« %s » n'est pas un dépôt GitHub ; écrivez PROPRIÉTAIRE/NOM ou PROPRIÉTAIRE/NOM@TAG",
	}
	forGitHub = i18n.Text{
		EN: "For GitHub, fill in ALEA_REPOSITORY in %s",
		FR: "Pour GitHub, renseignez ALEA_REPOSITORY dans %s",
	}
)

// aleaSource is where a workflow finds alea. It is written in the file, since GitHub
// gives no variable to a pull request from a fork.
type aleaSource struct{ repository, ref string }

func (s *aleaSource) flag() args.Flag {
	return args.Func("alea", "OWNER/NAME", sourceHelp, func(text string) error {
		parts := regexp.MustCompile(`^([\w.-]+/[\w.-]+)(?:@([\w./+-]+))?$`).FindStringSubmatch(text)
		if parts == nil {
			return badSource.With(text)
		}
		s.repository, s.ref = parts[1], parts[2]
		return nil
	})
}

// writeWithWorkflow writes a pack's files and its workflow, or none if any is already there.
func (c *call) writeWithWorkflow(dir string, files []starterFile, blanks *strings.Replacer, source aleaSource) error {
	root, inside := repositoryOf(dir)
	workflow := []starterFile{{"workflow.yml", filepath.Join(".github", "workflows", workflowName(inside))}}
	if err := vacant(root, workflow); err != nil {
		return err
	}
	if err := c.writeStarter(dir, files, blanks); err != nil {
		return err
	}
	title, folder := "house rules", "."
	if inside != "." {
		title, folder = title+": "+inside, "./"+inside
	}
	// GitHub would work out an expression in the folder's name.
	folder = strings.ReplaceAll(folder, "${{", "${{ '${{' }}")
	own := strings.NewReplacer(
		"<title>", strconv.Quote(strings.ReplaceAll(title, "${{", "{{")),
		"<folder>", strconv.Quote(folder),
		"<repository>", strconv.Quote(source.repository),
		"<ref>", strconv.Quote(source.ref),
	)
	if err := c.writeStarter(root, workflow, own); err != nil {
		return err
	}
	if source.repository == "" {
		c.say(forGitHub.With(filepath.Join(root, workflow[0].path)))
	}
	return nil
}

// repositoryOf returns the root of the Git repository that holds a folder, and the
// folder's path from there. Outside any, the folder is taken to be the root of one to come.
func repositoryOf(dir string) (root, inside string) {
	whole := filepath.Clean(dir)
	if !filepath.IsAbs(dir) {
		// The system follows .. from where a link leads, and not from the link.
		here, _ := os.Getwd()
		here, _ = filepath.EvalSymlinks(here)
		whole = filepath.Join(here, dir)
	}
	root, inside = dir, "."
	for {
		// In a worktree or a submodule, .git is a file.
		if _, err := os.Lstat(filepath.Join(whole, ".git")); err == nil {
			return root, filepath.ToSlash(inside)
		}
		if filepath.Dir(whole) == whole {
			return dir, "."
		}
		root, inside = filepath.Join(root, ".."), filepath.Join(filepath.Base(whole), inside)
		whole = filepath.Dir(whole)
	}
}

// workflowName lets several packs share a repository.
func workflowName(inside string) string {
	words := strings.FieldsFunc(i18n.Fold(inside), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append([]string{"alea"}, words...), "-") + ".yml"
}
