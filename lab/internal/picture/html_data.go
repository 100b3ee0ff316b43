package picture

import (
	"slices"
	"strings"

	"coordlab/lab/internal/process"
	"coordlab/lab/internal/spec"
	"coordlab/lab/internal/trace"
)

// These are what the player reads. player/model.js says what each field means.
type (
	viewData struct {
		As        string        `json:"as,omitempty"`
		Title     string        `json:"title"`
		Discreet  string        `json:"discreet"`
		Subtitle  string        `json:"subtitle"`
		About     string        `json:"about,omitempty"`
		Setup     []trace.Line  `json:"setup,omitempty"`
		Processes []processData `json:"processes"`
		Links     [][2]string   `json:"links,omitempty"`
		Recall    bool          `json:"recall,omitempty"`
		Shown     []string      `json:"shown"`
		Before    []state       `json:"before"`
		Scene     packed        `json:"scene"`
		Steps     []stepData    `json:"steps"`
		Messages  []messageData `json:"messages"`
		Verdicts  []verdictData `json:"verdicts,omitempty"`
		Closing   []string      `json:"closing,omitempty"`
		Failure   []string      `json:"failure,omitempty"`
	}
	processData struct {
		Name    string  `json:"name"`
		Short   string  `json:"short"`
		Role    string  `json:"role,omitempty"`
		Traitor bool    `json:"traitor,omitempty"`
		X       float64 `json:"x"`
		Y       float64 `json:"y"`
	}
	stepData struct {
		Number   int              `json:"number"`
		Origin   int              `json:"origin,omitempty"`
		Process  string           `json:"process"`
		Heading  string           `json:"heading,omitempty"`
		Event    string           `json:"event"`
		Ignored  bool             `json:"ignored,omitempty"`
		Deeds    []string         `json:"deeds,omitempty"`
		Reasons  []process.Reason `json:"reasons,omitempty"`
		Question *question        `json:"question,omitempty"`
		After    state            `json:"after"`
		Scene    packed           `json:"scene"`
		Clock    []int            `json:"clock,omitempty"`
		Caller   string           `json:"caller,omitempty"`
	}
	messageData struct {
		From  string `json:"from"`
		To    string `json:"to"`
		Label string `json:"label"`
		Sent  int    `json:"sent"`
		Got   int    `json:"got"`
		Flies []int  `json:"flies,omitempty"`
		Flaw  string `json:"flaw,omitempty"`
		End   string `json:"end,omitempty"`
	}
	verdictData struct {
		Name    string `json:"name"`
		Result  string `json:"result"`
		Finding string `json:"finding"`
		Step    int    `json:"step,omitempty"`
	}
	sceneData struct {
		Looks       map[string]*spec.Look `json:"looks,omitempty"`
		Arrows      []arrowData           `json:"arrows,omitempty"`
		Panels      []panelData           `json:"panels,omitempty"`
		PanelsFirst bool                  `json:"panelsFirst,omitempty"`
	}
	arrowData struct {
		From string        `json:"from"`
		To   string        `json:"to"`
		Kind spec.Relation `json:"kind"`
	}
	panelData struct {
		Title   string     `json:"title"`
		Columns []string   `json:"columns,omitempty"`
		Rows    []spec.Row `json:"rows,omitempty"`
		Trees   bool       `json:"trees,omitempty"`
		Empty   string     `json:"empty,omitempty"`
		Figure  *figure    `json:"figure,omitempty"`
	}
)

// shortestName is how much of a name fits a process's circle.
const shortestName = 7

