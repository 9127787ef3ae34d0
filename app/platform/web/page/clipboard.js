// The system's clipboard. A browser gives it only to what the user has just done.
let isPasting = false;

async function paste(text, modifiers) {
  program.takePasted(text);
  pressKey('v', 'KeyV', kModifiers.ctrl | modifiers);
  isPasting = true;
  await actAtOnce();
  isPasting = false;
}

// The keys bring the text with them. For the menu's Paste it must be asked for.
host.fetchClipboard = (asNewScene) => {
  if (isPasting) return true;
  const keyNames = `${host.isOnAMac() ? 'Cmd' : 'Ctrl'}+${asNewScene ? 'Shift+' : ''}V`;
  (async () => paste(await navigator.clipboard.readText(), asNewScene ? kModifiers.shift : 0))()
    .catch(() => tell(`The browser does not let the menu read the clipboard. Press ${keyNames}.`));
  return false;
};

// The newer navigator.clipboard is missing from pages that come by plain HTTP.
host.copy = (text) => {
  let isGiven = false;
  const give = (event) => {
    event.clipboardData.setData('text/plain', text);
    event.preventDefault();
    isGiven = true;
  };
  addEventListener('copy', give);
  document.execCommand('copy');
  removeEventListener('copy', give);
  return isGiven;
};
