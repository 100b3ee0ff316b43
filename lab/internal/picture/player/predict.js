// Predict mode: the next event is told, and the reader chooses what its process will do.

const MOST_CHOICES = 4;

/**
 * The right answer among what other steps do, those on the same kind of event first.
 * @param {View} view
 * @param {Step} step
 */
function choicesFor(view, step) {
  const alike = view.steps.filter((other) => other.cause === step.cause);
  const gists = [step, ...alike, ...page.views[0].steps].flatMap((other) => (other.gist ? [other.gist] : []));
  return [...new Set(gists)].slice(0, MOST_CHOICES).sort();
}

/** @param {Step} step @param {string[]} choices @param {(choice: string) => void} answer */
function question(step, choices, answer) {
  const buttons = choices.map((choice, i) => {
    const button = html("button", html("span.faint", `${i + 1}  `), `It ${choice}`);
    button.onclick = () => answer(choice);
    return button;
  });
  return [...headline(step), html("p", "What does it do?"), html("div.choices", ...buttons)];
}

/** @param {Step} step @param {Map<Step, string>} answers each step's first answer */
function marking(step, answers) {
  const given = answers.get(step);
  if (given === undefined) return [];
  const right = [...answers].filter(([asked, answer]) => asked.gist === answer).length;
  const verdict = given === step.gist ? html("b.blue", "✓ Right. ") : html("b.bad", `✗ You said that it ${given}. `);
  return [html("p.marking", verdict, html("span.faint", `${right} of ${answers.size} so far`))];
}
