"use strict";

/** The play page. It passes actions to the engine, and shows what the engine answers. */
class Play {
  /**
   * @param {Pack} pack
   * @param {Engine} engine
   * @param {Uint8Array} code
   */
  constructor(pack, engine, code) {
    this.pack = pack;
    this.engine = engine;
    this.progress = new Progress(pack);
    // A par that takes seconds must not hold up a hint, so each has its own solver.
    this.hints = new Hints(this, new Solver(code, pack.phrases));
    this.judge = new Solver(code, pack.phrases);
    this.endingsAwaited = 0;
    this.board = new BoardView(() => drawTelevision(engine));
    this.scanning = new Scanning(this.progress, (...request) => this.send(...request));
    this.place = 0;
    /** The place of this game among the attempts at its board. */
    this.attempt = 0;
    this.tool = "dig";
    this.par = "";
    /** @type {View | null} */
    this.view = null;
  }

  puzzle() {
    return this.pack.boards[this.place];
  }

  facts() {
    return this.pack.games[this.puzzle().game];
  }

  isOver() {
    return this.view !== null && (this.view.status === "won" || this.view.status === "lost");
  }

  /**
   * Goes on with the last attempt at a board, or begins another.
   * @param {number} place
   * @param {boolean} anew
   */
  open(place, anew = false) {
    this.saveClock();
    if (place !== this.place && this.endingsAwaited === 0) {
      this.judge.cancel();
    }
    Object.assign(this, { place, view: null, par: "" });
    const { line, puzzle, title, detail, game } = this.puzzle();
    const attempts = this.progress.attemptsAt(this.puzzle());
    const resumed =
      !anew &&
      attempts.length > 0 &&
      this.engine.ask("resume", line, attempts[attempts.length - 1].saved);
    const size = resumed || this.engine.ask("begin", line, puzzle, attempts.length > 0);
    this.attempt = attempts.length - Number(Boolean(resumed));
    byId("pack").hidden = true;
    byId("play").hidden = false;
    byId("play").dataset.game = game;
    byId("title").textContent = title;
    byId("detail").textContent = detail;
    byId("marks").setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    fitMessageTo(this.puzzle().note);
    this.board.layOut(size, `${title}, ${detail}`);
    this.tool = "dig";
    this.hints.drop("");
    this.scanning.startOver();
    this.followAttention();
    this.board.reveal(this.board.cursor);
    if (!this.isOver()) {
      this.board.focus();
    }
    announce([title, this.puzzle().note].join(". "));
    if (this.facts().walks) {
      this.judge.ask("par", line).then((par) => {
        this.par = this.place === place ? par || "" : this.par;
        this.showHeader();
      });
    }
  }

  startAfresh() {
    this.view = null;
    if (this.pack.boards.length > 1) {
      showPack(this);
    } else {
      this.open(0, true);
    }
  }

  /** The clock runs only while the board is in sight. */
  followAttention() {
    const away = document.hidden || byId("play").hidden || openDialog() !== null;
    this.send("away", away);
    if (away) {
      this.saveClock();
    }
  }

  /** @param {(string | number | boolean)[]} request */
  send(...request) {
    /** @type {Answer} */
    const { view, scan } = this.engine.ask("at", now(), ...request);
    if (view !== null && !byId("play").hidden) {
      this.show(view);
      if (scan !== null && scan.cells.length > 0) {
        this.board.reveal(scan.cells[0]);
      }
    }
    this.scanning.show(scan);
  }

  /** @param {string} direction */
  step(direction) {
    this.send("step", direction);
    this.board.reveal(this.board.cursor);
  }

  /** @param {string} tool */
  setTool(tool) {
    if (!this.facts().walks && (tool !== "pencil" || this.puzzle().puzzle)) {
      this.tool = tool;
      this.send("tool", tool);
      announce(say(tool));
    }
  }

