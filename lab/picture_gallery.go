package lab

import (
	"bytes"
	"context"

	"coordlab/lab/internal/picture"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
)

// Gallery makes a static site of all the lessons, and returns its files by name. index.html lists
// them, and each has its player, diagram and scenario.
func Gallery(ctx context.Context) (map[string][]byte, error) {
	files := map[string][]byte{}
	var exhibits []picture.Exhibit
	var results []*Result
	for _, lesson := range Lessons() {
		s, err := lesson.Load(LoadOptions{})
		if err != nil {
			return nil, err
		}
		result, err := s.Run(ctx, RunOptions{})
		if err != nil {
			return nil, err
		}
		files[lesson.Name()+".yaml"], results = lesson.YAML(), append(results, result)
		exhibits = append(exhibits, picture.Exhibit{Name: lesson.Name(), Title: s.Title(), About: s.About(), Topic: lesson.Topic(),
			Algorithm: s.Algorithm().Name(), AlgorithmTitle: s.Algorithm().Title()})
	}
	for i, result := range results {
		var player, diagram bytes.Buffer
		if err := picture.Player(ctx, &player, result.run, render.Options{As: process.Nobody}, picture.Ways(exhibits, i)); err != nil {
			return nil, err
		}
		if err := result.Write(ctx, &diagram, WriteOptions{Format: "svg"}); err != nil {
			return nil, err
		}
		files[exhibits[i].Name+".html"], files[exhibits[i].Name+".svg"] = player.Bytes(), diagram.Bytes()
	}
	var index bytes.Buffer
	err := picture.Gallery(&index, exhibits)
	files["index.html"] = index.Bytes()
	return files, err
}
