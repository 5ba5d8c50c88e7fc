// The server draws every page. This script sends the teacher's changes and redraws.
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const isTyping = (element) => element.matches("textarea, input:not([type=checkbox], [type=file])");

let fading;
function tell(message, failed = false) {
  const status = one("#status");
  status.textContent = message;
  status.className = failed ? "failed" : "";
  clearTimeout(fading);
  fading = setTimeout(() => (status.textContent = ""), failed ? 12000 : 4000);
}

// One step at a time, so that a fast typist's keys each meet the page that the last one left.
let steps = Promise.resolve();
let queued = 0;
function inTurn(step) {
  queued += 1;
  steps = steps.then(step).catch((error) => tell(error.message, true)).finally(() => (queued -= 1));
}

async function ask(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error("The server does not answer, so nothing was saved. Start it again.");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? "The server failed. Its terminal says why.");
}

async function post(address, body, type = "application/json") {
  const response = await ask(address, { method: "POST", body, headers: { "Content-Type": type } });
  const reply = await response.json();
  tell(reply.message);
  return reply;
}

async function change(address, values = {}) {
  const reply = await post(address, JSON.stringify(values));
  if (reply.go) location.assign(reply.go);
  else await redraw();
}

// A file that is refused does not keep out the others.
async function upload(address, files) {
  const refusals = [];
  for (const [name, file] of files) {
    tell(`Reading ${name}…`);
    await post(`${address}?name=${encodeURIComponent(name)}`, file, "application/octet-stream")
      .catch(({ message }) => refusals.push(message.startsWith(name) ? message : `${name}: ${message}`));
  }
  const others = refusals.length > 1 ? ` ${refusals.length} files were refused in all.` : "";
  if (refusals.length) tell(refusals[0] + others, true);
  await redraw();
}

async function redraw() {
  const html = await (await ask(location.pathname)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const [focused, before] = [document.activeElement.id, one(".note.current")];
  const scrolled = one("#essay")?.scrollTop;
  for (const draft of all(".intake textarea, #name")) {
    const field = fresh.getElementById(draft.id);
    if (field) field.value = draft.value;
  }
  for (const part of ["nav", "main"]) one(part).replaceWith(one(part, fresh));
  if (one("#essay")) one("#essay").scrollTop = scrolled;
  const same = (note) => ["rule", "start"].every((key) => note.dataset[key] === before?.dataset[key]);
  select(all(".note").find(same) ?? document.getElementById(before?.id) ?? one(".note"), false);
  const target = focused && !focused.startsWith("note-") && document.getElementById(focused);
  (target || one(".note.current"))?.focus({ preventScroll: true });
}

function select(note, reveal = true) {
  if (!note) return;
  all(".current").forEach((element) => element.classList.remove("current"));
  const isGone = (n) => ["dismiss", "true"].includes(one(`#note-${n}`).dataset.state);
  all("[data-notes]").forEach((mark) => mark.classList.toggle("gone", mark.dataset.notes.split(" ").every(isGone)));
  const marks = all(`[data-notes~="${note.id.replace("note-", "")}"]`);
  [note, ...marks].forEach((element) => element.classList.add("current"));
  if (marks.length) {
    const essay = one("#essay");
    const offset = marks[0].getBoundingClientRect().top - essay.getBoundingClientRect().top;
    if (offset < 20 || offset > 0.7 * essay.clientHeight) essay.scrollTop += offset - essay.clientHeight / 3;
  }
  if (!reveal) return;
  note.focus({ preventScroll: true });
  note.scrollIntoView({ block: "nearest" });
}

function move(step) {
  const notes = all(".note");
  select(notes[notes.indexOf(one(".note.current")) + step]);
}

async function decide(note, action, wholeClass) {
  const [form, box] = [one("form", note), one("[name=whole_class]", note)];
  if (action === "edit") {
    box.checked ||= wholeClass;
    form.hidden = false;
    form.wording.focus();
    return form.wording.select();
  }
  const { post: address, rule, start, end } = note.dataset;
  const whole_class = wholeClass || box.checked;
  if (action === "true") tell("Adding it to your knowledge sheet…");
  await change(address, { action, rule, start, end, whole_class, wording: form.wording.value });
  if (action !== "true") move(1);
}

async function activate(control, wholeClass) {
  if (control.dataset.action) await decide(control.closest(".note"), control.dataset.action, wholeClass);
  else if (control.matches("a")) location.assign(control.href);
  else if (control.matches("input")) control.focus(), control.select();
  else if (!control.dataset.confirm || confirm(control.dataset.confirm)) await change(control.dataset.post);
}

document.addEventListener("keydown", (event) => {
  const { target, shiftKey } = event;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (isTyping(target)) {
    const inNote = target.closest(".note");
    if (key === "enter" && inNote) event.preventDefault(), target.form.requestSubmit();
    if (key === "escape" && inNote) target.form.hidden = true;
    if (key === "escape" && target.id === "mark") target.form.reset();
    if (key === "escape") target.blur(), select(inNote);
  } else if (key === "j" || key === "k") {
    inTurn(() => move(key === "j" ? 1 : -1));
  } else if (/^[a-z]$/.test(key) && !event.repeat) {
    event.preventDefault();
    inTurn(() => {
      const control = one(`.current [data-key="${key}"], [data-key="${key}"]:not([data-action])`);
      return control && activate(control, shiftKey);
    });
  }
});

document.addEventListener("click", (event) => {
  const control = event.target.closest("button[data-action], button[data-post], a[data-key]");
  const mark = event.target.closest("[data-notes]");
  if (control) event.preventDefault(), inTurn(() => activate(control, event.shiftKey));
  if (mark) event.preventDefault(), select(one(`#note-${mark.dataset.notes.split(" ")[0]}`));
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".note:not(.current)")) select(target, false);
});

