"use strict";

const holdToScan = 3000;
const stepTimes = [300, 400, 500, 700, 1000, 1400, 2000, 3000, 5000, 7000, 10000];

/** One-switch play. The engine's scanner sets the pace and the order; this shows where it is. */
class Scanning {
  /**
   * @param {Progress} progress
   * @param {(...words: (string | number | boolean)[]) => void} send
   */
  constructor(progress, send) {
    this.progress = progress;
    this.send = send;
    this.on = false;
    const kept = progress.setting("stepTime");
    this.stepTime = stepTimes.includes(kept) ? Number(kept) : 1000;
    /** @type {HTMLElement[]} The engine knows each control by its place here. */
    this.controls = [];
    this.offered = "";
    /** @type {Element | null} */
    this.surface = null;
    this.timer = 0;
    this.heldSince = 0;
    /** The key that has just come up was held to start the scan. */
    this.wasHeld = false;
    for (const type of ["keydown", "keyup"]) {
      addEventListener(type, (event) => this.takeKey(/** @type {KeyboardEvent} */ (event)), true);
    }
    for (const type of ["pointerdown", "pointerup", "pointercancel", "mousedown", "click"]) {
      addEventListener(type, (event) => this.takePointer(event), true);
    }
    addEventListener("blur", () => this.on && send("switch", "rest"));
    byId("stop-scan").addEventListener("click", () => this.setOn(false));
  }

  /** @param {boolean} on */
  setOn(on) {
    this.on = on;
    this.progress.setSetting("scanning", on);
    this.surface = null;
    byId("scan-bar").hidden = !on;
    document.body.classList.toggle("scanning", on);
    this.send("scan", on ? this.stepTime : 0);
  }

  /** @param {number} by */
  changePace(by) {
    this.stepTime = stepTimes[stepTimes.indexOf(this.stepTime) + by] || this.stepTime;
    this.progress.setSetting("stepTime", this.stepTime);
    this.send("scan", this.stepTime);
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const down = event.type === "keydown";
    if (this.on && down && event.key === "Escape" && !openDialog()) {
      this.setOn(false);
    } else if (this.on && isButtonKey(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      this.send("switch", down ? "press" : "release");
    } else if (isButtonKey(event) && !(event.target instanceof HTMLInputElement)) {
      this.heldSince = down && !event.repeat ? now() : this.heldSince;
      this.wasHeld = !down && this.heldSince > 0 && now() - this.heldSince >= holdToScan;
      this.heldSince = down ? this.heldSince : 0;
      if (event.repeat || this.wasHeld) {
        event.preventDefault();
      }
      if (this.wasHeld) {
        this.setOn(true);
      }
    }
  }

  /**
   * The whole screen is the switch, but for the button with which a carer stops the scan.
   * @param {Event} event
   */
  takePointer(event) {
    if (this.on && event.isTrusted && event.target !== byId("stop-scan")) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.type.startsWith("pointer")) {
        this.send("switch", event.type === "pointerdown" ? "press" : "release");
      }
    }
  }

  /**
   * Numbers the buttons under `root`. A group is its count, below zero, and then its members.
   * @param {Element} root
   * @returns {number[][]}
   */
  stopsIn(root) {
    return [...root.children].flatMap((child) => {
      if (!(child instanceof HTMLElement) || child.hidden || child.id === "frame") {
        return [];
      }
      if (child instanceof HTMLButtonElement) {
        return child.disabled ? [] : [[this.numberOf(child)]];
      }
      const stops = this.stopsIn(child);
      const longest = 8;
      if (stops.length > longest && child.dataset.scan === "list") {
        const each = Math.ceil(Math.sqrt(stops.length));
        const starts = stops.map((_, place) => place).filter((place) => place % each === 0);
        return starts.map((first) => groupOfStops(stops.slice(first, first + each)));
      }
      return child.dataset.scan === "group" && stops.length > 0 ? [groupOfStops(stops)] : stops;
    });
  }

  /** @param {HTMLElement} control */
  numberOf(control) {
    return this.controls.includes(control)
      ? this.controls.indexOf(control)
      : this.controls.push(control) - 1;
  }

  /** Tells the scanner what can be chosen now, if that has changed. */
  offer() {
    const surface = openDialog() || byId(byId("play").hidden ? "pack" : "play");
    const fresh = surface !== this.surface;
    this.controls = fresh ? [] : this.controls;
    // On the play page the likeliest choices are the last in the document.
    const parts = surface.id === "play" ? [byId("tools"), byId("top")] : [surface];
    const offered = groupOfStops(parts.flatMap((part) => this.stopsIn(part))).join(" ");
    if (fresh || offered !== this.offered) {
      Object.assign(this, { surface, offered });
      this.send("offer", fresh, surface.id === "play", offered);
    }
  }

  /** Makes the scan begin again at its first stop. */
  startOver() {
    this.surface = null;
  }

  /** @param {Scan | null} scan */
  show(scan) {
    clearTimeout(this.timer);
    drawScan(scan);
    const lit = scan ? scan.controls.map((number) => this.controls[number]).filter(Boolean) : [];
    document.querySelectorAll("button.lit").forEach((control) => control.classList.remove("lit"));
    lit.forEach((control) => control.classList.add("lit"));
    if (scan === null) {
      return;
    }
    if (lit.length > 0) {
      lit[0].scrollIntoView({ block: "nearest" });
    }
    const names = lit.map((control) => control.getAttribute("aria-label") || control.textContent);
    const name = scan.resting
      ? say("resting")
      : scan.back
      ? say("backOut")
      : scan.name || names.join(" · ");
    for (const line of document.querySelectorAll(".scan-name")) {
      line.classList.toggle("lit", scan.back);
      setText(line, name);
    }
    if (scan.deadline !== null) {
      this.timer = setTimeout(() => this.send("switch", "advance"), scan.deadline - now());
    }
    if (scan.pressed !== null) {
      this.controls[scan.pressed].click();
    }
    if (this.on) {
      this.offer();
    }
  }
}

/** @param {number[][]} stops */
function groupOfStops(stops) {
  return [-1 - stops.length, ...stops.flat()];
}
