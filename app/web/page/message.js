"use strict";
// The one place above the board that holds the note, the hint or the result.

/** @param {...(Node | string)} parts */
function showMessage(...parts) {
  const [message, text] = [byId("message"), element("p", {}, ...parts)];
  message.replaceChildren(text);
  message.scrollTop = 0;
  text.classList.toggle("long", message.scrollHeight > message.clientHeight);
}

/**
 * Makes room for a board's note once, so that the board does not move when a hint takes its place.
 * @param {string} note
 */
function fitMessageTo(note) {
  const message = byId("message");
  message.style.minHeight = "";
  message.replaceChildren(element("p", {}, note));
  message.style.minHeight =
    message.scrollHeight > message.clientHeight ? `min(${message.scrollHeight + 4}px, 35vh)` : "";
}

/**
 * A hint's text, with each group's letter in the colour that the group has on the board.
 * @param {HintStage} stage
 */
function withLettersColoured(stage) {
  // The engine puts a letter between these two control characters.
  return stage.text.split("\u0002").flatMap((part, place) => {
    const [letter, rest] = part.split("\u0003");
    return place === 0 ? [part] : [element("b", { class: lookOfGroup(letter) }, letter), rest];
  });
}
