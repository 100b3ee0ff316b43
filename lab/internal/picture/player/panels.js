// Each problem's own picture. They are chosen by what the algorithm declares, and drawn from
// actions and messages, so a student's program gets them too.

/** @param {Moment} now @returns {Child[]} */
function scene(now) {
  const parts = [...graph(now)];
  if (page.server >= 0 && page.needs) parts.push(...serverQueue(now));
  else if (page.votes) parts.push(...votingSets(now));
  else if (page.problem === "mutual exclusion") parts.push(...ownQueues(now));
  if (page.counter && now.view.as < 0) parts.push(html("h3", "Shared memory"), chipRow("counter", [String(now.step?.counter ?? 0)], ""));
  if (page.problem === "Byzantine generals") parts.push(...lists(now, "orders", "Orders seen properly signed"));
  if (page.claims) parts.push(...majorityTrees(now));
  if (page.claims || page.problem === "consensus") parts.push(...whoToldWhom(now));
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
 * What a semaphore or monitor keeps, or else each process's variable "queue", if it has one.
 * @param {Moment} now
 */
function ownQueues(now) {
  if (!page.shared) return lists(now, "queue", "Queues");
  const rows = (now.states.get(page.server)?.vars ?? []).map(([name, value]) => chipRow(name, itemsOf(value), "empty"));
  return rows.length ? [html("h3", `The ${page.names[page.server]}`), ...rows] : [];
}

/**
 * The items of a list as a trace writes it. Any other value is one item.
 * @param {string} value
 */
function itemsOf(value) {
  if (!value.startsWith("[")) return [value];
  return (value.slice(1, -1).match(/(?:\([^)]*\)|\[[^\]]*\]|[^,])+/g) ?? []).map((item) => item.trim());
}

/**
 * One variable of each process that has it.
 * @param {Moment} now
 * @param {string} name
 * @param {string} title
 */
function lists(now, name, title) {
  const rows = [...now.states].flatMap(([p, state]) => {
    const value = variableOf(state, name);
    return value === undefined ? [] : [chipRow(page.names[p], itemsOf(value), "empty")];
  });
  return rows.length ? [html("h3", title), ...rows] : [];
}

/** @param {Moment} now */
function deliveryOrders(now) {
  const rows = [...now.states].map(([p, state]) => {
    const row = chipRow(page.names[p], state.delivered ?? [], "nothing yet");
    const held = itemsOf(variableOf(state, "hold_back") ?? "[]").map((item) => html("span.chip.faint", item));
    if (held.length) row.append(html("small.faint", "\u2003held back:"), ...held);
    return row;
  });
  return [html("h3", "Delivered, in order"), ...rows];
}
