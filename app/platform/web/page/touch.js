// One finger is the mouse. Two move and zoom the map, or scroll a panel.
const kLeftButton = 1;
// A finger waits this long for a second one, or every pinch would begin by painting.
const kSecondFingerMs = 90;
let finger = null;
let pair = null;

const placeOf = (touch) => [Math.round(touch.clientX), Math.round(touch.clientY)];

function pairOf([first, second]) {
  return {
    x: (first.clientX + second.clientX) / 2,
    y: (first.clientY + second.clientY) / 2,
    spread: Math.max(1, Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY)),
  };
}

function pressFinger() {
  if (!finger || finger.isDown) return;
  finger.isDown = true;
  program.pushButton(true, kLeftButton, ...finger.trail[0]);
  finger.trail.forEach((place) => program.pushMotion(...place));
}

function liftFinger() {
  if (finger?.isDown) program.pushButton(false, kLeftButton, ...finger.trail.at(-1));
  finger = null;
}

function followPair(touches) {
  const now = pairOf(touches);
  program.pushMotion(Math.round(now.x), Math.round(now.y));
  if (pair) program.pushFingers(now.x - pair.x, now.y - pair.y, now.spread / pair.spread);
  pair = now;
}

function takeTouch(event) {
  if (event.target !== canvas) return;
  // SDL would make a mouse of it too.
  event.stopPropagation();
  event.preventDefault();
  const { touches } = event;
  if (touches.length > 1) {
    liftFinger();
    return followPair(touches);
  }
  pair = null;
  if (touches.length === 0) {
    if (event.type === 'touchend') pressFinger();
    liftFinger();
    keys.focus();
    actAtOnce();
  } else if (event.type === 'touchstart') {
    finger = { trail: [placeOf(touches[0])], isDown: false };
    program.pushMotion(...finger.trail[0]);
    setTimeout(pressFinger, kSecondFingerMs);
  } else if (finger) {
    finger.trail.push(placeOf(touches[0]));
    if (finger.isDown) program.pushMotion(...finger.trail.at(-1));
  }
}

function listenToFingers() {
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'])
    addEventListener(type, takeTouch, { capture: true, passive: false });
}
