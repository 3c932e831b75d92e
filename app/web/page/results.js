"use strict";
// The results that a player sends back, in the format of docs/reference/formats.md.

/**
 * @param {Play} play
 * @param {string} name
 */
function resultsText({ pack, progress, engine }, name) {
  const keys = (/** @type {Record<string, string | number>} */ values) =>
    Object.entries(values)
      .map(([key, value]) => (value === "" ? "" : `${key}: ${value}\n`))
      .join("");
  const attempts = progress
    .played()
    .flatMap(({ id, code, attempts: made }) =>
      made.map(({ date, saved }) => ({ date, id, replay: engine.ask("replay", code, saved) }))
    )
    .filter(({ replay }) => replay !== null);
  const header = keys({
    player: name.replace(/\s+/g, " ").trim(),
    pack: pack.title,
    id: pack.id,
    revision: pack.revision,
    date: new Date().toISOString(),
    replays: attempts.length,
  });
  const parts = attempts.map(
    ({ date, id, replay }, place) => keys({ attempt: place + 1, date, id }) + replay
  );
  return [`flagday results 2\n${header}`, ...parts].join("\n");
}

/**
 * Letters to scan, since a switch cannot work the browser's own keyboard.
 * @param {HTMLInputElement} field
 */
function scannedKeyboard(field) {
  const type = (/** @type {string} */ text) => {
    field.value = text.slice(0, field.maxLength);
    field.dispatchEvent(new Event("input"));
  };
  const letter = (/** @type {string} */ key) =>
    button(key, () => type(field.value + (/(^| )$/.test(field.value) ? key.toUpperCase() : key)));
  const row = (/** @type {HTMLElement[]} */ keys) =>
    element("div", { class: "row", "data-scan": "group" }, ...keys);
  const editing = [
    button(say("erase"), () => type(field.value.slice(0, -1))),
    button(say("space"), () => type(`${field.value} `)),
  ];
  const rows = say("letters")
    .split(" ")
    .map((letters) => row([...letters].map(letter)));
  return element("div", { class: "letters" }, ...rows, row(editing));
}

/** @param {Play} play */
function showResults(play) {
  const { pack, progress } = play;
  if (progress.played().length === 0) {
    showSheet(play, say("sendResults"), [element("p", {}, say("nothingPlayed"))]);
    return;
  }
  const name = element("input", { id: "name", maxlength: "100", autocomplete: "name" });
  const text = element("textarea", {
    id: "results",
    readonly: "",
    rows: "4",
    "aria-label": say("resultsText"),
  });
  const status = element("p", { role: "status", class: "quiet" });
  const save = () => {
    const href = URL.createObjectURL(new Blob([text.value], { type: "application/octet-stream" }));
    const player = name.value.trim().replace(/[^\p{L}\p{N}]+/gu, "-");
    element("a", { href, download: `${pack.fileName}-${player}.flagday` }).click();
    status.textContent = say("saveHelp");
  };
  const copy = () => {
    // The newer clipboard interface is refused to a sandboxed frame and to a plain http host.
    text.select();
    status.textContent = say(document.execCommand("copy") ? "copied" : "copyByHand");
  };
  const ways = [
    button(say("saveFile"), save, { id: "saveFile", class: "primary" }),
    button(say("copyText"), copy, { id: "copyText" }),
  ];
  const follow = () => {
    const nameless = name.value.trim() === "";
    progress.setSetting("name", name.value);
    text.value = resultsText(play, name.value);
    // It keeps its room, so that the buttons do not move from under a finger.
    text.style.visibility = nameless ? "hidden" : "";
    ways.forEach((way) => (way.disabled = nameless));
    status.textContent = nameless ? say("nameFirst") : "";
  };
  name.value = progress.setting("name") || "";
  name.addEventListener("input", follow);
  name.addEventListener("keydown", (event) => event.key === "Enter" && ways[0].click());
  follow();
  showSheet(play, say("sendResults"), [
    element("p", {}, say("resultsHold")),
    element("label", {}, say("yourName"), name),
    element("div", { class: "row" }, ...ways),
    ...(play.scanning.on ? [scannedKeyboard(name)] : []),
    status,
    text,
  ]);
}
