/** @import { Player } from "./player.js" */
import { byId, isTyping, onClick } from "../lib/dom.js";
import { grouped } from "../lib/words.js";

/** The speed that a trace starts at, by the number of events that it passes. */
const SPEEDS_BY_LENGTH = [
  [5000, 64],
  [600, 16],
  [150, 4],
  [40, 2],
  [-1, 1],
];

/** The player bar and its keys. */
export class Controls {
  bar = byId("player", HTMLFieldSetElement);
  #slider = byId("position", HTMLInputElement);
  #speed = byId("speed", HTMLSelectElement);
  #isSpeedChosen = false;
  /** @type {Element | null} The control last clicked: it has the focus, but the keys are not meant for it. */
  #clicked = null;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    const actions = {
      play: () => (player.isPlaying ? player.pause() : player.play()),
      previous: () => player.glide(player.position - 1),
      next: () => player.glide(player.position + 1),
      start: () => player.jump(0),
      end: () => player.jump(player.length),
    };
    for (const [id, action] of Object.entries(actions)) onClick(id, action);
    /** @type {Record<string, () => void>} */
    this.keys = {
      " ": actions.play,
      ArrowLeft: actions.previous,
      ArrowRight: actions.next,
      Home: actions.start,
      End: actions.end,
    };
    this.#slider.addEventListener("pointerdown", () => player.pause());
    this.#slider.addEventListener("input", () => {
      const position = this.#slider.valueAsNumber;
      if (Math.abs(position - player.position) === 1) player.glide(position);
      else player.jump(position);
    });
    this.#speed.addEventListener("change", () => {
      this.#isSpeedChosen = true;
      player.speed = Number(this.#speed.value);
    });
    document.addEventListener("pointerdown", ({ target }) => {
      this.#clicked = target instanceof Element ? target.closest("button, input") : null;
    });
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Pick a speed that suits a new trace, unless the user has chosen one. @param {number} length */
  suit(length) {
    if (this.#isSpeedChosen) return;
    this.player.speed = SPEEDS_BY_LENGTH.find(([least]) => length > least)?.[1] ?? 1;
    this.#speed.value = String(this.player.speed);
  }

  update() {
    const { position, length, isPlaying } = this.player;
    if (this.#slider.max !== String(length)) {
      this.bar.disabled = length === 0;
      this.#slider.max = String(length);
      byId("progress").style.minWidth = `${2 * grouped(length).length + 2}ch`;
    }
    this.#slider.valueAsNumber = position;
    byId("play").ariaLabel = byId("play").title = isPlaying ? "Pause" : "Play";
    byId("progress").textContent = `${grouped(position)} / ${grouped(length)}`;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Tab") this.#clicked = null;
    const action = this.keys[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (!action || isModified || event.defaultPrevented || isTyping(event) || this.bar.hidden || this.bar.disabled)
      return;
    const ownKeys = event.key === " " ? "button, summary, [type=radio], [type=checkbox]" : "[type=radio]";
    const { target } = event;
    if (target instanceof Element && target !== this.#clicked && target.matches(ownKeys)) return;
    if (event.key !== " " && target instanceof Element && target.matches("[type=range]:not(#position)")) return;
    event.preventDefault();
    action();
  }
}
