// Puts the page together, each time that Guidon answers or the player taps.

import { actionView, fetchForm, form } from "./action.js";
import { button, fill, make, t, useWords } from "./dom.js";
import { kept, link, poll, save, update } from "./link.js";
import { messagesView, newsView } from "./messages.js";
import { resultList, sideCard, valueList } from "./parts.js";
import { briefingView, fetchReference, referenceView, resultsView, shelf } from "./reading.js";
import { unitsView } from "./units.js";

const PUBLIC_RESULTS = 8;

function drawContact() {
  fill("contact", [link.contact, kept.outbox.length > 0], () => [
    link.contact === "cancelled" &&
      make("p", "", t("This code no longer works. Ask the game master for a new one.")),
    link.contact === "lost" && make("p", "", make("b", "", t("Out of touch with Guidon.")), " ",
      kept.outbox.length > 0 ? t("What you sent is kept, and goes when the Wi-Fi is back.")
        : t("Check the Wi-Fi. This page may be out of date.")),
  ]);
}

/** @param {Page} page */
function drawTurn(page) {
  const who = "player" in page ? `${page.player.name} · ${page.player.side}` : page.title;
  fill("turn", [who, page.when, page.time, page.active, page.yours, page.go], () => [
    make("p", "who", who),
    make("h1", "", page.when, page.time && ` · ${page.time}`),
    page.active && make("p", page.yours ? "go-now yours" : "go-now",
      page.yours ? t("Your go: %s", page.active) : t("To act: %s", page.active)),
    page.go.length > 0 && make("div", "facts", ...valueList(page.go)),
  ]);
}

/** @param {PublicPage} page */
function drawPublic(page) {
  document.body.className = "public";
  fill("view", page, () => [
    make("div", "facts standings", ...valueList(page.values.concat(page.standings))),
    make("div", "latest",
      page.prompt && make("p", "prompt", page.prompt),
      ...resultList(page.results.slice(0, PUBLIC_RESULTS))),
    ...page.sides.map(sideCard),
  ]);
}

/** @param {PlayerPage} page */
function drawTabs(page) {
  const newest = JSON.stringify(page.results.find((result) => result.yours) || "");
  const giving = page.units.some((unit) => unit.orders.length > 0);
  if (kept.lastRead !== newest && (kept.tab === "results" || (giving && kept.tab === "units"))) {
    kept.lastRead = newest;
    save();
  }
  const unread = newest !== '""' && kept.lastRead !== newest;
  const tabs = {
    units: t("Units"),
    results: t("Results"),
    briefing: t("Briefing"),
    messages: t("Messages"),
    reference: t("Rules"),
  };
  fill("tabs", [tabs, kept.tab, kept.actionOpen, unread], () => kept.actionOpen ? []
    : Object.entries(tabs).map(([tab, label]) =>
      button(label, tab === "results" && unread ? "unread" : "", () => {
        kept.tab = tab;
        update();
        window.scrollTo(0, 0);
      }, tab === kept.tab)));
}

/** @param {PlayerPage} page */
function drawView(page) {
  const { action, tab } = kept;
  if (kept.actionOpen && action) {
    fetchForm();
    // What is typed is no part of the source: it is on the screen already.
    const shape = form.fields && form.fields.map((field) =>
      [field.id, field.choices, field.control === "one" && field.value]);
    fill("view", [action.id, shape, form.taps, page.moment], () => actionView(page, action));
    fill("roll", form.roll || "", () => [form.roll]);
  } else if (tab === "results") {
    fill("view", [tab, page.results, kept.onlyMine], () => resultsView(page));
  } else if (tab === "briefing") {
    fill("view", [tab, page.briefing, page.objectives, page.standings], () => briefingView(page));
  } else if (tab === "messages") {
    const sent = page.requests.filter((request) => request.message && request.state === "done");
    fill("view", [tab, page.player.friends, sent, kept.message.to, kept.messagesSent],
      () => messagesView(page));
  } else if (tab === "reference") {
    fetchReference();
    fill("view", [tab, shelf.reference], referenceView);
  } else {
    const latest = page.results.find((result) => result.yours && !result.undone);
    fill("view", [tab, { ...page, results: latest, requests: [] }, kept.outbox], () => unitsView(page));
  }
}

function draw() {
  const page = link.page;
  if (page) {
    useWords(page.words);
    document.documentElement.lang = page.language;
    document.title = page.title;
    drawTurn(page);
  }
  drawContact();
  if (page && "player" in page) {
    document.body.style.setProperty("--side", page.player.colour);
    fill("news", [page.requests, kept.outbox, kept.problems, kept.dismissed], () => newsView(page));
    drawTabs(page);
    drawView(page);
  } else if (page) {
    drawPublic(page);
  }
}

link.changed = draw;
document.addEventListener("visibilitychange", poll);
window.addEventListener("pageshow", poll);
window.addEventListener("online", poll);
poll();
