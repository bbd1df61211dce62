// Reads a line without the event loop, for the stand-ins.
"use strict";

const fs = require("node:fs");

const LONGEST_LINE = 4096;

/** @returns {string | null} The line without its ending, or null at the end of input. */
module.exports = () => {
  // Standard input stops blocking as soon as the program touches `process.stdin`.
  const terminal = fs.openSync("/dev/tty", "r");
  const bytes = require("node:buffer").Buffer.alloc(LONGEST_LINE);
  const length = fs.readSync(terminal, bytes);
  fs.closeSync(terminal);
  return length === 0 ? null : bytes.toString("utf8", 0, length).replace(/[\r\n]+$/, "");
};
