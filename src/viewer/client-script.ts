/** For served pages, which work without it: follows a running sweep, and keeps empty filters out of the URL. */
export const SERVED_SCRIPT = `
for (const form of document.querySelectorAll("form[data-filter]")) {
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
  });
}
async function follow() {
  const shown = document.querySelector("[data-version]");
  if (!shown) return;
  // Replacing the page under the keyboard's focus would lose the reader's place.
  if (!document.hidden && !shown.querySelector(":focus-visible")) {
    const version = await (await fetch("/version")).text();
    if (version !== shown.dataset.version) {
      const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
      shown.replaceWith(page.querySelector("[data-version]") ?? shown);
    }
  }
  later();
}
// A failed request means that the viewer has stopped, and the page stays as it is.
const later = () => setTimeout(() => follow().catch(() => {}), 2000);
later();
`;

/** For the mailed file: shows the view that the address names. Without it, the views follow one another. */
export const MAILED_SCRIPT = `
const form = document.querySelector("form[data-filter]");
function filterRuns(query) {
  for (const field of form.elements) if (field.name) field.value = query.get(field.name) ?? "";
  const words = (query.get("q") ?? "").toLowerCase().split(/\\s+/);
  const wanted = [...query].filter(([name, value]) => name !== "q" && value !== "");
  let count = 0;
  for (const row of document.querySelectorAll("[data-facets]")) {
    const facets = new Map(Object.entries(JSON.parse(row.dataset.facets)));
    const text = (row.textContent + row.dataset.facets).toLowerCase();
    row.hidden = !wanted.every(([name, value]) => facets.get(name)?.includes(value))
      || !words.every((word) => text.includes(word));
    if (!row.hidden) count += 1;
  }
  const terms = wanted.map(([name, value]) => name + " " + value).join(", ");
  document.getElementById("matching").textContent =
    count + (count === 1 ? " run" : " runs") + " in this file" + (terms ? " with " + terms : "");
}
function route() {
  const [id, query] = location.hash.slice(1).split("?");
  const target = document.getElementById(id) ?? document.getElementById("experiment");
  const view = target.closest(".view");
  if (!view) return;
  for (const other of document.querySelectorAll(".view")) other.hidden = other !== view;
  for (const tab of document.querySelectorAll(".bar nav a"))
    tab.ariaCurrent = tab.hash === (view.id === "experiment" ? "#experiment" : "#runs") ? "page" : null;
  if (view.id === "runs") filterRuns(new URLSearchParams(query));
  if (target === view) scrollTo(0, 0);
  else target.scrollIntoView();
}
form.addEventListener("submit", (event) => {
  event.preventDefault();
  location.hash = "runs?" + new URLSearchParams([...new FormData(form)].filter(([, value]) => value !== ""));
});
addEventListener("hashchange", route);
route();
`;