// viewData describes a view. With others on its page, its steps say where they are in the whole run.
func (r *Run) viewData(withOthers bool) viewData {
	data := viewData{Title: r.title(), Discreet: r.title(), Subtitle: r.subtitle(), Before: r.before, Scene: r.opening,
		Recall: r.picture.Recall, Shown: process.Mapped(r.shown, r.name), Messages: process.Mapped(r.messages, r.messageData)}
	short, places := r.laneNames(shortestName), r.places()
	for i, p := range r.lanes {
		if p != process.Nobody {
			if p == r.result.Server {
				short[i] = r.name(p)
			}
			data.Processes = append(data.Processes, processData{r.name(p), short[i], r.role(p), r.isTraitor(p), places[i].x, places[i].y})
		}
	}
	quiz := newQuiz(r)
	data.Steps = process.Mapped(r.steps, func(s *step) stepData {
		step := r.stepData(s)
		if step.Question = quiz.ask(s); withOthers {
			step.Origin = s.origin
		}
		return step
	})
	if r.ownView() {
		data.As = r.name(r.as)
	} else {
		r.addOnlookers(&data)
	}
	return data
}

// addOnlookers adds what no process knows.
func (r *Run) addOnlookers(data *viewData) {
	data.Discreet, data.About, data.Setup = r.algorithm().Title, r.result.Scenario.About, trace.Setup(r.result.Scenario)
	data.Links = process.Mapped(r.links(), func(link [2]process.Ref) [2]string { return [2]string{r.name(link[0]), r.name(link[1])} })
	switch failure := r.result.Failure; {
	case !r.reaches:
		data.Closing = r.ending()
	case failure != nil:
		data.Failure = []string{trace.Ending(r.result), failure.Err.Error()}
	default:
		data.Closing = append([]string{trace.Ending(r.result)}, trace.Causes(r.result)...)
	}
	for _, v := range r.verdicts() {
		verdict := verdictData{Name: v.Name, Result: v.Result, Finding: trace.Finding(v)}
		if v.Evidence != nil {
			verdict.Step = v.Evidence.Step
		}
		data.Verdicts = append(data.Verdicts, verdict)
	}
}

func (r *Run) stepData(s *step) stepData {
	data := stepData{Number: s.number, Process: r.name(s.process), Heading: s.heading, Event: s.event + trace.Aside(s.remark),
		Ignored: s.ignored, Deeds: append(r.deeds(s), s.timers...), Reasons: s.reasons, After: s.after, Scene: s.frame, Clock: s.clock}
	if r.ownView() {
		data.Clock = nil
	}
	if s.isCalled() {
		data.Caller = r.name(s.caller.process)
	}
	return data
}

func (r *Run) messageData(m *message) messageData {
	data := messageData{From: r.name(m.from), To: r.name(m.to), Label: m.label, Sent: -1, Got: -1, Flaw: strings.Join(m.flaws(), ", ")}
	since, until := r.stepsUpTo(m.sentIn), len(r.steps)
	if m.sentIn < r.first {
		since = -1
	}
	if m.sent != nil {
		data.Sent = r.stepsUpTo(m.sent.number) - 1
		since = data.Sent
	}
	if m.copiedIn > 0 {
		since = r.stepsUpTo(m.copiedIn - 1)
	}
	if m.arrived != nil {
		data.Got = r.stepsUpTo(m.arrived.number) - 1
		until = data.Got
	} else if m.ended > 0 {
		until = r.stepsUpTo(m.ended)
	} else if m.fate != onItsWay {
		until = since
	}
	if !r.ownView() {
		data.Flies = []int{since, until}
	}
	if m.fate != arrives && m.fate != onItsWay {
		data.End = string(m.fate)
	} else if m.late {
		data.End = "late"
	}
	return data
}

func (r *Run) sceneData(scene spec.Scene) sceneData {
	data := sceneData{Looks: map[string]*spec.Look{}, PanelsFirst: scene.PanelsFirst}
	for p, look := range scene.Looks {
		if r.shows(p) {
			data.Looks[r.name(p)] = look
		}
	}
	for _, a := range scene.Arrows {
		if a.From != a.To {
			data.Arrows = append(data.Arrows, arrowData{r.name(a.From), r.name(a.To), a.Relation})
		}
	}
	for _, p := range slices.DeleteFunc(scene.Panels, isEmpty) {
		p = trimmed(p)
		data.Panels = append(data.Panels, panelData{p.Title, p.Columns, p.Rows, p.Trees, p.Empty, drawnFigure(p)})
	}
	return data
}
