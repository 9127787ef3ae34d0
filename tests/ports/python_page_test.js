// Drives the page that has Python and an editor.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { pageFile, pythonPageFile, rest, root, visit } = require('./browser.js');
const { download, pageTest, press, savedScene, withPage } = require('./page_tests.js');

const kAddress = pathToFileURL(pythonPageFile).href;
const kExample = fs.readFileSync(path.join(root, 'docs/example/maze.py'), 'utf8');
const kPhone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
// It stands in for the observer, and runs its input as a program.
const kPackage = { __init__: '', __main__: 'import sys\nexec(sys.stdin.read())' };

function pythonTest(name, body, options) {
  pageTest(name, body, { address: kAddress, ...options });
}

const editorText = (page) => page.evaluate(() => editor.code().text);
const markedText = (page, kind) => page.locator(`#code .${kind}`).allTextContents();
const canvasBox = (page) => page.locator('#canvas').boundingBox();

// Replaces the editor's text, and leaves the keys with the editor.
async function writeCode(page, text) {
  await page.click('.cm-content');
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(text);
}

// Takes the window's place as the taker of code. Gives a function that lists what is to be run.
async function catchCodeToRun(page) {
  await page.evaluate(() => {
    pathscope.takeCode = host.takeCodeToRun;
    host.takeCodeToRun = () => null;
  });
  return () => page.evaluate(() => [pathscope.takeCode(), pathscope.takeCode()].filter(Boolean));
}

// Calls the page as python.cpp does. A page takes only one package, so the window cannot run Python after this.
function runPython(page, code, { folder = '', seconds = 30, cancelAfterMs } = {}) {
  return page.evaluate(async ({ code, cancelAfterMs = Infinity, ...request }) => {
    const id = host.startPython({ ...request, input: new TextEncoder().encode(code) });
    const cancelAt = performance.now() + cancelAfterMs;
    while (!host.endOfPython(id) && performance.now() < cancelAt) await host.napForPython(id);
    const { how, status, reason, output, errors } = host.endOfPython(id) ?? {};
    host.forgetPython(id);
    return { how, status, reason, output: new TextDecoder().decode(output), errors: new TextDecoder().decode(errors) };
  }, { modules: kPackage, code, folder, seconds, cancelAfterMs });
}

const printedBy = async (...run) => (await runPython(...run)).output;

function countWorkers(page) {
  const workers = { count: 0 };
  page.on('worker', () => ++workers.count);
  return workers;
}

test('the first page is under 8 MB and has no Python, and the second carries its licences', () => {
  assert.ok(fs.statSync(pageFile).size < 8e6);
  assert.doesNotMatch(fs.readFileSync(pageFile, 'utf8'), /data-pyodide|codeMirror|<aside/);
  const text = fs.readFileSync(pythonPageFile, 'utf8');
  for (const name of ['imgui', 'pyodide', 'python', 'codemirror-view', 'lezer-python']) assert.ok(text.includes(`==== ${name}.txt`), name);
});

pageTest('the first page knows that it has no Python', async (page) => {
  assert.equal(await page.evaluate(() => host.hasPython()), false);
});

pythonTest('a program is watched as it is, blamed at its line, given a painted map, and mended', async (page) => {
  const blames = (count) => page.waitForFunction((wanted) => document.querySelectorAll('#code .blamed').length === wanted, count, { timeout: 90000 });
  await page.click('#run');
  await blames(1);
  assert.deepEqual(await markedText(page, 'blamed'), ['    return down + across']);
  await press(page, 'Escape');
  assert.equal((await savedScene(page)).map[3], '..###...');

  const runs = await page.evaluate(() => lastRunId);
  const box = await canvasBox(page);
  await page.mouse.click(box.x + 120, box.y + 330);
  await page.waitForFunction((before) => lastRunId > before, runs);
  await blames(1);

  await writeCode(page, kExample.replace('return down + across', 'return max(down, across)'));
  await press(page, 'Control+Enter');
  await page.waitForFunction(() => document.querySelector('#code .lit'), null, { timeout: 90000 });
  await blames(0);
});

pythonTest('the text survives a reload, and nothing runs on loading', async (page) => {
  assert.equal(await editorText(page), kExample);
  assert.equal(page.workers().length, 0);
  await writeCode(page, 'print("mine")');
  await page.waitForFunction(() => python?.isReady, null, { timeout: 60000 });
  await visit(page, kAddress);
  assert.equal(await editorText(page), 'print("mine")');
  assert.deepEqual(await page.evaluate(() => [lastRunId, codeToRun, python]), [0, null, null]);
});

