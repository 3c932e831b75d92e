"use strict";
// The menu, the rules and the results, each on a sheet over the page.

/**
 * Replaces any sheet that is open.
 * @param {Play} play
 * @param {string} title
 * @param {(Node | string)[]} content
 */
function showSheet(play, title, content) {
  const sheet = element(
    "dialog",
    { "aria-label": title },
    element("h2", {}, title),
    ...content,
    button(say("close"), () => closeSheet(play), { id: "close" }),
    element("p", { class: "scan-name" })
  );
  sheet.addEventListener("cancel", () => closeSheet(play));
  closeSheet(play, sheet);
}

/**
 * @param {Play} play
 * @param {HTMLDialogElement} [next]
 */
function closeSheet(play, next) {
  const open = openDialog();
  if (open) {
    open.close();
    open.remove();
  }
  if (next) {
    document.body.append(next);
    next.showModal();
  }
  play.followAttention();
}

/** @param {Play} play */
function showMenu(play) {
  const { scanning, board } = play;
  const playing = !byId("play").hidden;
  /**
   * @param {string} key
   * @param {() => void} pressed
   */
  const entry = (key, pressed) =>
    button(
      say(key),
      () => {
        closeSheet(play);
        pressed();
      },
      { id: key }
    );
  const pace = element("span", { role: "status" });
  const showPace = () =>
    (pace.textContent = say(
      "stepTime",
      (scanning.stepTime / 1000).toLocaleString(document.documentElement.lang)
    ));
  const paceButton = (/** @type {string} */ key, /** @type {number} */ by) =>
    button(say(key), () => {
      scanning.changePace(by);
      showPace();
    });
  showPace();
  const zooms = [
    entry("zoomIn", () => board.zoomTo(board.side * 1.4)),
    entry("zoomOut", () => board.zoomTo(board.side / 1.4)),
  ];
  showSheet(play, say("menu"), [
    element(
      "div",
      { class: "entries" },
      ...(playing ? [entry("howToPlay", () => showRules(play))] : []),
      entry("sendResults", () => showResults(play)),
      ...(playing ? [element("div", { class: "row" }, ...zooms)] : []),
      entry(scanning.on ? "switchOff" : "switchOn", () => scanning.setOn(!scanning.on)),
      ...(scanning.on
        ? [
            element(
              "div",
              { class: "row" },
              paceButton("slower", 1),
              pace,
              paceButton("faster", -1)
            ),
          ]
        : []),
      entry("forget", () => askToForget(play))
    ),
    element("p", { class: "warning" }, play.progress.lasts ? "" : say("notKept")),
    element("p", { class: "quiet" }, say("madeWith")),
  ]);
}

/** @param {Play} play */
function showRules(play) {
  const { rules, controls } = play.facts();
  const ruleOf = (/** @type {GameFacts["rules"][0]} */ { look, text }) =>
    element("li", {}, element("i", { class: look }), text);
  showSheet(play, say("howToPlay"), [
    element("ul", { class: "rules" }, ...rules.map(ruleOf)),
    ...[...controls, say("holdForSwitch")].map((line) => element("p", { class: "quiet" }, line)),
  ]);
}

/** @param {Play} play */
function askToForget(play) {
  const forget = () => {
    play.progress.forget();
    closeSheet(play);
    play.startAfresh();
  };
  showSheet(play, say("forget"), [
    element("p", {}, say("forgetWarning")),
    button(say("cancel"), () => closeSheet(play)),
    " ",
    button(say("forgetNow"), forget, { id: "forgetNow" }),
    " ",
  ]);
  byId("close").hidden = true;
}