// A mark that is typed and left counts too. No redraw: it would swallow the click that follows.
document.addEventListener("focusout", ({ target }) => {
  if (target.id !== "mark" || target.value === target.defaultValue) return;
  target.defaultValue = target.value;
  inTurn(() => post(target.form.dataset.post, JSON.stringify({ mark: target.value })));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const values = Object.fromEntries(new FormData(form));
  if (form.mark) form.mark.defaultValue = form.mark.value;
  document.activeElement.blur();
  if (form.closest(".note")) inTurn(() => decide(form.closest(".note"), "reword", false));
  else if (form.dataset.upload) inTurn(() => upload(form.dataset.upload, [["The source", values.text]]));
  else inTurn(() => change(form.dataset.post, values));
});

document.addEventListener("change", ({ target }) => {
  if (target.files) inTurn(() => upload(target.dataset.upload, [...target.files].map((f) => [f.name, f])));
});

async function filesIn(entry) {
  if (/^(\.|~\$|Thumbs\.db$|desktop\.ini$)/i.test(entry.name)) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...then) => entry.file(...then))]];
  const [reader, entries] = [entry.createReader(), []];
  for (let more; (more = await new Promise((...then) => reader.readEntries(...then))).length; ) entries.push(...more);
  entries.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return (await Promise.all(entries.map(filesIn))).flat();
}

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  if (!items.length) return;
  event.preventDefault();
  const address = event.target.closest("#source-card") ? "/review/source" : "/review/files";
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesIn(entry) : [[file.name, file]];
  });
  inTurn(async () => upload(address, (await Promise.all(found)).flat()));
});

setInterval(() => {
  if (queued || one("nav").dataset.waiting === "0") return;
  inTurn(async () => {
    const { waiting } = await (await ask("/review/progress")).json();
    one("#progress").textContent = waiting ? `Checking… ${waiting} to go` : "";
    const isReady = !waiting || one("#pending") || one(".intake");
    if (isReady && !isTyping(document.activeElement)) await redraw();
  });
}, 700);

select(one(".note"), false);