  /** @param {View} view */
  show(view) {
    const before = this.view;
    this.view = view;
    this.board.show(view);
    drawNeeds(view);
    if (view.moved || view.pencilled) {
      this.save(view.status === "won" ? 1 : 0);
    }
    announce([view.remark, view.report].join(" ").trim());
    if (view.moved) {
      this.hints.follow(view);
      if (this.facts().walks) {
        this.board.reveal(this.board.cursor);
      }
    }
    if (before !== null && before.seconds !== view.seconds) {
      drawTelevision(this.engine);
    }
    if (this.isOver() && (before === null || before.status !== view.status)) {
      this.showEnding(before !== null);
    }
    byId("play").dataset.status = view.status;
    this.showHeader();
    this.showTools();
  }

  showHeader() {
    if (this.view !== null) {
      const { seconds, counters } = this.view;
      setText(
        byId("clock"),
        `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
      );
      setText(byId("counter"), [...counters, this.par].filter(Boolean).join("  ·  "));
    }
  }

  showTools() {
    const { status, canUndo, hasPencilMarks } = /** @type {View} */ (this.view);
    const [over, { walks }] = [this.isOver(), this.facts()];
    const last = this.place === this.pack.boards.length - 1;
    const shown = {
      modes: !over && !walks,
      pencil: this.puzzle().puzzle,
      rubOut: this.tool === "pencil",
      flip: !over && walks,
      undo: status !== "won",
      hint: !over,
      next: status === "won" && !last,
      finish: status === "won" && last,
    };
    Object.entries(shown).forEach(([id, visible]) => (byId(id).hidden = !visible));
    byId("undo").toggleAttribute("disabled", !canUndo);
    byId("rubOut").toggleAttribute("disabled", !hasPencilMarks);
    for (const tool of ["dig", "flag", "pencil"]) {
      byId(tool).setAttribute("aria-pressed", String(tool === this.tool));
    }
    setText(byId("hint"), say(this.hints.stages.length > 1 ? "nextLine" : "hint"));
  }

  /** @param {number} stars */
  save(stars) {
    const attempt = {
      saved: this.engine.ask("save", now()),
      date: new Date().toISOString(),
      stars,
    };
    this.progress.keep(this.puzzle(), this.attempt, attempt);
  }

  saveClock() {
    const begun = this.attempt < this.progress.attemptsAt(this.puzzle()).length;
    if (this.view !== null && begun && !this.isOver()) {
      this.save(0);
    }
  }

  /**
   * The stars are worked out apart, and are kept even if the player has gone on by then.
   * @param {boolean} fresh
   */
  async showEnding(fresh) {
    const [board, place, saved] = [this.puzzle(), this.attempt, this.engine.ask("save", now())];
    const isOnShow = () => this.puzzle() === board && this.attempt === place && this.isOver();
    byId("play").classList.toggle("fresh", fresh);
    this.scanning.startOver();
    const headline = this.view && this.view.status === "won" ? this.facts().won : this.facts().lost;
    showMessage(element("strong", {}, headline), say("thinking"));
    this.endingsAwaited += 1;
    /** @type {Ending | null} */
    const ending = await this.judge.ask("ending", board.line, saved);
    this.endingsAwaited -= 1;
    const attempt = this.progress.attemptsAt(board)[place];
    if (ending !== null && attempt && attempt.saved === saved) {
      this.progress.keep(board, place, { ...attempt, stars: ending.stars });
    }
    if (!byId("pack").hidden && !openDialog()) {
      showPack(this);
    } else if (isOnShow()) {
      const { stars, sentence } = ending || { stars: 0, sentence: say("noSolver") };
      showMessage(
        element("strong", {}, ...(stars > 0 ? [starRow(stars), " "] : []), headline),
        sentence
      );
      announce([headline, stars > 0 ? say(`stars${stars}`) : "", sentence].join(" "));
      const onward = ["next", "finish", "restart"].map(byId).find((control) => !control.hidden);
      if (onward && !openDialog()) {
        onward.focus();
      }
    }
  }
}
