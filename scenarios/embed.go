// Package scenarios holds the lessons that are built into coordlab.
package scenarios

import (
	"embed"
	"io/fs"
)

//go:embed */*.yaml
var lessons embed.FS

// FS has one folder per topic and one file per lesson, such as 6-generals/10-three-generals.yaml.
// The numbers give the teaching order. A lesson's name is its file's, without number and extension.
var FS fs.FS = lessons
