// Facing pages, one opening at a time, with a strip to jump by section.

import { h } from "../core/dom.js";
import { button, iconButton } from "../core/parts.js";
import { miniature } from "../core/pictures.js";
import { number, t } from "../core/words.js";
import { sheet } from "./sheet.js";

/** @typedef {import("../project/project.js").Project} Project */
/** @typedef {{file: string, role: string, count: number, width: number, height: number,
 *   jump: {title: string, page: number}[]}} Part */
/** A page of 0 is the inside of the cover. @typedef {{part: Part, pages: number[]}} Opening */

const ZOOMS = [1, 1.5, 2, 3, 4];
/** The settings that have a part to themselves, and its role. @type {Record<string, string>} */
const OWN_PARTS = { cover: "cover", sudoku_lesson: "sudoku_lesson", magic_lesson: "worksheet", slides: "slides" };

/** @param {Part[]} parts @returns {Opening[]} */
function openingsOf(parts) {
  return parts.flatMap((part) => {
    const bound = part.role === "book";
    const across = bound || (part.role !== "cover" && part.width < part.height) ? 2 : 1;
    const first = bound ? 0 : 1;
    return Array.from({ length: Math.ceil((part.count + 1 - first) / across) }, (_, index) => {
      const pages = Array.from({ length: across }, (_, side) => first + index * across + side);
      return { part, pages: pages.map((page) => (page > part.count ? 0 : page)).filter((page) => bound || page) };
    });
  });
}

/** Two sections may have one title, so a `name` also counts those before it. @param {Part} part */
function stopsOf(part) {
  const all = [{ title: t(`part.${part.role}`), page: 1 }, ...part.jump.filter((each) => each.page > 1)];
  return all.map((stop, index) => {
    const namesakes = all.slice(0, index).filter((each) => each.title === stop.title).length;
    return { ...stop, name: namesakes ? `${stop.title} (${namesakes + 1})` : stop.title };
  });
}

/** The place is kept by its section, so that it stays when the pages before it grow or shrink.
 * @param {Project} project @param {Part} part @param {number} page */
function turnTo(project, part, page) {
  const stop = stopsOf(part).findLast((each) => each.page <= page) ?? stopsOf(part)[0];
  project.go({ page: { part: part.role, section: stop.name, offset: page - stop.page } });
}

/** @param {Project} project @param {Part[]} parts @returns {[Part, number]} */
function placeIn(project, parts) {
  const place = project.place.page;
  const part = parts.find((each) => each.role === place?.part);
  if (!place || !part) return [parts[0], parts[0].role === "book" ? project.good?.facts.first_puzzle : 1];
  const stops = stopsOf(part);
  const at = stops.findIndex((each) => each.name === place.section);
  if (at < 0) return [part, project.good?.facts.first_puzzle ?? 1];
  return [
    part,
    Math.max(stops[at].page, Math.min(stops[at].page + place.offset, (stops[at + 1]?.page ?? part.count + 1) - 1)),
  ];
}

/** Turns to pages on which a change to this setting can be seen. @param {Project} project @param {string} key */
export function follow(project, key) {
  const role = OWN_PARTS[key];
  if (role) return project.go({ page: { part: role, section: t(`part.${role}`), offset: 0 } });
  /** @type {Part[] | undefined} */
  const parts = project.good?.facts.parts;
  const book = parts?.find((each) => each.role === "book");
  if (!parts || !book) return;
  const [part, page] = placeIn(project, parts);
  const { first_puzzle: puzzles, first_answer: answers = book.count + 1 } = project.good?.facts ?? {};
  const amongPuzzles = part === book && page >= puzzles - 1 && page < answers;
  if (key === "answers_per_page" && answers <= book.count) turnTo(project, book, answers);
  else if (["puzzles_per_page", "pencil_marks", "par_times"].includes(key) && !amongPuzzles)
    turnTo(project, book, puzzles);
  else if (["large_print", "margins", "economy", "most_pages"].includes(key) && part !== book)
    turnTo(project, book, puzzles);
}

/** @param {Project} project */
export function noPages(project) {
  return h("p.empty", null, t(project.errors.length ? "pages.none" : "pages.waiting"));
}

