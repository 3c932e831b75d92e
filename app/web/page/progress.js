"use strict";

/** The player's attempts and settings. Where the browser keeps nothing, they last for the visit. */
class Progress {
  /** @param {Pack} pack */
  constructor(pack) {
    this.prefix = `flagday 1/${pack.key}/`;
    /** @type {Map<string, string>} What the browser would not take. */
    this.unsaved = new Map();
    this.lasts = true;
    this.write("flagday 1/probe", true);
  }

  /**
   * @param {string} key
   * @returns {any}
   */
  read(key) {
    try {
      return JSON.parse(this.unsaved.get(key) || localStorage.getItem(key) || "null");
    } catch (error) {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(key, text);
      this.unsaved.delete(key);
    } catch (error) {
      this.unsaved.set(key, text);
      this.lasts = false;
    }
  }

  /** @param {string} name */
  setting(name) {
    return this.read(`flagday 1/${name}`);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  setSetting(name, value) {
    this.write(`flagday 1/${name}`, value);
  }

  /**
   * @param {Board} board
   * @returns {Attempt[]}
   */
  attemptsAt(board) {
    const kept = this.read(this.prefix + board.layout);
    return kept && Array.isArray(kept.attempts) ? kept.attempts : [];
  }

  /**
   * The best of the wins, or 0 if there is none.
   * @param {Board} board
   */
  starsOf(board) {
    return Math.max(0, ...this.attemptsAt(board).map((attempt) => attempt.stars));
  }

  /**
   * @param {Board} board
   * @param {number} place
   * @param {Attempt} attempt
   */
  keep(board, place, attempt) {
    const attempts = this.attemptsAt(board);
    attempts[Math.min(place, attempts.length)] = attempt;
    this.write(this.prefix + board.layout, { id: board.id, code: board.code, attempts });
  }

  /**
   * Every board that was played, in this revision of the pack or another.
   * @returns {BoardProgress[]}
   */
  played() {
    const kept = this.keys().map((key) => this.read(key));
    return kept.filter((board) => board && Array.isArray(board.attempts));
  }

  forget() {
    this.unsaved.clear();
    this.keys().forEach((key) => localStorage.removeItem(key));
    this.setSetting("name", "");
  }

  keys() {
    const keys = new Set(this.unsaved.keys());
    try {
      Object.keys(localStorage).forEach((key) => keys.add(key));
    } catch (error) {
      this.lasts = false;
    }
    return [...keys].filter((key) => key.startsWith(this.prefix)).sort();
  }
}
