// Each process's state, with what the step changed marked.

/** The most processes that each get a card. More share a table, which leaves the diagram its room. */
const MOST_CARDS = 5;

/** @param {Moment} now */
function states(now) {
  return now.states.size > MOST_CARDS ? [stateTable(now)] : [...now.states].map(([p, state]) => stateCard(now, p, state));
}

/** @param {Moment} now @param {number} p @param {string} name @returns {Child} */
function valueOf(now, p, name) {
  const value = variableOf(now.states.get(p), name), old = now.step?.process === p ? variableOf(now.previous, name) : value;
  return value === undefined || (old ?? value) === value ? value ?? "" : html("mark", value);
}

/** @param {State} state */
function conditionLine(state) {
  return html(state.down ? "div.condition.bad" : "div.condition.blue", conditionOf(state).join(", "));
}

/** @param {Moment} now @param {number} p @param {State} state */
function stateCard(now, p, state) {
  const card = html(now.step?.process === p ? "div.process.acting" : "div.process",
    html("div", html("b", page.names[p]), " ", html("small.faint", roleOf(now.view, p))), conditionLine(state),
    html("dl", ...(state.vars ?? []).flatMap(([name]) => [html("dt", name), html("dd", valueOf(now, p, name))])));
  card.dataset.process = page.names[p];
  return card;
}

/**
 * A column for each process and a row for each variable.
 * @param {Moment} now
 */
function stateTable(now) {
  const all = [...now.states], names = new Set(all.flatMap(([, state]) => (state.vars ?? []).map(([name]) => name)));
  return table([
    ["", ...all.map(([p]) => html(now.step?.process === p ? "span.who" : "span", page.names[p]))],
    ["", ...all.map(([, state]) => conditionLine(state))],
    ...[...names].map((name) => [name, ...all.map(([p]) => valueOf(now, p, name))]),
  ]);
}