pythonTest('keys and pasting go to the editor or to the window, never to both', async (page) => {
  const scene = await savedScene(page);
  await writeCode(page, 'def f():');
  await page.keyboard.type('\nw = 1\n');
  await page.evaluate(() => navigator.clipboard.writeText('S.#'));
  await press(page, 'Control+v');
  const text = 'def f():\n    w = 1\n    S.#';
  assert.equal(await editorText(page), text);
  await press(page, 'Escape', 'Home', 'Control+z');
  assert.deepEqual(await savedScene(page), scene);
  assert.equal(await editorText(page), text);
}, { permissions: ['clipboard-write', 'clipboard-read'] });

pythonTest('Run and its keys hand the text over once, and Download saves it', async (page) => {
  const taken = await catchCodeToRun(page);
  await writeCode(page, 'pass');
  for (const run of [() => press(page, 'Control+Enter'), () => press(page, 'Control+s'), () => page.click('#run')]) {
    assert.deepEqual(await taken(), []);
    await run();
    assert.deepEqual(await taken(), [{ name: 'maze.py', text: 'pass' }]);
  }
  const [file] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
  assert.equal(file.suggestedFilename(), 'maze.py');
  assert.equal(fs.readFileSync(await file.path(), 'utf8'), 'pass');
});

pythonTest('a shown program can be undone, and lines are marked only in the text that ran', async (page) => {
  await page.click('#fold');
  await page.evaluate(() => {
    // The window, which shows no program, would take the marks away.
    const mark = host.markCodeLines;
    host.markCodeLines = () => {};
    host.showCode('other.py', 'a\r\nb\r\nc');
    mark('a\r\nb\r\nc', 1, 3);
  });
  assert.deepEqual([await markedText(page, 'lit'), await markedText(page, 'blamed')], [['a'], ['c']]);
  await writeCode(page, 'a\nb\nd');
  assert.deepEqual(await markedText(page, 'lit'), []);
  await press(page, 'Control+z', 'Control+z');
  assert.deepEqual(await page.evaluate(() => editor.code()), { name: 'maze.py', text: kExample });
});

pythonTest('the window takes the room that the editor leaves, and the mouse hits the same cell', async (page) => {
  await page.mouse.move((await canvasBox(page)).x - 1, 400);
  await page.mouse.down();
  await page.mouse.move(300, 400, { steps: 3 });
  await page.mouse.up();
  await page.waitForFunction(() => canvas.width === innerWidth - 300);
  await page.click('#fold');
  // The window then has the size that it has in the first page's tests.
  await page.setViewportSize({ width: 1366 + 31, height: 768 });
  await page.waitForFunction(() => canvas.width === 1366);
  await page.mouse.move(31 + 272, 121);
  await rest(page);
  await page.mouse.down();
  await page.mouse.move(31 + 372, 121, { steps: 5 });
  await page.mouse.up();
  await rest(page);
  assert.equal((await savedScene(page)).map[1].slice(4, 12), '.######.');
});

pythonTest('on a phone the editor is above the window, and a finger hits its cell', async (page) => {
  await page.setViewportSize({ width: 390, height: 720 + 44 });
  await page.waitForFunction(() => canvas.height === 2 * 720);
  await rest(page);
  await page.touchscreen.tap(34 + 8.74 * 12, 44 + 100 + 8.74);
  await rest(page);
  assert.equal((await savedScene(page)).map[1].slice(11, 14), '.#.');
  await page.tap('#fold');
  await page.waitForFunction(() => canvas.height < 2 * 500);
  await page.tap('.cm-line');
  await page.keyboard.type('xyz');
  assert.match(await editorText(page), /xyz/);
}, kPhone);

pythonTest("a saved page has Python, and not the editor's text", async (page) => {
  await writeCode(page, 'my_secret = 1');
  await press(page, 'Escape');
  const saved = await download(page, 'Control+Shift+E', 'Enter');
  assert.ok(!fs.readFileSync(saved, 'utf8').includes('my_secret'));
  await page.evaluate(() => localStorage.clear());
  await visit(page, pathToFileURL(saved).href);
  assert.equal(await page.locator('.cm-editor').count(), 1);
  assert.equal(await editorText(page), kExample);
  assert.equal(await printedBy(page, 'print(6 * 7)'), '42\n');
});

