// The pictures' controls. Every frame was drawn when the book was built, both wide and narrow.
"use strict";

const PLAY_SECONDS = 8; // for a whole slider, unless that would make the steps too slow or quick
const REST_MS = 300; // the picture for paper is fetched only when the controls have come to rest
const phone = matchMedia("screen and (max-width: 640px)"); // as in book.css

class Explorer {
  constructor(element) {
    this.element = element;
    this.frames = JSON.parse(element.querySelector("script").textContent);
    this.stage = element.querySelector(".book-stage");
    this.dials = [...element.querySelectorAll(".book-dial")].map((each) =>
      each.dataset.kind === "dig" ? new Board(each, this.stage) : new Dial(each),
    );
    this.start = this.wanted(this.dials.map((dial) => dial.start));
    this.first = this.shown = this.stage.querySelector("picture"); // it suits itself to the width
    this.images = new Map();
    this.playing = null;

    element.addEventListener("input", () => this.moved());
    for (const touch of ["focusin", "pointerdown"]) {
      element.addEventListener(touch, () => this.fetchAhead());
    }
    for (const dial of this.dials) dial.playButton?.addEventListener("click", () => this.play(dial));
    this.stage.addEventListener("click", (event) => this.pick(event));
    element.querySelector("fieldset").disabled = false;
    this.show();
  }

  // The frames are listed with the last dial changing fastest.
  wanted(places = this.dials.map((dial) => dial.place)) {
    return this.dials.reduce((number, dial, i) => number * dial.size + places[i], 0);
  }

  view(number = this.wanted()) {
    return this.frames[number][phone.matches ? "narrow" : "wide"];
  }

  // Frames that look alike share a file, but may have different descriptions.
  keyOf(number) {
    return `${number} ${phone.matches}`;
  }

  imageOf(number) {
    if (!this.images.has(this.keyOf(number))) {
      // Not a clone: in Firefox, that would say that it was complete while it was still loading.
      const image = new Image(...this.view(number).size);
      image.alt = this.frames[number].description;
      image.src = this.element.dataset.folder + this.view(number).file;
      this.images.set(this.keyOf(number), image);
    }
    return this.images.get(this.keyOf(number));
  }

  moved() {
    this.stop();
    this.show();
    this.fetchAhead();
  }

  // The old picture goes at once, so that it is never seen beside the new readings.
  async show() {
    const number = this.wanted();
    const key = this.keyOf(number);
    const image = number === this.start ? this.first : this.imageOf(number);
    for (const dial of this.dials) dial.showReading(this.view().panel);
    const wide = this.element.dataset.folder + this.frames[number].wide.file;
    this.element.querySelector(".book-enlarge").href = wide;
    clearTimeout(this.paperTimer);
    this.paperTimer = setTimeout(() => (this.element.querySelector(".book-on-paper").src = wide), REST_MS);
    if (image !== this.first && !hasArrived(image)) {
      this.stage.dataset.waiting = "Loading the picture…";
      await arrival(image);
      if (key !== this.keyOf(this.wanted())) return;
      if (!hasArrived(image)) {
        this.images.delete(key);
        this.stage.dataset.waiting = "This picture could not be loaded. Move a control to try again.";
        return this.stop();
      }
    }
    if (image !== this.shown) this.shown.replaceWith(image);
    this.shown = image;
    delete this.stage.dataset.waiting;
    for (const next of this.frames.keys()) this.decodeIfNext(next);
  }

  decodeIfNext(number) {
    const image = this.images.get(this.keyOf(number));
    if (image && this.movesTo(number) === 1) image.decode().catch(() => {});
  }

  // Once touched, fetch the frames near the controls one at a time, always the nearest first.
  async fetchAhead() {
    if (this.fetching) return;
    this.fetching = true;
    const reach = Math.min(...this.dials.map((dial) => dial.reach));
    const isMissing = (number) => number !== this.start && !this.images.has(this.keyOf(number));
    for (;;) {
      const near = [...this.frames.keys()].filter((n) => isMissing(n) && this.movesTo(n) <= reach);
      if (!near.length) break;
      const nearest = near.reduce((a, b) => (this.movesTo(b) < this.movesTo(a) ? b : a));
      const [key, image] = [this.keyOf(nearest), this.imageOf(nearest)];
      await arrival(image);
      if (!hasArrived(image)) {
        this.images.delete(key);
        break;
      }
      this.decodeIfNext(nearest);
    }
    this.fetching = false;
  }

