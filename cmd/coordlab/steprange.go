package main

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"coordlab/lab"
)

// stepRange is the value of --steps.
type stepRange struct{ options *lab.WriteOptions }

const rangeOfSteps = `^([1-9]\d{0,8})?(\.\.|-)?([1-9]\d{0,8})?$`

func (stepRange) String() string { return "" }
func (stepRange) Type() string   { return "range" }

func (r stepRange) Set(text string) error {
	parts := regexp.MustCompile(rangeOfSteps).FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[1]+parts[3] == "" || parts[2] == "" && parts[3] != "" {
		return errors.New("write it as 10..40, 10.., ..40 or 10; steps count from 1")
	}
	if parts[2] == "" {
		parts[3] = parts[1]
	}
	r.options.FirstStep, _ = strconv.Atoi(parts[1]) // an open end is 0
	r.options.LastStep, _ = strconv.Atoi(parts[3])
	return nil
}
