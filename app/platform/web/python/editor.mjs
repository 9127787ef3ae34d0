// CodeMirror, set up for one Python program. esbuild bundles this into the page's global `codeMirror`.
import { defaultKeymap, history, historyKeymap, indentWithTab, invertedEffects, isolateHistory } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// The colours are variables of panel.css, which has them for the light and the dark window.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--keyword)' },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.number, color: 'var(--warning)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const setName = StateEffect.define();
const setMarks = StateEffect.define();
const lastValue = (effect) => (value, change) => change.effects.findLast((each) => each.is(effect))?.value ?? value;
const nameField = StateField.define({ create: () => '', update: lastValue(setName) });
const marksField = StateField.define({ create: () => ({ doc: null }), update: lastValue(setMarks) });

// Undo brings the name back with the text, so that a download does not replace another file.
const undoOfName = invertedEffects.of((change) =>
  change.effects.some((each) => each.is(setName)) ? [setName.of(change.startState.field(nameField))] : []);

function markedLine(state, kind) {
  const { doc, [kind]: line } = state.field(marksField);
  return doc?.eq(state.doc) && line >= 1 && line <= doc.lines ? doc.line(line) : null;
}

const marking = (kind) =>
  EditorView.decorations.compute([marksField, 'doc'], (state) => {
    const line = markedLine(state, kind);
    return Decoration.set(line ? [Decoration.line({ class: kind }).range(line.from)] : []);
  });

function show(view, { name, text }) {
  const { state } = view;
  if (state.field(nameField) === name && state.doc.eq(state.toText(text))) return;
  view.dispatch({
    changes: { from: 0, to: state.doc.length, insert: text },
    selection: { anchor: 0 },
    effects: setName.of(name),
    annotations: isolateHistory.of('full'),
    scrollIntoView: true,
  });
}

function mark(view, text, lit, blamed) {
  const before = view.state.field(marksField);
  if (before.text === text && before.lit === lit && before.blamed === blamed) return;
  const doc = before.text === text ? before.doc : view.state.toText(text);
  view.dispatch({ effects: setMarks.of({ text, doc, lit, blamed }) });
  // A search that plays must not scroll the text away from a user who is working in it.
  const line = (blamed !== before.blamed && markedLine(view.state, 'blamed')) || (!view.hasFocus && markedLine(view.state, 'lit'));
  if (line) view.dispatch({ effects: EditorView.scrollIntoView(line.from, { yMargin: 40 }) });
}

// `code` is { name, text }. `onChange` is told whether the user has made the change.
export function createEditor(parent, code, onChange) {
  const extensions = [
    pythonLanguage, syntaxHighlighting(colours), lineNumbers(), highlightSpecialChars(), bracketMatching(),
    indentUnit.of('    '), EditorState.tabSize.of(4), indentOnInput(), history(), undoOfName,
    nameField.init(() => code.name), marksField, marking('lit'), marking('blamed'),
    keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap, indentWithTab]),
    EditorView.contentAttributes.of({ 'aria-label': 'Python program' }),
    // A dropped file is the window's to open.
    EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
    EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (docChanged) onChange(transactions.some((each) => each.isUserEvent('input') || each.isUserEvent('delete')));
    }),
  ];
  const view = new EditorView({ parent, doc: code.text, extensions });
  return {
    code: () => ({ name: view.state.field(nameField), text: view.state.doc.toString() }),
    show: (shown) => show(view, shown),
    mark: (text, lit, blamed) => mark(view, text, lit, blamed),
    focus: () => view.focus(),
  };
}