  movesTo(number) {
    let moves = 0;
    for (const dial of [...this.dials].reverse()) {
      moves += dial.movesTo(number % dial.size);
      number = Math.floor(number / dial.size);
    }
    return moves;
  }

  async play(dial) {
    const wasPlaying = this.playing?.dial === dial;
    this.stop();
    if (wasPlaying) return;
    const run = (this.playing = { dial });
    const pause = Math.min(Math.max((1000 * PLAY_SECONDS) / dial.size, 100), 500);
    dial.playButton.textContent = "Pause";
    // A figure opens part of the way through, but its first showing is from the beginning.
    let place = dial.place === dial.start && !dial.hasPlayed ? 0 : (dial.place + 1) % dial.size;
    dial.hasPlayed = true;
    while (this.playing === run) {
      dial.place = place++;
      await this.show();
      if (place === dial.size && this.playing === run) this.stop();
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  stop() {
    if (this.playing) this.playing.dial.playButton.textContent = "Play";
    this.playing = null;
  }

  // A click on the first panel moves a point picker to the nearest point that the book offers.
  pick(event) {
    const panel = this.view().panel;
    if (!this.dials.some((dial) => dial.kind === "x")) return;
    const box = this.stage.getBoundingClientRect();
    const across = (event.clientX - box.left) / box.width;
    const down = (event.clientY - box.top) / box.height;
    const point = { x: coordinate(across, panel.x), y: coordinate(down, panel.y) };
    if (point.x === null || point.y === null) return;
    for (const dial of this.dials.filter((each) => each.kind in point)) {
      const gaps = dial.readings.map((reading) => Math.abs(reading - point[dial.kind]));
      dial.place = gaps.indexOf(Math.min(...gaps));
    }
    this.moved();
  }
}

// A slider, a row of radio buttons or a checkbox, as a place in its list of readings.
class Dial {
  constructor(element) {
    this.kind = element.dataset.kind;
    this.start = Number(element.dataset.start);
    this.readings = JSON.parse(element.dataset.readings);
    this.size = this.readings.length;
    this.inputs = [...element.querySelectorAll("input")];
    this.output = element.querySelector(".book-reading");
    this.playButton = element.querySelector(".book-play");
    this.hasPlayed = false;
    this.reach = Infinity; // how many moves ahead its frames are fetched
  }

  get place() {
    if (this.kind === "choice") return this.inputs.findIndex((input) => input.checked);
    return Number(this.kind === "checkbox" ? this.inputs[0].checked : this.inputs[0].value);
  }

  set place(place) {
    this.inputs[0].value = place; // only sliders are moved by the script
  }

  movesTo(place) {
    return Math.abs(place - this.place);
  }

  showReading() {
    if (!this.output) return;
    this.output.textContent = this.readings[this.place];
    this.inputs[0].setAttribute("aria-valuetext", this.readings[this.place]);
  }
}

// Squares to dig, laid over the picture. A reading lists the points that have been changed.
class Board {
  constructor(element, stage) {
    this.readings = JSON.parse(element.dataset.readings).map((each) => each.match(/\S+/g) ?? []);
    this.size = this.readings.length;
    this.start = this.place = 0;
    this.reach = 1;
    this.changes = [];
    this.status = element.querySelector("[role=status]");
    this.squares = element.querySelector(".book-squares");
    this.holes = [...this.squares.querySelectorAll("[aria-pressed=true]")];
    this.squares.hidden = false;
    stage.append(this.squares);
    this.squares.addEventListener("click", ({ target }) => this.dig(target.dataset.point));
    element.querySelector(".book-undo").addEventListener("click", () => this.change([]));
  }

  dig(point) {
    if (!point) return;
    if (this.changes.includes(point)) return this.change(this.changes.filter((p) => p !== point));
    const changes = [...this.changes, point];
    const undone = changes.length > this.readings.at(-1).length && changes.shift();
    this.change(changes, undone);
  }

  change(changes, undone) {
    this.changes = changes;
    this.place = this.readings.findIndex((_, place) => this.movesTo(place) === 0);
    this.undone = undone;
    this.squares.dispatchEvent(new Event("input", { bubbles: true }));
  }

  movesTo(place) {
    const shared = this.readings[place].filter((point) => this.changes.includes(point)).length;
    return this.readings[place].length + this.changes.length - 2 * shared;
  }

  showReading(panel) {
    const named = (point) => `(${point.replace(",", ", ")})`;
    const changed = `Changed: ${this.changes.map(named).join(" and ") || "nothing"}.`;
    this.status.textContent = changed + (this.undone ? ` Undone: ${named(this.undone)}.` : "");
    for (const square of this.squares.children) {
      const isHole = this.holes.includes(square) !== this.changes.includes(square.dataset.point);
      square.setAttribute("aria-pressed", isHole);
    }
    const [width, height] = JSON.parse(this.squares.dataset.goal);
    const [top, left] = [fraction(height + 0.5, panel.y), fraction(-0.5, panel.x)];
    const [bottom, right] = [fraction(-0.5, panel.y), fraction(width + 0.5, panel.x)];
    this.squares.style.inset = [top, 1 - right, 1 - bottom, left].map((f) => `${100 * f}%`).join(" ");
    this.squares.style.gridTemplateColumns = `repeat(${width + 1}, 1fr)`;
  }
}

function hasArrived(image) {
  return image.complete && image.naturalWidth > 0;
}

function arrival(image) {
  return new Promise((resolve) => {
    if (image.complete) resolve();
    for (const end of ["load", "error"]) image.addEventListener(end, resolve, { once: true });
  });
}

// From a fraction of the picture to the data's coordinate, or null outside the panel.
function coordinate(fraction, [from, to, low, high]) {
  const along = (fraction - from) / (to - from);
  return along < 0 || along > 1 ? null : low + along * (high - low);
}

// From the data's coordinate to a fraction of the picture.
function fraction(value, [from, to, low, high]) {
  return from + ((value - low) / (high - low)) * (to - from);
}

// The wide picture, magnified until its smallest digits can be read, in a window that scrolls.
// It opens at the given point, in fractions of its width and height.
function enlarge(link, [across, down]) {
  const image = new Image(1.7 * link.dataset.width, 1.7 * link.dataset.height);
  image.src = link.href;
  image.alt = link.parentElement.querySelector("img").alt;
  const dialog = document.createElement("dialog");
  dialog.className = "book-enlarged";
  dialog.ariaLabel = "The picture, enlarged";
  dialog.innerHTML = '<form method="dialog"><button>Close</button> Drag to see the rest.</form>';
  const scroller = Object.assign(document.createElement("div"), { tabIndex: 0 });
  scroller.append(image);
  dialog.append(scroller);
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (history.state?.enlarged) history.back();
  });
  document.body.append(dialog);
  dialog.showModal();
  history.pushState({ enlarged: true }, ""); // so that Back closes it, and stays in the lesson
  const { clientWidth, clientHeight } = scroller;
  scroller.scrollTo(across * image.width - clientWidth / 2, down * image.height - clientHeight / 2);
}
addEventListener("popstate", () => document.querySelector(".book-enlarged")?.close());

