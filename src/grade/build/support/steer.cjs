// Chooses a student's random numbers and cuts their pauses. Node loads this before the program.
"use strict";

// A longer timer is a time limit, not a pause for effect.
const LONGEST_PAUSE_MILLIS = 5000;

const draws = (process.env.GUESS_DRAWS || "").split(" ").filter(Boolean).map(Number);
const realRandom = Math.random;

Math.random = () => {
  const draw = draws.shift();
  return draw === undefined ? realRandom() : draw / 2 ** 31;
};

const shortened = new Proxy(setTimeout, {
  apply: (real, self, [callback, millis, ...rest]) =>
    Reflect.apply(real, self, [callback, millis <= LONGEST_PAUSE_MILLIS ? 0 : millis, ...rest]),
});
Object.assign(globalThis, { setTimeout: shortened });
