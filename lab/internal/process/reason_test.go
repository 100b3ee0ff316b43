package process

import "testing"

func TestUnreadReasonsAllocateNothing(t *testing.T) {
	env := &Env{Config: &Config{}}
	set, stamp, values, queue := SetOf(1, 700), Stamp{4100, 1}, []Value{"u"}, []Ref{900}
	allocs := testing.AllocsPerRun(10, func() {
		stamp.Time++
		env.Because("R1", "%v %v %v %v %v %v", set, stamp, stamp.Time, values, values[0], queue)
	})
	if allocs != 0 {
		t.Errorf("a reason that nobody reads made %v allocations", allocs)
	}
}

func TestFormat(t *testing.T) {
	c := &Config{Names: []string{"a", "b", "c"}, IDs: []int{7, 8, 9}}
	got := c.Format("%v, %v, %v, %v, majority(%v), %v.", Ref(1), SetOf(2, 0), Stamp{4, 9},
		Say{Path{0, 2}, "u"}, []Value{"u", Bottom}, make([]int, 20))
	want := "b, {a, c}, (4, 9), 9:7:u, majority(u, ⊥), [0, 0, 0 and 17 more]."
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
