package picture

import (
	"html/template"
	"io"

	"coordlab/lab/internal/process"
)

// An Exhibit is a lesson in the gallery. Its files are Name.html, Name.svg and Name.yaml.
type Exhibit struct {
	Name, Title, About        string
	Topic                     string
	Algorithm, AlgorithmTitle string
}

type topic struct {
	Name    string
	Shelves []shelf
}

// A shelf has a topic's lessons on one algorithm.
type shelf struct {
	Name, Title string
	Exhibits    []Exhibit
}

// Gallery writes the page that lists the lessons, by topic and then by algorithm.
func Gallery(w io.Writer, exhibits []Exhibit) error {
	var topics []topic
	for _, lessons := range process.Grouped(exhibits, func(e Exhibit) string { return e.Topic }) {
		byAlgorithm := process.Grouped(lessons, func(e Exhibit) string { return e.Algorithm })
		shelves := process.Mapped(byAlgorithm, func(all []Exhibit) shelf { return shelf{all[0].Algorithm, all[0].AlgorithmTitle, all} })
		topics = append(topics, topic{lessons[0].Topic, shelves})
	}
	return templates().ExecuteTemplate(w, "gallery.html", struct {
		Style  template.CSS
		Script template.JS
		Topics []topic
	}{template.CSS(joined("theme.css", "gallery.css")), template.JS(joined("gallery.js")), topics})
}

// Ways lists the links from a lesson's player to the rest of the gallery.
func Ways(exhibits []Exhibit, i int) []Link {
	e := exhibits[i]
	links := []Link{{"All lessons", "index.html#algorithm-" + e.Algorithm}}
	if i > 0 {
		links = append(links, Link{"← " + exhibits[i-1].Name, exhibits[i-1].Name + ".html"})
	}
	if i+1 < len(exhibits) {
		links = append(links, Link{exhibits[i+1].Name + " →", exhibits[i+1].Name + ".html"})
	}
	return append(links, Link{"diagram", e.Name + ".svg"}, Link{"scenario", e.Name + ".yaml"})
}
