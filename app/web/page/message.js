"use strict";
// The one place above the board that holds the note, the hint or the result.

/** @param {...(Node | string)} parts */
function showMessage(...parts) {
  byId("message").replaceChildren(element("p", {}, ...parts));
  byId("message").scrollTop = 0;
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
