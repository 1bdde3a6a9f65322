// Reads BBCode with a parser that is not ours. Run by Node, for the tests in build/e2e: standard input is JSON with
// the texts, the tags that the forum knows and the characters that it deletes. Standard output lists each text's tree
// of tags, its bare words, and whether the courier knows the text again by those words.

import { parse } from "@bbob/parser";
import { isSame } from "../../courier/wording.js";

/** @typedef {{ stdin: AsyncIterable<string> & { setEncoding(name: string): void }, stdout: { write(text: string): void } }} Process */
/** @typedef {string | { tag: string, attrs?: object, content?: Piece[] | null }} Piece */
/** @typedef {{ texts: string[], tags?: string[], deleted?: string[] }} Input */

/**
 * @param {Piece[]} pieces
 * @returns {string}
 */
function tree(pieces) {
  return pieces
    .map((piece) =>
      typeof piece === "string" ? "" : `${piece.tag}${JSON.stringify(piece.attrs ?? {})}(${tree(piece.content ?? [])})`,
    )
    .join("");
}

/**
 * @param {Piece[]} pieces
 * @returns {string}
 */
function text(pieces) {
  return pieces
    .filter((piece) => typeof piece === "string" || piece.tag.toLowerCase() !== "img")
    .map((piece) => (typeof piece === "string" ? piece : text(piece.content ?? [])))
    .join("");
}

const { stdin, stdout } = /** @type {Process} */ (Reflect.get(globalThis, "process"));
let input = "";
stdin.setEncoding("utf8");
for await (const chunk of stdin) input += chunk;

const { texts, tags, deleted = [] } = /** @type {Input} */ (JSON.parse(input));
const options = { contextFreeTags: ["plain"], caseFreeTags: true, onlyAllowTags: tags };
const read = texts.map((source) => {
  const posted = [...source].filter((character) => !deleted.includes(character)).join("");
  const pieces = /** @type {Piece[]} */ (parse(posted, options));
  // Text may take any number of PLAIN spans, so those that hold no tag are left out of the tree.
  return { tree: tree(pieces).replaceAll("PLAIN{}()", ""), text: text(pieces), known: isSame(source, text(pieces)) };
});
stdout.write(JSON.stringify(read));
