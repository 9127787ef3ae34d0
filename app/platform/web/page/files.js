// Files come in by the picker, a drop or a paste, and go out as downloads.
const kLargestFile = 32 << 20;
// Of several files, the one to open: the kinds that name others come first.
const kNamesOthers = [/\.trace\./, /\.(ya?ml|scen|tmx|tmj|gr|jsonl)$/];
let arrivals = 0;
let chosenFile = null;
// WebKit collects a picker that nothing refers to, even while it is open, and the choice is lost.
let picker = null;

// Each arrival has a folder of its own, in which its files find each other.
function store(files) {
  const folder = `/given/${++arrivals}`;
  program.FS.mkdirTree(folder);
  for (const [name, bytes] of files) program.FS.writeFile(`${folder}/${name}`, bytes);
  const names = files.map(([name]) => name);
  const first = kNamesOthers.map((kind) => names.find((name) => kind.test(name))).find(Boolean);
  return `${folder}/${first ?? names[0]}`;
}

// Gives the path of the one to open, or empty text.
async function receive(list) {
  const files = [...list];
  try {
    if (files.reduce((sum, file) => sum + file.size, 0) > kLargestFile)
      throw new Error('a browser takes 32 MiB at the most. The desktop program opens larger files.');
    const read = async (file) => [file.name, new Uint8Array(await file.arrayBuffer())];
    return store(await Promise.all(files.map(read)));
  } catch (error) {
    tell(`${files[0].name} cannot be opened: ${error.message}`);
    return '';
  }
}

async function drop(list) {
  const path = await receive(list);
  if (path) program.pushDrop(path);
}

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  if (event.dataTransfer.files.length > 0) drop(event.dataTransfer.files);
});

host.chooseFiles = () => {
  picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  const answer = (path) => {
    chosenFile = path;
    wakeWindow();
  };
  chosenFile = null;
  picker.addEventListener('change', async ({ target }) => answer(await receive(target.files)));
  picker.addEventListener('cancel', () => answer(''));
  picker.click();
};

host.takeChosenFile = () => {
  const path = chosenFile;
  chosenFile = null;
  return path;
};

host.withoutInnerFolders = (message) => message.replace(/\/(given\/\d+|saved|kept(\/unsaved)?)\//g, '');

function offerDownload(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

host.download = (path) => offerDownload(path.split('/').pop(), program.FS.readFile(path));
