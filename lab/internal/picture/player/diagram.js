/** The space-time diagram, which comes ready drawn. This shows where in it a moment is. */
class Diagram {
  /** @param {View} view @param {(place: number) => void} choose */
  constructor(view, choose) {
    const template = document.querySelectorAll("template")[page.views.indexOf(view)];
    const [picture, legend] = /** @type {DocumentFragment} */ (template.content.cloneNode(true)).querySelectorAll("svg");
    const all = (/** @type {string} */ name) => [.../** @type {NodeListOf<SVGGElement>} */ (picture.querySelectorAll(`[data-${name}]`))];
    this.picture = picture;
    this.frame = byId("diagram");
    this.steps = all("step");
    this.stretches = all("since");
    this.end = all("end")[0];
    this.arrows = all("messages").map((shape) => ({
      shape,
      messages: (shape.dataset.messages ?? "").split(" ").map((i) => view.messages[Number(i)]),
    }));
    this.scale = 1;
    this.halo = svg("circle", { class: "halo", r: 15 });
    this.stretches[0].before(this.halo);

    this.names = all("names")[0];
    this.frame.onscroll = () => this.pinNames();
    this.steps.forEach((shape, place) => {
      shape.append(svg("circle", { ...this.centre(place), r: 10, fill: "transparent" })); // a target for a finger
      shape.onclick = () => choose(place);
    });
    for (const { shape, messages: [m] } of this.arrows) shape.onclick = () => choose(Math.max(m.sent, m.arrived));
    this.frame.replaceChildren(picture);
    legend.style.width = `${legend.viewBox.baseVal.width / 16}rem`; // its words are as large as those beside it
    byId("legend").replaceChildren(legend, html("span.faint", "What is faded did not happen before this step."));
  }

  /** @param {number} place */
  centre(place) {
    const dot = this.steps[place]?.querySelector("circle");
    return { cx: dot?.cx.baseVal.value ?? -99, cy: dot?.cy.baseVal.value ?? -99 };
  }

  /** Fills the frame, but scrolls rather than let the text get too small to read. */
  fit() {
    const { width, height } = this.picture.viewBox.baseVal;
    const usual = parseFloat(getComputedStyle(this.frame).fontSize) / 17;
    const across = this.frame.offsetWidth / width, down = (this.frame.offsetHeight - 18) / height;
    const wanted = across >= 0.9 * usual ? across : innerWidth <= 900 ? usual : 1.2 * usual; // it scrolls anyway
    this.scale = Math.max(Math.min(wanted, down, 1.8 * usual), 0.8 * usual);
    this.picture.style.width = `${Math.floor(width * this.scale)}px`;
    this.picture.style.height = `${Math.floor(height * this.scale)}px`;
  }

  /** @param {Moment} now @param {boolean} secretive the length of a wait must not give away its end */
  show(now, secretive) {
    const ended = now.at === now.view.steps.length - 1;
    this.steps.forEach((shape, place) => setWhen(shape, stepWhen(now, place)));
    for (const { shape, messages } of this.arrows) {
      const whens = messages.map((m) => messageWhen(now, m));
      setWhen(shape, whens.includes("now") ? "now" : whens[0]);
    }
    const reach = secretive && !ended ? Math.max(0, ...this.steps.slice(0, now.at + 1).map((_, place) => this.centre(place).cx)) + 8 : 0;
    for (const shape of this.stretches) {
      setWhen(shape, Number(shape.dataset.since) <= now.at ? "begun" : "later");
      shape.style.clipPath = reach ? `polygon(0 0, ${reach}px 0, ${reach}px 100%, 0 100%) view-box` : "";
    }
    setWhen(this.end, ended ? "begun" : "later");
    const { cx, cy } = this.centre(now.at);
    this.halo.setAttribute("transform", `translate(${cx} ${cy})`);
    this.follow(cx * this.scale, cy * this.scale);
  }

  /** Keeps the processes' names at the left edge. */
  pinNames() {
    this.names.setAttribute("transform", `translate(${this.frame.scrollLeft / this.scale})`);
  }

  /**
   * Scrolls so that a point is well in sight.
   * @param {number} x
   * @param {number} y
   */
  follow(x, y) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.frame;
    if (x < scrollLeft + clientWidth * 0.35 || x > scrollLeft + clientWidth * 0.85) this.frame.scrollLeft = x - clientWidth * 0.55;
    if (y < scrollTop + clientHeight * 0.1 || y > scrollTop + clientHeight * 0.9) this.frame.scrollTop = y - clientHeight / 2;
    this.pinNames();
  }
}

/**
 * Touches only what changes, which keeps a long run quick.
 * @param {SVGElement} shape
 * @param {string} when
 */
function setWhen(shape, when) {
  if (shape.getAttribute("data-when") !== when) shape.setAttribute("data-when", when);
}

/** @param {Moment} now @param {number} place */
function stepWhen(now, place) {
  if (place >= now.at) return place === now.at ? "now" : "later";
  return happenedBefore(now, place) ? "before" : "aside";
}

/** @param {Moment} now @param {Message} m */
function messageWhen(now, m) {
  if (!isSent(now, m)) return "later";
  if (m.sent === now.at || m.arrived === now.at) return "now";
  if (m.arrived > now.at) return "flying";
  return m.arrived >= 0 && happenedBefore(now, m.arrived) ? "before" : "aside";
}
