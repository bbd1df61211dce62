// The server makes all the HTML. This sends it links, forms and keys, and puts its answers in place.

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);
/** @type {(selector: string, within?: ParentNode) => HTMLElement | undefined} */
const one = (selector, within) => all(selector, within)[0];
/** @type {(it: unknown) => it is HTMLInputElement | HTMLTextAreaElement} */
const isField = (it) => it instanceof HTMLInputElement || it instanceof HTMLTextAreaElement;
/** @param {HTMLFormElement} form */
const valuesOf = (form) => new URLSearchParams([...new FormData(form)].map(([name, it]) => [name, `${it}`]));

const query = new URLSearchParams(location.search);
const filter = /** @type {HTMLFormElement} */ (one("#filter"));
const error = /** @type {HTMLElement} */ (one("#error"));
/** The place of the chosen check or phrase. */
let cursor = 0;
let pending = 0;
let last = Promise.resolve();

/** Does things in the order in which they were asked for. @param {() => unknown} task */
function enqueue(task) {
  document.body.ariaBusy = `${++pending > 0}`;
  last = last.then(task).catch(complain).then(() => void (document.body.ariaBusy = `${--pending > 0}`));
}

/** @param {Error} cause */
function complain(cause) {
  error.textContent = cause.message;
  error.hidden = false;
  one("#news")?.replaceChildren();
}

/** Changes only what differs, which keeps the focus, the scrolling and what is half typed.
 * @param {ChildNode} old @param {ChildNode} fresh */
