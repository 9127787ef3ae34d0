// One finger is the mouse, and a finger that is held still is its right button. Two move and zoom the map.
const kLeftButton = 1;
const kRightButton = 3;
const kHoldMs = 600;
// A finger that moves less than this many pixels is still.
const kSlack = 6;
let finger = null;
let pair = null;

function placeOf(touch) {
  const { left, top } = canvas.getBoundingClientRect();
  return [Math.round(touch.clientX - left), Math.round(touch.clientY - top)];
}

function pairOf([first, second]) {
  const { left, top } = canvas.getBoundingClientRect();
  return {
    x: (first.clientX + second.clientX) / 2 - left,
    y: (first.clientY + second.clientY) / 2 - top,
    spread: Math.max(1, Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY)),
  };
}

function pressFinger(button) {
  if (!finger || finger.button) return;
  finger.button = button;
  program.pushButton(true, button, ...finger.trail[0]);
  finger.trail.forEach((place) => program.pushMotion(...place));
}

function liftFinger(place = finger?.trail.at(-1)) {
  if (finger?.button) program.pushButton(false, finger.button, ...place);
  clearTimeout(finger?.timer);
  finger = null;
}

// Pathscope takes back what the first finger has painted. That finger is lifted outside the window, so
// that it clicks nothing.
function abandonFinger() {
  if (!finger) return;
  program.pushFingers(0, 0, 1);
  liftFinger([-1, -1]);
}

function followPair(touches) {
  const now = pairOf(touches);
  program.pushMotion(Math.round(now.x), Math.round(now.y));
  if (pair) program.pushFingers(now.x - pair.x, now.y - pair.y, now.spread / pair.spread);
  pair = now;
}

function followFinger(place) {
  const [x, y] = finger.trail[0];
  finger.trail.push(place);
  if (finger.button) program.pushMotion(...place);
  else if (Math.hypot(place[0] - x, place[1] - y) > kSlack) pressFinger(kLeftButton);
}

function takeTouch(event) {
  if (event.target !== canvas) return;
  // SDL would make a mouse of it too.
  event.stopPropagation();
  event.preventDefault();
  const touches = event.targetTouches;
  if (touches.length > 1 || event.type === 'touchcancel') abandonFinger();
  if (touches.length > 1) return followPair(touches);
  pair = null;
  if (touches.length === 0) {
    // A tap is a click on one spot, though the finger may have rolled.
    if (finger && !finger.button) finger.trail.length = 1;
    pressFinger(kLeftButton);
    liftFinger();
    keys.focus();
    actAtOnce();
  } else if (event.type === 'touchstart') {
    finger = { trail: [placeOf(touches[0])], timer: setTimeout(() => pressFinger(kRightButton), kHoldMs) };
    program.pushMotion(...finger.trail[0]);
  } else if (finger) {
    followFinger(placeOf(touches[0]));
  }
}

function listenToFingers() {
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'])
    addEventListener(type, takeTouch, { capture: true, passive: false });
  // On a touch screen, the words suit fingers before the first touch.
  if (host.isOnTouchScreen()) program.pushMotion(-1, -1);
}
