// Asking for an action. Guidon makes the form from the rules, and again after each choice.

import { button, make, t } from "./dom.js";
import { ask, kept, link, newId, save, send, update } from "./link.js";

const MOST_BUTTONS = 6; // more choices than that go in a list

/** @type {{fields?: Field[], roll?: string, madeFor: string, taps: number}} */
export const form = { madeFor: "", taps: 0 };

/**
 * Goes back to what was typed, if it was for the same action.
 * @param {OwnUnit} unit
 * @param {string} procedure
 */
export function openAction(unit, procedure) {
  const before = kept.action;
  if (!before || before.procedure !== procedure || before.inputs.unit !== unit.id) {
    kept.action = { id: newId(), procedure, inputs: { unit: unit.id } };
  }
  kept.actionOpen = true;
  form.fields = undefined;
  form.roll = undefined;
  form.madeFor = "";
  update();
  window.scrollTo(0, 0);
}

/** Fetches the form, unless it is at hand. After a failure the next poll tries again. */
export async function fetchForm() {
  const action = kept.action;
  if (!action || form.madeFor === action.id || link.contact !== "good") return;
  form.madeFor = action.id;
  const inputs = JSON.stringify(action.inputs);
  try {
    const answer = await ask("form", { procedure: action.procedure, inputs: action.inputs });
    if (action !== kept.action) return;
    if (answer.status === 200 && inputs === JSON.stringify(action.inputs)) {
      form.fields = answer.json.fields;
      form.roll = answer.json.roll;
      link.changed();
      return;
    }
  } catch (error) {
    // The poll tells the player that Guidon is out of touch.
  }
  form.madeFor = "";
}

/**
 * @param {Command} action
 * @param {Field} field
 */
function valueOf(action, field) {
  return field.id in action.inputs ? action.inputs[field.id] : field.value;
}

/**
 * @param {Command} action
 * @param {Field} field
 * @param {string} value
 */
function choose(action, field, value) {
  action.inputs[field.id] = value;
  form.taps += 1;
  form.madeFor = "";
  update();
}

/**
 * @param {string} id
 * @param {string} value
 * @param {string} mode
 * @param {(value: string) => void} typed
 */
function entry(id, value, mode, typed) {
  const input = make("input", "");
  Object.assign(input, { id, value, inputMode: mode, autocomplete: "off", maxLength: 2000 });
  input.addEventListener("input", () => {
    typed(input.value);
    save();
  });
  return input;
}

/**
 * @param {Command} action
 * @param {Field} field
 */
function choiceButtons(action, field) {
  const chosen = valueOf(action, field).split(",").filter(Boolean);
  return make("div", "choices", ...field.choices.map((choice) => {
    const on = chosen.includes(choice.id);
    let after = field.control === "several" ? chosen.concat(choice.id) : [choice.id];
    if (on && (field.control === "several" || !field.required)) {
      after = chosen.filter((id) => id !== choice.id);
    }
    return button(choice.label, "", () => choose(action, field, after.join(",")), on);
  }));
}

/**
 * @param {Command} action
 * @param {Field} field
 */
function choiceList(action, field) {
  const list = make("select", "", new Option("", ""),
    ...field.choices.map((choice) => new Option(choice.label, choice.id)));
  list.id = `field-${field.id}`;
  list.value = valueOf(action, field);
  list.addEventListener("change", () => choose(action, field, list.value));
  return list;
}

/**
 * @param {string} id of its control
 * @param {string} label
 * @param {string} help
 * @param {import("./dom.js").Child[]} controls
 */
function labelled(id, label, help, ...controls) {
  const caption = make("label", "label", label);
  caption.htmlFor = id;
  return make("div", "field", caption, ...controls, help && make("p", "note", help));
}

/**
 * @param {Command} action
 * @param {Field} field
 */
function fieldView(action, field) {
  const id = `field-${field.id}`;
  const value = valueOf(action, field);
  if (field.control === "switch") {
    return button(field.label, "switch", () => choose(action, field, value === "yes" ? "no" : "yes"),
      value === "yes");
  }
  if (field.control === "one" && field.choices.length > MOST_BUTTONS) {
    return labelled(id, field.label, field.help, choiceList(action, field));
  }
  if (field.control === "one" || field.control === "several") {
    return field.choices.length > 0 && labelled(id, field.label, field.help, choiceButtons(action, field));
  }
  const input = entry(id, value, field.control === "text" ? "text" : "decimal", (typed) => {
    action.inputs[field.id] = typed;
    form.madeFor = "";
  });
  return labelled(id, field.measure ? `${field.label} (${field.measure})` : field.label, field.help,
    field.choices.length > 0 && choiceButtons(action, field), input);
}

/**
 * The id was made when the form was opened, so a second tap is the same command.
 * @param {PlayerPage} page
 * @param {Command} action
 * @param {string} what
 */
function submit(page, action, what) {
  /** @type {Record<string, string>} */
  const inputs = { unit: action.inputs.unit };
  for (const field of form.fields || []) {
    const value = (action.inputs[field.id] || "").trim();
    if (value) inputs[field.id] = value;
  }
  send(Object.assign({}, action, { inputs, at: page.moment }), what);
  kept.action = undefined;
  kept.actionOpen = false;
  update();
  window.scrollTo(0, 0);
}

/**
 * Opens the form again with what a refused command had in it.
 * @param {Command} command
 */
export function reopenAction(command) {
  kept.action = Object.assign({}, command, { id: newId() });
  kept.actionOpen = true;
  form.fields = undefined;
}

/**
 * @param {PlayerPage} page
 * @param {Command} action
 */
export function actionView(page, action) {
  const unit = page.units.find((each) => each.id === action.inputs.unit);
  const what = `${page.actions[action.procedure]} · ${unit ? unit.name : ""}`;
  const dice = entry("dice", action.dice || "", "text", (typed) => {
    action.dice = typed;
  });
  const go = button(t("Ask the game master"), "go", () => submit(page, action, what));
  go.disabled = !form.fields;
  const back = button(t("Back"), "", () => {
    kept.actionOpen = false;
    update();
  });
  return [
    make("section", "card", make("h2", "", what),
      ...(form.fields || []).map((field) => fieldView(action, field)),
      labelled("dice", t("Your dice"), t("Type the faces, such as 6 4 1, or leave this empty."),
        Object.assign(make("p", ""), { id: "roll" }), dice)),
    make("div", "footer", back, go),
  ];
}
