"use strict";

const largestTile = 112;
const smallestTile = 6;
/** A board that would fit only with smaller tiles than a finger or a pointer can hit scrolls. */
const smallestFirstTile = matchMedia("(pointer: coarse)").matches ? 22 : 16;
/** A change of most of the board is shown at most three times a second. */
const flashGap = 334;
const mostCellsAlwaysDrawn = 1500;

/** The board as a grid of named cells, in a frame that scrolls and zooms. */
class BoardView {
  /** @param {() => void} painted */
  constructor(painted) {
    this.frame = byId("frame");
    this.grid = byId("grid");
    this.painted = painted;
    /** @type {HTMLElement[]} */
    this.cells = [];
    this.width = 0;
    this.height = 0;
    this.side = 0;
    this.zoomed = false;
    /** @type {Cell} */
    this.cursor = [0, 0];
    /** @type {View["cells"]} */
    this.unpainted = [];
    this.nextFlash = 0;
    this.flashTimer = 0;
    new ResizeObserver(() => this.zoomed || this.fit()).observe(this.frame);
  }

  /**
   * @param {Cell} size
   * @param {string} name
   */
  layOut([width, height], name) {
    clearTimeout(this.flashTimer);
    Object.assign(this, { width, height, unpainted: [], nextFlash: 0, flashTimer: 0 });
    this.cursor = [0, 0];
    this.cells = Array.from({ length: width * height }, () => element("div", { role: "gridcell" }));
    const rowOf = (/** @type {unknown} */ _, /** @type {number} */ y) =>
      element("div", { role: "row" }, ...this.cells.slice(y * width, (y + 1) * width));
    this.grid.replaceChildren(...Array.from({ length: height }, rowOf));
    this.grid.setAttribute("aria-label", name);
    this.grid.classList.toggle("large", width * height > mostCellsAlwaysDrawn);
    this.frame.style.setProperty("--columns", String(width));
    this.fit();
  }

  /** @param {View} view */
  show(view) {
    this.unpainted = this.unpainted.concat(view.cells);
    const flashes = this.unpainted.length > Math.max(this.cells.length / 3, 3);
    if (!flashes || now() >= this.nextFlash) {
      this.paint(flashes);
    } else if (!this.flashTimer) {
      this.flashTimer = setTimeout(() => this.paint(true), this.nextFlash - now());
    }
    this.moveCursor(view.cursor || this.cursor);
  }

  /** @param {boolean} flashes */
  paint(flashes) {
    clearTimeout(this.flashTimer);
    this.flashTimer = 0;
    // The first painting of a board replaces nothing, and so is no flash.
    this.nextFlash = flashes && this.cells[0].className ? now() + flashGap : this.nextFlash;
    for (const [index, look, name] of this.unpainted.splice(0)) {
      this.cells[index].className = look;
      this.cells[index].setAttribute("aria-label", name);
    }
    this.painted();
  }

  /**
   * The keyboard's focus, and with it a screen reader, goes where the cursor does.
   * @param {Cell} cursor
   */
  moveCursor(cursor) {
    const [before, after] = [this.elementOf(this.cursor), this.elementOf(cursor)];
    const focused = this.grid.contains(document.activeElement);
    this.cursor = cursor;
    after.tabIndex = 0;
    if (after !== before) {
      if (focused) {
        this.focus();
      }
      before.removeAttribute("tabindex");
    }
  }

  focus() {
    this.elementOf(this.cursor).focus({ preventScroll: true });
  }

  /** @param {Cell} cell */
  elementOf([x, y]) {
    return this.cells[y * this.width + x];
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Cell | null}
   */
  cellOf(target) {
    const index = this.cells.indexOf(/** @type {HTMLElement} */ (target));
    return index < 0 ? null : [index % this.width, Math.floor(index / this.width)];
  }

  /**
   * @param {{clientX: number, clientY: number}} point
   * @returns {Cell | null}
   */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.grid.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((along) => Math.floor(along / this.side));
    const inFrame = this.frame.contains(document.elementFromPoint(clientX, clientY));
    return inFrame && x >= 0 && y >= 0 && x < this.width && y < this.height ? [x, y] : null;
  }

  /**
   * Scrolls no further than it takes to show the cell and those round it.
   * @param {Cell} cell
   */
  reveal(cell) {
    const place = this.elementOf(cell).getBoundingClientRect();
    const room = this.frame.getBoundingClientRect();
    const beyond = (/** @type {number} */ before, /** @type {number} */ after) =>
      Math.min(before - this.side, 0) + Math.max(after + this.side, 0);
    this.frame.scrollBy(
      beyond(place.left - room.left, place.right - room.right),
      beyond(place.top - room.top, place.bottom - room.bottom)
    );
  }

  /** The side at which all of the board is in sight. */
  fittingSide() {
    const margin = 12;
    const { offsetWidth, offsetHeight } = this.frame;
    return Math.min((offsetWidth - margin) / this.width, (offsetHeight - margin) / this.height);
  }

  fit() {
    this.zoomed = false;
    if (this.cells.length > 0) {
      this.setSide(Math.max(this.fittingSide(), smallestFirstTile));
    }
  }

  /**
   * Zooms about a point of the window, or else about the middle of the frame.
   * @param {number} side
   * @param {{clientX: number, clientY: number}} [point]
   */
  zoomTo(side, point) {
    const room = this.frame.getBoundingClientRect();
    const { clientX, clientY } = point || {
      clientX: room.left + room.width / 2,
      clientY: room.top + room.height / 2,
    };
    const before = this.grid.getBoundingClientRect();
    const [x, y] = [(clientX - before.left) / this.side, (clientY - before.top) / this.side];
    this.zoomed = true;
    this.setSide(Math.max(side, Math.min(this.fittingSide(), smallestFirstTile), smallestTile));
    const after = this.grid.getBoundingClientRect();
    this.frame.scrollBy(after.left + x * this.side - clientX, after.top + y * this.side - clientY);
  }

  /** @param {number} side */
  setSide(side) {
    // Whole pixels leave no seams between the tiles.
    this.side = Math.floor(Math.min(side, largestTile));
    this.frame.style.setProperty("--side", `${this.side}px`);
  }
}
