// The worker that runs.js starts. The page's content security policy holds here too, so Python has no network.
const kPretendedFolder = 'https://pyodide.invalid/';
const kPackageFolder = '/opt/pathscope';
let pyodide;
let runObserver;

async function unpacked(base64) {
  const bytes = Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

function importModule(name, bytes) {
  // Without a name, each line of a stack trace would hold the whole URL.
  const text = `${new TextDecoder().decode(bytes)}\n//# sourceURL=${name}`;
  return import(`data:text/javascript,${text.replace(/[%#\t\n\r]|[^ -~]+/gu, encodeURIComponent)}`);
}

async function loadFrom(files) {
  const { loadPyodide } = await importModule('pyodide.mjs', files.get('pyodide.mjs'));
  const { default: createPyodideModule } = await importModule('pyodide.asm.mjs', files.get('pyodide.asm.mjs'));
  // No other package can be fetched, so none is listed.
  const lockFileContents = { ...JSON.parse(new TextDecoder().decode(files.get('pyodide-lock.json'))), packages: {} };
  const usualFetch = fetch;
  globalThis.fetch = async (address) =>
    new Response(files.get(String(address).slice(kPretendedFolder.length)), { headers: { 'Content-Type': 'application/wasm' } });
  const loaded = await loadPyodide({ indexURL: kPretendedFolder, packageBaseUrl: kPretendedFolder, createPyodideModule, lockFileContents });
  globalThis.fetch = usualFetch;
  return loaded;
}

// At a fatal error Pyodide prints Python's stack to standard output, where it would pass for the program's.
function silenceFatalErrors() {
  const report = pyodide._api.fatal_error;
  pyodide._api.fatal_error = (error) => {
    pyodide.setStdout({ write: (piece) => piece.length });
    report(error);
  };
}

async function load({ files, runner }) {
  pyodide = await loadFrom(new Map(await Promise.all(files.map(async ([name, text]) => [name, await unpacked(text)]))));
  silenceFatalErrors();
  const globals = pyodide.toPy({ __name__: 'pathscope_runner', PACKAGE_FOLDER: kPackageFolder });
  pyodide.runPython(runner, { globals, filename: '<runner>' });
  runObserver = globals.get('run_observer');
}

// What is written goes to the page as it comes, because a worker that is stopped can hand nothing over.
// After the first writes it goes in batches, or a loop that prints would flood the page with messages.
class Stream {
  static kSingleWrites = 500;
  static kBatchMs = 20;
  bytes = new Uint8Array(1 << 16);
  size = 0;
  writes = 0;
  sentAt = 0;

  constructor(kind) {
    this.kind = kind;
  }

  write = (piece) => {
    if (this.size + piece.length > this.bytes.length) this.flush();
    if (piece.length > this.bytes.length) this.bytes = new Uint8Array(piece.length);
    this.bytes.set(piece, this.size);
    this.size += piece.length;
    if (++this.writes <= Stream.kSingleWrites || performance.now() - this.sentAt > Stream.kBatchMs) this.flush();
    return piece.length;
  };

  flush() {
    if (this.size > 0) postMessage({ kind: this.kind, bytes: this.bytes.slice(0, this.size) });
    this.size = 0;
    this.sentAt = performance.now();
  }
}

function readerOf(input) {
  return (buffer) => {
    const piece = input.subarray(0, buffer.length);
    input = input.subarray(piece.length);
    buffer.set(piece);
    return piece.length;
  };
}

function writeFiles(folder, files) {
  pyodide.FS.mkdirTree(folder);
  for (const [name, contents] of files) pyodide.FS.writeFile(`${folder}/${name}`, contents);
}

function placeFiles({ modules, folder, files, cwd }) {
  const packageFolder = `${kPackageFolder}/pathscope_observer`;
  if (!pyodide.FS.analyzePath(packageFolder).exists)
    writeFiles(packageFolder, Object.entries(modules).map(([name, text]) => [`${name}.py`, text]));
  pyodide.FS.mkdirTree(cwd);
  pyodide.FS.chdir(cwd);
  if (folder) writeFiles(folder.startsWith('/') ? folder : `${cwd}/${folder}`, files);
}

// The runner catches all that Python raises, so what is thrown here has ended the interpreter.
function endOf(request, errors) {
  try {
    placeFiles(request);
    return { how: 'exited', status: runObserver(request.folder) };
  } catch (error) {
    if (Number.isInteger(error?.status)) return { how: 'exited', status: error.status & 0xff, spoilsPython: true };
    errors.write(new TextEncoder().encode(`${error?.message ?? error}\n`));
    return { how: 'crashed', spoilsPython: true };
  }
}

function run(request) {
  const [output, errors] = [new Stream('output'), new Stream('errors')];
  pyodide.setStdin({ read: readerOf(request.input) });
  pyodide.setStdout({ write: output.write });
  pyodide.setStderr({ write: errors.write });
  const end = endOf(request, errors);
  output.flush();
  errors.flush();
  postMessage({ kind: 'ended', ...end });
}

addEventListener('message', ({ data }) => {
  if (data.kind === 'run') return run(data);
  load(data).then(
    () => postMessage({ kind: 'ready' }),
    (error) => postMessage({ kind: 'notLoaded', reason: String(error).slice(0, 300) }),
  );
});
