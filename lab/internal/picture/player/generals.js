/** The most messages that one cell of the table lists. */
const MOST_TOLD = 6;

/**
 * A row for each speaker and a column for each listener.
 * @param {Moment} now
 */
function whoToldWhom(now) {
  const said = now.view.messages.filter((m) => isSent(now, m) && m.from !== m.to);
  const sorted = (/** @type {number[]} */ processes) => [...new Set(processes)].sort((a, b) => a - b);
  const listeners = sorted(said.map((m) => m.to));
  const rows = sorted(said.map((m) => m.from)).map((from) => {
    const spoken = said.filter((m) => m.from === from);
    return [page.names[from], ...listeners.map((to) => toldCell(now, spoken.filter((m) => m.to === to)))];
  });
  if (!rows.length) return [];
  return [html("h3", "Who told whom"), table([["from \\ to", ...listeners.map((p) => page.names[p])], ...rows])];
}

/** @param {Moment} now @param {Message[]} messages */
function toldCell(now, messages) {
  const lines = messages.slice(0, MOST_TOLD).map((m) =>
    html(m.lie ? "div.bad" : isFlying(now, m) ? "div.faint" : "div", captionOf(now, m)));
  if (messages.length > MOST_TOLD) lines.push(html("div.faint", `and ${messages.length - MOST_TOLD} more`));
  return html("div", ...lines);
}

/**
 * The trees of those who have decided, the latest first.
 * @param {Moment} now
 */
function majorityTrees(now) {
  const trees = [];
  for (const step of now.view.steps.slice(0, now.at + 1).reverse()) {
    const votes = new Map((step.reasons ?? []).flatMap(({ vote }) => (vote ? [[vote.Path.join(), vote]] : [])));
    if (!votes.size) continue;
    const heard = new Map(now.view.messages.filter((m) => m.to === step.process && m.arrived >= 0).map((m) => [m.label, m]));
    for (const root of votes.values()) {
      if (root.Path.length > 1) continue;
      const about = page.problem === "Byzantine generals" ? "" : ` on ${page.names[root.Path[0]]}`;
      trees.push(tree(root, `${page.names[step.process]}${about}: ${root.Result}`, { votes, heard, self: step.process }));
    }
  }
  return trees.length ? [html("h3", "Majority trees: each value is the majority of those to its right"), html("div.wide", ...trees)] : [];
}

/**
 * A path as in "3 says 1 says": 3:1.
 * @param {number[]} path
 */
function chainOf(path) {
  return path.map((p) => page.ids?.[p]).reverse().join(":");
}

/**
 * @param {Vote} vote
 * @param {string} title
 * @param {{votes: Map<string, Vote>, heard: Map<string, Message>, self: number}} known
 * @returns {HTMLElement}
 */
function tree(vote, title, known) {
  const witnesses = page.names.map((_, p) => p).filter((p) => p !== known.self && !vote.Path.includes(p));
  const leaves = [], branches = [];
  for (const [i, value] of vote.Values.entries()) {
    const path = i ? [...vote.Path, witnesses[i - 1]] : vote.Path, label = `${chainOf(path)}:${value}`;
    const below = i ? known.votes.get(path.join()) : undefined, message = known.heard.get(label);
    if (below) branches.push(tree(below, label, known));
    else if (!message) leaves.push(html("span.chip.faint", `${label} (default)`));
    else leaves.push(html(message.lie ? "span.chip.bad" : "span.chip", label));
  }
  return html("div.tree", html("b", title), html("div", html("div.chips", ...leaves), ...branches));
}