/** @param {Project} project */
export function pagesDesk(project) {
  /** @type {Part[] | undefined} */
  const parts = project.good?.facts.parts;
  if (!parts) return noPages(project);
  const openings = openingsOf(parts);
  const [part, page] = placeIn(project, parts);
  const at = Math.max(
    0,
    openings.findIndex((each) => each.part === part && each.pages.includes(page)),
  );
  /** @param {number} index */
  function open(index) {
    turnTo(project, openings[index].part, Math.max(...openings[index].pages));
  }
  const place = { at, count: openings.length, where: whereIs(openings[at]) };
  return [leafing(project, paper(project, openings[at]), place, open), strip(project, parts, part, page)];
}

/** Paper on the table, and the means to leaf through it and to zoom.
 * @param {Project} project @param {import("../core/dom.js").Child} shown
 * @param {{at: number, count: number, where: string}} place @param {(index: number) => void} turn */
export function leafing(project, shown, { at, count, where }, turn) {
  const open = (/** @type {number} */ index) => turn(Math.max(0, Math.min(count - 1, index)));
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const turning = { PageUp: at - 1, PageDown: at + 1, Home: 0, End: count };
    const to = { ...turning, ...(project.place.zoom === 1 && { ArrowLeft: at - 1, ArrowRight: at + 1 }) }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    open(to);
  }
  const slider = {
    type: "range",
    min: 0,
    max: count - 1,
    value: at,
    "aria-label": t("pages.slider"),
    "aria-valuetext": where,
  };
  const props = {
    tabindex: 0,
    role: "group",
    "aria-label": where,
    onkeydown,
    class: project.errors.length > 0 && "stale",
  };
  return [
    h("div.table", props, shown),
    h(
      "div.turning",
      null,
      iconButton("back", t("pages.before"), () => open(at - 1), { "aria-disabled": at === 0 }),
      h("input", { ...slider, oninput: (/** @type {any} */ event) => open(Number(event.target.value)) }),
      iconButton("next", t("pages.after"), () => open(at + 1), { "aria-disabled": at === count - 1 }),
      h("span.where", null, where),
      zoom(project),
    ),
  ];
}

/** @param {Opening} opening */
function whereIs({ part, pages }) {
  const [first, last] = pages.filter(Boolean);
  if (part.role === "cover") return t("part.cover");
  return t(last ? "pages.two" : "pages.one", { first, last, all: part.count });
}

/** @param {Project} project @param {Opening} opening */
function paper(project, { part, pages }) {
  const shape = part.width / part.height;
  const sheets = pages.map((page) => {
    const name = part.role === "cover" ? t("part.cover") : t("pages.name", { page });
    return page ? sheet(project, part.file, page, name, shape) : h("div.gap");
  });
  const cover = part.role === "cover" && project.page(part.file, 1)?.pictures[0];
  const style = { "--across": shape * pages.length, "--zoom": project.place.zoom };
  return h(
    `div.opening.${part.role}`,
    { style },
    h("div.sheets", null, sheets),
    cover && h("figure", null, miniature(cover), h("figcaption", null, t("pages.thumbnail"))),
  );
}

/** @param {Project} project */
function zoom(project) {
  const at = ZOOMS.indexOf(project.place.zoom);
  const to = (/** @type {number} */ index) => () => project.go({ zoom: ZOOMS[index] ?? project.place.zoom });
  return h(
    "div.zoom",
    null,
    iconButton("minus", t("pages.smaller"), to(at - 1), { "aria-disabled": at <= 0 }),
    h("span", null, at ? number(project.place.zoom, { style: "percent" }) : t("pages.fit")),
    iconButton("plus", t("pages.larger"), to(at + 1), { "aria-disabled": at === ZOOMS.length - 1 }),
  );
}

/** @param {Project} project @param {Part[]} parts @param {Part} here @param {number} page */
function strip(project, parts, here, page) {
  const current = stopsOf(here).findLastIndex((each) => each.page <= page);
  const stops = parts.map((part) =>
    stopsOf(part).map((stop, index) =>
      button(stop.name, () => turnTo(project, part, stop.page), {
        "aria-current": part === here && index === current,
      }),
    ),
  );
  return h("nav.strip", { "aria-label": t("pages.sections") }, stops);
}
