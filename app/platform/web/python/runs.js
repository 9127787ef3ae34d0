// Runs of Python, which python.cpp starts and waits for. One worker takes them in turn, and stays for the next.
const kErrorsKept = 2000;
const kLargestOutput = 64 << 20;
// A cancelled run may go on for this long, because stopping it costs a new start of Python.
const kGraceMs = 1000;
const kNapMs = 4;
const kHurryMs = 200;
// Those that the program still wants, by their numbers, the oldest first.
const runs = new Map();
let lastRunId = 0;
// Once it is asked for: { worker, isReady, run }.
let python = null;

function tellPythonState(state) {
  dispatchEvent(new CustomEvent('pythonstate', { detail: state }));
}

function loadPython() {
  if (python) return;
  const textOf = (id) => document.getElementById(id).textContent;
  // A worker from a blob: URL does not start in a page that comes from the disk.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(textOf('python-worker'))}`, { type: 'module' });
  python = { worker, isReady: false, run: null };
  worker.onmessage = ({ data }) => takeFromWorker[data.kind]?.(data);
  worker.onerror = (error) => python.isReady || failToLoad(error.message ?? 'the browser has refused its worker');
  const files = [...document.querySelectorAll('[data-pyodide]')].map((each) => [each.dataset.pyodide, each.textContent]);
  worker.postMessage({ kind: 'load', files, runner: textOf('python-runner') });
  tellPythonState('loading');
}

function dropPython() {
  python.worker.onmessage = python.worker.onerror = null;
  python.worker.terminate();
  python = null;
}

function failToLoad(reason) {
  dropPython();
  for (const run of runs.values()) run.end ??= { how: 'failed', reason: `Python cannot start in this browser: ${reason}` };
  tellPythonState('idle');
}

function beginNextRun() {
  const run = [...runs.values()].find((each) => !each.end);
  if (run) loadPython();
  if (python && !python.isReady) return;
  if (python?.run) return;
  tellPythonState(run ? 'running' : 'idle');
  if (!run) return;
  python.run = run;
  python.worker.postMessage({ kind: 'run', ...run.request });
  // A longer delay overflows, and the timer would fire at once.
  const limitMs = Math.min(1000 * run.request.seconds, 2 ** 31 - 1);
  run.timers.push(setTimeout(() => endRun({ how: 'timedOut', spoilsPython: true }), limitMs));
}

function joined(pieces) {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.reduce((offset, piece) => (bytes.set(piece, offset), offset + piece.length), 0);
  return bytes;
}

function endRun({ how, status, reason, spoilsPython }) {
  const { run } = python;
  python.run = null;
  run.timers.forEach(clearTimeout);
  run.end = { how, status, reason, output: joined(run.output.splice(0)), errors: run.errors };
  run.wake?.();
  if (spoilsPython) dropPython();
  beginNextRun();
}

const takeFromWorker = {
  ready() {
    python.isReady = true;
    beginNextRun();
  },
  notLoaded: ({ reason }) => failToLoad(reason),
  errors({ bytes }) {
    if (python.run) python.run.errors = joined([python.run.errors, bytes]).slice(-kErrorsKept);
  },
  output({ bytes }) {
    if (!python.run) return;
    python.run.output.push(bytes);
    python.run.outputSize += bytes.length;
    if (python.run.outputSize > kLargestOutput)
      endRun({ how: 'failed', reason: 'The program prints more than the 64 MiB that a browser takes.', spoilsPython: true });
  },
  ended: (end) => python.run && endRun(end),
};

function plainFilesIn(folder) {
  const { FS } = program;
  const isA = (test, path) => FS.analyzePath(path).exists && test(FS.stat(path).mode);
  if (!folder || !isA(FS.isDir, folder)) return [];
  const names = FS.readdir(folder).filter((name) => isA(FS.isFile, `${folder}/${name}`));
  return names.map((name) => [name, FS.readFile(`${folder}/${name}`)]);
}

// `modules` has the text of each module of the package under its name, and `input` is bytes.
host.startPython = ({ modules, input, folder, seconds }) => {
  // The worker is in the same folder, so a relative path means the same to both.
  const request = { modules, input: input.slice(), folder, files: plainFilesIn(folder), cwd: program.FS.cwd(), seconds };
  runs.set(++lastRunId, { request, timers: [], output: [], outputSize: 0, errors: new Uint8Array(), end: null });
  beginNextRun();
  return lastRunId;
};

// Null while it runs. `how` is 'exited', 'crashed', 'timedOut', or 'failed' with a `reason`.
host.endOfPython = (id) => runs.get(id).end;

// A page that is being left gets no more timers, and the program must end its turn to keep the user's work.
let hurriesUntil = 0;
function hurry() {
  hurriesUntil = performance.now() + kHurryMs;
  for (const run of runs.values()) run.wake?.();
}
addEventListener('pagehide', hurry);
document.addEventListener('visibilitychange', () => document.hidden && hurry());

host.napForPython = (id) => {
  const run = runs.get(id);
  if (run.end || performance.now() < hurriesUntil) return;
  return new Promise((wake) => {
    run.wake = wake;
    setTimeout(wake, kNapMs);
  });
};

host.forgetPython = (id) => {
  const run = runs.get(id);
  runs.delete(id);
  if (python?.run === run) run.timers.push(setTimeout(() => endRun({ how: 'timedOut', spoilsPython: true }), kGraceMs));
};
