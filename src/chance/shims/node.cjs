// Fixes a program's random numbers and clock. Node loads this before the program.
// ledger.rs describes the ledger.
"use strict";

const crypto = require("crypto");
const fs = require("fs");
const timers = require("timers");
const promisedTimers = require("timers/promises");
const { performance } = require("perf_hooks");

const [CONSTANT, NOW, BOOT, START, READINGS, PAUSED, ENTROPY, DRAWS, LOG] = Array(9).keys();
const MAX_DRAWS = 4096;
const MILLISECOND = 1_000_000n;
const SECOND = 1000n * MILLISECOND;
// A longer timer is a time limit, not a pause for effect.
const LONGEST_PAUSE_MILLIS = 5000;
// Once a reply has paused for this long, the program is idling.
const MOST_PAUSED = 300n * SECOND;

const ledger = fs.openSync(process.env.GUESS_CHANCE ?? "", "r+");
const word = new BigUint64Array(1);

/** @param {number} at */
function get(at) {
  fs.readSync(ledger, word, 0, 8, 8 * at);
  return word[0];
}

/** @param {number} at @param {bigint} value */
function set(at, value) {
  word[0] = value;
  fs.writeSync(ledger, word, 0, 8, 8 * at);
  return word[0];
}

/** @param {number} at @param {bigint} amount */
const add = (at, amount) => set(at, get(at) + amount);

// Past the end of the log we spare the file, since a program may draw millions of numbers.
let state = 0n;
let logIsFull = false;

function entropy() {
  const step = 0x9e3779b97f4a7c15n;
  let bits = (state = logIsFull ? BigInt.asUintN(64, state + step) : add(ENTROPY, step));
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/** Logs a draw, and returns its value or the one that is forced.
 * @param {number} size @param {number} value */
function draw(size, value) {
  const number = logIsFull ? MAX_DRAWS : Number(add(DRAWS, 1n)) - 1;
  logIsFull = number >= MAX_DRAWS;
  if (logIsFull) return value;
  const at = LOG + 2 * number;
  const given = get(at) ? get(at + 1) % BigInt(size) : BigInt(value);
  set(at, BigInt(size));
  return Number(set(at + 1, given));
}

/** Has calls of a function go to `instead`, which is given the real one and the arguments.
 * @param {any} owner @param {string} name @param {(real: any, args: any[]) => unknown} instead */
function replace(owner, name, instead) {
  if (!owner?.[name]) return;
  owner[name] = new Proxy(owner[name], { apply: (real, _, args) => instead(real, args) });
}

/** @param {ArrayBufferView} view */
function fill(view) {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  bytes.forEach((_, at) => (bytes[at] = Number(entropy() & 255n)));
  return view;
}

/** @param {unknown} callback @param {unknown} result */
const answer = (callback, result) =>
  typeof callback === "function" ? process.nextTick(callback, null, result) : result;

function uuid() {
  const digit = () => (entropy() & 15n).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

Math.random = () => {
  const own = Number(entropy() >> 11n) / 2 ** 53;
  const value = Math.floor(own * 2 ** 31);
  const given = draw(2 ** 31, value);
  return given === value ? own : given / 2 ** 31;
};
replace(crypto, "randomInt", (real, args) => {
  const callback = typeof args[args.length - 1] === "function" ? args.pop() : undefined;
  real(...args); // It throws at bad bounds.
  const [from, below] = args[1] === undefined ? [0, args[0]] : args;
  return answer(callback, from + draw(below - from, Number(entropy() % BigInt(below - from))));
});
replace(crypto, "randomBytes", (real, [size, callback]) => answer(callback, fill(real(size))));
replace(crypto, "randomFillSync", (_, [view]) => fill(view));
replace(crypto.webcrypto, "getRandomValues", (_, [view]) => fill(view));
replace(crypto.webcrypto, "randomUUID", uuid);
replace(crypto, "randomUUID", uuid);

// It is above all real ids, so it can never name another process.
const [pid, alias] = [process.pid, 2 ** 22 + 1 + Number((get(CONSTANT) >> 12n) % 1_000_000n)];
Object.defineProperty(process, "pid", { value: alias });
replace(process, "kill", (real, [id, signal]) => real(id === alias ? pid : id, signal));

const now = () => add(NOW, add(READINGS, 1n) * 1009n);
const uptimeMillis = () => Number(now() - get(START)) / 1e6;

Date.now = () => Number(now() / MILLISECOND);
globalThis.Date = new Proxy(Date, {
  construct: (real, args, kind) => Reflect.construct(real, args.length ? args : [Date.now()], kind),
  apply: () => new Date().toString(),
});
performance.now = uptimeMillis;
Object.defineProperty(performance, "timeOrigin", { value: Number(get(START) / MILLISECOND) });
process.uptime = () => uptimeMillis() / 1000;
process.hrtime.bigint = () => now() - get(BOOT);
replace(process, "hrtime", (_, [[seconds, nanos] = [0, 0]]) => {
  const time = process.hrtime.bigint() - BigInt(seconds) * SECOND - BigInt(nanos);
  return [Number(time / SECOND), Number(time % SECOND)];
});

/** Pauses that have yet to end, soonest first.
 * @type {{due: bigint, timer: any, end: () => void}[]} */
const pauses = [];

function endNextPause() {
  const pause = pauses.shift();
  if (!pause || pause.timer._destroyed) return;
  timers.clearTimeout(pause.timer);
  const length = pause.due - get(NOW);
  if (length > 0n) [NOW, PAUSED].forEach((at) => add(at, length));
  pause.end();
}

replace(timers, "setTimeout", (real, [callback, millis, ...args]) => {
  const length = Math.max(1, Math.trunc(millis) || 0);
  if (length > LONGEST_PAUSE_MILLIS || get(PAUSED) > MOST_PAUSED) {
    return real(callback, millis, ...args);
  }
  // The program needs a timer to hold and to clear, but this one never runs out.
  const timer = real(callback, 2 ** 30);
  const due = get(NOW) + BigInt(length) * MILLISECOND;
  pauses.push({ due, timer, end: () => callback.apply(timer, args) });
  pauses.sort((one, other) => Number(one.due - other.due));
  timers.setImmediate(endNextPause);
  return timer;
});
Object.assign(globalThis, { setTimeout: timers.setTimeout });
replace(promisedTimers, "setTimeout", (real, [millis, value, options]) =>
  options
    ? real(millis, value, options)
    : new Promise((resolve) => timers.setTimeout(resolve, millis, value)),
);
