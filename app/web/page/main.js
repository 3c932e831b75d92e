"use strict";

/**
 * The bytes that an element holds, compressed and in base64.
 * @param {string} id
 */
async function unpack(id) {
  const text = atob(byId(id).textContent || "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) {
    bytes[index] = text.charCodeAt(index);
  }
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  const unpacked = new Response(stream.pipeThrough(new DecompressionStream("deflate")));
  return new Uint8Array(await unpacked.arrayBuffer());
}

/** @param {Play} play */
function connectButtons(play) {
  const actions = {
    boards: () => showPack(play),
    atari: () => toggleTelevision(play.engine),
    menu: () => showMenu(play),
    dig: () => play.setTool("dig"),
    flag: () => play.setTool("flag"),
    pencil: () => play.setTool("pencil"),
    rubOut: () => play.send("rub-out"),
    flip: () => play.send("mark"),
    undo: () => play.send("undo"),
    restart: () => play.open(play.place, true),
    hint: () => play.hints.next(),
    next: () => play.open(play.place + 1),
    finish: () => showResults(play),
  };
  for (const [id, action] of Object.entries(actions)) {
    const control = byId(id);
    if (control.classList.contains("icon")) {
      control.title = say(id);
      control.setAttribute("aria-label", say(id));
    } else {
      control.textContent = say(id);
    }
    control.addEventListener("click", action);
  }
  byId("boards").hidden = play.pack.boards.length === 1;
  byId("stop-scan").textContent = say("switchOff");
  byId("caption").textContent = say("onAtari");
  byId("screen").setAttribute("aria-label", say("onAtari"));
}

async function start() {
  const [code, packText] = await Promise.all([unpack("engine.wasm"), unpack("page-data")]);
  /** @type {Pack} */
  const pack = JSON.parse(new TextDecoder().decode(packText));
  Object.assign(words, pack.words);
  const play = new Play(pack, await Engine.start(code, pack.phrases), code);
  connectButtons(play);
  listenToMouse(play);
  listenToKeys(play);
  listenToTouch(play);
  document.addEventListener("visibilitychange", () => play.followAttention());
  addEventListener("pagehide", () => play.saveClock());
  setInterval(() => play.view !== null && play.view.status === "playing" && play.send("look"), 250);

  byId("notice").remove();
  if (pack.boards.length > 1) {
    showPack(play);
  } else {
    play.open(0);
  }
  if (location.hash === "#switch" || play.progress.setting("scanning")) {
    play.scanning.setOn(true);
  }
}

// If the browser is too old, the notice that the page begins with stays, and says so.
start();
