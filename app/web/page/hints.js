"use strict";

/** A hint, one press at a time. */
class Hints {
  /**
   * @param {Play} play
   * @param {Solver} solver
   */
  constructor(play, solver) {
    this.play = play;
    this.solver = solver;
    /** @type {HintStage[]} The first is on show. */
    this.stages = [];
    /** @type {HintStage[]} */
    this.along = [];
    /** @type {Hint | null} The hint for the board as it is, which costs nothing to read again. */
    this.given = null;
  }

  async next() {
    const { play, solver } = this;
    if (play.isOver() || solver.waiting.length > 0) {
      return;
    }
    if (this.given === null) {
      showMessage(say("thinking"));
      this.given = await solver.ask("hint", play.puzzle().line, play.engine.ask("save", now()));
      if (this.given === null) {
        showMessage(say("noSolver"));
        return;
      }
      play.send("hinted");
      play.save(0);
    }
    this.stages = this.stages.length > 1 ? this.stages.slice(1) : this.given.stages;
    this.along = this.given.along;
    const { evidence, good } = this.stages[0];
    [...evidence, ...good].slice(-1).forEach((cell) => play.board.reveal(cell));
    this.show();
    play.send("look");
  }

  /**
   * A path stays on show for as long as the player keeps to it.
   * @param {View} view
   */
  follow({ target, remark }) {
    if (this.along.length > 0 && String(this.stages[0].path[0][1]) === String(target)) {
      this.given = { stages: this.along.slice(0, 1), along: this.along.slice(1) };
      Object.assign(this, this.given);
      this.show();
    } else {
      this.drop(remark);
    }
  }

  /** @param {string} remark */
  drop(remark) {
    this.solver.cancel();
    Object.assign(this, { stages: [], along: [], given: null });
    drawHint(null);
    showMessage(remark || this.play.puzzle().note || this.play.facts().goal);
  }

  show() {
    const [stage] = this.stages;
    drawHint(stage);
    showMessage(...withLettersColoured(stage));
    announce(stage.spoken);
  }
}
