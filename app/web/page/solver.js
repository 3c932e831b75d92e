"use strict";

/** An engine in a worker, for whatever may take long. */
class Solver {
  /**
   * @param {Uint8Array} code
   * @param {string} phrases
   */
  constructor(code, phrases) {
    this.setup = { code, phrases };
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {((answer: any) => void)[]} */
    this.waiting = [];
  }

  /**
   * The answer is null if the worker failed. A request that is cancelled gets none.
   * @param {...(string | number | boolean)} words
   * @returns {Promise<any>}
   */
  ask(...words) {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      (this.worker || this.startWorker()).postMessage(words);
    });
  }

  cancel() {
    if (this.worker && this.waiting.length > 0) {
      this.worker.terminate();
      this.worker = null;
      this.waiting = [];
    }
  }

  startWorker() {
    const source = [byId("engine.js").textContent || "", "\nserveAsWorker();"];
    const worker = new Worker(URL.createObjectURL(new Blob(source, { type: "text/javascript" })));
    worker.onmessage = ({ data }) => {
      if (worker === this.worker) {
        this.waiting.splice(0, 1).forEach((resolve) => resolve(data));
      }
    };
    worker.onerror = () => {
      this.worker = null;
      this.waiting.splice(0).forEach((resolve) => resolve(null));
    };
    worker.postMessage(this.setup);
    this.worker = worker;
    return worker;
  }
}