pythonTest('a run gives its output, its errors and its status', async (page) => {
  // Python takes longer to start than this limit.
  assert.equal(await printedBy(page, 'print(__name__, __package__, "迷宫", end="")', { seconds: 1 }), '__main__ pathscope_observer 迷宫');
  const end = await runPython(page, 'sys.stderr.write("a" * 5000 + "z"); sys.exit(3)');
  assert.deepEqual([end.how, end.status, end.errors], ['exited', 3, `${'a'.repeat(1999)}z`]);
  const raised = await runPython(page, 'def f(): f()\nf()');
  assert.equal(raised.status, 1);
  assert.match(raised.errors, /RecursionError/);
  assert.equal(await printedBy(page, 'for n in range(50000): print(n % 10)'), '0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n'.repeat(5000));
});

pythonTest("a run reads its folder's files, and leaves nothing to the next", async (page) => {
  const place = (text) => page.evaluate((given) => {
    program.FS.mkdirTree('/given/test/inner');
    program.FS.writeFile('/given/test/helper.py', given);
  }, text);
  const untidy = `import builtins, os
print(sys.path.count("/given/test"), os.getcwd(), sys.argv[1:], sys.gettrace(), input.__name__)
sys.path.insert(0, "/given/test"); sys.argv.append("x"); os.chdir("/given/test")
import helper; print(helper.n)
builtins.input = len; sys.settrace(lambda *_: None); sys.stdout.close(); sys.stdout = None; os.dup2(2, 1)`;
  for (const n of [1, 2]) {
    await place(`n = ${n}`);
    assert.equal(await printedBy(page, untidy, { folder: '/given/test' }), `0 /saved [] None input\n${n}\n`);
  }
  await runPython(page, 'import fractions');
  assert.equal(await printedBy(page, 'print("fractions" in sys.modules)'), 'True\n', 'the standard library stays imported');
  assert.equal(await printedBy(page, 'import os; print(os.listdir("/given/test"))', { folder: '/missing' }), '[]\n');
});

pythonTest('an endless loop is stopped at the limit, and the next run works', async (page) => {
  const end = await runPython(page, 'print("begun")\nwhile True: pass', { seconds: 0.5 });
  assert.deepEqual([end.how, end.output], ['timedOut', 'begun\n']);
  assert.match((await runPython(page, 'while True: print("x" * 100000)')).reason, /64 MiB/);
  const crash = await runPython(page, 'import os; os.abort()');
  assert.deepEqual([crash.how, crash.output], ['crashed', '']);
  assert.equal((await runPython(page, 'import os; os._exit(4)')).status, 4);
  assert.equal(await printedBy(page, 'print("again")'), 'again\n');
});

pythonTest('a cancelled run costs a new Python only if it goes on', async (page) => {
  const workers = countWorkers(page);
  await runPython(page, 'import time');
  await runPython(page, 'import time; time.sleep(0.3); print("dropped")', { cancelAfterMs: 50 });
  assert.deepEqual([await printedBy(page, 'print(1)'), workers.count], ['1\n', 1]);
  await runPython(page, 'while True: pass', { cancelAfterMs: 50, seconds: 600 });
  assert.deepEqual([await printedBy(page, 'print(2)'), workers.count], ['2\n', 2]);
});

test('a program cannot reach the network', async () => {
  const server = http.createServer((_, response) => response.end());
  let connections = 0;
  server.on('connection', () => ++connections);
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const { port } = server.address();
  const attempts = [
    `js.fetch("http://127.0.0.1:${port}/")`,
    `request = js.XMLHttpRequest.new(); request.open("GET", "http://127.0.0.1:${port}/", False); request.send()`,
    `js.WebSocket.new("ws://127.0.0.1:${port}/")`,
    `import urllib.request; urllib.request.urlopen("http://127.0.0.1:${port}/", timeout=1)`,
  ];
  try {
    // Not offline, so that only the page's own policy stands in the way.
    await withPage({ offline: false }, async (page) => {
      await visit(page, kAddress);
      for (const attempt of attempts) assert.equal(await printedBy(page, `import js; print("tried")\n${attempt}`, { seconds: 5 }), 'tried\n');
      await page.waitForTimeout(1000);
      assert.equal(connections, 0);
      await page.goto(`http://127.0.0.1:${port}/`);
      assert.ok(connections > 0, 'the browser itself reaches the server');
    });
  } finally {
    server.close();
  }
});
