// Drives the page as a student would. What it holds is read from what it downloads and draws.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { pageFile, rest, root, visit } = require('./browser.js');
const { download, open, pageTest, pick, press, savedScene } = require('./page_tests.js');
const { checkLessons, checkSameResults, runNative } = require('./same_results.js');

const kMapArea = { x: 60, y: 70, width: 990, height: 630 };
const kCancelButton = { x: 650, y: 668 };
const kEditMenu = [86, 18];
const kPasteAsNewScene = [140, 207];
const kPhone = {
  device: { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  map: { x: 0, y: 80, width: 390, height: 280 },
  cell: (x, y) => [34 + 8.74 * x, 100 + 8.74 * y],
  find: [367, 19], algorithm: [80, 58], uniformCost: [90, 194], play: [100, 698],
  settings: [107, 456], weight: [250, 598], nextPage: [364, 657], pagesToTask: 5,
};
const kMaze = '#######\n#S..#.#\n#.#...#\n#...#G#\n#######\n';

async function paintWall(page) {
  await page.mouse.move(272, 121);
  await rest(page);
  await page.mouse.down();
  await page.mouse.move(372, 121, { steps: 5 });
  await page.mouse.up();
  await rest(page);
}

const mapPicture = async (page) => (await page.screenshot({ clip: kMapArea })).toString('base64');
const hasCopy = () => Object.keys(localStorage).some((key) => key.includes('/unsaved/'));
const rowsOf = (scene) => scene.map;
const lessonText = () => fs.readFileSync(path.join(root, 'assets/lessons/07-first-steps.json'), 'utf8');

test('the page is under 8 MB, and carries its licences', () => {
  assert.ok(fs.statSync(pageFile).size < 8e6);
  const text = fs.readFileSync(pageFile, 'utf8');
  for (const name of ['imgui', 'libsdl2', 'cairo', 'fonts-inter', 'emscripten-musl']) assert.ok(text.includes(`==== ${name}.txt`), name);
});

pageTest('it plays and rewinds', async (page) => {
  const atEnd = await mapPicture(page);
  await press(page, 'Home');
  const atStart = await mapPicture(page);
  assert.ok(atStart !== atEnd);
  await press(page, 'ArrowRight');
  assert.ok((await mapPicture(page)) !== atStart);
  await press(page, 'ArrowLeft');
  assert.ok((await mapPicture(page)) === atStart);
  await press(page, 'Space');
  assert.ok((await mapPicture(page)) === atEnd);
});

pageTest('what is painted survives a reload', async (page) => {
  await paintWall(page);
  assert.equal(await page.title(), '*Welcome - Pathscope');
  await page.reload();
  await rest(page);
  await press(page, 'Enter');
  assert.equal(rowsOf(await savedScene(page))[1].slice(4, 12), '.######.');
});

pageTest('the newest of two copies is offered first, and a restored file can be saved', async (page) => {
  const reload = async () => {
    await page.reload();
    await page.waitForFunction(() => document.title.endsWith(' - Pathscope'));
  };
  await paintWall(page);
  await reload();
  await press(page, 'Escape', 'End');
  await open(page, 'mine.json', JSON.stringify({ format: 'pathscope-scene', version: 4, start: [0, 0], goal: [2, 2], map: ['...', '...', '...'] }));
  await page.mouse.click(kMapArea.x + kMapArea.width / 2, kMapArea.y + kMapArea.height / 2);
  await rest(page);
  await reload();
  await press(page, 'Enter');
  const saved = await download(page, 'Control+s', 'Enter');
  assert.equal(path.basename(saved), 'mine.json');
  assert.deepEqual(rowsOf(JSON.parse(fs.readFileSync(saved, 'utf8'))), ['...', '.#.', '...']);
});

pageTest('a download keeps its extension, and a message names no inner folder', async (page) => {
  await press(page, 'Control+Shift+S');
  await page.keyboard.type('my.maze');
  assert.equal(path.basename(await download(page, 'Enter')), 'my.maze.json');
  await page.evaluate(() => {
    const strip = host.withoutInnerFolders;
    host.withoutInnerFolders = (message) => (pathscope.said = strip(message));
  });
  await pick(page, 'empty.txt', '');
  await page.waitForFunction(() => pathscope.said === 'empty.txt: is empty');
});

pageTest('the menu pastes what the system has', async (page) => {
  await page.evaluate(() => navigator.clipboard.writeText('S.#\n..#\n#.G\n'));
  for (const [x, y] of [kEditMenu, kPasteAsNewScene]) {
    await page.mouse.click(x, y);
    await rest(page);
  }
  await page.waitForFunction(() => document.title.startsWith('*Untitled'));
  assert.deepEqual(rowsOf(await savedScene(page)), ['..#', '..#', '#..']);
}, { permissions: ['clipboard-write', 'clipboard-read'] });

pageTest('work survives another tab that discards its copy', async (page) => {
  await paintWall(page);
  await page.waitForFunction(hasCopy);
  const other = await page.context().newPage();
  await visit(other);
  await other.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.removeItem(key)));
  await other.waitForFunction(hasCopy);
});

