// What is typed for a student. It is kept here until the server has saved it, or the teacher discards it.

import { all, byId, focused, isField, one, patch, valuesOf } from "./dom.js";
import { Busy, post } from "./server.js";

/** @typedef {object} Edit
 * @property {string} id Its form's.
 * @property {string} label
 * @property {URLSearchParams} body With the value, and what was on screen when it was begun.
 * @property {Error} [failure] Of its last try. */

/** What is in the field that has the focus. @type {Edit | undefined} */
let typing;
/** By id, in the order of their making. @type {Map<string, Edit>} */
const unsaved = new Map();

/** @param {Edit} edit */
const isRefused = ({ failure }) => Boolean(failure) && !(failure instanceof Busy);
/** @param {Edit} edit */
const valueOf = ({ body }) => body.get("value") ?? "";
/** @type {(form: HTMLFormElement | null) => form is HTMLFormElement & { dataset: { label: string } }} */
export const isEdit = (form) => form?.getAttribute("action") === "edit";
export const hasUnsaved = () => Boolean(typing) || unsaved.size > 0;
export const hasUntried = () => [...unsaved.values()].some((edit) => !edit.failure);

/** @param {HTMLFormElement} form @param {string} value @returns {Edit} */
function edit(form, value) {
  // A value that has come meanwhile was hidden by the earlier edit, unless a refusal told of it.
  const earlier = typing?.id === form.id ? typing : unsaved.get(form.id);
  const body = earlier && !isRefused(earlier) ? new URLSearchParams(earlier.body) : valuesOf(form);
  body.set("value", value);
  return { id: form.id, label: form.dataset.label ?? "", body };
}

/** @param {Edit} edit */
function keep(edit) {
  unsaved.delete(edit.id);
  unsaved.set(edit.id, edit);
}

/** @param {HTMLFormElement} form @param {string} value */
export function type(form, value) {
  if (typing?.id !== form.id) endTyping();
  typing = edit(form, value);
}

/** @param {HTMLFormElement} form @param {string} value */
export const set = (form, value) => keep(edit(form, value));

export function endTyping() {
  if (typing) keep(typing);
  typing = undefined;
}

/** A window that is not in front is not told when a field loses the focus. */
export function endTypingIfLeft() {
  if (focused().closest("form")?.id !== typing?.id) endTyping();
}

export function cancelTyping() {
  typing = undefined;
}

/** Has a refused edit tried again, over what is now on screen. @param {HTMLFormElement} form */
export function insist(form) {
  const refused = unsaved.get(form.id);
  if (refused && isRefused(refused)) set(form, valueOf(refused));
}

/** @param {string} id */
export const discard = (id) => unsaved.delete(id);

/** Sends all but the refused, in order. While the folder is busy they wait. */
export async function save() {
  let busy;
  for (const edit of [...unsaved.values()].filter((it) => !isRefused(it))) {
    try {
      if (busy) throw busy;
      await post("edit", edit.body);
      if (unsaved.get(edit.id) === edit) unsaved.delete(edit.id);
      // One that was begun meanwhile replaces this, which the teacher has seen.
      const seen = one("[name=seen]", byId(edit.id) ?? new DocumentFragment())?.getAttribute("value");
      for (const next of [typing, unsaved.get(edit.id)]) if (seen && next?.id === edit.id) next.body.set("seen", seen);
    } catch (error) {
      edit.failure = /** @type {Error} */ (error);
      if (error instanceof Busy) busy = error;
      byId("news").replaceChildren();
    }
  }
}

/** Gives each field what is typed for it or else what is saved, and lists what is not saved. */
export function showEdits() {
  for (const field of all("[action=edit] [name=value]").filter(isField)) {
    const id = field.form?.id ?? "";
    const edit = typing?.id === id ? typing : unsaved.get(id);
    const value = edit ? valueOf(edit) : field.defaultValue;
    // The server trims, and a word may be about to follow.
    if (field.value.trim() !== value.trim()) field.value = value;
    field.ariaInvalid = edit && isRefused(edit) ? "true" : null;
  }
  const failed = [...unsaved.values()].filter((edit) => edit.failure);
  const list = document.createElement("ul");
  list.append(...failed.map(item));
  patch(/** @type {HTMLElement} */ (one("#unsaved ul")), list);
  byId("unsaved").hidden = failed.length === 0;
}

/** @param {Edit} edit */
function item(edit) {
  const item = /** @type {HTMLTemplateElement} */ (byId("unsaved-item")).content.cloneNode(true);
  const [link, value, why, button] = all("a, q, span, button", /** @type {DocumentFragment} */ (item));
  link.textContent = edit.label;
  link.setAttribute("href", `?view=${edit.body.get("student")}`);
  value.textContent = valueOf(edit);
  why.textContent = isRefused(edit) ? `${edit.failure?.message}` : "it will be, once another guess has finished writing";
  link.dataset.field = button.dataset.discard = edit.id;
  return item;
}
