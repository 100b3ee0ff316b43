// Each problem's own picture. They are chosen by what the algorithm declares, and drawn from
// actions and messages, so a student's program gets them too.

/** @param {Moment} now @returns {Child[]} */
function scene(now) {
  const parts = [...graph(now)];
  if (page.server >= 0 && page.needs) parts.push(...serverQueue(now));
  else if (page.votes) parts.push(...votingSets(now));
  else if (page.problem === "mutual exclusion") parts.push(...ownQueues(now));
  if (page.claims) parts.push(...majorityTrees(now), ...whoToldWhom(now));
  if (page.problem === "multicast") parts.push(...deliveryOrders(now));
  return parts;
}

/** @param {string} title @param {string[]} items @param {string} empty */
function chipRow(title, items, empty) {
  const chips = items.map((item) => html("span.chip", item));
  return html("div.chips", html("b", title), ...(chips.length ? chips : [html("span.faint", empty)]));
}

/** @param {Moment} now */
function serverQueue(now) {
  const state = now.states.get(page.server);
  if (!state) return [];
  const queue = (state.asked ?? []).map((p) => page.names[p]);
  return [html("h3", "The server's queue, oldest first"), chipRow(page.names[page.server], queue, "nobody is queued")];
}

/**
 * A row for each process and a column for each voter.
 * @param {Moment} now
 */
function votingSets(now) {
  const voters = [...new Set(now.view.shown.flatMap(needsOf))].sort((a, b) => a - b);
  const rows = now.view.shown.map((p) => {
    const awaited = awaitedBy(now, p), asking = now.states.get(p)?.phase;
    return [page.names[p], ...voters.map((voter) => {
      if (!needsOf(p).includes(voter)) return "";
      return !asking ? "○" : awaited.includes(voter) ? html("b.bad", "?") : html("b.blue", "●");
    })];
  });
  return [html("h3", "Voting sets: ○ a member, ● it has this vote, ? it waits for this vote"),
    table([["", ...voters.map((voter) => page.names[voter])], ...rows])];
}

/**
 * The lists that a shared object keeps, or else each process's variable "queue", if it has one.
 * @param {Moment} now
 */
function ownQueues(now) {
  const rows = [...now.states].flatMap(([p, state]) => (state.vars ?? [])
    .filter(([name, value]) => value.startsWith("[") && (p === page.server || name === "queue"))
    .map(([name, value]) => {
      const items = value.slice(1, -1).match(/(?:\([^)]*\)|[^,])+/g) ?? [];
      return chipRow(p === page.server ? name : page.names[p], items, "empty");
    }));
  return rows.length ? [html("h3", "Queues"), ...rows] : [];
}

/** @param {Moment} now */
function deliveryOrders(now) {
  const rows = [...now.states].filter(([p]) => p !== page.server)
    .map(([p, state]) => chipRow(page.names[p], state.delivered ?? [], "nothing yet"));
  return [html("h3", "Delivered, in order"), ...rows];
}

/**
 * A card for each process, with what the step changed marked.
 * @param {Moment} now
 */
function stateCards(now) {
  return [...now.states].map(([p, state]) => {
    const acting = now.step?.process === p, old = new Map(acting ? now.previous?.vars : state.vars);
    const variables = (state.vars ?? []).flatMap(([name, value]) =>
      [html("dt", name), html("dd", (old.get(name) ?? value) === value ? value : html("mark", value))]);
    const card = html(acting ? "div.process.acting" : "div.process",
      html("div", html("b", page.names[p]), " ", html("small.faint", roleOf(now.view, p))),
      html(state.down ? "div.condition.bad" : "div.condition.blue", conditionOf(state).join(", ")),
      html("dl", ...variables));
    card.dataset.process = page.names[p];
    return card;
  });
}
