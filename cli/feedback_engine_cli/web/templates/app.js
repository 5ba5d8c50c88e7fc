// What keys, clicks and forms do.
function move(step) {
  const notes = all(".note");
  select(notes[notes.indexOf(one(".note.current")) + step]);
}

function open(form) {
  form.hidden = false;
  one("textarea", form).focus();
  one("textarea", form).select();
}

async function decide(control, wholeClass) {
  const [note, action] = [control.closest(".note"), control.dataset.action];
  const [form, box] = [one("form", note), one("[name=whole_class]", note)];
  if (box) box.checked ||= wholeClass;
  if (action === "edit") return open(form);
  const values = { ...valuesOf(control), action };
  await saveAll(note);
  if (action === "true") tell("Adding it to your knowledge sheet…");
  const reply = await post(note.dataset.address, values).finally(() => close(form));
  await show(reply);
  if (action !== "true") move(1);
}

// Offsets count code points, as the engine's do.
function offsetOf(node, offset) {
  const paragraphs = all("#essay [data-start]");
  const range = new Range();
  range.setStart(node, offset);
  const reached = paragraphs.filter((paragraph) => range.comparePoint(paragraph, 0) <= 0);
  const paragraph = reached.at(-1) ?? paragraphs[0];
  range.setStart(paragraph, 0);
  const length = Math.min([...range.toString()].length, [...paragraph.textContent].length);
  return Number(paragraph.dataset.start) + length;
}

// It is remembered, since on a phone the tap on "Comment" ends the selection.
let selected = null;
document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const range = selection.rangeCount ? selection.getRangeAt(0) : null;
  if (!range || !one("#essay")?.contains(range.startContainer)) return;
  const [start, end] = [offsetOf(range.startContainer, range.startOffset), offsetOf(range.endContainer, range.endOffset)];
  const words = range.toString().trim();
  selected = words && start < end ? { place: `${one("#essay").dataset.draft} ${start} ${end}`, words } : null;
  one("#invitation").toggleAttribute("open", Boolean(selected));
});

async function write() {
  const [form, chosen] = [one("#new-comment"), selected];
  if (!chosen?.place.startsWith(one("#essay").dataset.draft)) throw new Error("Select some words of the essay first.");
  if (isUnsaved(form)) await send(form);
  form.dataset.place = chosen.place;
  one("q", form).textContent = chosen.words.length > 90 ? `${chosen.words.slice(0, 89)}…` : chosen.words;
  selected = null;
  one("#invitation").removeAttribute("open");
  open(form);
}

// A search may take a while, and need not hold up the steps behind it.
let searching = false;
function search(control) {
  if (searching) return;
  searching = true;
  tell(control.dataset.slow);
  clearTimeout(fading);
  post(control.dataset.post, valuesOf(control))
    .then(show, (error) => tell(error.message, true))
    .finally(() => (searching = false));
}

async function activate(control, wholeClass) {
  if (control.disabled || !control.isConnected) return;
  if (control.dataset.action) await decide(control, wholeClass);
  else if (control.dataset.slow) search(control);
  else if (control.id === "write") await write();
  else if ("cancel" in control.dataset) close(control.form);
  else if (control.matches(FIELDS)) control.focus(), control.matches("input") && control.select();
  else if (control.matches("a[download], a[data-whole]")) await saveAll(), location.assign(control.href);
  else if (control.matches("a")) await go(control.pathname);
  else {
    if (control.id !== "undo") await saveAll();
    await show(await post(control.dataset.post, valuesOf(control)));
  }
}

async function submit(form) {
  if (!form.isConnected || form.hidden || !form.reportValidity()) return;
  if (form.dataset.slow) return search(form);
  const note = form.closest(".note");
  if (form.dataset.keep !== "left" || isUnsaved(form)) await send(form);
  if (form.dataset.keep === "left" && form.contains(document.activeElement)) document.activeElement.blur();
  if (note?.dataset.address) move(1);
  if (form.id === "new-comment") select(all(".note.teacher").find((mine) => mine.dataset.span === form.dataset.place));
}

// A key means what it would have meant had the page been ready: in a box it is text.
async function press(key, isShifted) {
  const field = document.activeElement;
  if (field.matches(FIELDS)) {
    const [start, end] = [field.selectionStart, field.selectionEnd];
    if (key === "Escape") field.form.dataset.keep === "left" && field.matches("textarea") ? field.blur() : close(field.form);
    else if (key === "Enter" && !isShifted && field.matches("input, [data-enter]")) await submit(field.form);
    else if (key === "Backspace") field.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
    else field.setRangeText(key === "Enter" ? "\n" : key, start, end, "end");
  } else if (/^[jk]$/i.test(key)) {
    move(key.toLowerCase() === "j" ? 1 : -1);
  } else if (/^[a-z]$/i.test(key)) {
    const controls = all(`[data-key="${key.toLowerCase()}"]`);
    const control = controls.find((each) => !each.closest(".note:not(.current)"));
    if (control) await activate(control, isShifted);
  }
}

let keysWaiting = 0;
document.addEventListener("keydown", (event) => {
  const { target, key, shiftKey } = event;
  const isText = [...(key ?? "")].length === 1;
  if (event.metaKey || event.ctrlKey !== event.altKey || event.isComposing || one("dialog[open]")) return;
  if (!isText && !["Enter", "Escape", "Backspace"].includes(key)) return;
  const isCommand = target.matches(FIELDS)
    ? target.matches("[data-keep] *") && (key === "Escape" || (key === "Enter" && !shiftKey && target.matches("input, [data-enter]")))
    : !target.matches("select") && (queued > 0 || /^[a-z]$/i.test(key));
  if (!isCommand && !(keysWaiting && queued)) return;
  event.preventDefault();
  if (event.repeat && !/^(j|k|Backspace)$/.test(key)) return;
  keysWaiting += 1;
  inTurn(() => press(key, shiftKey));
  steps.then(() => (keysWaiting -= 1));
});

document.addEventListener("click", (event) => {
  const mark = event.target.closest("[data-notes]");
  const control = event.target.closest("button:not(th *), a[href^='/']");
  if (mark) event.preventDefault();
  if (mark && getSelection().isCollapsed) select(one(`#note-${mark.dataset.notes.split(" ")[0]}`));
  if (!control || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (event.detail > 1) return; // the second click of a double one
  inTurn(() => (control.type === "submit" ? submit(control.form) : activate(control, event.shiftKey)));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  inTurn(() => submit(event.target));
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches("select") || !target.value) return;
  const values = valuesOf(target.form);
  inTurn(() => send(target.form, values));
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".note:not(.current)")) select(target);
});

document.addEventListener("focusout", ({ target }) => {
  const form = target.matches(FIELDS) && target.closest("form[data-keep=left]");
  if (form && !target.hasAttribute("aria-invalid")) inTurn(() => isUnsaved(form) && form.checkValidity() && send(form));
});

document.addEventListener("input", ({ target }) => target.removeAttribute("aria-invalid"));

select(one(".note"), false);
follow();
