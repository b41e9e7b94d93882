// What the player's page and the public one both show.

import { make, t } from "./dom.js";

/** @param {Value[]} values */
export function valueList(values) {
  return values.map((each) => make("span", "value", `${each.label} `, make("b", "", each.value),
    each.secret && make("span", "chip", t("Secret"))));
}

/**
 * @param {string} title
 * @param {Value[]} terms
 */
export function glossary(title, terms) {
  const rows = terms.map((term) =>
    make("div", "", make("dt", "", term.label), make("dd", "", term.value)));
  return terms.length > 0 && make("section", "card", make("h2", "", title), make("dl", "", ...rows));
}

/**
 * @param {Unit} unit
 * @param {Value[]} values
 */
export function unitSummary(unit, values) {
  const chips = unit.chips.map((chip) => make("span", chip.bad ? "chip bad" : "chip", chip.label));
  const heading = make("div", "unit-heading",
    unit.number !== undefined && make("span", "number", String(unit.number)),
    make("h3", "", unit.name),
    unit.figures !== undefined && make("span", "figures", `${unit.figures}/${unit.strength}`));
  const facts = make("div", "facts", ...chips, ...valueList(values));
  return make("div", unit.figures === 0 ? "summary gone" : "summary", heading, facts);
}

/** @param {Side} side */
export function sideCard(side) {
  const card = make("section", "card side", make("h2", "", side.name),
    make("div", "facts", ...valueList(side.values)),
    ...side.units.map((unit) => unitSummary(unit, unit.values)));
  card.style.setProperty("--side", side.colour);
  return card;
}

/** @param {Line} line */
function lineView(line) {
  const faces = line.faces.map((face) => make("span", /[♥♦]/.test(face) ? "face red" : "face", face));
  return make("p", `line ${line.kind}`, line.text, faces.length > 0 && " ", ...faces);
}

/**
 * Who did what, then what to do on the table, and then the dice and the arithmetic.
 * @param {Result} result
 */
export function resultCard(result) {
  const head = result.lines.slice(0, 1);
  const rest = result.lines.slice(1);
  const lines = head.concat(
    rest.filter((line) => line.kind === "table"), rest.filter((line) => line.kind !== "table"));
  return make("article", `card result${result.yours ? " yours" : ""}${result.undone ? " undone" : ""}`,
    result.undone && make("span", "chip bad", t("Undone")), ...lines.map(lineView));
}

/** @param {Result[]} results newest first */
export function resultList(results) {
  const parts = [];
  let when = "";
  for (const result of results) {
    if (result.when !== when) parts.push(make("h2", "divider", result.when));
    when = result.when;
    parts.push(resultCard(result));
  }
  return parts.length > 0 ? parts : [make("p", "empty", t("Nothing has happened yet."))];
}
