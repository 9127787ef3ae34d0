// Keeps the user's folder, with the settings and the copies of unsaved work, in the browser's storage.
// Only what this tab has changed is written, so tabs leave each other's copies alone.
const kStorePrefix = 'pathscope:';
const kKeptFolders = ['/kept', '/kept/unsaved', '/kept/course'];
const storedStamps = new Map();
const ownWork = new Set();
let isWorkLost = false;

function keptFiles() {
  const files = new Map();
  for (const folder of kKeptFolders) {
    for (const name of program.FS.readdir(folder).filter((each) => each.endsWith('.json'))) {
      const { ino, mtime } = program.FS.stat(`${folder}/${name}`);
      files.set(`${folder}/${name}`, `${ino} ${+mtime}`);
    }
  }
  return files;
}

function restoreKeptFiles() {
  kKeptFolders.forEach((folder) => program.FS.mkdirTree(folder));
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(`${kStorePrefix}/kept/`)))
      program.FS.writeFile(key.slice(kStorePrefix.length), localStorage.getItem(key));
  } catch {
    // Storage is switched off, which is said once there is work to lose.
  }
  keptFiles().forEach((stamp, path) => storedStamps.set(path, stamp));
}

function storeKeptFiles() {
  const files = keptFiles();
  for (const path of new Set([...storedStamps.keys(), ...files.keys()])) {
    if (storedStamps.get(path) === files.get(path)) continue;
    files.has(path) ? storedStamps.set(path, files.get(path)) : storedStamps.delete(path);
    const isWork = path.includes('/unsaved/');
    if (isWork) files.has(path) ? ownWork.add(path) : ownWork.delete(path);
    try {
      if (files.has(path)) localStorage.setItem(kStorePrefix + path, program.FS.readFile(path, { encoding: 'utf8' }));
      else localStorage.removeItem(kStorePrefix + path);
      isWorkLost &&= !isWork;
    } catch {
      if (isWork && files.has(path) && !isWorkLost)
        tell('This browser has no room for a copy of your work. Save it before you leave the page.');
      if (isWork) isWorkLost = files.has(path);
    }
  }
}

// Another tab cannot tell that this one is still open, and may discard its copy.
addEventListener('storage', ({ key, newValue }) => {
  const path = key?.slice(kStorePrefix.length);
  if (newValue !== null || !ownWork.has(path)) return;
  storedStamps.delete(path);
  storeKeptFiles();
});

addEventListener('beforeunload', (event) => isWorkLost && event.preventDefault());
