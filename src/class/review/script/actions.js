// What each key, button and link does.

import { advance, move, point } from "./cursor.js";
import { all, byId, focused, isField, one, valuesOf } from "./dom.js";
import * as edits from "./edits.js";
import { dismiss } from "./errors.js";
import { adopt, filter, go, post, refresh, request, shown, sortAnew } from "./server.js";

/** @typedef {() => unknown} Task */

/** What a key does as things now stand, unless that is the browser's business.
 * @param {KeyboardEvent} event @returns {Task | undefined} */
export function meaning({ key, shiftKey, ctrlKey, metaKey, altKey, repeat }) {
  const it = focused();
  if (ctrlKey || metaKey || altKey) return;
  if (key === "Escape") return escape;
  if (isField(it) || it instanceof HTMLSelectElement) {
    return key === "Enter" && !(shiftKey && it instanceof HTMLTextAreaElement) ? () => enter(it) : undefined;
  }
  if (key === "Enter") return repeat ? () => {} : action(it);
  if (key === "ArrowUp" || key === "ArrowDown") {
    return it.matches(".files, pre") ? undefined : () => move(key === "ArrowDown");
  }
  // A key that is held down may browse, but not mark.
  if (/^[a-z/?]$/.test(key)) return () => (repeat && !"jk".includes(key)) || command(key);
}

function escape() {
  edits.cancelTyping();
  focused().blur();
  byId("keys").togglePopover(false);
  dismiss();
}

/** @param {import("./dom.js").Field | HTMLSelectElement} field */
async function enter(field) {
  const form = field.form;
  field.blur();
  if (edits.isEdit(form)) {
    edits.endTyping();
    edits.insist(form);
    if (form.matches(".part")) advance(form);
  } else if (form === filter) {
    await (shown().view === "adjust" ? refresh() : go({ step: "first" }));
  } else if (form) {
    await submit(form, valuesOf(form));
  }
}

/** @param {string} key */
async function command(key) {
  const way = { j: "next", k: "previous", n: "waiting" }[key];
  if (way) return go({ step: way });
  const it = all("[data-key]").find((it) => it.dataset.key === key && !it.closest(".part:not(.chosen)"));
  if (!it) {
    if ("mac".includes(key)) throw new Error(`No student is open, so there is no field for ${key}.`);
    if (one(`.part [data-key="${key}"]`)) byId("news").textContent = "No row is chosen; press ↑ or ↓";
    return;
  }
  const [task, part] = [action(it), it.closest(".part")];
  if (!task) return it instanceof HTMLButtonElement ? it.click() : focus(it);
  // Where the next key goes must not depend on what the server makes of this one.
  if (part instanceof HTMLElement && key !== "x") advance(part);
  await task();
}

/** @param {HTMLElement} it */
function focus(it) {
  it.focus();
  if (it instanceof HTMLInputElement) it.select();
  if (it instanceof HTMLTextAreaElement) it.selectionStart = it.value.length;
}

/** Goes to a field, wherever the page has gone since. @param {string} view @param {string} id its form's */
export async function returnTo(view, id) {
  if (shown().view !== view) await go({ view });
  edits.showEdits();
  const form = document.getElementById(id);
  const field = form && one("[name=value]", form);
  if (!field) throw new Error("That field is no longer there.");
  focus(field);
}

/** What a button or link does to what is now on screen. @param {HTMLElement} it @returns {Task | undefined} */
export function action(it) {
  const [form, href] = [it.closest("form"), it.getAttribute("href")];
  const { value, step, discard, field } = it.dataset;
  if (step) return () => go({ step });
  if (discard) return () => edits.discard(discard);
  if (href && it.matches("[download]")) return () => download(href);
  if (href?.startsWith("?")) {
    const query = new URLSearchParams(href);
    const view = query.get("view") ?? "";
    if (field) return () => go({ view }).then(() => returnTo(view, field));
    return () => (view ? go({ view }) : list(query));
  }
  if (!form || !(it instanceof HTMLButtonElement)) return;
  if (edits.isEdit(form)) {
    // A save that is still on its way will change what there is to replace.
    return () => edits.set(/** @type {HTMLFormElement} */ (document.getElementById(form.id) ?? form), value ?? "");
  }
  if (it.disabled && !edits.hasUnsaved()) return () => {};
  const body = valuesOf(form);
  if (value !== undefined) body.set("value", value);
  return () => submit(form, body);
}

/** A click chooses the row that it is in. @param {HTMLElement} it @returns {Task | undefined} */
export function clicked(it) {
  const finding = it.matches(".origin") && it.closest(".finding");
  if (finding) return () => {
    point(one(".part", finding));
    one(".blamed")?.scrollIntoView({ block: "nearest" });
  };
  if (it.matches(".rule")) return () => point(it.closest(".part"));
  const [task, part] = [action(it), it.closest(".part")];
  if (!task || !part) return task;
  return () => {
    if (part.isConnected) point(part);
    return task();
  };
}

/** @param {URLSearchParams} query */
function list(query) {
  adopt(new URLSearchParams({ ...Object.fromEntries(valuesOf(filter)), ...Object.fromEntries(query) }));
  sortAnew();
  return refresh();
}

/** @param {HTMLFormElement} form @param {URLSearchParams} body */
async function submit(form, body) {
  await saveFirst();
  await post(form.getAttribute("action") ?? "", body).catch(prefixed("Not done"));
  form.reset();
}

/** @param {string} name */
async function download(name) {
  await saveFirst();
  await refresh();
  const response = await request(name).catch(prefixed("Not downloaded"));
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** An undo would take back the wrong edit, and a download would lack it. */
async function saveFirst() {
  await edits.save();
  if (edits.hasUnsaved()) throw new Error("Not done: an edit is not saved yet. Save or discard it first.");
}

/** @param {string} words */
const prefixed = (words) => (/** @type {Error} */ error) => {
  throw new Error(`${words}: ${error.message}`);
};
