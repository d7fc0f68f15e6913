import { animate, prefersStillness } from "../draw/clock.js";
import { clamp } from "../draw/maths.js";

/** How long a finished move stays up while playing, so that its caption can be read. */
const REST_MS = 750;
const STEPPING_SPEED = 1.6;
const LONGEST_GLIDE = 12;

/** A position in a trace, and the motion towards it. It knows no puzzle. */
export class Player {
  length = 0;
  /** How many events have happened. */
  position = 0;
  /** Where the picture is: between two positions while it moves. */
  shown = 0;
  isPlaying = false;
  speed = 1;
  #rest = 0;
  #haste = 1;
  /** @type {(position: number) => number} */
  #duration = () => 0;

  /** @param {{onMove: () => void, onFrame: () => void}} listeners For a new position or pause, and for `shown`. */
  constructor(listeners) {
    this.listeners = listeners;
  }

  /**
   * @param {number} length
   * @param {(position: number) => number} duration Milliseconds for the event that leads to a position.
   * @param {number} position
   */
  load(length, duration, position) {
    this.length = length;
    this.#duration = duration;
    this.jump(position);
  }

  /** Pause at a position, with no motion. @param {number} position */
  jump(position) {
    this.shown = clamp(position, 0, this.length);
    this.glide(position);
  }

  /** Pause, and move to a position in about the time of one event. @param {number} position */
  glide(position) {
    this.isPlaying = false;
    this.position = clamp(position, 0, this.length);
    const distance = Math.abs(this.position - this.shown);
    if (distance > LONGEST_GLIDE || prefersStillness()) this.shown = this.position;
    this.#haste = Math.max(STEPPING_SPEED, distance, this.speed);
    this.#moved();
  }

  play() {
    if (this.position === this.length) this.shown = this.position = 0;
    this.isPlaying = this.length > 0;
    this.#rest = this.position ? 0 : REST_MS;
    this.#moved();
  }

  pause() {
    if (this.isPlaying) this.glide(this.position);
  }

  #moved() {
    this.listeners.onMove();
    animate(this.#advance);
  }

  /** @param {number} elapsed */
  #advance = (elapsed) => {
    const before = this.position;
    let time = this.#approach(elapsed * (this.isPlaying ? this.speed : this.#haste));
    while (this.isPlaying && time > 0 && this.position < this.length) {
      const rested = Math.min(time, this.#rest);
      this.#rest -= rested;
      time -= rested;
      if (this.#rest > 0) break;
      this.position++;
      this.#rest = REST_MS + (prefersStillness() ? this.#duration(this.position) : 0);
      if (prefersStillness()) this.shown = this.position;
      time = this.#approach(time);
    }
    const hasEnded = this.isPlaying && this.shown === this.length;
    if (hasEnded) this.isPlaying = false;
    if (hasEnded || this.position !== before) this.listeners.onMove();
    this.listeners.onFrame();
    return this.isPlaying || this.shown !== this.position;
  };

  /** Spend time on bringing the picture to the position, and return what is left. @param {number} time */
  #approach(time) {
    let left = time;
    while (left > 0 && this.shown !== this.position) {
      const isForward = this.position > this.shown;
      const goal = isForward ? Math.floor(this.shown) + 1 : Math.ceil(this.shown) - 1;
      const duration = this.#duration(isForward ? goal : goal + 1);
      const needed = Math.abs(goal - this.shown) * duration;
      this.shown = left >= needed ? goal : this.shown + (isForward ? left : -left) / duration;
      left -= needed;
    }
    return Math.max(0, left);
  }
}