// The place in the wide picture that was tapped in the narrow one, or else its first panel's middle.
// Panels that are stacked on a phone lie side by side in the wide picture.
function placeToEnlarge(link, tap) {
  const panels = Number(link.dataset.panels);
  if (!tap) return [0.5 / panels, 0.5];
  const box = link.parentElement.querySelector(".book-stage").getBoundingClientRect();
  const down = (panels * (tap.clientY - box.top)) / box.height;
  return [(Math.floor(down) + (tap.clientX - box.left) / box.width) / panels, down % 1];
}

for (const link of document.querySelectorAll(".book-enlarge")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    enlarge(link, placeToEnlarge(link));
  });
  if (!link.closest(".book-explorer")?.querySelector("[data-kind=x], [data-kind=dig]")) {
    const stage = link.parentElement.querySelector(".book-stage");
    stage.addEventListener("click", (tap) => phone.matches && enlarge(link, placeToEnlarge(link, tap)));
  }
}

// A browser may put back what the controls read before a reload or the Back button, with no event.
const explorers = [...document.querySelectorAll(".book-explorer")].map((each) => new Explorer(each));
addEventListener("pageshow", () => setTimeout(() => explorers.forEach((each) => each.show())));
phone.addEventListener("change", () => explorers.forEach((each) => each.show()));
