"use strict";
// The game's core, compiled to WebAssembly. This file also runs alone, as a solver's worker.

class Engine {
  /**
   * @param {Uint8Array} code
   * @param {string} phrases
   */
  static async start(code, phrases) {
    // The C library imports calls for files, which the core never makes.
    const noFiles = new Proxy({}, { get: () => () => -1 });
    const { instance } = await WebAssembly.instantiate(code, { wasi_snapshot_preview1: noFiles });
    const engine = new Engine(/** @type {any} */ (instance.exports));
    engine.ask("phrases", phrases);
    return engine;
  }

  /** @param {EngineExports} exports */
  constructor(exports) {
    this.exports = exports;
    exports._initialize();
  }

  /**
   * core/web/engine.h lists the requests.
   * @param {...(string | number | boolean)} words
   * @returns {any}
   */
  ask(...words) {
    const line = words.map((word) => (typeof word === "boolean" ? Number(word) : word)).join(" ");
    const request = new TextEncoder().encode(line);
    this.bytesAt(this.exports.reserve(request.length), request.length).set(request);
    const answer = this.bytesAt(this.exports.answer(), this.exports.answerLength());
    return JSON.parse(new TextDecoder().decode(answer));
  }

  /**
   * @param {number} address
   * @param {number} length
   */
  bytesAt(address, length) {
    return new Uint8Array(this.exports.memory.buffer, address, length);
  }
}

/** The first message starts an engine, and each later one is a request to it. */
function serveAsWorker() {
  /** @type {Promise<Engine> | null} */
  let engine = null;
  self.onmessage = ({ data }) => {
    if (engine === null) {
      engine = Engine.start(data.code, data.phrases);
    } else {
      engine
        .then((started) => started.ask(...data))
        .catch(() => null)
        .then((answer) => self.postMessage(answer));
    }
  };
}
