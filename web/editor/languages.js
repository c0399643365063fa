import { goLanguage } from "@codemirror/lang-go";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { syntaxHighlighting } from "@codemirror/language";
import { tagHighlighter, tags } from "@lezer/highlight";
import { ownIndentUnit } from "./indent.js";

const languages = new Map([
  ["javascript", javascriptLanguage],
  ["typescript", typescriptLanguage],
  ["python", pythonLanguage],
  ["go", goLanguage],
]);

const indents = new Map([
  ["python", "    "],
  ["go", "\t"],
]);

/**
 * Any other language is plain text.
 * @param {string} id
 */
export const languageNamed = (id) => [languages.get(id) ?? [], ownIndentUnit(indents.get(id) ?? "  ")];

/** The listings' three colours, and weight for the name of a new function or class. */
export const colours = syntaxHighlighting(
  tagHighlighter([
    { tag: tags.keyword, class: "keyword" },
    { tag: [tags.literal, tags.null], class: "literal" },
    { tag: tags.comment, class: "comment" },
    { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "defined" },
  ]),
);
