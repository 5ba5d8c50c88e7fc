// Files that are chosen or dropped. They have a queue of their own, so the review goes on meanwhile.
const UPLOAD_BYTES = 200_000_000 - 2_000_000;
let uploads = Promise.resolve();
let uploading = 0;

// Files go together where they fit, since a student may have several.
function upload(address, files) {
  uploading += 1;
  uploads = uploads
    .then(async () => {
      const [batches, refused] = [[], []];
      for (const [name, file] of await files) {
        if (file.size > UPLOAD_BYTES) refused.push(name);
        else if (batches.at(-1)?.size + file.size <= UPLOAD_BYTES) batches.at(-1).size += file.size;
        else batches.push({ size: file.size, form: new FormData() });
        if (file.size <= UPLOAD_BYTES) batches.at(-1).form.append("files", file, name);
      }
      for (const { form } of batches) {
        tell("Reading…");
        const reply = await post(address, form);
        inTurn(() => show(reply));
      }
      if (refused.length) throw new Error(`${refused.join(", ")}: over the limit of 200 MB. Split it up.`);
    })
    .catch((error) => tell(error.message, true))
    .finally(() => (uploading -= 1));
}

async function filesIn(entry) {
  if (/^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(entry.name)) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...then) => entry.file(...then))]];
  const [reader, entries] = [entry.createReader(), []];
  for (let more; (more = await new Promise((...then) => reader.readEntries(...then))).length; ) entries.push(...more);
  entries.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return (await Promise.all(entries.map(filesIn))).flat();
}

document.addEventListener("change", ({ target }) => {
  if (!target.files?.length) return;
  upload(target.dataset.upload, [...target.files].map((file) => [file.name, file]));
  target.value = "";
});

document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  if (!items.length) return;
  event.preventDefault();
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesIn(entry) : [[file.name, file]];
  });
  const address = event.target.closest("[data-drop]")?.dataset.drop ?? "/review/files";
  upload(address, Promise.all(found).then((files) => files.flat()));
});
