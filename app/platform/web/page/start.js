// Unpacks the program, opens its window, and gives it a turn in each of the browser's frames.
const kPaceRest = 0;
const printed = { out: [], err: [] };
const pathscope = { isResting: false };

host.failedToStart = tell;

let takeTurn;
async function turnNow(isLeaving) {
  try {
    const pace = await program.callWithFibers(takeTurn, Number(isLeaving));
    if (!isLeaving) pathscope.isResting = pace === kPaceRest;
  } catch (error) {
    tell(`Pathscope has stopped (${error}). Reload the page to get your unsaved work back.`);
    throw error;
  }
}

// The program takes one turn at a time. Events can arrive within a turn, while it waits for Python.
// After a turn that has failed there is no other.
let lastTurn = Promise.resolve();
let turnsAsked = 0;
function turn(isLeaving = false) {
  const take = () => turnNow(isLeaving).then(() => --turnsAsked);
  return (lastTurn = turnsAsked++ === 0 ? take() : lastTurn.then(take));
}

// WebKit allows a file chooser and the clipboard only within the user's own event. So the program acts on
// a click or a command before that event is over. Dear ImGui answers a frame or two after its input.
async function actAtOnce() {
  const kMostTurns = 12;
  for (let count = 0; count < kMostTurns && program.hasEvents(); ++count) await turn();
  await turn();
}

host.runMainLoop = (pointer) => {
  takeTurn = pointer;
  const frame = async () => {
    await turn();
    storeKeptFiles();
    if (!pathscope.isResting) canvas.dispatchEvent(new Event('frame'));
    requestAnimationFrame(frame);
  };
  const keepWork = () => turn(true).then(storeKeptFiles);
  addEventListener('pagehide', keepWork);
  document.addEventListener('visibilitychange', () => document.hidden && keepWork());
  addEventListener('mouseup', actAtOnce);
  listenToKeys();
  listenToFingers();
  tell('');
  requestAnimationFrame(frame);
};

// Runs a subcommand on files that are given as [name, bytes]. The browser's console can call it.
pathscope.run = (words, files = []) => {
  for (const [name, bytes] of files) program.FS.writeFile(name, bytes);
  printed.out.length = printed.err.length = 0;
  const status = program.callMain([...words]);
  return { status, out: printed.out.join('\n'), err: printed.err.join('\n') };
};

function linkedScene() {
  return location.hash.startsWith('#scene=') ? store([['link', location.hash]]) : '';
}

function openWindow() {
  const contents = document.getElementById('contents').textContent;
  const file = linkedScene() || (contents && store([['page', bytesOf(contents)]]));
  addEventListener('hashchange', () => linkedScene() && program.pushDrop(linkedScene()));
  if (file && pathscope.run([file]).status === 0) return;
  // The window itself says best what is wrong with a file.
  if (pathscope.run([]).status === 0 && file) program.pushDrop(file);
}

async function start() {
  const packed = new Blob([bytesOf(document.getElementById('program').textContent)]);
  const wasmBinary = await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  program = await createProgram({
    canvas, host, wasmBinary, print: (line) => printed.out.push(line), printErr: (line) => printed.err.push(line),
  });
  program.FS.mkdirTree('/saved');
  program.FS.chdir('/saved');
  restoreKeptFiles();
  openWindow();
}

start().catch((error) => tell(`Pathscope cannot start in this browser: ${error}`));
