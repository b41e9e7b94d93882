// Messages to the GM and to friends, and what has become of the player's commands.

import { reopenAction } from "./action.js";
import { button, make, t } from "./dom.js";
import { ask, kept, newId, poll, save, send, update } from "./link.js";

const MESSAGE = "guidon:message";
const MOST_DISMISSED = 50;

/** @param {string} id */
async function withdraw(id) {
  try {
    await ask("withdraw", { id });
  } catch (error) {
    // The request still shows as waiting, and the poll says why.
  }
  poll();
}

/** @param {string} id */
function dismiss(id) {
  kept.problems = kept.problems.filter((problem) => problem.command.id !== id);
  kept.dismissed = kept.dismissed.concat(id).slice(-MOST_DISMISSED);
  update();
}

/**
 * @param {string} classes
 * @param {string} what
 * @param {string} state
 * @param {import("./dom.js").Child[]} buttons
 */
function notice(classes, what, state, ...buttons) {
  return make("div", `notice ${classes}`, make("p", "", make("b", "", state), make("br", ""), what),
    make("div", "notice-buttons", ...buttons));
}

/** @param {Kept["problems"][0]} problem */
function problemNotice({ command, what, reason }) {
  const change = button(t("Change"), "", () => {
    if (command.procedure === MESSAGE) {
      kept.message = { to: command.inputs.to || "", text: command.inputs.text };
      kept.tab = "messages";
    } else {
      reopenAction(command);
    }
    dismiss(command.id);
  });
  return notice("bad", what, reason, command.procedure !== "order" && change,
    button(t("Close"), "", () => dismiss(command.id)));
}

/**
 * What is on its way, what waits for the GM, and what was refused.
 * @param {PlayerPage} page
 */
export function newsView(page) {
  const sending = kept.outbox.filter((sent) => sent.command.procedure !== "order");
  const told = (/** @type {Asked} */ request) => kept.dismissed.includes(request.id) ||
    kept.problems.some((problem) => problem.command.id === request.id);
  return [
    ...kept.problems.map(problemNotice),
    ...page.requests.filter((request) => request.state === "refused" && !told(request))
      .map((request) => notice("bad", request.what, request.reason || "",
        button(t("Close"), "", () => dismiss(request.id)))),
    ...sending.map((sent) => notice("", sent.what, t("Sending…"))),
    ...page.requests.filter((request) => request.state === "waiting")
      .map((request) => notice("", request.what, t("Waiting for the game master"),
        button(t("Take back"), "", () => {
          dismiss(request.id);
          withdraw(request.id);
        }))),
  ];
}

function sendMessage() {
  const { to, text } = kept.message;
  if (!text.trim()) return;
  send({ id: newId(), procedure: MESSAGE, inputs: to ? { to, text } : { text } }, text);
  kept.message.text = "";
  kept.messagesSent += 1;
  update();
}

/** @param {PlayerPage} page */
export function messagesView(page) {
  const readers = [{ id: "", label: t("Game master") }].concat(page.player.friends);
  const text = make("textarea", "");
  Object.assign(text, { id: "message", value: kept.message.text, rows: 4, maxLength: 2000 });
  text.setAttribute("aria-label", t("Message"));
  text.addEventListener("input", () => {
    kept.message.text = text.value;
    save();
  });
  const sent = page.requests.filter((request) => request.message && request.state === "done");
  return [
    make("section", "card", make("h2", "", t("Send a message")),
      make("div", "choices", ...readers.map((reader) => button(reader.label, "", () => {
        kept.message.to = reader.id;
        update();
      }, reader.id === kept.message.to))),
      kept.message.to && make("p", "note", t("A courier takes time, and may not get through.")),
      text,
      button(t("Send"), "go", sendMessage)),
    make("p", "note", t("Messages for you arrive under Results.")),
    ...sent.map((request) => make("p", "card", request.what)),
  ];
}
