package settings

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"sanban/ai/protocol"
	"sanban/cmd/game/internal/browser"
	"sanban/cmd/game/internal/screen/shell"
	"sanban/cmd/game/internal/widget"
	"sanban/cmd/internal/catalog"
	"sanban/internal/phrase"
)

// optionsForm is a control for each option that an engine declares, and lines
// of text for any others.
type optionsForm struct {
	declared []*option
	others   widget.Field
}

type option struct {
	protocol.Declaration
	value widget.Field
}

func isOneOf(name string, names ...string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(name, other) })
}

// newOptionsForm lays stored options over the declared ones.
func newOptionsForm(declarations []protocol.Declaration, stored string) optionsForm {
	var form optionsForm
	for _, declaration := range declarations {
		// Sanban sets these for each search.
		if !isOneOf(declaration.Name, "MultiPV", "USI_Ponder", "Ponder") {
			o := &option{Declaration: declaration}
			o.value.Set(declaration.Default)
			form.declared = append(form.declared, o)
		}
	}
	var others []string
	for _, given := range catalog.ParseOptions(stored) {
		if at := slices.IndexFunc(form.declared, func(o *option) bool { return isOneOf(o.Name, given.Name) }); at >= 0 {
			form.declared[at].value.Set(given.Value)
		} else {
			others = append(others, given.Name+"="+given.Value)
		}
	}
	form.others.Set(strings.Join(others, "\n"))
	return form
}

// changed returns the options that are not at their defaults.
func (f *optionsForm) changed() string {
	var lines strings.Builder
	for _, o := range f.declared {
		if o.value.Text() != o.Default {
			lines.WriteString(o.Name + "=" + o.value.Text() + "\n")
		}
	}
	return lines.String() + f.others.Text() + "\n"
}

// text returns the options to store, or says which value cannot be.
func (f *optionsForm) text() (string, error) {
	var lines strings.Builder
	for _, o := range f.declared {
		value := strings.TrimSpace(o.value.Text())
		if o.Kind == protocol.Spin && value != o.Default {
			value = width.Narrow.String(value)
			if number, err := strconv.ParseInt(value, 10, 64); err != nil || number < o.Min || number > o.Max {
				return "", phrase.Errorf("%s must be a whole number from %d to %d", o.Name, o.Min, o.Max)
			}
		}
		// Sanban would otherwise choose the threads, and the form would have lied.
		if value != o.Default || isOneOf(o.Name, "Threads") {
			lines.WriteString(o.Name + "=" + value + "\n")
		}
	}
	if others := strings.TrimSpace(f.others.Text()); others != "" {
		lines.WriteString(others + "\n")
	}
	return lines.String(), nil
}

func (f *optionsForm) describe(c *shell.Context, form *widget.Box) {
	heading := form.Row(30, 4)
	reset := widget.Button{ID: "defaults", Label: c.T("Back to the defaults"), Look: widget.Quiet}
	if slices.ContainsFunc(f.declared, func(o *option) bool { return o.value.Text() != o.Default }) && c.ButtonRight(&heading, reset) {
		for _, o := range f.declared {
			o.value.Set(o.Default)
		}
	}
	c.Label(heading, c.T("Options"), widget.Type{Bold: true})
	for _, o := range f.declared {
		o.describe(c, form.Row(32, 6))
	}
	f.others.Multiline = true
	placeholder := c.T("Name=Value, one on each line")
	if f.declared != nil {
		placeholder = c.T("Any others as Name=Value, one on each line")
	}
	c.Edit("options", form.Top(72), &f.others, placeholder)
}

func (o *option) describe(c *shell.Context, row widget.Box) {
	id := widget.ID("option/" + o.Name)
	if o.Kind == protocol.Check {
		on := strings.EqualFold(o.value.Text(), "true")
		if c.Switch(id, row.Padded(0, 2), o.Name, &on) {
			o.value.Set(strconv.FormatBool(on))
		}
		return
	}
	control := row.Right(300)
	c.Label(row, o.Name, widget.Type{})
	switch o.Kind {
	case protocol.Spin:
		c.Edit(id, control.Right(130), &o.value, o.Default)
		control.Right(widget.Gap)
		c.Label(control, c.T("%d to %d", o.Min, o.Max), widget.Type{Size: widget.Small, Color: c.Theme.Muted, Align: widget.Finish})
	case protocol.Combo:
		value := o.value.Text()
		var choices []widget.Option[string]
		for _, choice := range o.Choices {
			choices = append(choices, widget.Choice(choice, choice))
		}
		if !slices.Contains(o.Choices, value) {
			choices = append(choices, widget.Choice(value, value))
		}
		if widget.Dropdown(&c.UI, id, control, &value, choices...) {
			o.value.Set(value)
		}
	default:
		// Engines declare their files and folders as plain strings as often as not.
		if c.ButtonRight(&control, widget.Button{ID: id + "/browse", Icon: widget.FolderIcon, Tip: c.T("Choose a file or folder")}) {
			b := &browser.Browser{Title: o.Name, Action: c.T("Choose"), FolderAction: c.T("Choose this folder")}
			b.Chosen = func(path string) {
				o.value.Set(path)
				c.Close(b)
			}
			b.Open(c)
		}
		c.Edit(id, control, &o.value, "")
	}
}
