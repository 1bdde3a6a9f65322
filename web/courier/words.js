import { en } from "./words.en.js";
import { ru } from "./words.ru.js";

/** @typedef {keyof typeof en} Key */

const words = LANGUAGE === "ru" ? ru : en;

/** @param {Key} key @param {Record<string, string | number>} [details] */
export const say = (key, details = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
