// Runs the checker, apart from the page, so that no answer can freeze it.
import { loadPyodide } from "../python/pyodide.mjs";

const MOST_BYTES = 500e6; // past this, Python gets a MemoryError, long before a phone gives up
const grow = WebAssembly.Memory.prototype.grow;
let bytes = 0;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > MOST_BYTES) throw new RangeError("too much memory");
  bytes = this.buffer.byteLength + pages * 65536;
  return grow.call(this, pages);
};

const PACKAGES = { extractDir: "/site-packages" }; // the checker knows a library's lines by this name
let doing = "";
let lacksNumpy = false;

// Python waits for this, in the middle of an import.
function fetchNumpy(python) {
  postMessage({ doing: "Fetching NumPy, which is 5 MB…", isFetching: true });
  const request = new XMLHttpRequest();
  request.open("GET", new URL("../python/numpy.zip", import.meta.url), false);
  request.responseType = "arraybuffer";
  const began = performance.now();
  try {
    request.send();
    python.unpackArchive(request.response, "zip", PACKAGES);
  } catch {
    lacksNumpy = true;
  }
  deadline += performance.now() - began;
  postMessage({ doing });
}

// Python keeps reading this, and raises KeyboardInterrupt when it finds a 2.
let deadline = Infinity;
const alarmClock = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline += 200; // and again, in case an `except` swallows it
    return 2;
  },
  set 0(_) {},
};

async function start() {
  const course = fetch(new URL("../python/course.zip", import.meta.url), { cache: "no-cache" });
  const python = await loadPyodide();
  python.setStdin({ error: true });
  python.unpackArchive(await (await course).arrayBuffer(), "zip", PACKAGES);
  python.runPython("import sys; sys.path.insert(0, '/site-packages')");
  python.pyimport("in_page.libraries").supply(() => fetchNumpy(python));
  const { Host, Session } = python.pyimport("in_page.running");
  const say = (text) => postMessage({ doing: (doing = text) });
  const alarm = (seconds) => {
    deadline = performance.now() + 1000 * seconds;
    python.setInterruptBuffer(seconds ? alarmClock : undefined);
  };
  const session = Session(Host(say, (printed) => postMessage({ printed }), alarm));
  const { check_json } = python.pyimport("in_page.checking");
  return (cells) => JSON.parse(check_json(session, JSON.stringify(cells)));
}

const started = start();
onmessage = async ({ data: cells }) => {
  let check;
  try {
    check = await started;
    const verdict = check(cells);
    if (lacksNumpy) throw "NumPy could not be fetched. Check your connection, and try again.";
    postMessage({ verdict, isSpent: bytes > MOST_BYTES / 2 });
  } catch (error) {
    postMessage({ crash: String(error), hasStarted: Boolean(check) });
  }
};
