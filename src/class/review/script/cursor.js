// The chosen check or phrase. Only an arrow or a click chooses a check that the grader passed.

import { all, one } from "./dom.js";

/** The id of the row that is chosen, or else was last. */
let place = "";
let isChosen = false;

export function showCursor() {
  for (const part of all(".part")) part.classList.toggle("chosen", isChosen && part.id === place);
  one(".blamed")?.classList.remove("blamed");
  blamed()?.classList.add("blamed");
}

/** The line of the source that the chosen check names. */
function blamed() {
  const origin = one(".finding:has(.chosen) .origin")?.getAttribute("href");
  return origin ? one(origin) : undefined;
}

/** Puts a row on screen, and chooses it. @param {HTMLElement | null | undefined} part */
export function choose(part) {
  // The chosen row sticks to the edge of the screen, and so would seem to be there already.
  one(".chosen")?.classList.remove("chosen");
  if (part?.nextElementSibling?.matches(".evidence")) part.nextElementSibling.scrollIntoView({ block: "nearest" });
  part?.scrollIntoView({ block: "nearest" });
  point(part);
}

/** Chooses a row, and scrolls only the source. @param {Element | null | undefined} part */
export function point(part) {
  [place, isChosen] = [part?.id ?? place, Boolean(part)];
  showCursor();
  // Only the source's own pane scrolls. In a narrow window it has none, and the check stays in view.
  const [line, pane] = [blamed(), one(".files")];
  if (line && pane) pane.scrollTop += line.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
}

export function chooseFirst() {
  place = "";
  choose(one(".part.is-open") ?? one(".part:not(.is-passed)"));
}

/** @param {boolean} isDown */
export function move(isDown) {
  const parts = all(".part");
  const at = parts.findIndex((part) => part.id === place) + (isDown ? 1 : -Number(isChosen));
  choose(parts[Math.max(0, Math.min(at, parts.length - 1))]);
}

/** Leaves a row that is being answered. One that was open leads only to another such.
 * @param {HTMLElement} part */
export function advance(part) {
  const [parts, kind] = [all(".part"), part.matches(".is-open") ? ".is-open" : ":not(.is-passed)"];
  choose(parts.slice(parts.indexOf(part) + 1).find((next) => next.matches(kind)));
}
