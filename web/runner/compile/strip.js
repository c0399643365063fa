// TypeScript to JavaScript, by its own compiler. Types are not checked.
import { decode } from "@jridgewell/sourcemap-codec";
import { LINE_BREAK, Unreadable } from "./parse.js";

// There are two kinds of decorator. Only the older is handed a descriptor, and has these types.
const OLDER_DECORATORS = /PropertyDescriptor\b|\bdescriptor\.value\b|\b(Method|Property|Class)Decorator\b|"experimentalDecorators": *true/;

// After one of these, a line break cannot end a statement.
const OPEN_END = /[,([{=?:&|+\-*<>] ?$/;

/**
 * @param {typeof import("typescript")} typescript
 * @param {string} source
 * @param {number[]} lines The person's line for each line of the source.
 * @param {string} everything The text of all the program's files.
 */
export function stripTypes(typescript, source, lines, everything) {
  const { outputText, sourceMapText, diagnostics } = typescript.transpileModule(source, {
    fileName: "file.ts",
    reportDiagnostics: true,
    compilerOptions: {
      target: typescript.ScriptTarget.ES2022,
      module: typescript.ModuleKind.Preserve,
      newLine: typescript.NewLineKind.LineFeed,
      experimentalDecorators: OLDER_DECORATORS.test(everything),
      alwaysStrict: false, // as in Node, only a module is strict
      ignoreDeprecations: "6.0",
      removeComments: true,
      sourceMap: true,
    },
  });
  const fault = diagnostics?.find(({ file }) => file);
  if (fault?.file) {
    const { line } = fault.file.getLineAndCharacterOfPosition(Math.min(fault.start ?? 0, source.trimEnd().length));
    throw new Unreadable(typescript.flattenDiagnosticMessageText(fault.messageText, " "), lines[line]);
  }
  const code = outputText.replace(/\/\/# sourceMappingURL=.*$/, "");
  return separateLines(code, decode(JSON.parse(sourceMapText ?? "").mappings), lines);
}

/**
 * The compiler joins some lines, such as those of a call's arguments. They are parted again,
 * so that a line of the code stands for one line of the person's, whatever is later done to its columns.
 * @param {string} code
 * @param {ReturnType<typeof decode>} mappings
 * @param {number[]} lines
 */
function separateLines(code, mappings, lines) {
  const lineBreaks = code.match(LINE_BREAK) ?? [];
  const pieces = code.split(LINE_BREAK).flatMap((text, index) => {
    const pieces = [];
    let start = 0;
    let line = 0;
    for (const [column, , sourceLine = -1] of mappings[index] ?? []) {
      line ||= lines[sourceLine] ?? 0;
      if (lines[sourceLine] === line || !OPEN_END.test(text.slice(Math.max(start, column - 2), column))) continue;
      pieces.push({ text: `${text.slice(start, column)}\n`, line });
      start = column;
      line = lines[sourceLine] ?? 0;
    }
    return [...pieces, { text: text.slice(start) + (lineBreaks[index] ?? ""), line }];
  });
  return { code: pieces.map(({ text }) => text).join(""), lines: pieces.map(({ line }) => line) };
}
