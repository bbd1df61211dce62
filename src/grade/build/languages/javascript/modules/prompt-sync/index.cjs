// Stands in for the prompt-sync package, less its line editing.
"use strict";

const readLine = require("../read-line.cjs");

/** @typedef {{ ask?: string, value?: string }} Options */

/** @param {{ eot?: boolean }} [config] */
module.exports = (config) => {
  /**
   * @param {string | Options} [ask]
   * @param {string | Options} [value] What an empty line stands for.
   */
  const prompt = (ask, value) => {
    const options = Object.assign(
      {},
      typeof ask === "object" ? ask : { ask },
      typeof value === "object" ? value : value === undefined ? {} : { value },
    );
    process.stdout.write(String(options.ask ?? ""));
    for (;;) {
      const line = readLine();
      if (line !== null) return line || options.value || "";
      // The package ignores Ctrl-D unless it is told otherwise.
      if (config?.eot) process.exit(0);
    }
  };
  return Object.assign(prompt, { hide: prompt });
};
