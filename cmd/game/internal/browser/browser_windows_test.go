package browser_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/windows"

	"sanban/cmd/game/internal/pilot"
)

func TestEveryDriveIsReachedByMouseAndByItsLetter(t *testing.T) {
	p, _ := saving(t)
	reached := 0
	for letter := 'C'; letter <= 'Z'; letter++ {
		drive := string(letter) + ":"
		if _, err := os.ReadDir(drive + `\`); err != nil {
			continue
		}
		for _, op := range p.Ops {
			if op.Text == drive {
				p.ClickAt(op.Rect.Min.Add(image.Pt(4, -4)))
				break
			}
		}
		p.WantText(drive + `\ `)
		p.Click("place/0")
		enter(p, drive)
		p.WantText(drive + `\ `)
		reached++
	}
	if reached == 0 || len(p.Settings.RecentFiles) > 0 {
		t.Errorf("reached %d drives, and saved %q", reached, p.Settings.RecentFiles)
	}
}

func TestHiddenAndSystemFilesAreNotListed(t *testing.T) {
	p := pilot.New(t)
	p.Settings.Folder = t.TempDir()
	for name, marks := range map[string]uint32{
		"desktop.ini": windows.FILE_ATTRIBUTE_HIDDEN | windows.FILE_ATTRIBUTE_SYSTEM, "ntuser.dat": windows.FILE_ATTRIBUTE_HIDDEN,
		"pagefile.sys": windows.FILE_ATTRIBUTE_SYSTEM, "game.kif": windows.FILE_ATTRIBUTE_ARCHIVE,
	} {
		path := windows.StringToUTF16Ptr(create(t, filepath.Join(p.Settings.Folder, name), ""))
		err := windows.SetFileAttributes(path, marks)
		if kept, _ := windows.GetFileAttributes(path); err != nil || kept&marks != marks {
			t.Skipf("this file system keeps no attributes (%v)", err)
		}
	}
	p.Shortcut("o")
	p.WantText("game.kif")
	if p.Has("file/1") {
		t.Errorf("the screen says %q", p.ScreenText())
	}
}
