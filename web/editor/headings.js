import { Decoration, MatchDecorator, ViewPlugin } from "@codemirror/view";

// The line that begins a helper file, as app/internal/program/script/files.go reads it.
const heading = Decoration.line({ class: "cm-file" });
const matcher = new MatchDecorator({
  regexp: /^(?:#|\/\/) -{3,} file: \S.{0,200}? -{3,}\s*$/g,
  decorate: (add, from) => add(from, from, heading),
});

export const headings = ViewPlugin.define(
  (view) => ({
    lines: matcher.createDeco(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.lines = matcher.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);
