import { meetsFilter } from "./run-filter.ts";

/** For served pages, which work without it: follows a running sweep, and keeps empty filters out of the URL. */
export const SERVED_SCRIPT = `
for (const form of document.querySelectorAll("form[data-filter]")) {
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
  });
}
async function read(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout(30000) });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}
// Keeps what the reader has opened, scrolled to and focused.
function replace(shown, fresh) {
  const nameOf = (control) => control.getAttribute("download") ?? control.getAttribute("href") ?? control.textContent;
  const twinOf = (control) => [...fresh.querySelectorAll(control.localName)].find((it) => nameOf(it) === nameOf(control));
  for (const summary of shown.querySelectorAll("details[open] > summary"))
    twinOf(summary)?.parentElement.setAttribute("open", "");
  const scrolled = [...shown.querySelectorAll(".table")].map((table) => table.scrollLeft);
  const focused = shown.querySelector(":focus");
  shown.replaceWith(fresh);
  fresh.querySelectorAll(".table").forEach((table, at) => { table.scrollLeft = scrolled[at] ?? 0; });
  if (focused) twinOf(focused)?.focus({ preventScroll: true });
}
function updateMenu(menu, fresh) {
  if (menu.innerHTML === fresh.innerHTML) return;
  const [chosen] = menu.selectedOptions;
  menu.replaceChildren(...fresh.options);
  if (![...menu.options].some(({ value }) => value === chosen.value)) menu.add(chosen);
  menu.value = chosen.value;
}
async function follow() {
  const shown = document.querySelector("[data-version]");
  if (document.hidden || (await read("/version")) === shown.dataset.version) return;
  const page = new DOMParser().parseFromString(await read(location.href), "text/html");
  replace(shown, page.querySelector("[data-version]"));
  for (const menu of document.querySelectorAll("form[data-filter] select"))
    updateMenu(menu, page.querySelector("select[name=" + menu.name + "]"));
}
async function poll() {
  document.getElementById("out-of-touch").hidden = await follow().then(() => true, () => false);
  setTimeout(poll, 2000);
}
if (document.querySelector("[data-version]")) setTimeout(poll, 2000);
`;

/** For the mailed file: shows the view that the address names. Without it, the views follow one another. */
export const MAILED_SCRIPT = `
const meetsFilter = ${meetsFilter};
function filterRuns(query) {
  const filter = {};
  for (const field of document.querySelectorAll("form[data-filter] [name]")) {
    const value = query.get(field.name) ?? "";
    if (field.options && ![...field.options].some((it) => it.value === value)) field.add(new Option(value, value));
    field.value = value;
    if (value === "") continue;
    filter[field.name] = value;
    field.closest("label").hidden = false;
  }
  let count = 0;
  for (const row of document.querySelectorAll("[data-run]")) {
    row.hidden = !meetsFilter(JSON.parse(row.dataset.run), filter);
    if (!row.hidden) count += 1;
  }
  document.getElementById("matching").textContent = count + (count === 1 ? " run" : " runs") + " in this file, worst first.";
}
function route() {
  const [id, query] = location.hash.slice(1).split("?");
  if (id === "content" && document.querySelector(".view[hidden]")) return;
  // The id of each part of a run's page starts with the run's key.
  const named = document.getElementById(id) ?? document.getElementById("run-" + id.split("-")[0]);
  const view = named?.closest(".view") ?? document.getElementById("experiment");
  const unread = view.querySelector("noscript");
  if (unread) view.innerHTML = unread.textContent;
  for (const other of document.querySelectorAll(".view")) other.hidden = other !== view;
  for (const tab of document.querySelectorAll(".bar nav a"))
    tab.ariaCurrent = tab.hash === (view.id === "experiment" ? "#experiment" : "#runs") ? "page" : null;
  if (view.id === "runs") filterRuns(new URLSearchParams(query));
  const target = document.getElementById(id);
  if (target && target !== view) target.scrollIntoView();
  else scrollTo(0, 0);
}
addEventListener("submit", (event) => {
  event.preventDefault();
  location.hash = "runs?" + new URLSearchParams([...new FormData(event.target)].filter(([, value]) => value !== ""));
});
addEventListener("hashchange", route);
route();
`;
