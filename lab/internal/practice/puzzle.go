package practice

import (
	"context"
	"maps"
	"slices"
	"strings"

	"coordlab/lab/internal/check"
	"coordlab/lab/internal/explore"
	"coordlab/lab/internal/fact"
	"coordlab/lab/internal/picture"
	"coordlab/lab/internal/process"
	"coordlab/lab/internal/render"
	"coordlab/lab/internal/run"
	"coordlab/lab/internal/scenario"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

const (
	undo      = "undo"
	mostMoves = 40 // after which the adversary has lost
)

// A puzzle has the student make a property fail. The run is judged, so any way to do that wins.
type puzzle struct {
	scenario *scenario.Scenario
	goal     *spec.Property
	win      *sample // one way, which a search found
	winSteps []picture.Told

	way []int // the student's choices in it

	stepper      *explore.Stepper
	backwards    bool    // its choices are offered from last to first
	moves        int     // that it has made
	start, begun int     // its moves, and the run's steps, before the student took over
	path         []int   // for each of the student's moves, how many of the stepper's came before it
	now          *sample // the run so far
	steps        []picture.Told
}

func (p *puzzle) gist() string {
	if m := p.scenario.Mistake; m != nil {
		return m.Name
	}
	return p.goal.Name + strings.Join(powers(p.scenario), "")
}

func (p *puzzle) played() *sample { return p.now }

func (p *puzzle) verdict(s *sample) check.Verdict {
	all := s.Verdicts()
	return all[slices.IndexFunc(all, func(v check.Verdict) bool { return v.Property == p.goal })]
}

func (p *puzzle) won() bool { return p.stepper.Begun() && p.verdict(p.now).Result == fact.Violated }

func (p *puzzle) judge(ctx context.Context) error {
	_, s, err := p.stepper.Replay()
	if err == nil {
		p.now, err = play(ctx, s, run.Options{OnlySchedule: true})
	}
	return err
}

// settle judges the run so far, and makes the moves that leave no choice. It says whether any is left.
func (p *puzzle) settle(ctx context.Context) (goesOn bool, err error) {
	for ; ; p.take(0) {
		if err := p.judge(ctx); err != nil || p.won() || p.moves >= p.start+mostMoves {
			return false, err
		}
		if choices := len(p.stepper.Choices()); choices != 1 {
			return choices > 0, nil
		}
	}
}

func (p *puzzle) rewind(moves int) {
	for ; p.moves > moves; p.moves-- {
		p.stepper.Undo()
	}
}

func (p *puzzle) take(i int) { p.stepper.Take(i); p.moves++ }

// place turns a choice's place on offer into its place in the stepper, and back.
func (p *puzzle) place(i int) int {
	if p.backwards {
		return len(p.stepper.Choices()) - 1 - i
	}
	return i
}

func (p *puzzle) move(ctx context.Context, i int) (goesOn bool, err error) {
	p.path = append(p.path, p.moves)
	p.take(p.place(i))
	return p.settle(ctx)
}

// back returns to where the student had made some moves.
func (p *puzzle) back(ctx context.Context, made int) error {
	if made < len(p.path) {
		p.rewind(p.path[made])
	}
	p.path = p.path[:made]
	if err := p.judge(ctx); err != nil {
		return err
	}
	return p.tell(ctx)
}

func (p *puzzle) tell(ctx context.Context) (err error) {
	if p.steps = nil; p.stepper.Begun() {
		p.steps, err = p.now.steps(ctx, process.Nobody)
	}
	return err
}

func (p *puzzle) setting() []Block {
	s := p.scenario
	lines, label := trace.Knowledge(s), "plan"
	for _, step := range s.Script {
		if !s.Planned() { // or its keys have said it
			lines, label = append(lines, trace.Line{Label: label, Text: inputWords(s.Config, step)}), ""
		}
	}
	for _, c := range s.Crashes {
		text := s.Config.Format("%v crashes", c.Process)
		if c.RecoverAt != scenario.Never {
			text += ", and recovers"
		}
		lines, label = append(lines, trace.Line{Label: label, Text: text}), ""
	}
	if !s.Traitors.Empty() {
		lines = append(lines, trace.Line{Label: "traitors", Text: s.Config.Join(s.Traitors.Refs())})
	}
	if s.Mistake != nil {
		lines = append(lines, trace.Line{Label: "mistake", Text: "they get " + s.Mistake.Rule + " wrong: " + s.Mistake.Text})
	}
	lines = append(lines, trace.Line{Label: "you may", Text: strings.Join(powers(s), "; ")})
	return []Block{table("", lines), prompt("Find a run that violates " + p.goal.Name + ": " + p.goal.Doc + ".")}
}

func powers(s *scenario.Scenario) []string {
	all := []string{"choose what happens next"}
	add := func(count int, one, many string) {
		if count == 1 {
			all = append(all, one)
		} else if count > 1 {
			all = append(all, s.Config.Format(many, count))
		}
	}
	if !s.Network.FIFO {
		all = append(all, "let messages overtake each other on a link")
	}
	if s.Explore.Asynchronous {
		all = append(all, "fire a timer at any moment")
	}
	add(s.Explore.Crashes, "crash one process", "crash %v processes")
	add(s.Explore.Recoveries, "crash one process and bring it back", "crash a process and bring it back, %v times")
	add(s.Explore.Losses, "lose one message", "lose %v messages")
	add(s.Explore.Duplicates, "copy one message", "copy %v messages")
	add(s.Explore.Traitors, "pick one traitor", "pick %v traitors")
	if s.Explore.Traitors > 0 || !s.Traitors.Empty() {
		all = append(all, "choose the lies")
	}
	return all
}

func (p *puzzle) position() (blocks []Block, choices []Choice) {
	if history := p.now.list("So far:", p.steps, withNames); slices.ContainsFunc(p.steps, func(s picture.Told) bool { return !s.Quiet }) {
		blocks = append(blocks, history)
	}
	latest := map[process.Ref]picture.Told{}
	for _, step := range p.steps {
		latest[step.Process] = step
	}
	states := Block{Tone: render.Faint, Text: "Variables:"}
	for _, q := range slices.Sorted(maps.Keys(latest)) {
		if latest[q].Down {
			states.Rows = append(states.Rows, []string{p.now.Names[q], "down"})
		} else if text := variables(latest[q]); text != "" {
			states.Rows = append(states.Rows, []string{p.now.Names[q], text})
		}
	}
	if len(blocks) > 0 && len(states.Rows) > 0 {
		blocks = append(blocks, states)
	}
	return append(blocks, prompt("What happens next?")), p.choices()
}

func (p *puzzle) choices() []Choice {
	texts := process.Mapped(p.stepper.Choices(), func(c explore.Choice) string { return c.Text })
	if p.backwards {
		slices.Reverse(texts)
	}
	return numbered(texts)
}

// answer makes all of a line's moves or, if one is not on offer, none.
func (p *puzzle) answer(ctx context.Context, line string) (outcome, []Block, error) {
	made := len(p.path)
	if strings.EqualFold(line, undo) {
		if made == 0 {
			return unread, []Block{{Text: "There is no move to take back."}}, nil
		}
		return moved, nil, p.back(ctx, made-1)
	}
	moves := strings.Fields(strings.ReplaceAll(line, ",", " "))
	if len(moves) == 0 || choose(p.choices(), line) >= 0 {
		moves = []string{line}
	}
	for _, text := range moves {
		i := choose(p.choices(), text)
		if i < 0 {
			err := p.back(ctx, made)
			return unread, again("The choices are 1 to %d.", len(p.choices())), err
		}
		if goesOn, err := p.move(ctx, i); err != nil {
			return unread, nil, err
		} else if !goesOn {
			return p.end(ctx)
		}
	}
	return moved, nil, p.tell(ctx)
}

func (p *puzzle) end(ctx context.Context) (outcome, []Block, error) {
	if err := p.tell(ctx); err != nil {
		return unread, nil, err
	}
	if p.won() {
		return right, append([]Block{praise("You have broken it.")}, p.account("Your run:", p.now, p.steps)...), nil
	}
	text := "Your run has ended, and " + p.goal.Name + " was not violated."
	if p.moves >= p.start+mostMoves {
		text = p.now.Format("After %v moves, %v has not been violated.", mostMoves, p.goal.Name)
	}
	solution, err := p.solution(ctx)
	return wrong, slices.Insert(solution, 0, blame(text)), err
}

// account tells a winning run, and why it could be won.
func (p *puzzle) account(title string, s *sample, steps []picture.Told) []Block {
	why := append([]string{p.goal.Name + " is violated: " + strings.ReplaceAll(trace.Finding(p.verdict(s)), "\n", "\n  ") + "."}, trace.Causes(s.Result)...)
	return []Block{s.list(title, steps, withNames), {Text: strings.Join(why, "\n")}}
}

func (p *puzzle) hint() []Block {
	rest := p.winSteps[min(p.begun, len(p.winSteps)):]
	text := "From where you took over, one winning run has " + trace.Count(len(rest), "more step") + ". It goes on like this:"
	return []Block{p.win.list(text, rest[:(len(rest)+1)/2], withNames)}
}

func (p *puzzle) solution(context.Context) ([]Block, error) {
	p.now = p.win
	return p.account("One way to do it:", p.win, p.winSteps), nil
}
