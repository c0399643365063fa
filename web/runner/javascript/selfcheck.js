// A program that checks itself on an example fails if we gave it the input instead. This looks for evidence of that.

/** What a program is set up by, or has left for itself. */
export const NOT_INPUT = /(\.(json|cache|cfg|ini|toml|env|ya?ml)|(^|\/)(cache|memo|output)\.\w+)$/i;
/** Any other name that a program only asks about may be meant for a folder, or for what it will write. */
export const DATA = /(\.(txt|in|dat|data|csv|sdk)|input[^/.]*)$/i;

/** @param {string} path */
const stemOf = (path) => path.replace(/^.*\//, "").replace(/(.)\.[^.]*$/, "$1");

/**
 * Returns the paths of which one, at least, should not have held the input.
 * @param {Set<string>} read All that did hold it. Standard input is "".
 * @param {string[][]} handed Texts that stand in one another's place in the program.
 * @param {string[]} added The files that the person has given.
 */
export function filesWanted(read, handed, added) {
  const named = [...read].filter(Boolean);
  if (read.size > 1 || named.length === 0) return named;
  const [path] = named;
  // A program may add the folder or the ending itself.
  const names = (/** @type {string} */ text, /** @type {string} */ file) => {
    const written = text.replace(/^\.?\//, "");
    return `/${file}`.endsWith(`/${written}`) || written === stemOf(file);
  };
  const isAnother = (/** @type {string} */ text) => !NOT_INPUT.test(text) && ![path, ...added].some((file) => names(text, file));
  return handed.some((texts) => texts.some((text) => names(text, path)) && texts.some(isAnother)) ? named : [];
}
