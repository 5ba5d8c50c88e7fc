// The teacher's changes go to the server one step at a time, and nothing typed is left behind.
let steps = Promise.resolve();
let queued = 0;
let failures = 0;

// When a step fails, those behind it are dropped: they were meant for the page that it would leave.
function inTurn(step) {
  const before = failures;
  queued += 1;
  steps = steps
    .then(() => before === failures && step())
    .catch((error) => ((failures += 1), tell(error.message, true)))
    .finally(() => (queued -= 1));
}

async function post(address, body) {
  const isFiles = body instanceof FormData;
  const headers = isFiles ? {} : { "Content-Type": "application/json" };
  const response = await ask(address, { method: "POST", headers, body: isFiles ? body : JSON.stringify(body) });
  const reply = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(reply.error ?? "The server failed. Its terminal says why.");
  tell(reply.message ?? "", Boolean(reply.failed));
  return reply;
}

async function show(reply) {
  if (reply.dialog) {
    const dialog = one("dialog");
    document.body.append(one("#status"));
    dialog.innerHTML = reply.dialog;
    if (!dialog.open) dialog.showModal();
  } else if (reply.go && reply.go !== shown) {
    await go(reply.go);
  } else {
    await draw();
  }
}

async function go(address) {
  await saveAll();
  await draw(address);
  if (location.pathname !== address) history.pushState(null, "", address);
}

function valuesOf(control) {
  const note = control.closest(".note");
  const values = { ...JSON.parse(note?.dataset.values ?? "{}"), ...JSON.parse(control.dataset.values ?? "{}") };
  if (note?.dataset.address) values.whole_class = one("[name=whole_class]", note).checked;
  if (!control.matches("form")) return values;
  const fields = new FormData(control);
  const places = control.dataset.place ? [control.dataset.place] : fields.getAll("places");
  return { ...values, ...Object.fromEntries(fields), ...(places.length ? { places } : {}) };
}

// A refused value stays in its box.
async function send(form, values = valuesOf(form)) {
  const fields = all(FIELDS, form);
  const sent = fields.map((field) => field.value);
  const reply = await post(form.dataset.post, values).catch((error) => {
    fields[0]?.setAttribute("aria-invalid", "true");
    fields[0]?.focus();
    throw error;
  });
  fields.forEach((field, at) => {
    field.removeAttribute("aria-invalid");
    if ("clear" in form.dataset) field.value = "";
    else if (field.value === sent[at]) field.defaultValue = field.value;
  });
  if (form.dataset.keep === "" || "close" in form.dataset) close(form);
  await show(reply);
}

function close(form) {
  const note = form.closest(".note");
  if (form.closest("dialog")) return one("dialog").close();
  form.reset();
  all("[aria-invalid]", form).forEach((field) => field.removeAttribute("aria-invalid"));
  if (form.contains(document.activeElement)) document.activeElement.blur();
  if (form.dataset.keep === "") form.hidden = true;
  if (note?.dataset.address) one("[name=whole_class]", note).checked = false;
  if (note?.matches(".current")) note.focus({ preventScroll: true });
}

const isUnsaved = (form) => form.isConnected && all(FIELDS, form).some(isEdited);

async function saveAll(within = document) {
  for (const form of all("form[data-keep]", within)) {
    if (isUnsaved(form)) await (form.checkValidity() ? send(form) : close(form));
  }
}

addEventListener("popstate", () => {
  const address = location.pathname;
  inTurn(() => go(address).finally(() => location.pathname === shown || history.pushState(null, "", shown)));
});

addEventListener("beforeunload", (event) => {
  if (uploading || unsent.size || all("main form").some(isUnsaved)) event.preventDefault();
});

// Other tabs, other servers and the checks in the background all change the stamp.
async function follow() {
  try {
    const stamp = await (await ask("/review/stamp")).json();
    if (!queued && stamp !== one("nav").dataset.stamp) await draw();
  } catch {
    one("#progress").textContent = "The server does not answer.";
    one("nav").dataset.stamp = "";
  }
  setTimeout(follow, 500);
}
