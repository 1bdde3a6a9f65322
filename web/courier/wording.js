// Knowing a text again, once the forum has turned its BBCode into a page.

/** A span that is shown as it is, a picture, or any other tag: the desk escapes each bracket that starts none. */
const MARKUP = /\[(plain|icode)\](.*?)\[\/\1\]|\[img\].*?\[\/img\]|\[\/?(?:[a-z]+|\*)(?:=[^\]]*)?\]/gis;
const CELL_END = /\[\/t[dh]\]/i;
/** How much of a text must be left when the forum has censored a word or unfurled a link. */
const MOSTLY = 0.8;

/** @param {string} bbcode */
export const withoutTags = (bbcode) =>
  bbcode.replace(MARKUP, (tag, _, shown) => shown ?? (CELL_END.test(tag) ? " " : ""));

/** @param {string} text @returns {string[]} */
const wordsOf = (text) => text.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];

/** @param {string} bbcode @param {string} shown */
export const isSame = (bbcode, shown) => wordsOf(withoutTags(bbcode)).join("") === wordsOf(shown).join("");

/** @param {string} bbcode @param {string} shown */
export function isMostly(bbcode, shown) {
  const [words, letters] = [wordsOf(withoutTags(bbcode)), wordsOf(shown).join("")];
  return words.filter((word) => letters.includes(word)).length >= MOSTLY * words.length;
}
