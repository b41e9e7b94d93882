// The player's own units, with their orders and actions.

import { openAction } from "./action.js";
import { button, make, t } from "./dom.js";
import { kept, newId, send, update } from "./link.js";
import { resultCard, unitSummary, valueList } from "./parts.js";

/**
 * The last order that is still on its way to Guidon.
 * @param {OwnUnit} unit
 */
function orderSent(unit) {
  const orders = kept.outbox.map((sent) => sent.command)
    .filter((command) => command.procedure === "order" && command.inputs.unit === unit.id);
  return orders.length > 0 ? orders[orders.length - 1].inputs.order : undefined;
}

/**
 * @param {PlayerPage} page
 * @param {OwnUnit[]} units
 * @param {string} order
 */
function give(page, units, order) {
  for (const unit of units) {
    if (!unit.orders.includes(order) || (orderSent(unit) || unit.order) === order) continue;
    send({ id: newId(), at: page.moment, procedure: "order", inputs: { unit: unit.id, order } },
      `${unit.name} · ${page.orders[order]}`);
  }
  update();
}

/**
 * @param {PlayerPage} page
 * @param {OwnUnit} unit
 */
function unitCard(page, unit) {
  const sent = orderSent(unit);
  const orders = unit.orders.map((order) => button(page.orders[order], order === sent ? "sending" : "",
    () => give(page, [unit], order), order === (sent || unit.order)));
  const actions = unit.actions.map((action) =>
    button(`${page.actions[action]}…`, "", () => openAction(unit, action)));
  const values = unit.values.filter((value) => orders.length === 0 || value.id !== "order");
  if (unit.move) values.push({ label: t("May move"), value: unit.move });
  const card = make("section", unit.active ? "card unit active" : "card unit",
    unitSummary(unit, values),
    unit.where && make("p", "note", unit.where),
    unit.notes && make("p", "note", unit.notes),
    orders.length > 0 && make("div", "choices orders", ...orders),
    actions.length > 0 && make("div", "choices actions", ...actions));
  card.dataset.unit = unit.id;
  return card;
}

/** @param {PlayerPage} page */
function ordersCard(page) {
  const units = page.units.filter((unit) => unit.orders.length > 0);
  const lacking = units.filter((unit) => !unit.order && !orderSent(unit));
  if (units.length === 0) return undefined;
  // The card keeps its buttons, so that the units do not move under the player's thumb.
  const all = Object.keys(page.orders)
    .filter((order) => units.some((unit) => unit.orders.includes(order)))
    .map((order) => {
      const each = button(page.orders[order], "", () => give(page, lacking, order));
      each.disabled = !lacking.some((unit) => unit.orders.includes(order));
      return each;
    });
  let heading = t("Units without orders: %s", String(lacking.length));
  if (lacking.length === 0) {
    heading = units.some(orderSent) ? t("Sending…") : t("Your orders are in.");
  }
  const card = make("section", "card", make("h2", "", heading),
    make("p", "note", t("You can change them until the phase ends.")),
    units.length > 1 && make("p", "label", t("All without orders")),
    units.length > 1 && make("div", "choices", ...all));
  card.id = "all-orders";
  return card;
}

/** @param {PlayerPage} page */
export function unitsView(page) {
  const orders = ordersCard(page);
  const latest = page.results.find((result) => result.yours && !result.undone);
  const values = page.player.values.concat(page.values);
  const units = page.units.slice().sort((a, b) => Number(b.active) - Number(a.active));
  return [
    orders || (page.prompt && make("p", "prompt", page.prompt)),
    values.length > 0 && make("div", "facts", ...valueList(values)),
    ...units.map((unit) => unitCard(page, unit)),
    units.length === 0 && make("p", "empty", t("You command no units yet.")),
    !orders && latest && make("h2", "divider", t("Your last result")),
    !orders && latest && resultCard(latest),
  ];
}
