// Finding elements, and bringing them up to date.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);
/** @type {(selector: string, within?: ParentNode) => HTMLElement | undefined} */
export const one = (selector, within) => all(selector, within)[0];
/** An element that every page has. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const focused = () => /** @type {HTMLElement} */ (document.activeElement);
/** @type {(it: unknown) => it is Field} */
export const isField = (it) => it instanceof HTMLInputElement || it instanceof HTMLTextAreaElement;
/** @param {HTMLFormElement} form */
export const valuesOf = (form) => new URLSearchParams([...new FormData(form)].map(([name, it]) => [name, `${it}`]));

/** Changes only what differs, which keeps the focus, the scrolling and what is half typed.
 * @param {ChildNode} old @param {ChildNode} fresh */
export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element) || old.tagName !== fresh.tagName || old.id !== fresh.id) {
    return old.replaceWith(fresh);
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === null && name !== "open") old.removeAttribute(name);
    else if (value !== null && value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  const [olds, news] = [[...old.childNodes], [...fresh.childNodes]];
  news.forEach((node, at) => (olds[at] ? patch(olds[at], node) : old.append(node)));
  olds.slice(news.length).forEach((node) => node.remove());
}
