//go:build full

package main

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"coordlab/lab/testdata/programs"
)

// built is the page for all the tests. COORDLAB_PAGE names one that has been built already.
var built = sync.OnceValues(func() ([]byte, error) {
	if path := os.Getenv("COORDLAB_PAGE"); path != "" {
		return os.ReadFile(path)
	}
	return build("../..", "test")
})

func thePage(t testing.TB) []byte {
	programs.Need(t, "npm")
	programs.Need(t, "xz")
	page, err := built()
	must(t, err)
	return page
}

func onDisk(t testing.TB) string {
	path := filepath.Join(t.TempDir(), "coordlab.html")
	must(t, os.WriteFile(path, thePage(t), 0o644))
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

// onServer serves the page as a plain course site would, and fails the test if anything else is asked for.
func onServer(t testing.TB) string {
	page := thePage(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.RequestURI() != "/course/coordlab.html" {
			t.Errorf("the page asked for %s", r.URL)
		}
		_, _ = w.Write(page)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/course/coordlab.html"
}

func TestThePageIsSmall(t *testing.T) {
	if size := len(thePage(t)); size > 6_000_000 {
		t.Errorf("the page has %d bytes, which is more than 6 MB", size)
	}
}

func TestTheLockfileNamesNoRegistry(t *testing.T) {
	lock, err := os.ReadFile("web/package-lock.json")
	must(t, err)
	if found := regexp.MustCompile(`"resolved":.*`).Find(lock); found != nil {
		t.Errorf("the lockfile has %s; write it with npm's --omit-lockfile-registry-resolved", found)
	}
}

// A use is something that a student does with the page.
type use struct {
	name string
	try  func(tab)
}

var (
	mainUses = []use{{"watch", watches}, {"edit", edits}, {"explore", explores}, {"puzzle", solvesAPuzzle},
		{"share", shares}, {"check homework", checksHomework}}
	// The last of these needs what the others have stored.
	otherUses = []use{{"browse", browses}, {"save", saves}, {"stop", stopsASearch}, {"adversary", playsAdversary},
		{"hand in", handsIn}, {"practise and reload", practisesAndReloads}}
	// These do not depend on where the page comes from.
	hardUses = []use{{"every lesson", agreesWithTheProgram}, {"complete", completes}, {"faults", exploresFaults},
		{"powers", liesAndFiresTimers}, {"practice", practisesAsTheProgram}, {"huge runs", bearsHugeRuns},
		{"keyboard", worksByKeyboard}, {"bad links", refusesBadLinks},
		{"bad zips", refusesBadZips}, {"markup", keepsTextAsText}, {"two tabs", sharesStorage}, {"version 1", opensVersion1},
		{"no storage", warnsWithoutStorage}, {"accessible", isAccessible}}
)

func tryAll(t *testing.T, s *session, address string, lists ...[]use) {
	tab{t, s, address}.load("")
	for _, list := range lists {
		for _, u := range list {
			t.Run(u.name, func(t *testing.T) { u.try(tab{t, s, address}) })
		}
	}
}

func TestInChromium(t *testing.T) {
	t.Parallel()
	s := chromium(t)
	t.Run("from a server", func(t *testing.T) { tryAll(t, s, onServer(t), mainUses, otherUses) })
	t.Run("from a disk", func(t *testing.T) { tryAll(t, s, onDisk(t), mainUses, otherUses, hardUses) })
	// The page's policy forbids every request, and the log would tell of one that it stopped.
	var complaints []struct{ Message string }
	must(t, s.try("POST", "/se/log", object{"type": "browser"}, &complaints))
	for _, complaint := range complaints {
		t.Errorf("the console says: %.300s", complaint.Message)
	}
}

func TestInOtherBrowsers(t *testing.T) {
	t.Parallel()
	t.Run("Firefox", func(t *testing.T) { tryAll(t, firefox(t), onDisk(t), mainUses) })
	t.Run("WebKit", func(t *testing.T) { tryAll(t, webkit(t), onServer(t), mainUses) })
}
