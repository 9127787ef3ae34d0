// The editor's panel: its program, its buttons and its keys. code_editor.cpp calls the functions of `host` here.
const kCodeKey = `${kStorePrefix}editor-code`;
const panel = document.getElementById('panel');
const inPanel = (id) => panel.querySelector(`#${id}`);
let codeToRun = null;
let isCodeLost = false;

function keptValue(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

// False if the storage is full or switched off.
function keepValue(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function firstCode() {
  const kept = keptValue(kCodeKey);
  if (typeof kept?.name === 'string' && typeof kept.text === 'string') return kept;
  return { name: 'maze.py', text: document.getElementById('python-example').textContent };
}

function takeChange(isByUser) {
  inPanel('name').textContent = editor.code().name;
  const wasLost = isCodeLost;
  isCodeLost = !keepValue(kCodeKey, editor.code());
  if (isCodeLost && !wasLost) tell('This browser has no room for a copy of your program. Download it before you leave the page.');
  // Python takes some seconds to start, which pass while the user types.
  if (isByUser && host.canWait()) loadPython();
}

const editor = codeMirror.createEditor(inPanel('code'), firstCode(), takeChange);
inPanel('name').textContent = editor.code().name;

function askToRun() {
  codeToRun = editor.code();
  wakeWindow();
}

function takePanelKey(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (isCommand && (event.key === 'Enter' || letterOf(event) === 's')) {
    event.preventDefault();
    if (!event.repeat) askToRun();
  }
  // Tab indents, so this is the keyboard's way out.
  if (event.key === 'Escape' && !event.isComposing) keys.focus();
}

panel.addEventListener('keydown', takePanelKey);
// The window listens to these on the whole page.
for (const type of ['keydown', 'keyup', 'paste']) panel.addEventListener(type, (event) => event.stopPropagation());
panel.addEventListener('focusin', () => program && releaseModifiers());

inPanel('run').title = `${host.isOnAMac() ? 'Cmd' : 'Ctrl'}+Enter`;
inPanel('run').addEventListener('click', () => {
  askToRun();
  // Space and the arrows then play the search.
  keys.focus();
});
inPanel('download').addEventListener('click', () => offerDownload(editor.code().name, editor.code().text));

addEventListener('pythonstate', ({ detail }) => (panel.dataset.python = detail));
addEventListener('beforeunload', (event) => isCodeLost && event.preventDefault());

host.showCode = (name, text) => {
  editor.show({ name, text });
  foldPanel(false);
};

host.takeCodeToRun = () => {
  const code = codeToRun;
  codeToRun = null;
  return code;
};

host.markCodeLines = editor.mark;
