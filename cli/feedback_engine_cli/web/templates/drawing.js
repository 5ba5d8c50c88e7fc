// The server draws every page. This brings the one on show up to date in place, so that whatever
// the teacher is typing, selecting or choosing is left alone.
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const FIELDS = "textarea, input:not([type=checkbox], [type=file], [type=hidden])";
const isEdited = (field) => field.value !== field.defaultValue;

// The tab's name is in its storage only between two pages, so a duplicated tab gets its own.
const tab = sessionStorage.tab ?? crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
addEventListener("pageshow", () => sessionStorage.removeItem("tab"));
addEventListener("pagehide", () => (sessionStorage.tab = tab));

let fading;
function tell(message, failed = false) {
  const status = one("#status");
  (one("dialog[open]") ?? document.body).append(status);
  status.textContent = message;
  status.className = failed ? "failed" : "";
  clearTimeout(fading);
  fading = setTimeout(() => (status.textContent = ""), failed ? 12000 : 4000);
}

function ask(address, options = {}) {
  return fetch(address, { ...options, headers: { ...options.headers, "X-Tab": tab } }).catch(() => {
    throw new Error("The server does not answer, so nothing was saved. Start it again.");
  });
}

const keyOf = (node) => node.dataset?.id ?? node.getAttribute?.("id") ?? null;
const LOCAL_ATTRIBUTES = ["open", "hidden", "aria-sort", "aria-invalid", "data-place"];

// A part that holds unsaved text stays, even if the fresh page no longer has it.
function discard(node) {
  const next = node.nextSibling;
  if (!node.querySelectorAll || !all(FIELDS, node).some(isEdited)) node.remove();
  return next;
}

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (old.hasAttribute("data-local")) return;
  const typed = old.matches(FIELDS) && isEdited(old);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (LOCAL_ATTRIBUTES.includes(name)) continue;
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
  const wanted = new Set([...fresh.childNodes].map(keyOf));
  for (const child of [...old.children]) if (keyOf(child) !== null && !wanted.has(keyOf(child))) discard(child);
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const fits = (node) => node.nodeName === child.nodeName && keyOf(node) === keyOf(child);
    let match = next;
    while (match && !fits(match) && keyOf(child) !== null) match = match.nextSibling;
    if (match && fits(match)) {
      // What stands before it goes, since moving the match itself would take the focus from it.
      while (next !== match) next = discard(next);
      next = match.nextSibling;
      morph(match, child);
    } else {
      old.insertBefore(child, next);
    }
  }
  while (next) next = discard(next);
  if (old.matches(FIELDS) && !typed && isEdited(old)) old.value = old.defaultValue;
  if (old.matches("select")) old.selectedIndex = Math.max(0, [...old.options].findIndex((option) => option.defaultSelected));
}

let shown = location.pathname;
let drawings = 0;
const unsent = new Map();

// With another address, this turns to that page. Text left in a box is there on coming back.
async function draw(address = shown) {
  const number = ++drawings;
  const isNew = address !== shown;
  const fresh = new DOMParser().parseFromString(await (await ask(address)).text(), "text/html");
  if (!one("nav", fresh)) throw new Error("The server failed. Its terminal says why.");
  if (!isNew && (number !== drawings || address !== shown)) return;
  const current = one(".note.current");
  if (isNew) {
    for (const field of all("[data-clear] [id]").filter(isEdited)) unsent.set(field.id, field.value);
    one("main").replaceWith(one("main", fresh));
    for (const [id, text] of unsent) if (one(`#${id}`)) (one(`#${id}`).value = text), unsent.delete(id);
    document.activeElement.blur();
    shown = address;
    scrollTo(0, 0);
  } else {
    morph(one("main"), one("main", fresh));
  }
  morph(one("nav"), one("nav", fresh));
  document.title = fresh.title;
  all("th[aria-sort]").forEach(sortBy);
  select(current?.isConnected ? current : one(".note"), false);
}

function select(note, reveal = true) {
  if (!note) return;
  all(".current").forEach((element) => element.classList.remove("current"));
  const isGone = (n) => ["dismiss", "true"].includes(one(`#note-${n}`).dataset.state);
  all("[data-notes]").forEach((mark) => mark.classList.toggle("gone", mark.dataset.notes.split(" ").every(isGone)));
  const marks = all(`[data-notes~="${note.id.replace("note-", "")}"]`);
  [note, ...marks].forEach((element) => element.classList.add("current"));
  if (!reveal) return;
  if (marks.length) {
    const essay = one("#essay");
    const offset = marks[0].getBoundingClientRect().top - essay.getBoundingClientRect().top;
    if (offset < 20 || offset > 0.7 * essay.clientHeight) essay.scrollTop += offset - essay.clientHeight / 3;
  }
  if (!note.contains(document.activeElement)) note.focus({ preventScroll: true });
  note.scrollIntoView({ block: "nearest" });
}
