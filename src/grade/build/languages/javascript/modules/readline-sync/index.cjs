// Stands in for the readline-sync package: its questions, keys and menus.
// A key is typed as a line, of which the first acceptable character counts.
"use strict";

const readLine = require("../read-line.cjs");

/** @typedef {Record<string, any>} Options */

/** @type {Options} */
const defaults = { prompt: "> ", limitMessage: "Input another, please.$<( [)limit(])>" };

/** @param {unknown} text */
const show = (text) => process.stdout.write(String(text ?? ""));

/** @param {unknown} rules */
const listOf = (rules) => [rules ?? []].flat(Infinity).filter((rule) => rule !== "");

/** @type {(answer: string, rules: unknown, options: Options) => boolean} */
const fits = (answer, rules, options) =>
  listOf(rules).some((rule) => {
    if (typeof rule === "function") return rule(answer);
    if (rule instanceof RegExp) return rule.test(answer);
    if (options.caseSensitive) return String(rule) === answer;
    return String(rule).toLowerCase() === answer.toLowerCase();
  });

/** @type {(answer: string, options: Options) => string | boolean} */
const valueOf = (answer, options) => {
  if (fits(answer, options.trueValue, options)) return true;
  return fits(answer, options.falseValue, options) ? false : answer;
};

/**
 * Fills placeholders, written `$<name>` or `$<(before)name(after)>`.
 * @type {(text: unknown, options: Options) => string}
 */
const filled = (text, options) =>
  String(text ?? "").replace(/\$<(?:\((.*?)\))?(\w+)(?:\((.*?)\))?>/g, (_, before, name, after) => {
    const value = listOf(options[name]).filter((part) => Object(part) !== part).join(", ");
    return value && (before ?? "") + value + (after ?? "");
  });

/** @type {(query?: unknown, given?: Options) => string | boolean} */
const question = (query, given) => {
  const options = { ...defaults, ...given };
  for (;;) {
    show(filled(query, options));
    const line = readLine() ?? "";
    const lastInput = options.keepWhitespace ? line : line.trim();
    const answer = lastInput || String(options.defaultInput ?? "");
    if (listOf(options.limit).length === 0 || fits(answer, options.limit, options)) {
      return valueOf(answer, options);
    }
    show(`${filled(options.limitMessage, { ...options, lastInput })}\n`);
  }
};

/** @type {(parse: (text: string) => number) => (query?: unknown, given?: Options) => number} */
const numberQuestion = (parse) => (query, given) => {
  const limit = (/** @type {string} */ answer) => !Number.isNaN(parse(answer));
  const limitMessage = "Input valid number, please.";
  return parse(String(question(query, { limitMessage, ...given, limit })));
};

/**
 * The keys that a limit allows. `$<1-5>` is a range of them.
 * @param {unknown} limit
 */
const keysOf = (limit) => [
  ...listOf(limit)
    .join("")
    .replace(/\$[<{](.)-(.)[>}]/g, (_, from, to) => {
      const [low, high] = [from, to].map((key) => key.charCodeAt(0)).sort((a, b) => a - b);
      return String.fromCharCode(...Array.from({ length: high - low + 1 }, (_, at) => low + at));
    }),
];

/** @type {(query?: unknown, given?: Options) => string | boolean} */
const keyIn = (query, given) => {
  const options = { ...defaults, ...given };
  const allowed = keysOf(options.limit);
  show(filled(query, options));
  for (;;) {
    const line = readLine();
    const key = [...(line ?? "")].find((key) => allowed.length === 0 || fits(key, allowed, options));
    if (key !== undefined || allowed.length === 0) return valueOf(key ?? "", options);
  }
};

/** @type {(query: unknown, guide: string, options?: Options) => unknown} */
const guided = (query, guide, options) =>
  options?.guide === false ? query : `${String(query).replace(/[\s:]+$/, "")} ${guide}`;

/** @type {(limit: string) => (query?: unknown, given?: Options) => string | boolean} */
const yesOrNo = (limit) => (query, given) => {
  const options = { ...given, limit, trueValue: "y", falseValue: "n" };
  return keyIn(guided(query ?? "Are you sure?", "[y/n]: ", given), options);
};

/** @param {Options} [given] */
const prompt = (given) => question(given?.prompt ?? defaults.prompt, given);

exports.question = question;
exports.questionInt = numberQuestion((text) => Number.parseInt(text, 10));
exports.questionFloat = numberQuestion(Number.parseFloat);
exports.prompt = prompt;
exports.keyIn = keyIn;
exports.keyInYN = yesOrNo("");
exports.keyInYNStrict = yesOrNo("yn");

/** @type {(isDone: (answer: string | boolean) => unknown, given?: Options) => void} */
exports.promptLoop = (isDone, given) => {
  while (!isDone(prompt(given)));
};

/** @type {(query?: unknown, given?: Options) => void} */
exports.keyInPause = (query, given) => {
  keyIn(guided(query ?? "Continue...", "(Hit any key)", given), { limit: "", ...given });
};

/** @type {(items: unknown[], query?: unknown, given?: Options) => number} */
exports.keyInSelect = (items, query, given) => {
  const keys = [..."123456789abcdefghijklmnopqrstuvwxyz"].slice(0, items.length);
  const menu = keys.map((key, at) => `[${key}] ${items[at]}\n`);
  const limit = given?.cancel === false ? keys : [...keys, "0"];
  if (limit !== keys) menu.push(`[0] ${typeof given?.cancel === "string" ? given.cancel : "CANCEL"}\n`);
  show(`\n${menu.join("")}\n`);
  const ask = guided(query ?? "Choose one from list", `[${limit.join(", ")}]: `, given);
  return keys.indexOf(String(keyIn(ask, { limit })).toLowerCase());
};

/** @param {Options} [given] */
exports.setDefaultOptions = (given) => ({ ...Object.assign(defaults, given) });

/** @param {unknown} text */
exports.setPrompt = (text) => (defaults.prompt = text);

/** Gives a line's words to the handler, or to the one of them that its first word names, or else to `_`.
 * @type {(handlers: any, given?: Options) => [string[], unknown]} */
const command = (handlers, given) => {
  const names = handlers && typeof handlers === "object" ? Object.keys(handlers) : null;
  for (;;) {
    const line = String(prompt({ ...given, limit: [] }));
    const words = [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((word) => word[1] ?? word[2] ?? word[0]);
    if (!names) return [words, handlers ? handlers.apply(line, words) : true];
    const name = names.find((name) => name !== "_" && fits(words[0] ?? "", name, given ?? {}));
    if (name) return [words, handlers[name].apply(line, words.slice(1))];
    if (handlers._) return [words, handlers._.apply(line, words)];
    show(`${given?.limitMessage ?? "Requested command is not available."}\n`);
  }
};

/** @type {(handlers?: unknown, given?: Options) => string[]} */
exports.promptCL = (handlers, given) => command(handlers, given)[0];

/** @type {(handlers?: unknown, given?: Options) => void} */
exports.promptCLLoop = (handlers, given) => {
  while (!command(handlers, given)[1]);
};

// These take any answer, and their settings are for show.
exports.questionEMail = question;
exports.questionNewPassword = question;
exports.questionPath = question;
exports.promptSimShell = prompt;
exports.getRawInput = () => "";
exports.setBufferSize = () => 1024;
exports.setEncoding = () => "utf8";
exports.setMask = () => "*";
exports.setPrint = () => {};
