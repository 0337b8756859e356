// Each kind of exercise: its form, its check, its help, and its cell in the downloaded notebook.
"use strict";

const cells = JSON.parse(document.querySelector("#book-code script")?.textContent ?? "[]");

function element(tag, text, properties) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

// An answer is one `text`, whatever its form. This class is for a box that holds a Python value.
class Exercise {
  constructor(box) {
    this.name = box.dataset.name;
    this.cellId = box.dataset.cell;
    this.data = JSON.parse(box.querySelector("script")?.textContent ?? "{}");
    this.form = box.querySelector("form");
    this.field = this.form.querySelector("input, textarea");
    this.blank = this.field?.defaultValue ?? "";
    this.status = this.form.querySelector("[role=status]");
    this.help = box.querySelector(".book-help");
    this.others = box.appendChild(element("div", "", { className: "book-other" }));
    this.form.addEventListener("input", () => this.edited());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
    this.form.elements.stop?.addEventListener("click", () => python.interrupt?.(unchecked("You stopped it.")));
    this.form.querySelector("fieldset").disabled = false;
  }

  get text() {
    return this.field.value;
  }

  set text(text) {
    this.field.value = text;
  }

  // The answer as Python.
  literal() {
    return this.text.trim() || "...";
  }

  sourceForNotebook() {
    return this.data.before + this.literal() + this.data.after;
  }

  cellsToRun() {
    const check = `exercises.check("${this.name}", answer)`;
    return [{ id: this.cellId, source: `answer = ${this.literal()}`, exercise: this.name, check }];
  }

  restore() {
    this.text = kept.read(this.name).text ?? this.blank;
    this.show({});
    this.showHelp("not attempted");
    this.showStanding();
    this.showOthers();
  }

  // A tick comes and goes with the earlier answers that this one rests on.
  showStanding() {
    const { text, right } = kept.read(this.name);
    if (text === undefined || right !== text || this.status.dataset.status === "busy") return;
    if (!kept.isRight(this.name)) {
      this.show({ status: "unchecked", message: "An earlier answer that this one uses has changed. Check this one again." });
    } else if (this.status.dataset.status !== "right") {
      this.show({ status: "right", heading: "Right.", message: "You checked this answer earlier." });
      this.showHelp("right");
    }
  }

  // A verdict stays while its answer is mended, but is marked as being about the old one.
  edited() {
    if (this.status.dataset.status === "right") this.show({});
    if (this.status.firstChild && this.status.dataset.status !== "busy") this.status.dataset.status = "old";
    this.isUnkept = !kept.write(this.name, { text: this.text === this.blank ? undefined : this.text });
    if (this.isUnkept) {
      const message = "This browser is not keeping your answers. Download the notebook before you leave.";
      this.show({ status: "unchecked", message });
    }
    exercises.forEach((each) => each.showStanding());
  }

  async check() {
    const { stop, check } = this.form.elements;
    if (python.interrupt) {
      if (stop.hidden) this.show(unchecked("Another check is running. Wait for it, or stop it."));
      return;
    }
    const texts = new Map(exercises.map(({ name }) => [name, kept.read(name).text ?? null]));
    const text = this.text;
    stop.hidden = false;
    const verdict = await python.check(this.cellsToRun(), (message) => this.show({ status: "busy", message }));
    if (document.activeElement === stop) check.focus();
    stop.hidden = true;
    this.conclude(text, verdict, Object.fromEntries((verdict.uses ?? []).map((name) => [name, texts.get(name)])));
  }

  conclude(text, verdict, uses) {
    if (verdict.status === "right") kept.write(this.name, { right: text, uses });
    else if (verdict.status !== "unchecked" && kept.read(this.name).right === text) kept.write(this.name, { right: undefined });
    this.show(verdict);
    this.showHelp(verdict.status in this.data.help ? verdict.status : "wrong");
    if (text !== this.text) this.status.dataset.status = "old";
    else if (verdict.status === "right") this.showStanding();
  }

