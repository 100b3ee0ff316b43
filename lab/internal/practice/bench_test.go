//go:build full

package practice

import (
	"slices"
	"testing"
	"time"
)

// BenchmarkQuestion makes the questions of a student who climbs through the levels.
func BenchmarkQuestion(b *testing.B) {
	for topic, algorithms := range eachTopic() {
		b.Run(topic, func(b *testing.B) {
			var times []time.Duration
			var c course
			for i := 0; b.Loop(); i++ {
				if i%12 == 0 {
					c = course{}
				}
				s, begun := sitting(uint64(i/12), 12, algorithms...), time.Now()
				c.level = i % 12 / 4
				if _, err := c.pose(b.Context(), &s); err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(begun))
			}
			b.ReportMetric(slices.Max(times).Seconds()*1000, "worst-ms")
		})
	}
}
