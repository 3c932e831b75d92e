"use strict";
// Mouse, touch and keys on the board. They only name actions; the engine says what those mean.

const longPress = 450;
/** In pixels: how far a finger may slide in a tap, and how far it goes for one step. */
const tapSlack = 10;
const swipeLength = 28;

/** @param {Play} play */
function listenToMouse(play) {
  const { board } = play;
  let dragging = false;
  let lastLift = -Infinity;
  /**
   * @param {string} what
   * @param {MouseEvent} event
   */
  const send = (what, event) => {
    // A Mac's one button has Ctrl for a right click.
    const which =
      event.ctrlKey && event.button === 0 ? "right" : ["left", "middle", "right"][event.button];
    play.send("mouse", what, which || "middle", ...(board.cellAt(event) || [-1, -1]));
  };
  board.frame.addEventListener("pointerup", () => (lastLift = now()));
  board.grid.addEventListener("mousedown", (event) => {
    event.preventDefault();
    dragging = true;
    send("press", event);
    board.focus();
  });
  addEventListener("mouseup", (event) => {
    if (dragging) {
      dragging = event.buttons !== 0;
      send("release", event);
    }
  });
  board.frame.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && !play.scanning.on) {
      send("move", event);
    }
  });
  board.frame.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks a cell without pressing a button on it.
  board.frame.addEventListener("click", (event) => {
    const cell = board.cellOf(event.target);
    if (cell && (event.detail === 0 || now() - lastLift > longPress)) {
      play.send("use", ...cell);
    }
  });
  const zoomByWheel = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey) {
      event.preventDefault();
      board.zoomTo(board.side + Math.sign(-event.deltaY) * Math.ceil(board.side / 12), event);
    }
  };
  board.frame.addEventListener("wheel", zoomByWheel, { passive: false });
}

/** A tap uses a cell and a long press marks it. One finger swipes or scrolls, and two zoom. */
class TouchInput {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    /** @type {Map<number, PointerEvent>} Each finger where it was last acted on. */
    this.fingers = new Map();
    this.isTap = false;
    this.swipes = false;
    this.pressTimer = 0;
    this.sidePerPixel = 0;
  }

  /** @param {PointerEvent} event */
  land(event) {
    // Otherwise the browser would follow the touch with the events of a mouse.
    event.preventDefault();
    this.play.board.frame.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, event);
    this.setTap(this.fingers.size === 1);
    this.swipes = this.isTap && this.play.facts().walks;
    const cell = this.play.board.cellAt(event);
    if (this.fingers.size === 2) {
      this.sidePerPixel = this.play.board.side / this.spread();
    } else if (this.isTap && cell && !this.swipes) {
      this.pressTimer = setTimeout(() => {
        this.setTap(false);
        this.play.send("mark", ...cell);
      }, longPress);
    }
  }

  /** @param {PointerEvent} event */
  slide(event) {
    const before = this.fingers.get(event.pointerId);
    if (!before) {
      return;
    }
    const [across, down] = [event.clientX - before.clientX, event.clientY - before.clientY];
    if (Math.hypot(across, down) < (this.swipes ? swipeLength : this.isTap ? tapSlack : 0)) {
      return;
    }
    this.setTap(false);
    this.fingers.set(event.pointerId, event);
    if (this.swipes) {
      // One swipe is one step, however long it is.
      this.fingers.clear();
      const sideways = Math.abs(across) > Math.abs(down);
      this.play.step(sideways ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up");
      return;
    }
    this.play.board.frame.scrollBy(-across / this.fingers.size, -down / this.fingers.size);
    if (this.fingers.size === 2) {
      const [one, other] = this.fingers.values();
      const middle = {
        clientX: (one.clientX + other.clientX) / 2,
        clientY: (one.clientY + other.clientY) / 2,
      };
      this.play.board.zoomTo(this.sidePerPixel * this.spread(), middle);
    }
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const first = this.fingers.get(event.pointerId);
    const cell = first && this.isTap && event.type === "pointerup" && this.play.board.cellAt(first);
    this.fingers.delete(event.pointerId);
    this.setTap(false);
    if (cell) {
      this.play.send("use", ...cell);
    }
  }

  /** @param {boolean} isTap */
  setTap(isTap) {
    clearTimeout(this.pressTimer);
    this.isTap = isTap;
  }

  spread() {
    const [one, other] = this.fingers.values();
    return Math.max(Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY), 1);
  }
}

/** @param {Play} play */
function listenToTouch(play) {
  const touch = new TouchInput(play);
  const { frame } = play.board;
  frame.addEventListener(
    "pointerdown",
    (event) => event.pointerType === "mouse" || touch.land(event)
  );
  // If the browser sees a swipe, it takes the next tap for one that stops a fling, and drops it.
  frame.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  frame.addEventListener("pointermove", (event) => touch.slide(event));
  frame.addEventListener("pointerup", (event) => touch.lift(event));
  frame.addEventListener("pointercancel", (event) => touch.lift(event));
}

/** @param {KeyboardEvent} event */
function isButtonKey(event) {
  return event.key === " " || event.key === "Enter";
}

/** @param {Play} play */
function listenToKeys(play) {
  const { board } = play;
  /** @type {Record<string, string>} */
  const directions = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
  /** @type {Record<string, () => void>} */
  const commands = {
    f: () => play.send("mark"),
    h: () => play.hints.next(),
    z: () => play.send("undo"),
    y: () => play.send("redo"),
    p: () => play.setTool(play.tool === "pencil" ? "dig" : "pencil"),
    i: () => announce(`${byId("counter").textContent}. ${play.engine.ask("describe", now())}`),
    "+": () => board.zoomTo(board.side * 1.25),
    "-": () => board.zoomTo(board.side / 1.25),
  };
  let pressedOnBoard = false;
  addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const modified =
      event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y");
    if (byId("play").hidden || openDialog() || modified) {
      return;
    }
    if (key in directions) {
      board.focus();
      play.step(directions[key]);
    } else if (key in commands) {
      if (!event.repeat || key === "z") {
        commands[key]();
      }
    } else if (isButtonKey(event) && board.grid.contains(document.activeElement)) {
      pressedOnBoard = pressedOnBoard || !event.repeat;
    } else {
      return;
    }
    event.preventDefault();
    document.body.classList.add("keys");
  });
  // The key acts when it comes up, because a long hold starts the scan instead.
  addEventListener("keyup", (event) => {
    if (isButtonKey(event) && pressedOnBoard && !play.scanning.wasHeld) {
      play.send("use");
    }
    pressedOnBoard = pressedOnBoard && !isButtonKey(event);
  });
  addEventListener("pointerdown", () => document.body.classList.remove("keys"));
}
