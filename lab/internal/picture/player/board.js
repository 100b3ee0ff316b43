// The words beside the pictures: the setup, then each step with its reasons, and the verdicts.

/** @type {Record<string, string>} */
const SIGNS = { holds: "✓", violated: "✗", unknown: "?" };

/** @param {Moment} now @returns {Child[]} */
function board(now) {
  const { view, step } = now, ended = now.at === view.steps.length - 1;
  const verdicts = (view.verdicts ?? []).filter((v) => ended || (step && v.step === step.number));
  return [
    ...(step ? told(step) : opening(view)),
    ...verdicts.filter((v) => v.result !== "holds").map((v) =>
      html("p.verdict", html(v.result === "violated" ? "b.bad" : "b", `${SIGNS[v.result]} ${v.name} `), v.finding)),
    html("p", html("b", verdicts.filter((v) => v.result === "holds").map((v) => `✓ ${v.name}`).join("\u2003"))),
    ...(ended ? view.closing ?? [] : []).map((text) => html("p.faint", html("small", text))),
  ];
}

/** @param {View} view */
function opening(view) {
  const about = view.as >= 0
    ? `This is all that ${page.names[view.as]} knows: its own steps. It cannot see when a message was sent, whether it is true, or what the others do.`
    : view.about ?? "";
  return [
    html("div", about),
    html("p", html("dl", ...(view.setup ?? []).flatMap((line) => [html("dt", line.Label), html("dd", line.Text)]))),
    html("p.faint", html("small", "Step with Next or the arrow keys, or choose a dot in the diagram.")),
  ];
}

/** @param {Step} step */
function headline(step) {
  return [html("div.faint", `Step ${step.number} · ${step.heading}`),
    html("h2", html("span.who", page.names[step.process]), ` ${step.event}`)];
}

/** @param {Step} step */
function told(step) {
  const reasons = (step.reasons ?? []).map(({ rule, text }) => html("p.reason", rule ? html("b", rule) : "", text));
  return [...headline(step), ...reasons, html("ul", ...(step.deeds ?? []).map((deed) => html("li", deed)))];
}
