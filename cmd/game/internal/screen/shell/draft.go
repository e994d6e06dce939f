package shell

import "slices"

// Draft is a page or dialog that may hold work which is not saved yet.
type Draft interface {
	// LossQuestion asks whether to discard the work. It is "" while there is none.
	LossQuestion(c *Context) string
}

// Keeper is a Draft that can save its work when there is no time to ask.
type Keeper interface{ Keep() }

// ConfirmLoss calls then, which is to close every page and dialog, after asking
// about each Draft among them. It does not ask about used, whose work then takes over.
func (c *Context) ConfirmLoss(used Page, then func()) {
	var layers []Page
	for _, layer := range c.layers() {
		if layer != used {
			layers = append(layers, layer)
		}
	}
	c.confirmLossOf(layers, then)
}

// confirmLossOf asks about the topmost layer first.
func (c *Context) confirmLossOf(layers []Page, then func()) {
	if len(layers) == 0 {
		then()
		return
	}
	next := func() { c.confirmLossOf(layers[:len(layers)-1], then) }
	draft, isDraft := layers[len(layers)-1].(Draft)
	if !isDraft || draft.LossQuestion(c) == "" {
		next()
		return
	}
	// Asking again, as by a second click on the window's close button, adds no second question.
	c.Close(c.lossQuestion)
	c.lossQuestion = &Question{Title: draft.LossQuestion(c), Text: c.T("It cannot be brought back."), Action: c.T("Discard"), Yes: next}
	c.Open(c.lossQuestion)
}

// Dismiss closes a dialog without accepting it, after asking if it is a Draft.
func (c *Context) Dismiss(dialog Page) { c.confirmLossOf([]Page{dialog}, func() { c.Close(dialog) }) }

// KeepDrafts saves what can be saved without asking.
func (c *Context) KeepDrafts() {
	for _, layer := range c.layers() {
		if keeper, ok := layer.(Keeper); ok {
			keeper.Keep()
		}
	}
}

func (c *Context) layers() []Page { return slices.Concat(c.pages, c.dialogs) }
