// Keys and clicks take turns: each acts on the page as all before it have left it, however fast
// they come. So while one waits for the server, the browser is kept from acting on those that follow.

import { clicked, meaning, returnTo } from "./actions.js";
import { point } from "./cursor.js";
import { focused, isField } from "./dom.js";
import * as edits from "./edits.js";
import { areKeysHeld, complain, dismiss, holdKeys } from "./errors.js";
import { adopt, filter, go, refresh, settle, shown, sortAnew } from "./server.js";
import { canWait, imitate, insert } from "./typing.js";

/** Milliseconds between two looks for what other programs have changed. */
const PAUSE = 1000;

/** How many turns have not ended. */
let ahead = 0;
let last = Promise.resolve();

/** @param {import("./actions.js").Task} task */
function enqueue(task) {
  document.body.ariaBusy = `${++ahead > 0}`;
  last = last.then(async () => {
    try {
      await task();
    } catch (error) {
      holdKeys(/** @type {Error} */ (error).message);
    }
    edits.endTypingIfLeft();
    edits.showEdits();
    if (edits.hasUntried()) await edits.save().then(edits.showEdits);
    document.body.ariaBusy = `${--ahead > 0}`;
  });
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || !canWait(event)) return;
  if (!ahead && !areKeysHeld() && !meaning(event)) return;
  event.preventDefault();
  enqueue(() => {
    if (areKeysHeld()) return event.key === "Escape" && dismiss();
    const task = meaning(event);
    return task ? task() : imitate(event);
  });
});

document.addEventListener("paste", (event) => {
  if (!ahead) return;
  const text = event.clipboardData?.getData("text") ?? "";
  event.preventDefault();
  enqueue(() => areKeysHeld() || insert(text));
});

document.addEventListener("mousedown", (event) => {
  const it = event.target;
  // The focus decides what a key means, so it moves in its turn too.
  if (!ahead || !(it instanceof HTMLElement)) return;
  event.preventDefault();
  const view = shown().view ?? "";
  if (isField(it) && edits.isEdit(it.form)) enqueue(returnTo.bind(null, view, it.form.id));
  else enqueue(() => (it.isConnected && it.matches("input, select") ? it.focus() : focused().blur()));
});

document.addEventListener("click", (event) => {
  const it = event.target instanceof Element && event.target.closest("a, button, .findings .rule");
  const task = it instanceof HTMLElement && !event.ctrlKey && !event.metaKey && clicked(it);
  if (task) event.preventDefault();
  // The second half of a double click may find something else under the pointer.
  if (event.detail > 1 && !(it && it.matches("[data-step]"))) return;
  if (!task && (!areKeysHeld() || (event.target instanceof Element && event.target.closest("#error")))) return;
  enqueue(() => {
    dismiss();
    if (!task) return;
    // Enter must not press it again.
    if (event.detail) focused().blur();
    return task();
  });
});

document.addEventListener("focusin", () => {
  const part = isField(focused()) && focused().closest(".part");
  if (part) point(part);
});

document.addEventListener("input", ({ target }) => {
  if (isField(target) && edits.isEdit(target.form)) edits.type(target.form, target.value);
});

document.addEventListener("focusout", () => {
  edits.endTyping();
  if (edits.hasUntried()) enqueue(() => {});
});

let searches = 0;
filter.addEventListener("input", ({ target }) => {
  sortAnew();
  // In a new order, `j` would miss all who now come before the student who is open.
  const restarts = target instanceof HTMLSelectElement && Boolean(shown().handIn);
  const search = ++searches;
  enqueue(() => search === searches && (restarts ? go({ step: "first" }) : refresh()));
});

document.addEventListener("submit", (event) => event.preventDefault());

addEventListener("popstate", () => {
  const query = new URLSearchParams(location.search);
  focused().blur();
  enqueue(() => {
    dismiss();
    adopt(query);
    return go({ view: query.get("view") ?? "" });
  });
});

addEventListener("beforeunload", (event) => {
  if (ahead || edits.hasUnsaved()) event.preventDefault();
});

let hasLookFailed = false;
/** Sends the edits that wait, and shows what other programs have changed. It holds up no typing. */
async function look() {
  await edits.save();
  try {
    if ((await refresh({ since: shown().version ?? "" })) || hasLookFailed) complain("");
    hasLookFailed = false;
  } catch (error) {
    if (!areKeysHeld()) complain(/** @type {Error} */ (error).message);
    hasLookFailed = true;
  }
  edits.showEdits();
  setTimeout(() => (last = last.then(look)), PAUSE);
}

settle(true);
document.body.ariaBusy = "false";
last = last.then(look);
