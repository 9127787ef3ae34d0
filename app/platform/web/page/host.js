// What the page's other scripts share. They fill in `host`, which host.cpp calls.
const host = {};
const canvas = document.getElementById('canvas');
const notice = document.getElementById('notice');
let program;

function tell(text) {
  notice.textContent = text;
  notice.hidden = !text;
}
notice.addEventListener('click', () => tell(''));

// Any event wakes the window.
function wakeWindow() {
  program?.pushComposing('');
}

function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
  return bytes;
}

host.isOnAMac = () => /^(Mac|iP)/.test(navigator.platform);
host.isOnTouchScreen = () => matchMedia('(pointer: coarse)').matches;
host.hasPython = () => document.getElementById('python-worker') !== null;
host.canWait = () => 'Suspending' in WebAssembly;
host.pageAddress = () => location.href.split('#')[0];

// Taken before the program changes it. The contents go in as base64, so no text can become markup.
const unchangedPage = document.documentElement.cloneNode(true);
host.pageHolding = (base64) => {
  unchangedPage.querySelector('#contents').textContent = base64;
  return `<!DOCTYPE html>\n${unchangedPage.outerHTML}\n`;
};