  // Everything is put in as text, since a verdict quotes what the reader typed.
  show({ status = "", heading, message, evidence, printed }) {
    this.status.dataset.status = status;
    this.status.replaceChildren();
    if (heading) this.status.append(element("b", heading), " ");
    if (message) this.status.append(message);
    if (evidence) this.status.append(element("pre", evidence));
    if (printed) this.status.append(element("pre", `Your code's output:\n${printed}`));
    if (status === "busy") this.status.append(element("progress", "", { ariaLabel: message }));
  }

  // The hints that were open stay open.
  showHelp(status) {
    if (!this.help || this.help.dataset.status === status) return;
    const open = [...this.help.querySelectorAll("[open] > summary")].map((each) => each.textContent);
    window.MathJax?.typesetClear?.([this.help]);
    this.help.dataset.status = status;
    this.help.innerHTML = this.data.help[status];
    for (const each of this.help.querySelectorAll("summary")) each.parentElement.open = open.includes(each.textContent);
    const formulas = [...this.help.querySelectorAll(".math")];
    if (formulas.length) window.MathJax?.startup?.promise?.then(() => MathJax.typesetPromise(formulas));
  }

  showOthers() {
    const folds = (kept.read(this.name).others ?? []).map((other) => {
      const fold = element("details");
      const swap = element("button", "Swap it with the one above", { type: "button", onclick: () => this.swapFor(other) });
      fold.append(element("summary", "Another answer of yours, kept when you loaded a file"), element("pre", other), swap);
      return fold;
    });
    this.others.replaceChildren(...folds);
  }

  swapFor(other) {
    const others = [...kept.read(this.name).others, this.text].filter((each) => each !== other && each !== this.blank);
    kept.write(this.name, { text: other, others });
    this.restore();
    exercises.forEach((each) => each.showStanding());
  }
}

class TextAnswer extends Exercise {
  check() {
    if (this.text.trim()) return super.check();
    const message = this.field ? "Type your answer in the box." : "Tap the lines in the order of the proof.";
    this.show({ status: "not attempted", heading: "Not done yet.", message });
  }

