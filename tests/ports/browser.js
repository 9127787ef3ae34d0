// Opens the page in Chromium, from the disk.
const { execFileSync } = require('node:child_process');
const path = require('node:path');
const { pathToFileURL } = require('node:url');

const root = path.resolve(__dirname, '../..');
const { chromium } = require(path.join(root, 'build-tools/node_modules/playwright-core'));
const pageFile = path.join(root, 'dist/pathscope.html');
const pythonPageFile = path.join(root, 'dist/pathscope-python.html');

function launch() {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
}

// Until the window has taken all input and has done all its work.
async function rest(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.waitForFunction(() => pathscope.isResting, null, { timeout: 120000 });
}

// The first scene plays by itself, which End cuts short.
async function visit(page, address = pathToFileURL(pageFile).href) {
  await page.goto(address);
  await page.waitForFunction(() => document.title.endsWith(' - Pathscope'));
  await page.keyboard.press('End');
  await rest(page);
}

module.exports = { launch, pageFile, pythonPageFile, rest, root, visit };
