import assert from "node:assert/strict";
import { test } from "node:test";
import { casesOf } from "../support/cases.js";
import { captionOf } from "../support/shown.js";
import { Tab } from "../support/tab.js";

for (const { link, caption, input } of casesOf("frozen-links")) {
  test(`a frozen link shows what it must: ${link.slice(0, 80)}`, async () => {
    const { state } = await Tab.open(link);
    // A link that plays by itself gets to its first event at once.
    const positions = [state.playback.position, ...(state.playback.isPlaying ? [1] : [])];
    const shown = positions.map((position) => ({ state: { ...state, playback: { ...state.playback, position } } }));
    assert.match(shown.map(captionOf).join("\n"), new RegExp(caption));
    assert.equal(state.box.text, input);
  });
}

for (const kept of [0, 500]) {
  test(`a fragment that is clipped to ${kept} characters shows no puzzle, until one is entered`, async () => {
    const [path, code] = casesOf("frozen-links")
      .find(({ link }) => link.includes("#"))
      .link.split("#");
    const tab = await Tab.open(`${path}#${code.slice(0, kept)}`);
    assert.match(tab.state.box.error.refusal.message, /cut short/);
    assert.deepEqual([tab.state.box.text, tab.state.isLinkBad], ["", true]);
    assert.ok((await tab.solve("x/*")).state.playback.isPlaying && !tab.state.isLinkBad);
  });
}
