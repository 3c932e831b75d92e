"use strict";

/**
 * The pack's first page: its words, and a button for each board.
 * @param {Play} play
 */
function showPack(play) {
  const { pack, progress } = play;
  const stars = pack.boards.map((board) => progress.starsOf(board));
  const next = stars.indexOf(0);
  const tileOf = (/** @type {Board} */ board, /** @type {number} */ place) => {
    const name = [
      board.title,
      board.detail,
      stars[place] > 0 ? say(`stars${stars[place]}`) : say("unsolved"),
    ];
    const tile = button("", () => play.open(place), { "aria-label": name.join(", ") });
    tile.append(
      element("img", { src: board.cover, alt: "", loading: "lazy" }),
      element("strong", {}, board.title),
      starRow(stars[place])
    );
    return tile;
  };
  const begun = progress.played().length > 0;
  const ways = [
    ...(next < 0
      ? []
      : [button(say(begun ? "goOn" : "play"), () => play.open(next), { id: "start" })]),
    ...(begun ? [button(say("sendResults"), () => showResults(play))] : []),
    button(say("menu"), () => showMenu(play)),
  ];
  ways[0].classList.add("primary");
  const solved = say("solved", stars.filter(Boolean).length, stars.length);
  byId("pack").replaceChildren(
    element("h1", {}, pack.title || say("boards")),
    element("p", { class: "quiet" }, [pack.byline, solved].filter(Boolean).join("  ·  ")),
    element("p", { class: "note" }, pack.note),
    element("div", { class: "row" }, ...ways),
    element("p", { class: "warning" }, progress.lasts ? "" : say("notKept")),
    element("div", { class: "shelf", "data-scan": "list" }, ...pack.boards.map(tileOf)),
    element("p", { class: "quiet" }, say("holdForSwitch")),
    element("p", { class: "quiet" }, say("madeWith"))
  );
  byId("play").hidden = true;
  byId("pack").hidden = false;
  ways[0].focus();
  play.scanning.startOver();
  play.followAttention();
}
