// Uses the page in Firefox and in WebKit with real keys and clicks, as only those get the file chooser and the
// clipboard. It needs a display and a window manager.
const assert = require('node:assert/strict');
const { execSync, spawn, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { pathToFileURL } = require('node:url');

const root = path.resolve(__dirname, '../..');
const address = pathToFileURL(path.join(root, 'dist/pathscope.html')).href;
const kEditMenu = [86, 18];
const kCopyEntry = [100, 132];
const kMaze = 'S......\n.......\n.......\n.......\n......G\n';

const output = (program, ...words) => spawnSync(program, words, { encoding: 'utf8', timeout: 5000 }).stdout.trim();
const xdotool = (...words) => output('xdotool', ...words.map(String));
const title = () => xdotool('getactivewindow', 'getwindowname');
const clipboard = () => output('xclip', '-out', '-selection', 'clipboard');

async function until(what, isSo, seconds = 60) {
  for (let tries = 0; !isSo(); ++tries) {
    assert.ok(tries < seconds * 5, `${what} did not come about; the window is "${title()}"`);
    await sleep(200);
  }
}

async function press(...keys) {
  for (const key of keys) {
    xdotool('key', key);
    await sleep(1500);
  }
}

// In GTK's file chooser, which both browsers use.
async function chooseFile(file) {
  await until('A file chooser', () => /^(File Upload|Select File|Save)/i.test(title()));
  await sleep(1500);
  await press('ctrl+l', 'ctrl+a');
  xdotool('type', file);
  await sleep(1000);
  await press('Return');
}

const browsers = {
  Firefox: {
    start(home) {
      const settings = {
        'browser.download.folderList': 2,
        'browser.download.dir': home,
        'browser.download.alwaysOpenPanel': false,
        'browser.aboutwelcome.enabled': false,
        'browser.preonboarding.enabled': false,
        'datareporting.policy.dataSubmissionEnabled': false,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        'network.dns.disabled': true,
        'webgl.force-enabled': true,
      };
      const lines = Object.entries(settings).map(([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});\n`);
      fs.writeFileSync(path.join(home, 'user.js'), lines.join(''));
      return ['firefox-esr', '--no-remote', '--offline', '--profile', home, address];
    },
    reloadButton: [102, 84],
    pageTop: 101,
  },
  WebKit: {
    start: () => [execSync('ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser', { encoding: 'utf8' }).split('\n')[0], address],
    // Garbage is collected all the time, so that whatever the page fails to hold on to is lost in every run.
    variables: { JSC_collectContinuously: '1', JSC_useGenerationalGC: '0' },
    reloadButton: [1309, 38],
    pageTop: 56,
  },
};

function middleOfTheWindow() {
  const size = Object.fromEntries(xdotool('getactivewindow', 'getwindowgeometry', '--shell').split('\n').map((line) => line.split('=')));
  return [Math.round(size.WIDTH * 0.48), Math.round(size.HEIGHT * 0.5)];
}

async function usePage(browser, home) {
  await until('The first scene', () => title().includes('Welcome - Pathscope'), 120);
  xdotool('getactivewindow', 'windowmove', 0, 0, 'windowsize', 1400, 900);
  await sleep(2000);
  // A click beside the map's cells gives the page the keyboard.
  xdotool('mousemove', 700, 880, 'click', 1);
  await press('End');

  const maze = path.join(home, 'maze.txt');
  fs.writeFileSync(maze, kMaze);
  await press('ctrl+o');
  await chooseFile(maze);
  await until('Opening', () => title().startsWith('maze.txt'));
  await press('End', 'ctrl+c');
  await until('Copying', () => clipboard() === kMaze.trim());

  xdotool('mousemove', ...middleOfTheWindow(), 'sleep', 0.5, 'click', 1);
  await until('Painting', () => title().startsWith('*maze.txt'));
  for (const [x, y] of [kEditMenu, kCopyEntry]) {
    xdotool('mousemove', x, browser.pageTop + y, 'sleep', 0.5, 'click', 1);
    await sleep(1500);
  }
  await until('Copying by the menu', () => clipboard().includes('#'));
  // The page takes the keys for reloading as its own.
  xdotool('mousemove', ...browser.reloadButton, 'click', 1);
  await until('Reloading', () => title().includes('Welcome - Pathscope'));
  await sleep(3000);
  await press('Return');
  await until('Restoring', () => title().startsWith('*maze.txt'));

  const saved = path.join(home, 'maze.json');
  await press('ctrl+s', 'Return');
  await until('Saving', () => fs.existsSync(saved) && fs.statSync(saved).size > 0);
  assert.equal(JSON.parse(fs.readFileSync(saved, 'utf8')).map.join('').replaceAll('.', ''), '#');
}

for (const [name, browser] of Object.entries(browsers)) {
  test(`${name} opens, copies, restores and saves`, async () => {
    const home = fs.mkdtempSync(path.join(os.tmpdir(), 'pathscope-'));
    const [program, ...words] = browser.start(home);
    const env = { ...process.env, ...browser.variables, HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, NO_AT_BRIDGE: '1' };
    const child = spawn(program, words, { env, stdio: 'ignore', detached: true });
    spawnSync('xclip', ['-selection', 'clipboard'], { input: 'nothing yet', stdio: ['pipe', 'ignore', 'ignore'] });
    try {
      await usePage(browser, home);
    } catch (error) {
      spawnSync('import', ['-window', 'root', path.join(root, 'build-web', `${name}.png`)]);
      throw error;
    } finally {
      process.kill(-child.pid, 'SIGKILL');
      await until('The end of the browser', () => !title().includes('Pathscope'));
      fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  });
}
