package openwith

import (
	"os"
	"slices"
	"testing"

	"golang.org/x/sys/windows/registry"
)

func TestAnOfferComesAndGoesBesideAnotherPrograms(t *testing.T) {
	if os.Getenv("WINEPREFIX") == "" {
		t.Skip("it changes the registry, so it runs only under Wine")
	}
	const list = `.kif\OpenWithProgids`
	if err := set(list, "Other.Kifu", ""); err != nil {
		t.Fatal(err)
	}
	for _, on := range []bool{false, true, true, false} {
		if err := Offer(on); err != nil || Offered() != on {
			t.Fatalf("Offer(%v) gave %v, and Offered is %v", on, err, Offered())
		}
		key, err := registry.OpenKey(registry.CURRENT_USER, classes+list, registry.QUERY_VALUE)
		if err != nil {
			t.Fatal(err)
		}
		names, err := key.ReadValueNames(0)
		_ = key.Close()
		if err != nil || slices.Contains(names, programID) != on || !slices.Contains(names, "Other.Kifu") {
			t.Errorf("after Offer(%v) the programs are %v (%v)", on, names, err)
		}
	}
}
