package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"coordlab/lab"
)

type verifyOptions struct {
	expected  string
	update    bool
	factsOnly bool
}

func init() { register(newVerifyCommand) }

func newVerifyCommand(io *streams) *cobra.Command {
	var o verifyOptions
	cmd := &cobra.Command{
		Use:     "verify FOLDER --expected FOLDER",
		GroupID: forInstructors,
		Short:   "Check a folder of scenarios against their stored traces and results",
		Long: `Check a folder of scenarios against their stored traces and results.

Each NAME.yaml has its trace in NAME.txt and its facts in NAME.json, at the same place under the
expected folder. A scenario's own "expect" is checked too, even with --update.
A trace's wording may change from one release to the next. Its facts do not.`,
		Example: `  coordlab verify scenarios --expected expected
  coordlab verify scenarios --expected expected --update
  coordlab verify scenarios --expected expected --facts-only`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error { return o.verify(cmd.Context(), io, args[0]) },
	}
	cmd.Flags().StringVar(&o.expected, "expected", "", "the `folder` of stored traces and results")
	cmd.Flags().BoolVar(&o.update, "update", false, "store what the scenarios give now")
	cmd.Flags().BoolVar(&o.factsOnly, "facts-only", false, "leave out the traces")
	cobra.CheckErr(cmd.MarkFlagRequired("expected"))
	return cmd
}

func (o *verifyOptions) verify(ctx context.Context, io *streams, folder string) error {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("%q is not a folder of scenarios", folder)
	}
	total, failed, status := 0, 0, exitDone
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		extension := filepath.Ext(name)
		if err != nil || entry.IsDir() || !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(extension)) {
			return err
		}
		total++
		err = o.verifyOne(ctx, io, filepath.Join(folder, name), filepath.Join(o.expected, strings.TrimSuffix(name, extension)))
		if err != nil && ctx.Err() == nil {
			exit := exitError{exitBadInput, err}
			errors.As(err, &exit)
			failed, status = failed+1, max(status, exit.status)
			fmt.Fprintf(io.text(), "FAIL %s\n%s\n", filepath.Join(folder, name), strings.TrimRight(exit.Error(), "\n"))
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	if total == 0 {
		return fmt.Errorf("%q holds no .yaml file", folder)
	}
	fmt.Fprintf(io.text(), "%d passed, %d failed\n", total-failed, failed)
	return exitError{status, nil}
}

// verifyOne checks or stores one scenario's files, whose path without an extension is stem.
func (o *verifyOptions) verifyOne(ctx context.Context, io *streams, file, stem string) error {
	s, err := loadScenario(io, file, lab.LoadOptions{})
	if err != nil {
		return err
	}
	result, err := s.Run(ctx, lab.RunOptions{})
	if err != nil {
		return err
	}
	if err := judge(ctx, result); err != nil {
		return err
	}
	err = o.compare(ctx, result, stem+".json", lab.WriteOptions{Format: "json", Summary: true}, diffFacts)
	if err != nil || o.factsOnly {
		return err
	}
	return o.compare(ctx, result, stem+".txt", lab.WriteOptions{}, diffText)
}

func (o *verifyOptions) compare(ctx context.Context, result *lab.Result, path string, how lab.WriteOptions,
	diff func(path string, stored, now []byte) string) error {
	var now bytes.Buffer
	if err := result.Write(ctx, &now, how); err != nil {
		return err
	}
	if o.update {
		return writeFile(path, now.Bytes())
	}
	stored, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return exitError{exitWrong, fmt.Errorf("%s is missing\n    store it with --update", path)}
	}
	if err != nil {
		return err
	}
	if stored, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), stored); err != nil {
		return err
	}
	if text := diff(path, stored, now.Bytes()); text != "" {
		return exitError{exitWrong, errors.New(text)}
	}
	return nil
}

func diffText(path string, stored, now []byte) string {
	return udiff.Unified(path, "now", strings.ReplaceAll(string(stored), "\r\n", "\n"), string(now))
}

// diffFacts compares only the stored facts, so that a release may add more.
func diffFacts(path string, stored, now []byte) string {
	var old, current struct{ Facts map[string]any }
	if err := errors.Join(json.Unmarshal(stored, &old), json.Unmarshal(now, &current)); err != nil || len(old.Facts) == 0 {
		return fmt.Sprintf("%s is not the JSON result of a run\n    store it again with --update", path)
	}
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(old.Facts)) {
		if !reflect.DeepEqual(old.Facts[name], current.Facts[name]) {
			before, _ := json.Marshal(old.Facts[name]) // both came from JSON
			after, _ := json.Marshal(current.Facts[name])
			fmt.Fprintf(&text, "-%q: %s\n+%q: %s\n", name, before, name, after)
		}
	}
	if text.Len() == 0 {
		return ""
	}
	return "--- " + path + "\n+++ now\n" + text.String()
}
