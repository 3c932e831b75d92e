"use strict";

/**
 * Shows what the emulated Atari makes of the game, if the television is on.
 * @param {Engine} engine
 */
function drawTelevision(engine) {
  if (byId("television").hidden) {
    return;
  }
  const { address, width, height, aspect } = engine.ask("television", now());
  const canvas = /** @type {HTMLCanvasElement} */ (byId("screen"));
  const pixels = new Uint8ClampedArray(engine.bytesAt(address, width * height * 4));
  Object.assign(canvas, { width, height });
  canvas.style.aspectRatio = String(aspect);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.putImageData(new ImageData(pixels, width, height), 0, 0);
}

/** @param {Engine} engine */
function toggleTelevision(engine) {
  const television = byId("television");
  television.hidden = !television.hidden;
  byId("atari").setAttribute("aria-pressed", String(!television.hidden));
  drawTelevision(engine);
}