function patch(old, fresh) {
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

/** @param {string} path @param {URLSearchParams} [body] */
async function ask(path, body) {
  const failed = body ? "Not saved" : "Cannot show it";
  const response = await fetch(`${path}?${query}`, body && { method: "POST", body }).catch(() => {
    throw new Error(`${failed}: guess review has stopped. Start it again, and open its new address.`);
  });
  const text = await response.text();
  if (!response.ok) {
    // What the files now hold may be the reason.
    if (body) await ask("main").catch(() => {});
    throw new Error(`${failed}: ${text}`);
  }
  const [view, parsed] = [one("#main")?.dataset.view, new DOMParser().parseFromString(text, "text/html")];
  for (const fresh of [...parsed.body.children]) {
    const old = document.getElementById(fresh.id);
    if (old) patch(old, fresh);
  }
  if (body) error.hidden = true;
  settle(one("#main")?.dataset.view !== view);
}

/** Shows where we are: in the address, the queue and the checks. @param {boolean} isNewView */
function settle(isNewView) {
  query.set("view", one("#main")?.dataset.view ?? "");
  history.replaceState(null, "", `?${query}`);
  one("#queue [aria-current]")?.removeAttribute("aria-current");
  const entry = document.getElementById(`entry-${query.get("view")}`);
  entry?.setAttribute("aria-current", "true");
  if (isNewView) entry?.scrollIntoView({ block: "nearest" });
  choose(isNewView ? all(".part").findIndex((part) => part.matches(".is-unjudged")) : cursor);
}

/** @param {number} place */
function choose(place) {
  const parts = all(".part");
  cursor = Math.max(0, Math.min(place, parts.length - 1));
  parts.forEach((part, at) => part.classList.toggle("chosen", at === cursor));
  return parts[cursor];
}

/** @param {Iterable<[string, string]>} changes */
async function go(changes) {
  const changed = new Map(changes);
  for (const [name, value] of changed) {
    const control = filter.elements.namedItem(name);
    if (control instanceof HTMLSelectElement) control.value = value;
    if (value) query.set(name, value);
    else query.delete(name);
  }
  if (!changed.has("view")) await ask("queue");
  if (changed.has("view") || query.get("view") === "adjust") await ask("main");
}

/** @param {string} way */
async function step(way) {
  const entries = all("#queue li");
  const at = entries.findIndex((entry) => entry.ariaCurrent);
  const fits = (/** @type {Element} */ entry) => way !== "waiting" || entry.matches(".review");
  const [more, ahead] = [one("#more"), entries.slice(at + 1).find(fits)];
  const mayHaveMore = way === "next" || (way === "waiting" && one("#waiting.unjudged"));
  if (!ahead && more && mayHaveMore) {
    // Listing more sorts anew, and those just settled move away.
    await go(new URLSearchParams(more.getAttribute("href") ?? ""));
    return step(way);
  }
  const entry = way === "previous" ? entries[at - 1] : (ahead ?? (way === "waiting" && entries.find(fits)));
  if (entry) await go([["view", entry.id.replace("entry-", "")]]);
  else one("#news")?.replaceChildren("No more in this list");
}

/** @param {HTMLFormElement} form @param {string} [value] in place of what is typed */
function saving(form, value) {
  const [body, field] = [valuesOf(form), form.elements.namedItem("value")];
  const typed = body.get("value");
  if (value !== undefined) body.set("value", value);
  return async () => {
    // An earlier save may have changed what there is to replace.
    body.set("seen", valuesOf(form).get("seen") ?? "");
    await ask(form.getAttribute("action") ?? "", body);
    if (isField(field) && field.value === typed) form.reset();
  };
}

/** What a button, link or field does, as a task. @param {HTMLElement} it */
function action(it) {
  const [form, href] = [it.closest("form"), it.getAttribute("href")];
  const { value, step: way } = it.dataset;
  if (way) return () => step(way);
  if (href?.startsWith("?")) return () => go(new URLSearchParams(href));
  if (form && it instanceof HTMLButtonElement) return it.disabled || !form.reportValidity() ? () => {} : saving(form, value);
}

/** @param {string} key */
async function press(key) {
  if (key.startsWith("Arrow")) return reveal(cursor + (key === "ArrowDown" ? 1 : -1));
  const it = all("[data-key]").find((it) => it.dataset.key === key && !it.closest(".part:not(.chosen)"));
  if (!it) return;
  const task = action(it);
  if (task) await task();
  else if (it instanceof HTMLButtonElement) it.click();
  else it.focus();
  if (it instanceof HTMLInputElement) it.select();
  if (it instanceof HTMLTextAreaElement) it.selectionStart = it.value.length;
  if (key === "p" || key === "f") reveal(cursor + 1);
}

/** @param {number} place */
function reveal(place) {
  const part = choose(place);
  if (part?.nextElementSibling?.matches(".evidence")) part.nextElementSibling.scrollIntoView({ block: "nearest" });
  part?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !(target instanceof HTMLElement)) return;
  if (key === "Escape") {
    if (isField(target) && target.form !== filter) target.value = target.defaultValue;
    error.hidden = true;
    target.blur();
  } else if (isField(target)) {
    if (key !== "Enter" || event.shiftKey || target.form?.matches(".many")) return;
    event.preventDefault();
    target.blur();
  } else if (/^Arrow(Up|Down)$/.test(key) ? !target.matches(".files, pre, select") : /^[a-z/?]$/.test(key)) {
    event.preventDefault();
    enqueue(() => press(key));
  }
});

document.addEventListener("click", (event) => {
  const it = event.target instanceof Element && event.target.closest("a, button");
  const task = it instanceof HTMLElement && !event.ctrlKey && !event.metaKey && action(it);
  if (!task) return;
  event.preventDefault();
  if (it.closest(".many") && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  enqueue(task);
});

document.addEventListener("focusin", ({ target }) => {
  const part = target instanceof Element && target.closest(".part");
  if (part instanceof HTMLElement) choose(all(".part").indexOf(part));
});

/** @param {unknown} it */
const isUnsaved = (it) => isField(it) && it.form?.getAttribute("action") === "edit" && it.value !== it.defaultValue;
document.addEventListener("focusout", ({ target }) => {
  if (isField(target) && target.form && isUnsaved(target)) enqueue(saving(target.form));
});
document.addEventListener("submit", (event) => event.preventDefault());
filter.addEventListener("input", () => enqueue(() => go(valuesOf(filter))));
// The teacher may be coming back from a spreadsheet. A field with typing in it must not be taken to have seen that.
addEventListener("focus", () => enqueue(() => all("input, textarea").some(isUnsaved) || ask("main").then(() => ask("queue"))));
addEventListener("beforeunload", (event) => {
  if (all("input, textarea").some(isUnsaved)) event.preventDefault();
});
settle(true);
document.body.ariaBusy = "false";
