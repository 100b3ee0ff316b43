package picture

import (
	"context"
	"embed"
	"html/template"
	"io"
	"strings"
	"sync"

	"coordlab/internal/lazy"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
)

//go:embed player/*.html player/*.css player/*.js
var assets embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(assets, "player/*.html"))
})

// annotations are the comments that only a type checker reads.
var annotations = lazy.Regexp(`(?s)\n */\*\*.*?\*/`)

// joined reads the player's files as one.
func joined(names ...string) (text string) {
	for _, name := range names {
		data, _ := assets.ReadFile("player/" + name) // it is embedded, so it is there
		text += annotations().ReplaceAllString(string(data), "")
	}
	return text
}

// playerScript is joined only once, since the web page writes a player at every keystroke.
var playerScript = sync.OnceValue(func() string {
	return joined("model.js", "dom.js", "diagram.js", "graph.js", "panels.js", "states.js", "board.js", "predict.js", "main.js")
})

// A Link leads from a player to another page of its site.
type Link struct{ Text, Address string }

// Player writes the player: one page that needs no other file.
func Player(ctx context.Context, w io.Writer, replay render.Replay, choice render.Options, links []Link) error {
	film := &pool{known: map[string]int{}}
	views := []*collector{newCollector(replay, choice, film)}
	if !views[0].ownView() && len(views[0].shown) <= maxProcesses {
		for _, choice.As = range views[0].shown {
			views = append(views, newCollector(replay, choice, film))
		}
	}
	if err := collect(ctx, replay, views...); err != nil {
		return err
	}
	data := process.Mapped(views, func(view *collector) viewData { return view.viewData(len(views) > 1) })
	whole := film.pack(map[string]any{"views": data})
	return templates().ExecuteTemplate(w, "player.html", struct {
		Title    string
		Links    []Link
		Style    template.CSS
		Script   template.JS
		Data     []packed
		Diagrams []template.HTML
	}{
		Title: views[0].title(), Links: links, Style: template.CSS(joined("theme.css", "player.css")),
		Script: template.JS(playerScript()), Data: append(film.parts, whole), Diagrams: process.Mapped(views, (*collector).bareDiagram),
	})
}

// bareDiagram is the diagram and then its legend, without the words that a page has elsewhere.
func (r *Run) bareDiagram() template.HTML {
	const legendWidth = 480
	var c, legend canvas
	l := screenLayout(r)
	diagram{&c, l}.draw()
	width := 2.0 * margin
	for _, s := range r.legend() {
		width += s.width()
	}
	width = min(width, legendWidth)
	height := legend.drawLegend(r.legend(), 0, width)
	both := c.framed(l.width, l.height, "Space-time diagram") + legend.framed(width, height, "Legend")
	uncoloured := []string{` fill="none" stroke="currentColor"`, ""} // the page's style sheet says these
	for _, with := range []ink{plain, faint, blue, bad, paper, shade} {
		uncoloured = append(uncoloured, ` color="`+with.color+`"`, "")
	}
	return template.HTML(strings.NewReplacer(uncoloured...).Replace(both)) // the canvas has escaped all text
}
