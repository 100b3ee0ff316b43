package lab

import (
	"bytes"
	"context"

	"coordlab/lab/internal/picture"
)

// Gallery makes a static site of all the lessons, and returns its files by name. index.html lists
// them, and each has its player, diagram and scenario.
func Gallery(ctx context.Context) (map[string][]byte, error) {
	files := map[string][]byte{}
	var topics []picture.Topic
	for _, lesson := range Lessons() {
		exhibit, err := lesson.exhibit(ctx, files)
		if err != nil {
			return nil, err
		}
		if len(topics) == 0 || topics[len(topics)-1].Name != lesson.Topic() {
			topics = append(topics, picture.Topic{Name: lesson.Topic()})
		}
		topic := &topics[len(topics)-1]
		topic.Exhibits = append(topic.Exhibits, exhibit)
	}
	var index bytes.Buffer
	err := picture.Gallery(&index, topics)
	files["index.html"] = index.Bytes()
	return files, err
}

// exhibit adds the lesson's own files to a gallery's.
func (l Lesson) exhibit(ctx context.Context, files map[string][]byte) (picture.Exhibit, error) {
	s, err := l.Load(LoadOptions{})
	if err != nil {
		return picture.Exhibit{}, err
	}
	result, err := s.Run(ctx, RunOptions{})
	if err != nil {
		return picture.Exhibit{}, err
	}
	files[l.Name()+".yaml"] = l.YAML()
	for _, format := range []string{"html", "svg"} {
		var file bytes.Buffer
		if err := result.Write(ctx, &file, WriteOptions{Format: format}); err != nil {
			return picture.Exhibit{}, err
		}
		files[l.Name()+"."+format] = file.Bytes()
	}
	return picture.Exhibit{Name: l.Name(), Title: s.Title(), About: s.About()}, nil
}
