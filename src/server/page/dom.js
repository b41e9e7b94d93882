// Building the page. Words only ever go in as text, never as markup.

/** @typedef {Node | string | false | undefined} Child */

/** @type {Record<string, string>} */
let words = {};

/** @param {Record<string, string>} translations */
export function useWords(translations) {
  words = translations;
}

/**
 * Words in the phone's language. Each is listed in page-words.c.
 * @param {string} english
 * @param {string} [argument] takes the place of %s
 */
export function t(english, argument = "") {
  return (words[english] || english).replace("%s", () => argument);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * @param {string} label
 * @param {string} classes
 * @param {() => void} tapped
 * @param {boolean} [pressed] for a button that is one of several choices
 */
export function button(label, classes, tapped, pressed) {
  const element = make("button", classes, label);
  element.type = "button";
  element.addEventListener("click", tapped);
  if (pressed !== undefined) element.setAttribute("aria-pressed", String(pressed));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills a part of the page, but only if what it is made from has changed, so that a poll does not
 * take the keyboard or a half-made tap from the player.
 * @param {string} id
 * @param {unknown} source
 * @param {() => Child[]} draw
 */
export function fill(id, source, draw) {
  const part = document.getElementById(id);
  const key = JSON.stringify(source);
  if (!part || drawnFrom.get(part) === key) return;
  drawnFrom.set(part, key);
  const focused = document.activeElement && document.activeElement.id;
  const children = draw();
  part.textContent = "";
  for (const child of children) {
    if (child) part.append(child);
  }
  const again = focused && document.getElementById(focused);
  if (again) again.focus({ preventScroll: true });
  if (again instanceof HTMLInputElement) again.setSelectionRange(again.value.length, again.value.length);
}
