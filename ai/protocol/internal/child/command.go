package child

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"sanban/internal/phrase"
)

// debianGames is where Debian keeps engines; not every PATH has it.
const debianGames = "/usr/games"

// Command is a program that has been found.
type Command struct {
	Path   string
	Args   []string
	Folder string
}

// Resolve finds the program of a command line, and the folder to run it in if
// none is given: the program's own, or for an interpreter on the PATH its
// script's. No shell is involved: quotes group words, and nothing expands.
func Resolve(line, folder string) (Command, error) {
	words, err := programAndArguments(strings.TrimSpace(line), folder)
	if err != nil {
		return Command{}, err
	}
	if folder != "" {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return Command{}, phrase.Errorf("there is no folder %s", folder)
		}
	}
	path, err := find(words[0], folder)
	if err != nil {
		return Command{}, err
	}
	command := Command{Path: path, Args: words[1:]}
	if filepath.Base(words[0]) != words[0] {
		command.Folder = filepath.Dir(path)
	}
	for i, arg := range command.Args {
		// A file named from here must still be found from the other folder.
		if !strings.ContainsAny(arg, `./\`) || !isFile(arg) || folder != "" && isFile(filepath.Join(folder, arg)) {
			continue
		}
		command.Args[i], err = filepath.Abs(arg)
		if err != nil {
			return Command{}, err
		}
		command.Folder = cmp.Or(command.Folder, filepath.Dir(command.Args[i]))
	}
	command.Folder = cmp.Or(folder, command.Folder)
	return command, nil
}

// programAndArguments splits line into words. A file chooser gives a path with
// spaces and no quotes, so the longest start of line that names a program is one word.
func programAndArguments(line, folder string) ([]string, error) {
	for end := len(line); end > 0; end = strings.LastIndexFunc(line[:end], unicode.IsSpace) {
		// Windows ignores dots and spaces at the end of a name, and would swallow the argument ".".
		if name := line[:end]; name == strings.TrimRight(name, ". ") && namesProgram(name, folder) {
			arguments, err := split(line[end:])
			return append([]string{name}, arguments...), err
		}
	}
	words, err := split(line)
	switch {
	case err != nil:
		return nil, err
	case len(words) == 0:
		return nil, phrase.Errorf("the command is empty")
	case strings.HasPrefix(line, words[0]) && filepath.Base(words[0]) != words[0]:
		// The path that is not found may have spaces, and the error should name all of it.
		words[0], _, _ = strings.Cut(line, " -")
	}
	return words, nil
}

// namesProgram counts a file that cannot be run too, so that find can say why.
func namesProgram(name, folder string) bool {
	return slices.ContainsFunc(placesFor(name, folder), func(place string) bool {
		_, err := exec.LookPath(place)
		return err == nil || errors.Is(err, exec.ErrDot) || isFile(place)
	})
}

// placesFor returns where to look for a program. On Windows, LookPath adds ".exe".
func placesFor(name, folder string) []string {
	places := []string{name}
	if folder != "" && !filepath.IsAbs(name) {
		places = []string{folder + string(filepath.Separator) + name, name}
	}
	if filepath.Base(name) == name {
		places = append(places, filepath.Join(debianGames, name))
	}
	return places
}

func find(name, folder string) (string, error) {
	for _, candidate := range placesFor(name, folder) {
		path, err := exec.LookPath(candidate)
		if err == nil {
			return filepath.Abs(path)
		}
		if errors.Is(err, os.ErrPermission) {
			return "", phrase.Errorf("%s is not executable", candidate)
		}
	}
	if filepath.Base(name) == name && namesProgram(name, "") {
		return "", phrase.Errorf("%s is not on the PATH; write .%c%[1]s for the file in this folder", name, filepath.Separator)
	}
	return "", phrase.Errorf("there is no program %s", name)
}

// isFile counts whatever is no folder, since Go calls a file in OneDrive irregular.
func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// split has no backslash escapes, because Windows paths are full of them.
func split(line string) ([]string, error) {
	var words []string
	var word strings.Builder
	var quote rune
	started := false
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\'' && !started):
			quote, started = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			started = true
		case started:
			words, started = append(words, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, phrase.Errorf("the command has an unclosed %c", quote)
	}
	return words, nil
}
