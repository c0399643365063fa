import { indentLess, indentMore } from "@codemirror/commands";
import { indentOnInput, indentUnit } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";

/**
 * One level of indent is what the text has.
 * @param {string} usual For a text that has none yet.
 */
export function ownIndentUnit(usual) {
  return indentUnit.compute(["doc"], ({ doc }) => {
    for (const line of doc.iterLines()) {
      const found = /^(\t|(?: {2}| {4})(?=\S))/.exec(line);
      if (found) return found[1];
    }
    return usual;
  });
}

/** @param {EditorView} view */
function indent(view) {
  const { state } = view;
  const { from, to } = state.selection.main;
  if (to > state.doc.lineAt(from).to) return indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** Tab passes through on its way elsewhere, until they type or click here, and again after Escape. */
export function indenting() {
  let takesTab = false;
  return [
    indentOnInput(),
    keymap.of([{ key: "Tab", run: (view) => takesTab && indent(view), shift: (view) => takesTab && indentLess(view) }]),
    EditorView.updateListener.of(({ transactions }) => {
      takesTab ||= transactions.some((change) => change.isUserEvent("input") || change.isUserEvent("delete"));
    }),
    EditorView.domEventObservers({
      pointerdown: () => void (takesTab = true),
      blur: () => void (takesTab = false),
      keydown: ({ key }) => void (takesTab &&= key !== "Escape"),
    }),
  ];
}
