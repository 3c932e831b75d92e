"use strict";
// Small helpers for building the page. Text always goes in as text, and never as markup.

/** @type {Record<string, string>} */
const words = {};

/**
 * One of the page's own words, from ui/web/page_words.cpp.
 * @param {string} key
 * @param {...(string | number)} values
 */
function say(key, ...values) {
  return words[key].replace(/%(\d)/g, (_, number) => String(values[number - 1]));
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => void} pressed
 * @param {Record<string, string>} attributes
 */
function button(text, pressed, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", pressed);
  return made;
}

/** @param {number} stars */
function starRow(stars) {
  const marks = [1, 2, 3].map((star) => element("i", { class: star <= stars ? "won" : "" }, "★"));
  return element(
    "span",
    { class: "stars", role: "img", "aria-label": say(`stars${stars}`) },
    ...marks
  );
}

/**
 * Tells a screen reader, even if the words are those that it was told last.
 * @param {string} text
 */
function announce(text) {
  if (text) {
    byId("spoken").replaceChildren(element("p", {}, text));
  }
}

/**
 * Leaves the element alone if it has the text already, as a screen reader may be reading it.
 * @param {Element} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** Milliseconds on a clock that never goes back. */
function now() {
  return Math.floor(performance.now());
}

function openDialog() {
  return /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
}
