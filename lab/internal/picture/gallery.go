package picture

import (
	"html/template"
	"io"
)

// A Topic is a section of the gallery.
type Topic struct {
	Name     string
	Exhibits []Exhibit
}

// An Exhibit is a lesson in the gallery. Its files are Name.html, Name.svg and Name.yaml.
type Exhibit struct{ Name, Title, About string }

// Gallery writes the page that lists the lessons.
func Gallery(w io.Writer, topics []Topic) error {
	return templates().ExecuteTemplate(w, "gallery.html", struct {
		Style  template.CSS
		Topics []Topic
	}{template.CSS(joined("theme.css", "gallery.css")), topics})
}
