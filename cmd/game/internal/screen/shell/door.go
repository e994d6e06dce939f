package shell

import "sanban/cmd/game/internal/widget"

// Door is how an area presents itself on the home page, for one game.
type Door struct {
	ID   widget.ID
	Icon widget.Icon
	// Text is at most two short lines about where the player stands.
	Title, Text string
	// Open is what a click on the door does.
	Open func()
	// Shortcuts are at most two buttons with short labels, for what is waiting today.
	Shortcuts []widget.Action
}
