// Keys go to a hidden text field, as only there do input methods, on-screen keyboards and pasting work.
const keys = document.getElementById('keys');
const kModifiers = { shift: 0x1, ctrl: 0x40, alt: 0x100, altGr: 0x200, super: 0x400 };
const kModifierKeys = { Shift: kModifiers.shift, Control: kModifiers.ctrl, Alt: kModifiers.alt, Meta: kModifiers.super };
// SDL's names, where they differ.
const kKeyNames = {
  ' ': 'Space', Enter: 'Return', ArrowLeft: 'Left', ArrowRight: 'Right', ArrowUp: 'Up', ArrowDown: 'Down',
  Shift: 'Left Shift', Control: 'Left Ctrl', Alt: 'Left Alt', Meta: 'Left GUI',
  BracketLeft: '[', BracketRight: ']', Minus: '-', Equal: '=', Comma: ',', Period: '.',
};

function modifiersOf(event) {
  const isAltGr = event.getModifierState('AltGraph') || (host.isOnAMac() && event.altKey);
  const held = { shift: event.shiftKey, ctrl: event.ctrlKey && !isAltGr, alt: event.altKey && !isAltGr, altGr: isAltGr, super: event.metaKey };
  return Object.keys(held).reduce((sum, name) => sum | (held[name] ? kModifiers[name] : 0), 0);
}

// A Mac never reports the release of a key that went down with Cmd, so each is released at once.
function pressKey(key, code, modifiers) {
  const place = kKeyNames[code] ?? code.replace(/^(Key|Digit)/, '');
  for (const isDown of [true, false]) program.pushKey(isDown, kKeyNames[key] ?? key, place, modifiers);
}

// On a keyboard without Latin letters, a shortcut goes by the place of its key.
function letterOf(event) {
  return (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
}

// For when the keys go elsewhere, as their release is then never reported.
function releaseModifiers() {
  program.pushKey(false, 'Left Ctrl', '', 0);
}

// An editor beside the window keeps the keys until the user goes back to the window.
const isInEditor = () => Boolean(document.activeElement?.closest('aside'));

let pasteModifiers = 0;
function takeKey(event) {
  if (event.isComposing || ['Dead', 'Process', 'Unidentified'].includes(event.key)) return;
  const modifiers = modifiersOf(event);
  if (event.key in kModifierKeys) {
    // WebKitGTK reports a modifier as still held in the event of its own release.
    const isDown = event.type === 'keydown';
    return program.pushKey(isDown, kKeyNames[event.key], '', isDown ? modifiers : modifiers & ~kModifierKeys[event.key]);
  }
  if (event.type !== 'keydown' || ['F11', 'F12'].includes(event.key)) return;
  const isCommand = (modifiers & (kModifiers.ctrl | kModifiers.super)) !== 0;
  // The browser follows this one up with what was pasted.
  if (isCommand && letterOf(event) === 'v') return void (pasteModifiers = modifiers & kModifiers.shift);
  // These zoom the page.
  if (isCommand && ['+', '-', '='].includes(event.key)) return;
  event.preventDefault();
  pressKey(event.key, event.code, modifiers);
  if (!isCommand && [...event.key].length === 1) program.pushText(event.key);
  if (isCommand || event.key === 'Enter') actAtOnce();
}

function takeTyped() {
  program.pushComposing('');
  program.pushText(keys.value);
  keys.value = '';
}

function listenToKeys() {
  addEventListener('keydown', takeKey);
  addEventListener('keyup', takeKey);
  addEventListener('blur', releaseModifiers);
  keys.addEventListener('compositionupdate', (event) => program.pushComposing(event.data));
  keys.addEventListener('compositionend', takeTyped);
  keys.addEventListener('input', (event) => event.isComposing || takeTyped());
  addEventListener('paste', (event) => {
    event.preventDefault();
    const text = event.clipboardData.getData('text/plain');
    if (event.clipboardData.files.length > 0 && (!text || keys.readOnly)) drop(event.clipboardData.files);
    else paste(text, pasteModifiers);
  });
  canvas.addEventListener('mousedown', () => keys.focus());
  addEventListener('mouseup', () => isInEditor() || keys.focus());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  if (!isInEditor()) keys.focus();
}

host.followCaret = (isTyping, x, y, height) => {
  const { left, top } = canvas.getBoundingClientRect();
  Object.assign(keys.style, { left: `${left + x}px`, top: `${top + y}px`, height: `${height}px` });
  if (keys.readOnly !== isTyping) return;
  keys.readOnly = !isTyping;
  if (isInEditor()) return;
  // Only a field that is entered anew calls up the on-screen keyboard.
  keys.blur();
  keys.focus();
};
