// The tabs that are only read: the results, the briefing and the reference.

import { button, make, t } from "./dom.js";
import { ask, kept, link, update } from "./link.js";
import { glossary, resultList, sideCard } from "./parts.js";

/** @param {PlayerPage} page */
export function resultsView(page) {
  const filter = (/** @type {string} */ label, /** @type {boolean} */ onlyMine) =>
    button(label, "", () => {
      kept.onlyMine = onlyMine;
      update();
    }, kept.onlyMine === onlyMine);
  return [
    make("div", "choices", filter(t("Everything"), false), filter(t("Only mine"), true)),
    ...resultList(page.results.filter((result) => result.yours || !kept.onlyMine)),
  ];
}

/** @param {Paragraph} paragraph */
function paragraphView(paragraph) {
  const runs = paragraph.runs.map((run) => make(run.tag, "", run.text));
  if (paragraph.heading) return make("h3", "", ...runs);
  const words = make("p", "prose", ...runs);
  return paragraph.marker ? make("div", "item", paragraph.marker, words) : words;
}

/**
 * Each is made once, so that a new result does not fetch the map again.
 * @type {Map<string, HTMLImageElement>}
 */
const images = new Map();

/** @param {Picture} picture */
function pictureView(picture) {
  let image = images.get(picture.name);
  if (!image) {
    image = make("img", "");
    image.addEventListener("error", () => images.delete(picture.name));
    image.src = picture.name;
    images.set(picture.name, image);
  }
  image.alt = picture.caption || "";
  return make("figure", "card", image, picture.caption && make("figcaption", "note", picture.caption));
}

/** @param {PlayerPage} page */
export function briefingView(page) {
  const passages = page.briefing.map((passage) => make("section", "card",
    make("h2", "", passage.title, passage.secret && make("span", "chip", t("Secret"))),
    ...passage.paragraphs.map(paragraphView)));
  return [
    make("h2", "divider", page.title),
    glossary(t("Objectives"), page.objectives),
    ...passages,
    ...page.pictures.map(pictureView),
    glossary(t("How things stand"), page.standings),
  ];
}

/** @type {{reference?: Reference, madeFor?: Page}} */
export const shelf = {};

/** Fetches the reference again whenever the page has changed. */
export async function fetchReference() {
  if (shelf.madeFor === link.page || link.contact !== "good") return;
  shelf.madeFor = link.page;
  try {
    const answer = await ask("reference");
    if (answer.status === 200) {
      shelf.reference = answer.json;
      link.changed();
      return;
    }
  } catch (error) {
    // The poll tells the player that Guidon is out of touch.
  }
  shelf.madeFor = undefined;
}

/** @param {Reference["charts"][0]} chart */
function chartCard(chart) {
  const rows = chart.rows.map((row, index) =>
    make("tr", "", ...row.map((cell, column) => make(index && column ? "td" : "th", "", cell))));
  return make("section", "card", make("h2", "", chart.title),
    make("div", "scrolls", make("table", "", ...rows)), chart.note && make("p", "note", chart.note));
}

export function referenceView() {
  const reference = shelf.reference;
  if (!reference) return [];
  return [
    ...reference.charts.map(chartCard),
    ...reference.glossaries.map((each) => glossary(each.title, each.terms)),
    ...reference.sides.map(sideCard),
  ];
}
