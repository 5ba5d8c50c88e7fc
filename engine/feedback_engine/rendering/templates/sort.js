// A click on a column's heading sorts by it. Empty cells stay last either way.
function sortBy(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? 1 : -1;
  const value = (row) => {
    const cell = row.cells[heading.cellIndex];
    return cell.dataset.value ?? cell.textContent.trim();
  };
  const compare = (a, b) => {
    if (a === "" || b === "") return (a === "") - (b === "");
    return sign * (isNaN(a - b) ? a.localeCompare(b, undefined, { numeric: true }) : a - b);
  };
  const body = heading.closest("table").tBodies[0];
  body.append(...[...body.rows].sort((a, b) => compare(value(a), value(b))));
}

document.addEventListener("click", (event) => {
  const heading = event.target.closest(".sortable thead th");
  if (!heading) return;
  const order = heading.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending";
  heading.closest("table").querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", order);
  sortBy(heading);
});

// Paper cannot be clicked open.
addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details:not([open])")];
  closed.forEach((card) => (card.open = true));
  addEventListener("afterprint", () => closed.forEach((card) => (card.open = false)), { once: true });
});
