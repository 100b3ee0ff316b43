package picture

import (
	"embed"
	"html/template"
	"io"
	"strings"
	"sync"

	"coordlab/lab/internal/process"
)

//go:embed player/*.html player/*.css player/*.js
var assets embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(assets, "player/*.html"))
})

// joined reads the player's files as one.
func joined(names ...string) (text string) {
	for _, name := range names {
		data, _ := assets.ReadFile("player/" + name) // it is embedded, so it is there
		text += string(data)
	}
	return text
}

// HTML writes the player: one page that needs no other file.
func (r *Run) HTML(w io.Writer) error {
	views := []*Run{r}
	if !r.ownView() {
		for _, p := range r.shown {
			views = append(views, r.seenBy(p))
		}
	}
	page := struct {
		Title    string
		Style    template.CSS
		Script   template.JS
		Data     pageData
		Diagrams []template.HTML
	}{
		Title: r.title(), Data: r.pageData(), Style: template.CSS(joined("theme.css", "player.css")),
		Script: template.JS(joined("model.js", "dom.js", "diagram.js", "graph.js", "panels.js", "states.js", "generals.js",
			"board.js", "predict.js", "main.js")),
	}
	for _, view := range views {
		page.Data.Views = append(page.Data.Views, view.viewData(view != r))
		page.Diagrams = append(page.Diagrams, view.bareDiagram())
	}
	return templates().ExecuteTemplate(w, "player.html", page)
}

// bareDiagram is the diagram and then its legend, without the words that a page has elsewhere.
func (r *Run) bareDiagram() template.HTML {
	const legendWidth = 480
	var c, legend canvas
	l := newLayout(r)
	c.begin(l.width, l.height, "Space-time diagram")
	diagram{&c, l, process.Nobody}.draw()
	c.finish()
	width := 2.0 * margin
	for _, s := range r.legend() {
		width += s.width()
	}
	width = min(width, legendWidth)
	c.begin(width, legend.drawLegend(r.legend(), 0, width), "Legend")
	c.Write(legend.Bytes())
	c.finish()
	uncoloured := []string{` fill="none" stroke="currentColor"`, ""} // the page's style sheet says these
	for _, with := range []ink{plain, faint, blue, bad, paper, shade} {
		uncoloured = append(uncoloured, ` color="`+with.color+`"`, "")
	}
	return template.HTML(strings.NewReplacer(uncoloured...).Replace(c.String())) // the canvas has escaped all text
}
