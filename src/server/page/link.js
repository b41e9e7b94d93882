// The line to Guidon. A command is kept on the phone, under its id, until Guidon has answered it, so
// it can be sent any number of times and is done once.

const POLL_MILLISECONDS = 400;
const RETRY_MILLISECONDS = 1500;
const PATIENCE_MILLISECONDS = 5000;

/** @returns {Kept} */
function load() {
  const fresh = {
    tab: "units",
    outbox: [],
    problems: [],
    dismissed: [],
    actionOpen: false,
    message: { to: "", text: "" },
    messagesSent: 0,
    onlyMine: false,
    lastRead: "",
  };
  try {
    return Object.assign(fresh, JSON.parse(localStorage.getItem(location.pathname) || "{}"));
  } catch (error) {
    return fresh;
  }
}

/** What outlasts a reload. Call save() after changing it. */
export const kept = load();

/** @type {{page?: Page, contact: "good" | "lost" | "cancelled", changed: () => void}} */
export const link = { contact: "good", changed: () => {} };

export function save() {
  try {
    localStorage.setItem(location.pathname, JSON.stringify(kept));
  } catch (error) {
    // A browser may forbid storage. All is then kept for as long as the page is open.
  }
}

/** Saves, and draws the page again. */
export function update() {
  save();
  link.changed();
}

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Throws if Guidon does not answer in time.
 * @param {string} route
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 */
export async function ask(route, body, headers = {}) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MILLISECONDS);
  try {
    const response = await fetch(route, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers,
      signal: controller.signal,
      referrerPolicy: "same-origin", // with none at all, some browsers give the origin as "null"
    });
    const json = response.status === 304 ? undefined : await response.json();
    return { status: response.status, tag: response.headers.get("ETag") || "", json };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} status */
function isWorthRetrying(status) {
  return status === 404 || status === 429 || status >= 500;
}

/** Sends the commands in order, and gives those that Guidon has answered. */
async function sendOutbox() {
  const answered = [];
  for (const sent of kept.outbox.slice()) {
    const { status, json } = await ask("do", sent.command);
    if (isWorthRetrying(status)) break;
    answered.push({ sent, problem: status >= 400 ? json.problem : "" });
  }
  return answered;
}

let tag = "";

async function exchange() {
  const answered = await sendOutbox();
  const answer = await ask("page", undefined, tag ? { "If-None-Match": tag } : {});
  if (answer.status === 404) return "cancelled";
  if (answer.status === 200) {
    link.page = answer.json;
    tag = answer.tag;
  } else if (answer.status !== 304) {
    return "lost";
  }
  // Only now, when the page shows what they did, do they stop showing as on their way.
  for (const { sent, problem } of answered) {
    kept.outbox = kept.outbox.filter((other) => other !== sent);
    if (problem) kept.problems.push({ ...sent, reason: problem });
  }
  if (answered.length > 0) save();
  return "good";
}

let busy = false;
let timer = 0;

export async function poll() {
  if (busy) return;
  busy = true;
  clearTimeout(timer);
  try {
    link.contact = await exchange();
  } catch (error) {
    link.contact = "lost";
  }
  busy = false;
  if (!document.hidden || kept.outbox.length > 0) {
    timer = setTimeout(poll, link.contact === "good" ? POLL_MILLISECONDS : RETRY_MILLISECONDS);
  }
  link.changed();
}

/**
 * @param {Command} command
 * @param {string} what in words, for while it is on its way and in case it is refused
 */
export function send(command, what) {
  if (kept.outbox.some((sent) => sent.command.id === command.id)) return;
  kept.outbox.push({ command, what });
  save();
  setTimeout(poll, 0);
}
