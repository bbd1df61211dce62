// What the browser would have done with a key, had it not been kept waiting.

import { all, focused, isField } from "./dom.js";

/** The way and the distance that each key moves or deletes. @type {Record<string, [string, string]>} */
const REACHES = {
  ArrowLeft: ["backward", "character"],
  ArrowRight: ["forward", "character"],
  ArrowUp: ["backward", "line"],
  ArrowDown: ["forward", "line"],
  Home: ["backward", "lineboundary"],
  End: ["forward", "lineboundary"],
  Backspace: ["backward", "character"],
  Delete: ["forward", "character"],
};

/** On a Mac, Alt writes letters, and on Windows Ctrl with Alt does. @param {KeyboardEvent} event */
const isLetter = ({ key, metaKey, ctrlKey, altKey }) =>
  [...key].length === 1 && !metaKey && (ctrlKey === altKey || (altKey && !/[a-z\d]/i.test(key)));
/** @param {KeyboardEvent} event */
const selectsAll = ({ key, metaKey, ctrlKey, altKey }) => key === "a" && (metaKey || ctrlKey) && !altKey;

/** The rest, such as the browser's own shortcuts, need not wait. @param {KeyboardEvent} event */
export const canWait = (event) =>
  isLetter(event) ||
  selectsAll(event) ||
  (!event.altKey && (event.key in REACHES || ["Enter", "Escape", "Tab"].includes(event.key)));

/** @param {string} text */
export function insert(text) {
  // Unlike setting the value, this sends `input`, and can be undone.
  if (isField(focused())) document.execCommand("insertText", false, text);
}

/** @param {KeyboardEvent} event */
export function imitate(event) {
  const [{ key, shiftKey }, field] = [event, focused()];
  if (key === "Tab") return tab(shiftKey ? -1 : 1);
  if (!isField(field)) return;
  if (selectsAll(event)) return field.select();
  if (isLetter(event)) return insert(key);
  if (key === "Enter") return insert("\n");
  const [way, distance] = REACHES[key];
  const reach = event.ctrlKey && distance === "character" ? "word" : distance;
  if (key !== "Backspace" && key !== "Delete") return getSelection()?.modify(shiftKey ? "extend" : "move", way, reach);
  if (field.selectionStart === field.selectionEnd) getSelection()?.modify("extend", way, reach);
  if (field.selectionStart !== field.selectionEnd) document.execCommand("delete");
}

/** @param {number} step */
function tab(step) {
  const stops = all(":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled)");
  const usable = stops.filter((it) => it.tabIndex >= 0 && it.checkVisibility({ visibilityProperty: true }));
  const next = usable[usable.indexOf(focused()) + step];
  next?.focus();
  if (next instanceof HTMLInputElement) next.select();
}
