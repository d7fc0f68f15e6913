// Unlimited undo and redo. A step is kept as a patch, so a history is small enough to save whole.

/** @typedef {Record<string, string | undefined>} Layers Named texts. One that is missing counts as empty. */
/**
 * @typedef {Record<string, [at: number, removed: number, inserted: string]>} Patch One splice for each changed layer.
 */

/**
 * @template {Layers} Present
 * @typedef {object} History
 * @property {Present} present
 * @property {Patch[]} past The last one leads back from the present.
 * @property {Patch[]} future The last one leads on from the present.
 */

/**
 * @template {Layers} Present
 * @param {Present} present
 * @returns {History<Present>}
 */
export const startHistory = (present) => ({ present, past: [], future: [] });

/**
 * The one splice that turns a text into another.
 * @param {string} from
 * @param {string} to
 * @returns {Patch[string]}
 */
export function findSplice(from, to) {
  const shorter = Math.min(from.length, to.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return [head, from.length - head - tail, to.slice(head, to.length - tail)];
}

/**
 * @param {Layers} a
 * @param {Layers} b
 */
const listChangedLayers = (a, b) => Object.keys({ ...a, ...b }).filter((name) => (a[name] ?? "") !== (b[name] ?? ""));

/**
 * @param {Layers} a
 * @param {Layers} b
 */
export const areAlike = (a, b) => listChangedLayers(a, b).length === 0;

/**
 * @param {Layers} from
 * @param {Layers} to
 * @returns {Patch}
 */
const makePatch = (from, to) =>
  Object.fromEntries(listChangedLayers(from, to).map((name) => [name, findSplice(from[name] ?? "", to[name] ?? "")]));

/**
 * @template {Layers} Present
 * @param {Present} layers
 * @param {Patch} patch
 * @returns {Present}
 */
export function applyPatch(layers, patch) {
  const changed = Object.entries(patch).map(([name, [at, removed, inserted]]) => {
    const text = layers[name] ?? "";
    return [name, text.slice(0, at) + inserted + text.slice(at + removed)];
  });
  return { ...layers, ...Object.fromEntries(changed) };
}

/**
 * The history after one more step, or the same history if that changes nothing.
 * @template {Layers} Present
 * @param {History<Present>} history
 * @param {Present} next
 * @returns {History<Present>}
 */
export function extendHistory(history, next) {
  if (areAlike(history.present, next)) return history;
  return { present: next, past: [...history.past, makePatch(next, history.present)], future: [] };
}

/**
 * The patch that Undo or Redo would apply.
 * @param {History<Layers>} history
 * @param {-1 | 1} direction
 */
export const getNextPatch = ({ past, future }, direction) => (direction < 0 ? past : future).at(-1);

/**
 * The history one step back or on, or the same history at its end.
 * @template {Layers} Present
 * @param {History<Present>} history
 * @param {-1 | 1} direction
 * @returns {History<Present>}
 */
export function undoOrRedo(history, direction) {
  const patch = getNextPatch(history, direction);
  if (!patch) return history;
  const { past, future } = history;
  const present = applyPatch(history.present, patch);
  const reverse = makePatch(present, history.present);
  return direction < 0
    ? { present, past: past.slice(0, -1), future: [...future, reverse] }
    : { present, past: [...past, reverse], future: future.slice(0, -1) };
}
