// What the tests of both pages share: a browser, and the steps that a user takes in the window.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { launch, rest, root, visit } = require('./browser.js');

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'pathscope-'));
let browser;

before(async () => (browser = await launch()));
after(async () => {
  await browser.close();
  fs.rmSync(scratch, { recursive: true });
});

// The page has a browser profile of its own.
async function withPage(options, body) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, offline: true, ...options });
  try {
    await body(await context.newPage());
  } finally {
    await context.close();
  }
}

// The test fails on any request or uncaught error. A data: URL is part of the page.
function pageTest(name, body, { address, prepare, ...options } = {}) {
  test(name, () => withPage(options, async (page) => {
    const context = page.context();
    const faults = [];
    context.on('request', (request) => request.isNavigationRequest() || request.url().startsWith('data:') || faults.push(request.url()));
    context.on('weberror', (error) => faults.push(error.error().stack));
    if (prepare) await context.addInitScript(prepare);
    // Pickers are caught only some time after the first listener is added.
    page.on('filechooser', () => {});
    try {
      await visit(page, address);
      await body(page);
      assert.deepEqual(faults, []);
    } catch (error) {
      await page.screenshot({ path: path.join(root, 'build-web', `${name.replace(/\W+/g, '-')}.png`) });
      throw error;
    }
  }));
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await rest(page);
  }
}

// Takes the name that the dialog offers.
async function download(page, ...keys) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, ...keys)]);
  const saved = path.join(scratch, file.suggestedFilename());
  await file.saveAs(saved);
  return saved;
}

async function savedScene(page, command = 'Control') {
  return JSON.parse(fs.readFileSync(await download(page, `${command}+Shift+S`, 'Enter'), 'utf8'));
}

async function pick(page, name, text) {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Control+o')]);
  await picker.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function open(page, name, text, title = name) {
  await pick(page, name, text);
  await page.waitForFunction((wanted) => document.title.startsWith(wanted), title);
  await press(page, 'End');
}

module.exports = { download, open, pageTest, pick, press, savedScene, withPage };
