/** @import { Playback } from "../state/playback.js" */

import { AT_REST, getEndPosition, getSpeed } from "../state/playback.js";
import { animate, prefersStillness } from "./clock.js";

/** How long a finished move stays up while playing, so that its caption can be read. */
const REST_MS = 750;
const STEPPING_SPEED = 1.6;
const LONGEST_GLIDE = 12;

/**
 * @typedef {object} Host
 * @property {(position: number) => number} duration Milliseconds for the event that leads to a position.
 * @property {(position: number, isPlaying: boolean) => void} onAdvance Playing has come to a position, or has ended.
 * @property {() => void} onFrame
 */

/** The motion of the picture towards the player's position. It is outside the state, so a frame costs no update. */
export class Animator {
  /** Where the picture is: between two positions while it moves. */
  shown = 0;
  #painted = 0;
  #playback = AT_REST;
  #rest = 0;
  #haste = 1;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** @param {Playback} playback */
  follow(playback) {
    const before = this.#playback;
    this.#playback = playback;
    if (playback === before || playback.arrival === "played") return;
    const { position, length, arrival } = playback;
    if (arrival === "enter" && (position !== before.position || length !== before.length)) this.shown = position - 1;
    const distance = Math.abs(position - this.shown);
    if (!length || arrival === "jump" || distance > LONGEST_GLIDE || prefersStillness()) this.shown = position;
    this.#haste = Math.max(STEPPING_SPEED, distance, getSpeed(playback));
    this.#rest = position ? 0 : REST_MS;
    animate(this.#advance);
  }

  /** @param {number} elapsed */
  #advance = (elapsed) => {
    const { length, isPlaying } = this.#playback;
    if (!length) return false;
    const end = getEndPosition(this.#playback);
    let { position } = this.#playback;
    let time = this.#approach(position, elapsed * (isPlaying ? getSpeed(this.#playback) : this.#haste));
    while (isPlaying && time > 0 && position < end) {
      const rested = Math.min(time, this.#rest);
      this.#rest -= rested;
      time -= rested;
      if (this.#rest > 0) break;
      position++;
      this.#rest = REST_MS + (prefersStillness() ? this.host.duration(position) : 0);
      if (prefersStillness()) this.shown = position;
      time = this.#approach(position, time);
    }
    const hasEnded = isPlaying && this.shown >= end;
    if (hasEnded || position !== this.#playback.position) this.host.onAdvance(position, !hasEnded);
    // Most of the time that a trace plays, its picture rests.
    if (this.shown !== this.#painted) this.host.onFrame();
    this.#painted = this.shown;
    return this.#playback.isPlaying || this.shown !== position;
  };

  /**
   * Spend time on bringing the picture to a position, and return what is left.
   * @param {number} position
   * @param {number} time
   */
  #approach(position, time) {
    let left = time;
    while (left > 0 && this.shown !== position) {
      const isForward = position > this.shown;
      const goal = isForward ? Math.floor(this.shown) + 1 : Math.ceil(this.shown) - 1;
      const duration = this.host.duration(isForward ? goal : goal + 1);
      const needed = Math.abs(goal - this.shown) * duration;
      this.shown = left >= needed ? goal : this.shown + (isForward ? left : -left) / duration;
      left -= needed;
    }
    return Math.max(0, left);
  }
}
