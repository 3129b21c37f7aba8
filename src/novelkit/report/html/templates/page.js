// ASCII only, like the styles: on Windows the page is written with character references, which neither can hold.
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const marks = new Map(all(".note").map((note) => [note.id, []]));
for (const mark of all("[data-note]")) marks.get(mark.dataset.note).push(mark);
const episodes = all(".episode");
const filters = document.querySelector(".filters");
const sorter = document.getElementById("by-density");
let current = null;

function paint(note, state, on) {
  for (const element of [note, ...marks.get(note.id)]) element.classList.toggle(state, on);
}

function unfold(element) {
  const episode = element.closest("details");
  if (episode) episode.open = true;
}

const markOf = (note) => marks.get(note.id)[0];
const isShown = (note) => !note.classList.contains("off");
const isUnfolded = (note) => isShown(note) && !note.closest("details:not([open])");
const topEdge = () => (getComputedStyle(filters).position === "sticky" ? filters.offsetHeight : 0);

function isOnScreen(element, margin = 0) {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= topEdge() && bottom <= innerHeight - margin;
}

// A note that lies too far from its mark to be seen with it comes to the foot of the screen.
function select(note) {
  if (current) paint(current, "current", false);
  current?.classList.remove("docked");
  current = note;
  paint(note, "current", true);
  unfold(note);
  const mark = markOf(note);
  const isSeen = () => isOnScreen(mark, 60) && isOnScreen(note, 60);
  if (!isSeen()) scrollBy(0, mark.getBoundingClientRect().top - innerHeight / 3);
  note.classList.toggle("docked", !isSeen());
  note.focus({ preventScroll: true });
}

// Goes on from the selected note while it is on the screen, and else from where the reader has scrolled to.
function step(direction) {
  const notes = all(".note");
  const isInView = Boolean(current) && isUnfolded(current) && [current, markOf(current)].some((e) => isOnScreen(e));
  const isAhead = (note) => isUnfolded(note) && markOf(note).getBoundingClientRect().bottom > topEdge();
  const next = isInView ? notes.indexOf(current) : notes.findIndex(isAhead);
  const from = next < 0 ? notes.findLastIndex(isUnfolded) + 1 : next;
  const note = (direction > 0 ? notes.slice(from + isInView) : notes.slice(0, from).reverse()).find(isShown);
  if (note) select(note);
}

// False if its findings are all too light to be on the page.
function chooseDirective(link) {
  const ids = link.dataset.findings.split(" ");
  const findings = all(".finding", link.closest(".episode, main")).filter(({ dataset }) => ids.includes(dataset.id));
  if (!findings.length) return false;
  for (const { dataset } of findings) {
    for (const kind of [dataset.type, dataset.severity]) filters.querySelector(`[value="${kind}"]`).checked = true;
  }
  filter();
  for (const note of all(".note.chosen")) paint(note, "chosen", false);
  for (const finding of findings) paint(finding.parentElement, "chosen", true);
  select(findings[0].parentElement);
  return true;
}

const countIn = (root) => root.querySelectorAll(".finding:not(.off)").length;
const densityOf = (episode) => (10000 * countIn(episode)) / Math.max(1, episode.dataset.characters);

function filter() {
  const chosen = new FormData(filters);
  const [types, severities] = [chosen.getAll("type"), chosen.getAll("severity")];
  for (const { classList, dataset } of all(".finding")) {
    classList.toggle("off", !types.includes(dataset.type) || !severities.includes(dataset.severity));
  }
  for (const note of all(".note")) paint(note, "off", !countIn(note));
  for (const cell of all(".count, #shown, .density")) {
    const root = cell.closest(".episode, main");
    cell.textContent = Math.round((cell.matches(".density") ? densityOf : countIn)(root)).toLocaleString("ko");
  }
  all("#findings-chart a").forEach((link, index) => {
    const [count, title, bar] = [countIn(episodes[index]), link.firstChild, link.querySelector(".bar")];
    const height = (100 * count) / link.parentNode.dataset.top;
    title.textContent = title.textContent.replace(/[\d,]+(?=.$)/, count);
    bar.setAttribute("height", `${height}%`);
    bar.setAttribute("y", `${100 - height}%`);
  });
  if (sorter?.ariaPressed === "true") sort();
}

function sort() {
  const keys = new Map(episodes.map((each) => [each, sorter.ariaPressed === "true" ? -densityOf(each) : 0]));
  document.getElementById("episodes").append(...episodes.toSorted((a, b) => keys.get(a) - keys.get(b)));
}

function followScrolling() {
  if (current && !isOnScreen(markOf(current))) current.classList.remove("docked");
  const here = all(".episode[open]").find((episode) => {
    const { top, bottom } = episode.getBoundingClientRect();
    return top < innerHeight / 2 && bottom > innerHeight / 3;
  });
  document.getElementById("here").textContent = here?.querySelector(".name").textContent ?? "";
}

function unfoldTarget(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target) unfold(target);
}

document.addEventListener("click", (event) => {
  const mark = event.target.closest("[data-note]:not(.off)");
  const note = mark ? document.getElementById(mark.dataset.note) : event.target.closest(".note:not(.current)");
  const link = event.target.closest("a");
  if (note) select(note);
  if (note || (link?.dataset.findings && chooseDirective(link))) event.preventDefault();
  else if (link) unfoldTarget(link.getAttribute("href"));
});
unfoldTarget(location.hash);

if (filters) {
  filters.hidden = false;
  filter();
  filters.addEventListener("change", filter);
  for (const button of all("button", filters)) button.addEventListener("click", () => step(Number(button.value)));
  document.addEventListener("scroll", followScrolling);
  document.addEventListener("toggle", followScrolling, true);
  document.addEventListener("keydown", (event) => {
    // By the key's place, so that it works in Hangul mode too.
    const direction = { KeyJ: 1, KeyK: -1 }[event.code];
    if (direction && !event.ctrlKey && !event.metaKey && !event.altKey) step(direction);
  });
}
if (filters && sorter) {
  sorter.disabled = false;
  sorter.addEventListener("click", () => {
    sorter.ariaPressed = String(sorter.ariaPressed !== "true");
    sort();
  });
}
