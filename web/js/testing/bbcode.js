// Reads BBCode with a parser that is not ours. Run by Node, for the tests in build/e2e: standard input is JSON with
// the texts and the tags that the forum knows, and standard output lists each text's tree of tags and its bare words.

import { parse } from "@bbob/parser";

/** @typedef {{ stdin: AsyncIterable<string> & { setEncoding(name: string): void }, stdout: { write(text: string): void } }} Process */
/** @typedef {string | { tag: string, attrs?: object, content?: Piece[] | null }} Piece */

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
  return pieces.map((piece) => (typeof piece === "string" ? piece : text(piece.content ?? []))).join("");
}

const { stdin, stdout } = /** @type {Process} */ (Reflect.get(globalThis, "process"));
let input = "";
stdin.setEncoding("utf8");
for await (const chunk of stdin) input += chunk;

const { texts, tags } = /** @type {{ texts: string[], tags: string[] | null }} */ (JSON.parse(input));
const options = { contextFreeTags: ["plain"], caseFreeTags: true, onlyAllowTags: tags ?? undefined };
const read = texts.map((source) => {
  const pieces = /** @type {Piece[]} */ (parse(source, options));
  return { tree: tree(pieces), text: text(pieces) };
});
stdout.write(JSON.stringify(read));