pageTest('saving removes the copy of unsaved work at once', async (page) => {
  await paintWall(page);
  await page.waitForFunction(hasCopy);
  await savedScene(page);
  assert.equal(await page.evaluate(hasCopy), false);
});

pageTest('a file comes by the picker, and its figures go out as downloads', async (page) => {
  await open(page, '迷宫 Zoë.txt', kMaze);
  const picture = fs.readFileSync(await download(page, 'Control+e', 'Enter', 'Enter'));
  assert.equal(picture.toString('latin1', 1, 4), 'PNG');
  assert.ok(picture.length > 5000);
  assert.deepEqual(rowsOf(await savedScene(page)), kMaze.replace(/[SG]/g, '.').trim().split('\n'));
});

pageTest('a file comes by a drop, and text by a paste', async (page) => {
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.txt'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, kMaze);
  await page.waitForFunction(() => document.title.startsWith('dropped'));
  await page.evaluate(() => navigator.clipboard.writeText('S.#\n..#\n#.G\n'));
  await press(page, 'Control+Shift+V');
  assert.deepEqual(rowsOf(await savedScene(page)), ['..#', '..#', '#..']);
}, { permissions: ['clipboard-write', 'clipboard-read'] });

pageTest('a link opens its scene', async (page) => {
  await paintWall(page);
  await press(page, 'Control+Shift+L');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const scene = await savedScene(page);
  const other = await page.context().newPage();
  await visit(other, link);
  assert.deepEqual(await savedScene(other), scene);
}, { permissions: ['clipboard-write', 'clipboard-read'] });

pageTest('a saved page opens its lesson, whose text stays text', async (page) => {
  const title = '</script><b id="bold">A* & "I"</b><!--';
  await open(page, 'mine.json', JSON.stringify({ ...JSON.parse(lessonText()), title }), title);
  const saved = await download(page, 'Control+Shift+E', 'Enter');
  assert.equal(runNative(['check', saved]).status, 0);
  await visit(page, pathToFileURL(saved).href);
  assert.equal(await page.title(), `${title} - Pathscope`);
  assert.equal(await page.locator('#bold').count(), 0);
});

pageTest('it takes Cmd on a Mac', async (page) => {
  await paintWall(page);
  await press(page, 'Meta+z');
  assert.equal(rowsOf(await savedScene(page, 'Meta'))[1].slice(4, 12), '........');
}, { prepare: () => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }) });

pageTest('it follows size and density', async (page) => {
  await page.setViewportSize({ width: 1000, height: 600 });
  await page.waitForFunction(() => canvas.width === 2000 && canvas.height === 1200);
}, { deviceScaleFactor: 2 });

// Each of `moments` lists the fingers that are down then.
async function touch(page, ...moments) {
  const protocol = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...moments, []].entries()) {
    const before = moments[index - 1]?.length ?? 0;
    const type = fingers.length > before ? 'touchStart' : fingers.length === 0 ? 'touchEnd' : 'touchMove';
    await protocol.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
  }
  await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
}

async function tap(page, ...places) {
  for (const place of places) {
    await page.touchscreen.tap(...place);
    await rest(page);
  }
}

pageTest('on a phone one paints, moves the goal, changes the algorithm and plays', async (page) => {
  const { cell, algorithm, uniformCost, play } = kPhone;
  await touch(page, [cell(12, 1)], [cell(14, 1)], [cell(15, 1)]);
  await touch(page, [cell(31, 15)], [cell(35, 25)], [cell(38, 28)]);
  await tap(page, algorithm, uniformCost);
  const atEnd = (await page.screenshot()).toString('base64');
  await page.touchscreen.tap(...play);
  await page.waitForTimeout(500);
  await tap(page, play);
  assert.ok((await page.screenshot()).toString('base64') !== atEnd);
  const scene = await savedScene(page);
  assert.equal(rowsOf(scene)[1].slice(11, 17), '.####.');
  assert.deepEqual(scene.goal, [38, 28]);
  assert.equal(scene.plan.algorithm, 'dijkstra');
}, kPhone.device);

