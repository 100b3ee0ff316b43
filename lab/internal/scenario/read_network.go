package scenario

import (
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/yamldoc"
)

func (r *reader) readNetwork(n yamldoc.Node) {
	if a := r.Algorithm; a != nil && a.Shared {
		r.Network.FIFO = true // and nothing takes time to arrive
		if n.Exists() {
			r.errs.Add(n.Errorf("%s runs on one machine, so it has no network", a.Name).Fix("remove it"))
		}
		return
	}
	fields := r.fields(n, networkKeys)
	net := &r.Network
	net.Delay, net.FIFO = r.delay(fields["delay"]), r.flag(fields["fifo"], true)
	r.Config.LongestDelay = net.Delay.Max
	for i, item := range fields["links"].Items() {
		if !r.within(item, i, maxLinks, "links") {
			break
		}
		net.Links = append(net.Links, r.link(item))
	}
	for i, item := range fields["partitions"].Items() {
		if !r.within(item, i, maxPartitions, "partitions") {
			break
		}
		net.Partitions = append(net.Partitions, r.partition(item))
	}
}

func (r *reader) delay(n yamldoc.Node) Delay {
	const fix = "write one number, or a range as {min: 1, max: 5}"
	switch {
	case n.Kind() == yamldoc.List:
		r.errs.Add(n.Errorf("a delay cannot be a list").Fix(fix))
		return Delay{1, 1}
	case strings.Contains(peek(n), "..") || strings.LastIndex(peek(n), "-") > 0:
		r.errs.Add(n.Errorf("%q is not a delay", peek(n)).Fix(fix))
		return Delay{1, 1}
	case n.Kind() == yamldoc.Map:
		fields := r.fields(n, delayKeys)
		least := r.number(fields["min"], 1, 1)
		return Delay{least, r.number(fields["max"], least, least)}
	}
	ticks := r.number(n, 1, 1)
	return Delay{ticks, ticks}
}

func (r *reader) link(n yamldoc.Node) Link {
	fields := r.fields(n, linkKeys)
	entries, _ := n.Entries() // a mistyped key has been reported, and may be the one that is missing
	if len(fields) > 0 && len(fields) == len(entries) && !fields["delay"].Exists() && !fields["lose"].Exists() && !fields["duplicate"].Exists() {
		r.errs.Add(n.Errorf("this link changes nothing").Fix("add delay: 5, or lose: true"))
	}
	link := Link{From: r.linkEnd(fields["from"]), To: r.linkEnd(fields["to"]), During: r.span(fields["during"])}
	for _, item := range r.filledList(fields["type"]) {
		link.Types = append(link.Types, r.messageType(item))
	}
	if fields["delay"].Exists() {
		link.Delay = new(r.delay(fields["delay"]))
		r.Config.LongestDelay = max(r.Config.LongestDelay, link.Delay.Max)
	}
	if fields["lose"].Exists() {
		link.Lose = new(r.flag(fields["lose"], false))
	}
	if fields["duplicate"].Exists() {
		link.Duplicate = new(r.flag(fields["duplicate"], false))
	}
	return link
}

// linkEnd leaves "all" empty where that means the same, so that it names nobody at both ends.
func (r *reader) linkEnd(n yamldoc.Node) process.Set {
	if isAll(n) && r.Config.Server == process.Nobody {
		return nil
	}
	return r.filledSet(n)
}

func (r *reader) messageType(n yamldoc.Node) string {
	if r.Algorithm == nil || r.Algorithm.Bare() {
		return r.Word(n)
	}
	types := r.Algorithm.Messages
	if r.Algorithm.HasApplication() {
		types = append(slices.Clip(types), process.AppType)
	} else if application := r.Algorithm.Problem.Application; application != nil {
		types = slices.Concat(types, application.Messages)
	}
	return r.Choice(n, "message of "+r.Algorithm.Name, types)
}

func (r *reader) span(n yamldoc.Node) *Span {
	ends := r.filledList(n)
	if len(ends) > 2 {
		r.errs.Add(n.Errorf(`"during" needs two ticks, not %d`, len(ends)).Fix("write the first and the last, as [2, 6]"))
	}
	if len(ends) == 0 || len(ends) > 2 {
		return nil
	}
	span := &Span{First: r.number(ends[0], 0, 0), Last: r.number(ends[len(ends)-1], 0, maxNumber)}
	if span.Last < span.First {
		r.errs.Add(n.Errorf("this ends before it begins").Fix("write [%d, %d]", span.Last, span.First))
	}
	return span
}

func (r *reader) partition(n yamldoc.Node) Partition {
	fields := r.fields(n, partitionKeys)
	partition := Partition{Group: make([]int, len(r.Config.Names)), During: r.span(fields["during"])}
	for i, group := range r.filledList(fields["groups"]) {
		for p := range r.filledSet(group).All() {
			if partition.Group[p] != 0 {
				r.errs.Add(group.Errorf("%s is in two groups", r.Config.Name(p)).Fix("keep it in one of them"))
				return partition
			}
			partition.Group[p] = i + 1
		}
	}
	return partition
}
