// What the page is given. A process is its place in `names`, and -1 is nobody.

/**
 * @typedef {object} Page
 * @property {string[]} names
 * @property {number[]} [ids] for the says notation
 * @property {string} problem
 * @property {number} server
 * @property {boolean} ring
 * @property {boolean} claims messages carry values that a traitor could change
 * @property {number[][]} [needs] whose leave each of the first view's processes needs to enter
 * @property {boolean} votes each gives its leave to one process at a time
 * @property {boolean} counter the critical section updates a shared counter
 * @property {boolean} shared the processes are threads, and the server is what they share
 * @property {View[]} views the whole run, and then each process's own view
 *
 * @typedef {object} View
 * @property {number} as whose own view it is
 * @property {string} title
 * @property {string} subtitle
 * @property {string} [about]
 * @property {{Label: string, Text: string}[]} [setup]
 * @property {number[]} shown the processes whose steps it has
 * @property {string[]} roles one for each line of the diagram
 * @property {State[]} before of those shown, before the first step
 * @property {Step[]} steps
 * @property {Message[]} messages
 * @property {Verdict[]} [verdicts]
 * @property {string[]} [closing] how and why the run ended
 *
 * @typedef {object} Step
 * @property {number} number
 * @property {number} [origin] in a further view, its place in the first, which has the other fields
 * @property {number} process
 * @property {string} heading
 * @property {string} event
 * @property {string} cause the kind of event, or the type of its message
 * @property {boolean} [ignored] the process is down, or the message was lost
 * @property {string[]} [deeds]
 * @property {string} [gist] the right answer when predicting
 * @property {{rule?: string, text: string, vote?: Vote}[]} [reasons]
 * @property {State} after
 * @property {number[]} clock a vector clock over those shown
 * @property {number} [caller] on one machine, whose call or return it takes
 * @property {number} [counter] the shared counter after it
 *
 * @typedef {object} State
 * @property {boolean} [down]
 * @property {number} [phase] WAITING or INSIDE
 * @property {number} elected
 * @property {string} [decided]
 * @property {number[]} [suspects]
 * @property {string[]} [delivered]
 * @property {boolean} [token]
 * @property {number[]} [granted] whose grants have come since it asked
 * @property {number} gave to whom it sent its last grant
 * @property {number[]} [asked] whose requests it has not granted
 * @property {[string, string][]} [vars]
 *
 * @typedef {object} Message
 * @property {number} from
 * @property {number} to
 * @property {number} sent a place in `steps`, or -1
 * @property {number} arrived likewise
 * @property {string} label
 * @property {"arrives" | "on its way" | "lost" | "missed" | "withheld" | "never sent"} fate
 * @property {boolean} [lie]
 * @property {boolean} [forged]
 * @property {boolean} [late]
 *
 * @typedef {{name: string, result: string, finding: string, step?: number}} Verdict
 * @typedef {{Path: number[], Values: string[], Result: string}} Vote
 *
 * @typedef {object} Moment a view after some of its steps
 * @property {View} view
 * @property {number} at the place of the latest step, or -1
 * @property {Step | undefined} step
 * @property {Map<number, State>} states of those shown
 * @property {State | undefined} previous the acting process's state before the step
 */

const WAITING = 1, INSIDE = 2;

/** @type {Page} */
const page = JSON.parse(document.getElementById("data")?.textContent ?? "");
for (const view of page.views.slice(1)) {
  view.steps = view.steps.map((step) => ({ ...page.views[0].steps[step.origin ?? 0], ...step }));
}

/** @param {View} view @param {number} at @returns {Moment} */
function momentOf(view, at) {
  const states = new Map(view.shown.map((p, i) => [p, view.before[i]]));
  let previous;
  for (const step of view.steps.slice(0, at + 1)) {
    previous = states.get(step.process);
    states.set(step.process, step.after);
  }
  return { view, at, step: view.steps[at], states, previous };
}

/**
 * The processes that have a line in the diagram.
 * @param {View} view
 */
function lanesOf(view) {
  return view.roles.length === page.names.length && view.as >= 0 ? page.names.map((_, p) => p) : view.shown;
}

/** @param {View} view @param {number} p */
function roleOf(view, p) {
  return view.roles[lanesOf(view).indexOf(p)] ?? "";
}

/** @param {State | undefined} state @param {string} name */
function variableOf(state, name) {
  return state?.vars?.find(([variable]) => variable === name)?.[1];
}

/** @param {number[]} processes */
function namesOf(processes) {
  return processes.map((p) => page.names[p]).join(", ");
}

/**
 * Whether the step at a place happened before the latest, or is it.
 * @param {Moment} now
 * @param {number} place
 */
function happenedBefore(now, place) {
  const step = now.view.steps[place];
  if (!step || !now.step || place >= now.at || step.ignored) return place === now.at;
  const i = now.view.shown.indexOf(step.process);
  return step.clock[i] <= now.step.clock[i];
}

/**
 * Whether a message is known to have been sent by now.
 * @param {Moment} now
 * @param {Message} m
 */
function isSent(now, m) {
  return (m.sent >= 0 ? m.sent : m.arrived) <= now.at;
}

/**
 * Whether a message is known to be on its way.
 * @param {Moment} now
 * @param {Message} m
 */
function isFlying(now, m) {
  if (m.sent < 0 || m.sent > now.at) return false;
  return m.arrived > now.at || (m.fate === "on its way" && now.view.as < 0);
}

/**
 * Who has a voter's vote, as far as its grants show.
 * @param {Moment} now
 * @param {number} voter
 */
function holderOf(now, voter) {
  const gave = now.states.get(voter)?.gave ?? -1;
  return page.votes && now.states.get(gave)?.phase ? gave : -1;
}

/**
 * The processes whose leave p needs.
 * @param {number} p
 */
function needsOf(p) {
  return page.needs?.[page.views[0].shown.indexOf(p)] ?? [];
}

/**
 * Those whose leave p still lacks. A vote that has since gone to another is lacking again.
 * @param {Moment} now
 * @param {number} p
 */
function awaitedBy(now, p) {
  const state = now.states.get(p);
  if (state?.phase !== WAITING) return [];
  return needsOf(p).filter((voter) => !state.granted?.includes(voter) || ![-1, p].includes(holderOf(now, voter)));
}

/**
 * What a process's actions say of it, in a few words each.
 * @param {State} state
 */
function conditionOf(state) {
  if (state.down) return ["down"];
  const words = [];
  if (state.phase) words.push(state.phase === INSIDE ? "inside" : "waiting");
  if (state.token) words.push("has the token");
  if (page.problem === "election") words.push(`elected ${page.names[state.elected] ?? "⊥"}`);
  if (state.decided) words.push(`decided ${state.decided}`);
  if (state.suspects) words.push(`suspects ${namesOf(state.suspects)}`);
  return words;
}