pageTest('a pinch zooms and paints nothing, even if its second finger is late', async (page) => {
  const { cell, map } = kPhone;
  const picture = async () => (await page.screenshot({ clip: map })).toString('base64');
  const before = await picture();
  await touch(page, [cell(12, 1)], [cell(14, 1)], [cell(14, 1), cell(22, 20)], [cell(10, 0), cell(30, 28)]);
  await rest(page);
  assert.ok((await picture()) !== before);
  assert.equal(await page.title(), 'Welcome - Pathscope');
}, kPhone.device);

pageTest("on a phone a lesson's task is solved, and is still solved after a reload", async (page) => {
  const { find, nextPage, settings, weight } = kPhone;
  const progress = () => page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.includes('/course/'))[1]));
  await tap(page, find);
  await page.keyboard.type('lesson ties and weights');
  await press(page, 'Enter');
  await tap(page, ...Array(kPhone.pagesToTask).fill(nextPage), settings, weight);
  await page.keyboard.type('1.5');
  await press(page, 'Enter');
  const solved = await progress();
  assert.ok(solved.pages.some((each) => each.solution));
  await page.reload();
  await page.waitForFunction((title) => document.title === `${title} - Pathscope`, solved.title);
  await rest(page);
  assert.equal((await savedScene(page)).plan.weight, 1.5);
}, kPhone.device);

pageTest('an input method types into a field', async (page) => {
  await press(page, 'Control+Shift+S', 'Control+a');
  const protocol = await page.context().newCDPSession(page);
  await protocol.send('Input.imeSetComposition', { text: 'migong', selectionStart: 6, selectionEnd: 6 });
  await protocol.send('Input.insertText', { text: '迷宫' });
  await rest(page);
  assert.equal(path.basename(await download(page, 'Enter')), '迷宫.json');
});

pageTest('a new label takes what is typed', async (page) => {
  await press(page, 'w');
  await page.mouse.click(272, 121);
  await rest(page);
  await page.keyboard.type('exit');
  await press(page, 'Enter');
  assert.match(JSON.stringify(await savedScene(page)), /"text":"exit"/);
});

pageTest('it answers during long work, and Cancel ends that', async (page) => {
  const map = Array(1500).fill('.'.repeat(1500));
  // Left alone, it would run for many minutes.
  const plan = { algorithm: 'iterative-deepening', max_expansions: 2e9 };
  await pick(page, 'slow.json', JSON.stringify({ format: 'pathscope-scene', version: 4, start: [0, 0], goal: [1499, 1499], map, plan }));
  await page.waitForFunction(() => document.title.startsWith('slow'));
  await page.waitForTimeout(3000);
  assert.equal(await page.evaluate(() => pathscope.isResting), false);
  await page.mouse.click(kCancelButton.x, kCancelButton.y);
  await page.keyboard.press('End');
  await assert.doesNotReject(page.waitForFunction(() => pathscope.isResting, null, { timeout: 20000 }));
});

pageTest('it refuses what is beyond its limits', async (page) => {
  await pick(page, 'large.txt', '.'.repeat(33 << 20));
  await page.getByText('large.txt cannot be opened: a browser takes 32 MiB').waitFor();
  const header = 'type octile\nheight 3000\nwidth 3000\nmap\n';
  const { status, err } = await page.evaluate((text) => pathscope.run(['solve', 'm.map'], [['m.map', text + `${'.'.repeat(3000)}\n`.repeat(3000)]]), header);
  assert.equal(status, 2);
  assert.match(err, /4 million cells/);
});

pageTest('it runs without promise integration', async (page) => {
  await open(page, 'maze.txt', kMaze);
  assert.equal(rowsOf(await savedScene(page)).length, 5);
}, { prepare: () => delete WebAssembly.Suspending });

pageTest('its lessons hold, and its searches are the same', async (page) => {
  const run = (words) => page.evaluate((given) => pathscope.run(given), words);
  await checkLessons(run);
  await checkSameResults(run);
});
