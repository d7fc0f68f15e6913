// The two answers, what each method costs, and what floating point would get instead.
/** @import { Store } from "../../page/store.js" */
/** @import { RaceState, Reply } from "../state/state.js" */
import { byId, makeElement, showContents, showIf } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { SENTENCES } from "../sentences.js";
import { getAnswers, hidesPart } from "../state/state.js";
import { makeCopyButton } from "./copyable.js";

const LONG_ANSWERS = 40;

/** @param {Store<RaceState>} store */
export function connectAnswers(store) {
  store.show((state) => {
    const reply = getAnswers(state);
    const secrets = [1, 2].map((part) => hidesPart(state, part));
    const isSecret = hidesPart(state, Number(state.part));
    showAnswers(reply, ...secrets);
    showTries(!isSecret && String(reply?.part) === state.part ? reply?.tried : undefined);
    showFloats(reply, ...secrets);
  });
}

const showAnswers = memo((/** @type {Reply | null} */ reply, /** @type {boolean[]} */ ...secrets) => {
  const parts = [reply?.answer.part1, reply?.answer.part2].map((value, at) => {
    const shown = value && !secrets[at] ? makeCopyButton(value) : makeElement("b", secrets[at] ? "?" : "…");
    return makeElement("span", [SENTENCES.part(at + 1, ""), shown]);
  });
  showContents("answer", parts);
  byId("answer").classList.toggle("long", byId("answer").textContent.length > LONG_ANSWERS);
});

const showTries = memo((/** @type {Reply["tried"] | undefined} */ tried) => {
  for (const { value, nextElementSibling: label } of byId("method").querySelectorAll("input")) {
    label?.querySelector("i")?.remove();
    if (tried) label?.querySelector("small")?.append(makeElement("i", ` · ${SENTENCES.tries(BigInt(tried[value]))}`));
  }
});

const showFloats = memo((/** @type {Reply | null} */ reply, /** @type {boolean[]} */ ...secrets) => {
  const { part1 = "", part2 = "" } = reply?.answer ?? {};
  const floats = reply?.floats.filter(({ part }) => !secrets[part - 1]) ?? [];
  showIf("floats", floats.length);

  // With one race the parts are the same sum, which is told once.
  const isOneRace = reply?.answer.races.length === 1;
  const notes = floats.slice(0, isOneRace ? 1 : 2).flatMap(({ part, value, text }) => {
    const exact = part === 1 ? part1 : part2;
    const rows = [
      makeElement("dt", say("Exact")),
      makeElement("dd", makeCopyButton(exact)),
      makeElement("dt", say("Floats")),
      makeElement("dd", value ? makeCopyButton(value) : say("no answer")),
    ];
    return [
      makeElement(
        "h2",
        isOneRace
          ? say("Floating point gets both parts wrong")
          : say("Floating point gets part {part} wrong", { part }),
      ),
      makeElement("dl", rows),
      makeElement("p", text),
    ];
  });
  showContents("floats", notes);
});
