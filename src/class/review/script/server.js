// The server makes all the HTML. This asks for it, and puts it in place and in the browser's history.

import { choose, chooseFirst, showCursor } from "./cursor.js";
import { byId, focused, isField, one, patch, valuesOf } from "./dom.js";
import { holdKeys } from "./errors.js";

/** Another guess is writing in the folder. */
export class Busy extends Error {}

export const filter = /** @type {HTMLFormElement} */ (byId("filter"));
/** Until this or the filter changes, the server keeps the list in its order. */
let list = new URLSearchParams(location.search).get("list") ?? "";

export const shown = () => byId("main").dataset;

/** Where we are, as the address has it. */
function place() {
  const all = [...valuesOf(filter), ["list", list], ["view", shown().view ?? ""]];
  return new URLSearchParams(all.filter(([, value]) => value));
}

/** @param {string} address @param {URLSearchParams} [body] */
export async function request(address, body) {
  const response = await fetch(address, body && { method: "POST", body }).catch(() => {
    throw new Error("guess review has stopped. Start it again, and open its new address.");
  });
  if (response.ok) return response;
  throw new (response.status === 503 ? Busy : Error)(await response.text());
}

/** Returns whether there was anything new to show.
 * @param {string} path @param {Record<string, string>} changes to the address @param {URLSearchParams} [body] */
async function ask(path, changes, body) {
  const { view, handIn = "" } = shown();
  const query = new URLSearchParams({ ...Object.fromEntries(place()), hand_in: handIn, ...changes });
  const html = await (await request(`${path}?${query}`, body)).text();
  if (!html) return false;
  const [field, entry] = [focused(), one("#queue [aria-current]")];
  for (const fresh of [...new DOMParser().parseFromString(html, "text/html").body.children]) {
    patch(byId(fresh.id), fresh);
  }
  if (isField(field) && !field.isConnected) holdKeys("The field that you were typing in has gone.");
  settle(shown().view !== view, entry);
  return true;
}

/** @param {boolean} isNewView @param {HTMLElement} [earlier] the queue's entry that was open */
export function settle(isNewView, earlier) {
  const [address, now] = [`?${place()}`, new URLSearchParams(location.search).get("view")];
  if (now && now !== shown().view) history.pushState(null, "", address);
  else if (address !== location.search) history.replaceState(null, "", address);
  const entry = one("#queue [aria-current]");
  if (entry !== earlier) entry?.scrollIntoView({ block: "nearest" });
  if (isNewView) chooseFirst();
  const part = document.getElementById(shown().part ?? "");
  if (part?.matches(".part")) choose(part);
  else showCursor();
}

/** Shows the same as the files now have it. @param {Record<string, string>} [changes] */
export const refresh = (changes = {}) => ask("main", changes);

/** Opens a `view`, or takes a `step` in the list. Either finds a student's latest hand-in.
 * @param {Record<string, string>} where */
export const go = (where) => ask("main", { ...where, hand_in: "" });

/** @param {string} action @param {URLSearchParams} body */
export async function post(action, body) {
  try {
    await ask(action, {}, body);
  } catch (error) {
    // What the files now hold may be the reason.
    if (!(error instanceof Busy)) await refresh().catch(() => {});
    throw error;
  }
}

export function sortAnew() {
  list = `${Date.now()}`;
}

/** Sets the filter and the list as an address has them. @param {URLSearchParams} query */
export function adopt(query) {
  list = query.get("list") ?? "";
  for (const control of filter.elements) {
    if (isField(control) || control instanceof HTMLSelectElement) control.value = query.get(control.name) ?? "";
  }
}
