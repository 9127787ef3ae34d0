// Unpacks the package that $PATHSCOPE_PACKAGE names, and uses it. It needs a display and a window manager.
const assert = require('node:assert/strict');
const { execFileSync, execSync, spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { checkLessons, checkSameResults, runProgram } = require('./same_results.js');

const dist = path.resolve(__dirname, '../../dist');
const system = {
  windows: {
    unpack: ['unzip', '-q', `${dist}/pathscope-windows.zip`],
    // Otherwise Wine starts up anew for each command, which takes seconds.
    prepare: 'mkdir -p "$WINEPREFIX" && wineserver --persistent && wineboot',
    terminal: ['wine', 'pathscope/pathscope.com'],
    window: ['wine', 'pathscope/pathscope.exe'],
    licences: 'pathscope/licences',
  },
  linux: {
    unpack: ['tar', '-xf', `${dist}/pathscope-linux.tar.gz`],
    terminal: ['pathscope/bin/pathscope'],
    window: ['pathscope/bin/pathscope'],
    licences: 'pathscope/share/doc/pathscope/licences',
  },
}[process.env.PATHSCOPE_PACKAGE];

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pathscope Ελλάδα '));
const options = { cwd: folder, env: { ...process.env, LC_ALL: 'C.UTF-8', XDG_CONFIG_HOME: folder } };
const kName = '迷宫 Zoë.json';
const kScene = { format: 'pathscope-scene', version: 1, start: [0, 0], goal: [4, 0], map: ['.....', '.....', '.....'] };

const run = (words) => runProgram(system.terminal[0], [...system.terminal.slice(1), ...words], options);
const xdotool = (...words) => runProgram('xdotool', words, options).out.trim();
const savedRows = () => JSON.parse(fs.readFileSync(path.join(folder, kName), 'utf8')).map;

async function until(what, isSo) {
  for (let tries = 0; !isSo(); ++tries) {
    assert.ok(tries < 300, `${what} did not come about`);
    await sleep(200);
  }
}

before(() => {
  if (system.prepare) execSync(system.prepare, { ...options, cwd: '/', stdio: 'ignore' });
  execFileSync(system.unpack[0], system.unpack.slice(1), options);
  fs.writeFileSync(path.join(folder, kName), JSON.stringify(kScene));
});
after(() => fs.rmSync(folder, { recursive: true }));

test('it carries its licences', () => {
  for (const name of ['imgui', 'libsdl2', 'cairo', 'fonts-inter'])
    assert.ok(fs.statSync(path.join(folder, system.licences, `${name}.txt`)).size > 500, name);
});

test('its lessons hold', () => checkLessons(run));
test('its searches are the same', () => checkSameResults(run));

test('commands read and write files of any name', () => {
  assert.equal(run(['render', kName, '--out', 'рисунок.png']).status, 0);
  assert.equal(fs.readFileSync(path.join(folder, 'рисунок.png')).toString('latin1', 1, 4), 'PNG');
  const { status, err } = run(['solve', 'нет.json']);
  assert.equal(status, 2);
  assert.match(err, /нет\.json/);
});

test('text is decoded by its mark or its declaration, and otherwise must be UTF-8', () => {
  const edges = 'Zürich,Genève,5\nGenève,Sion,2\n';
  const graphml = '<?xml version="1.0" encoding="ISO-8859-1"?><graphml><graph edgedefault="undirected">' +
    '<node id="Zürich"/><node id="Genève"/><edge source="Zürich" target="Genève"/></graph></graphml>';
  const exported = (bytes) => {
    fs.writeFileSync(path.join(folder, 'towns'), bytes);
    return run(['export', 'towns', '--as', 'edges', '--out', '-']).out;
  };
  for (const bytes of [Buffer.from(edges), Buffer.from(`\ufeff${edges}`, 'utf16le'), Buffer.from(graphml, 'latin1')])
    assert.match(exported(bytes), /Zürich,Genève/);
  assert.equal(exported(Buffer.from(edges, 'latin1')), '');
});

test('the window opens such a file, takes paint and saves it', async (context) => {
  const program = spawn(system.window[0], [...system.window.slice(1), kName], { ...options, stdio: 'ignore' });
  context.after(() => program.kill());
  const title = () => xdotool('getactivewindow', 'getwindowname');
  await until('the window', () => title() === `${kName} - Pathscope`);
  xdotool('getactivewindow', 'mousemove', '--window', '%1', '515', '360', 'sleep', '0.5', 'click', '1');
  await until('the change', () => title().startsWith('*'));
  xdotool('key', 'ctrl+s');
  await until('saving', () => !title().startsWith('*'));
  assert.deepEqual(savedRows(), ['.....', '..#..', '.....']);
  xdotool('key', 'ctrl+q');
  await until('quitting', () => program.exitCode === 0);
});
