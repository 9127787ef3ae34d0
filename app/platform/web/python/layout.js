// Where the editor's panel stands, and its colours and font, which follow the window's.
const kLayoutKey = `${kStorePrefix}editor-layout`;
// As in panel.css. On such a screen the panel is above the window, and not at its left.
const narrowScreen = matchMedia('(max-width: 900px) and (orientation: portrait)');
const kShareLimits = [0.15, 0.75];
// `width` and `height` are shares of the page.
const layout = { isFolded: innerWidth < 900, width: 0.34, height: 0.4, ...keptValue(kLayoutKey) };

function applyLayout() {
  const root = document.documentElement;
  root.classList.toggle('folded', layout.isFolded);
  root.style.setProperty('--width', `${Math.round(layout.width * innerWidth)}px`);
  root.style.setProperty('--height', `${Math.round(layout.height * innerHeight)}px`);
  inPanel('fold').ariaExpanded = !layout.isFolded;
  inPanel('fold').title = layout.isFolded ? 'Show the editor' : 'Fold the editor';
}

function changeLayout(change) {
  Object.assign(layout, change);
  keepValue(kLayoutKey, layout);
  // SDL measures its canvas only at this event. The listener below comes before SDL's.
  dispatchEvent(new UIEvent('resize'));
}

function foldPanel(isFolded) {
  if (isFolded === layout.isFolded) return;
  Object.assign(layout, { isFolded });
  // The program may be the caller, in the middle of a frame.
  requestAnimationFrame(() => changeLayout({}));
}

function dragDivider(event) {
  if (!event.target.hasPointerCapture(event.pointerId)) return;
  const limited = (share) => Math.min(Math.max(share, kShareLimits[0]), kShareLimits[1]);
  changeLayout(narrowScreen.matches ? { height: limited(event.clientY / innerHeight) } : { width: limited(event.clientX / innerWidth) });
}

inPanel('fold').addEventListener('click', () => {
  foldPanel(!layout.isFolded);
  keys.focus();
});
inPanel('divider').addEventListener('pointerdown', (event) => event.target.setPointerCapture(event.pointerId));
inPanel('divider').addEventListener('pointermove', dragDivider);
addEventListener('resize', applyLayout);
applyLayout();

// The window clears each frame to its theme's backdrop.
function followTheme() {
  const [red] = canvas.getContext('webgl2').getParameter(WebGL2RenderingContext.COLOR_CLEAR_VALUE);
  document.documentElement.classList.toggle('dark', red < 0.5);
}

function borrowFonts() {
  for (const [name, weight] of [['Regular', '400'], ['SemiBold', '600']])
    document.fonts.add(new FontFace('Inter', program.FS.readFile(`/fonts/Inter-${name}.otf`), { weight }));
}

canvas.addEventListener('frame', borrowFonts, { once: true });
canvas.addEventListener('frame', followTheme);