  literal() {
    return this.text.trim() ? JSON.stringify(this.text.trim().replace(/^(["'])([^"']*)\1$/, "$2")) : "...";
  }
}

// Its verdicts were made when the book was built.
class NumberAnswer extends Exercise {
  literal() {
    return wholeNumber(this.text) ?? JSON.stringify(this.text);
  }

  check() {
    const verdicts = JSON.parse(this.field.dataset.verdicts);
    const number = wholeNumber(this.text);
    if (number === null) return this.show({ status: "unchecked", message: "Type a whole number, in digits." });
    const verdict = verdicts[number] ?? verdicts.other;
    this.conclude(this.text, { ...verdict, message: verdict.message.replace("{number}", number) });
  }
}

// Numbers stay as text, because an answer may have more digits than a float keeps.
function wholeNumber(text) {
  const typed = text.trim().replace("−", "-");
  const match = /^([+-]?(?:\d+|\d{1,3}(?:[, _]\d{3})+))(?:\.0*)?$/.exec(typed);
  return match && BigInt(match[1].replace(/[, _]/g, "")).toString();
}

// Its text is what is in the boxes, in the order of reading, with tabs between.
class TableAnswer extends Exercise {
  constructor(box) {
    super(box);
    this.given = JSON.parse(box.querySelector(".book-table").dataset.given);
    this.boxes = [...box.querySelectorAll("input")];
    this.blank = this.boxes.map(() => "?").join("\t");
  }

  get text() {
    return this.boxes.map((box) => box.value.replace(/\s+/g, " ").trim() || "?").join("\t");
  }

  set text(text) {
    const entries = text.split("\t");
    this.boxes.forEach((box, i) => (box.value = entries[i] === "?" ? "" : (entries[i] ?? "")));
  }

  literal() {
    const entries = this.text.split("\t").map((entry) => wholeNumber(entry) ?? entry);
    const table = this.given.replace(/\?/g, () => entries.shift()).replace(/^\n+|\s+$/g, "");
    return `"""\n${table.replace(/["\\]/g, "\\$&")}\n"""`;
  }
}

// Its text is the letters of the chosen lines.
class ProofAnswer extends TextAnswer {
  constructor(box) {
    super(box);
    this.lines = [...box.querySelectorAll("button[value]")];
    this.chosen = box.querySelector(".book-chosen");
    this.unused = box.querySelector(".book-unused");
    for (const line of this.lines) line.addEventListener("click", () => this.move(line));
  }

  get text() {
    return [...this.chosen.children].map((line) => line.value).join("");
  }

  set text(text) {
    this.unused.replaceChildren(...this.lines);
    this.chosen.append(...[...text].flatMap((letter) => this.lines.filter((line) => line.value === letter)));
  }

  move(line) {
    const { text } = this;
    this.text = text.includes(line.value) ? text.replace(line.value, "") : text + line.value;
    line.focus({ preventScroll: true });
    this.edited();
  }
}

class OwnWords extends Exercise {
  // Paper cannot scroll, so it gets a copy.
  showStanding() {
    this.form.querySelector(".book-on-paper").textContent = this.text;
  }

  sourceForNotebook() {
    return this.text;
  }
}

class CodeAnswer extends Exercise {
  constructor(box) {
    super(box);
    this.cell = cells.find((cell) => cell.id === this.cellId);
    setUpTyping(this.form);
    this.form.elements.restart.addEventListener("click", () => {
      if (this.text !== this.blank && confirm("Replace your code with the lesson's?")) {
        replaceText(this.field, 0, this.text.length, this.blank);
      }
    });
  }

  restore() {
    super.restore();
    numberLines(this.field);
  }

  // An earlier answer's check runs too if it was right, and so is known to end.
  cellsToRun() {
    return cells.slice(0, cells.indexOf(this.cell) + 1).map((cell) => {
      const answer = exercises.find((each) => each.cell === cell);
      if (!answer) return cell;
      return { ...cell, source: answer.text, check: answer === this || kept.isRight(answer.name) ? cell.check : "" };
    });
  }

  sourceForNotebook() {
    return `${this.text.trimEnd()}\n\n\n${this.cell.check}`;
  }
}

const KINDS = {
  value: Exercise,
  text: TextAnswer,
  number: NumberAnswer,
  table: TableAnswer,
  proof: ProofAnswer,
  words: OwnWords,
  code: CodeAnswer,
};
const exercises = [...document.querySelectorAll(".book-exercise")].map((box) => new KINDS[box.dataset.kind](box));
exercises.forEach((each) => each.restore());

// Another tab, or a later page before the Back button, may have changed an answer.
for (const event of ["storage", "pageshow"]) {
  addEventListener(event, () => {
    for (const each of exercises.filter((each) => !each.isUnkept)) {
      if ((kept.read(each.name).text ?? each.blank) !== each.text) each.restore();
      each.showStanding();
      each.showOthers();
    }
  });
}

// From a disk, a page may load only a script. So each notebook has a twin that is one call of this.
function saveNotebook(name, text) {
  const notebook = JSON.parse(text);
  for (const each of exercises.filter((each) => each.text !== each.blank && each.sourceForNotebook())) {
    const cell = notebook.cells.find((cell) => cell.id === each.cellId);
    cell.source = each.sourceForNotebook().split(/(?<=\n)/);
    if (cell.outputs) Object.assign(cell, { outputs: [], execution_count: null });
    text = `${JSON.stringify(notebook, null, 1)}\n`;
  }
  download(name, text, "application/x-ipynb+json");
}
document.querySelector(".book-download [download]")?.addEventListener("click", (event) => {
  event.preventDefault();
  const onerror = () => alert("The notebook could not be fetched. Check your connection, and try again.");
  const src = `${event.currentTarget.href}.js`;
  document.head.append(Object.assign(document.createElement("script"), { src, onerror }));
});
