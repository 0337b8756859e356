// The answers that the browser keeps, the front page's count of them, and their file.
"use strict";

const FILE_FORMAT = "lattice-lab answers 1";

// What is kept of an exercise:
//   text    the answer, unless it is still as the lesson gives it
//   right   the last text that was right
//   uses    the texts, at that time, of the earlier answers that it rests on
//   others  different answers, which a file brought or replaced
const kept = {
  // A browser has one storage for a whole host, so each book's keys begin with its folder.
  prefix: `lattice-lab:${decodeURI(new URL("..", document.currentScript.src).pathname)}:`,

  read(name) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + name)) ?? {};
    } catch {
      return {};
    }
  },

  write(name, changes) {
    try {
      localStorage.setItem(this.prefix + name, JSON.stringify({ ...this.read(name), ...changes }));
    } catch {
      return false;
    }
    this.asked ??= navigator.storage?.persist?.().catch(() => {});
    return true;
  },

  all() {
    return Object.fromEntries(namesUnder(this.prefix).map((name) => [name, this.read(name)]));
  },

  isRight(name) {
    const { text, right, uses } = this.read(name);
    const isUnchanged = ([other, then]) => (this.read(other).text ?? null) === then;
    return right !== undefined && right === text && Object.entries(uses ?? {}).every(isUnchanged);
  },

  // An answer that is here stays in its place, unless only the other is right. Neither is lost.
  merge(name, theirs) {
    const ours = this.read(name);
    const isRight = (answer) => answer.right !== undefined && answer.right === answer.text;
    const prefersTheirs = !ours.text || (isRight(theirs) && !isRight(ours));
    const { text, right, uses } = prefersTheirs ? theirs : ours;
    const texts = [ours, theirs].flatMap((answer) => [answer.text, ...(answer.others ?? [])]);
    const others = [...new Set(texts)].filter((other) => other && other !== text);
    return this.write(name, { text, right, uses, others });
  },
};

function namesUnder(prefix) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length));
}

// Books used to share the keys lattice-lab/NAME. Each copies them once, and leaves them for the others.
try {
  const mark = `copied to ${kept.prefix}`;
  if (!localStorage.getItem(mark)) {
    for (const name of namesUnder("lattice-lab/")) {
      const answer = localStorage.getItem(kept.prefix + name) ?? localStorage.getItem(`lattice-lab/${name}`);
      localStorage.setItem(kept.prefix + name, answer);
    }
    localStorage.setItem(mark, "yes");
  }
} catch {
  // The first answer that cannot be kept says so.
}

function showProgress() {
  for (const place of document.querySelectorAll("[data-exercises]")) {
    const names = place.dataset.exercises.match(/\S+/g) ?? [];
    const right = names.filter((name) => kept.isRight(name)).length;
    place.textContent = names.length ? `${right === names.length ? "✓ " : ""}${right} of ${names.length}` : "";
  }
}
showProgress();
for (const event of ["storage", "pageshow"]) addEventListener(event, showProgress);

function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

const counted = (count) => `${count} answer${count === 1 ? "" : "s"}`;

function saveAnswers() {
  const answers = Object.entries(kept.all()).filter(([, answer]) => answer.text || answer.others?.length);
  if (!answers.length) return "There are no answers to save yet.";
  const text = JSON.stringify({ format: FILE_FORMAT, answers: Object.fromEntries(answers) }, null, 1);
  download(`lattice-lab-answers-${new Date().toISOString().slice(0, 10)}.json`, text, "application/json");
  return `Saved ${counted(answers.length)}. Look among your downloads.`;
}

// The file's answers as pairs, or null if any part of it is not as it was saved.
function answersIn(content) {
  const isText = (value) => typeof value === "string";
  const isSound = ([, { text = "", right = "", others = [] }]) => [text, right].every(isText) && others.every(isText);
  try {
    const { format, answers } = JSON.parse(content);
    return format === FILE_FORMAT && Object.entries(answers).every(isSound) ? Object.entries(answers) : null;
  } catch {
    return null;
  }
}

async function loadAnswers(file) {
  const answers = answersIn(await file.text());
  if (!answers) return `Nothing was loaded: ${file.name} is not a file from “Save my answers”, or is damaged.`;
  const differing = answers.filter(([name, { text }]) => text && (kept.read(name).text || text) !== text);
  const loaded = answers.filter(([name, answer]) => kept.merge(name, answer));
  showProgress();
  if (loaded.length < answers.length) return `This browser would keep only ${loaded.length} of the ${counted(answers.length)}.`;
  const both = ` ${differing.length} differed from yours here, so both versions are under the exercise.`;
  return `Loaded ${counted(answers.length)}.${differing.length ? both : ""}`;
}

for (const box of document.querySelectorAll(".book-keeping")) {
  const [chooser, status] = box.querySelectorAll("input, [role=status]");
  box.querySelector("[name=save]").addEventListener("click", () => (status.textContent = saveAnswers()));
  box.querySelector("[name=load]").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (chooser.files.length) status.textContent = await loadAnswers(chooser.files[0]);
    chooser.value = ""; // or the same file could not be chosen twice
  });
}
