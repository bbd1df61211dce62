// What went wrong. Keys that were meant to follow something that failed must not be obeyed.

import { byId } from "./dom.js";

/** @param {string} text */
export function complain(text) {
  byId("error").textContent = text;
  if (text) byId("news").replaceChildren();
}

/** @param {string} why */
export function holdKeys(why) {
  complain(why);
  byId("held").hidden = false;
}

export const areKeysHeld = () => !byId("held").hidden;

export function dismiss() {
  complain("");
  byId("held").hidden = true;
}
