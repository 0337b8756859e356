// Python, in a worker that starts at the first check and is replaced whenever it has to be stopped.
"use strict";

const MOST_SECONDS = 60; // for one cell
const WORKER = new URL("worker.js", document.currentScript.src);

const unchecked = (message) => ({ status: "unchecked", heading: "Not checked.", message });

const python = {
  worker: null,
  interrupt: null, // while a check runs: a function that ends it with a given verdict

  // The verdict on the last of the cells, with all that it printed.
  async check(cells, onProgress) {
    if (location.protocol === "file:") {
      return unchecked(
        "A browser will not start Python from a folder on disk. Read the book from a web site, " +
          "or serve it with: python3 run.py book --serve",
      );
    }
    onProgress(this.worker ? "Checking…" : "Starting Python. The first time, this fetches 14 MB…");
    this.worker ??= new Worker(WORKER, { type: "module" });
    let timer, doing;
    let printed = "";
    const { verdict, isSpent } = await new Promise((resolve) => {
      this.interrupt = (verdict) => resolve({ verdict, isSpent: true });
      this.worker.onerror = () => this.interrupt(NOT_STARTED);
      this.worker.onmessage = ({ data }) => {
        if (data.verdict) return resolve(data);
        if (data.crash) return this.interrupt(data.hasStarted ? afterCrash(data.crash) : NOT_STARTED);
        if (data.printed) return (printed += data.printed);
        clearTimeout(timer);
        if (!data.isFetching) timer = setTimeout(this.interrupt, 1000 * MOST_SECONDS, tooLate(data.doing));
        if (data.doing !== doing) onProgress((doing = data.doing));
      };
      this.worker.postMessage(cells);
    });
    clearTimeout(timer);
    this.interrupt = null;
    if (isSpent) {
      this.worker.terminate();
      this.worker = null;
    }
    return { ...verdict, printed };
  },
};

const NOT_STARTED = unchecked("Python could not be started. Check your connection, and try again.");

function tooLate(doing) {
  const stopped = `stopped after ${MOST_SECONDS} seconds`;
  if (doing.startsWith("Running")) return unchecked(`Python was ${stopped}, at this step: ${doing}`);
  const message = `Your code was ${stopped}. Either it needs a quicker method, or it would never end.`;
  return { status: "too much work", heading: "Too much work.", message };
}

function afterCrash(reason) {
  if (!/call stack|recursion/i.test(reason)) return unchecked(`Python stopped: ${reason}`);
  return unchecked(
    "Your code's calls went deeper than this browser allows. Does the recursion always end? " +
      "If it does, use a loop in its place, or download the notebook and check it there.",
  );
}
