// Entering a puzzle, stepping through it and going back, on each page alike.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { advanceTo, playOrPause, seek, stepBy } from "../../../static/js/state/playback.js";
import { findFailure, forgetFailures } from "../../../static/js/state/replies.js";
import { loadFile, paste, restoreDraft } from "../../../static/js/state/text-box.js";
import { captionOf, pictureOf } from "../support/shown.js";
import { replyFor, Tab } from "../support/tab.js";

const PAGES = {
  maze: { text: "xX*1\nx1*x", other: "1111\n****", mistake: "\n1x1x\n*l*X", column: 2 },
  meander: { text: "0016/0000/5002/0000", other: "06\n00", mistake: "\n5 6\n59", column: 2 },
  race: {
    text: "Time: 6 9\nDistance: 8 14",
    other: "Time: 31\nDistance: 17",
    mistake: "Time: 7\n\nDistance: 9.5",
    column: 11,
  },
};

const openFile = (tab, text, encoding) =>
  tab.act(loadFile, "input.txt", Uint8Array.from(Buffer.from(text, encoding)).buffer);

for (const [name, { text, other, mistake, column }] of Object.entries(PAGES))
  describe(`on the ${name}`, () => {
    const solveTo = async (position) => (await (await Tab.open(name)).solve(text)).act(seek, position, "jump");

    test("the API's link plays by itself, and stops at the last event", async () => {
      const { link, trace } = await replyFor(name, text);
      const tab = await Tab.open(link);
      assert.deepEqual([tab.state.playback.isPlaying, tab.state.playback.length], [true, trace.length]);
      assert.ok(tab.act(seek, trace.length - 2, "jump").act(playOrPause).state.playback.isPlaying);
      assert.equal(captionOf(tab.act(advanceTo, trace.length, false)), trace.at(-1).text);
    });

    test("a position outlasts a step there and back, its address, a reload, and a paste that Back undoes", async () => {
      const tab = await solveTo(3);
      const moment = [(await replyFor(name, text)).trace[2].text, pictureOf(tab)];
      const assertAtMoment = (each) => assert.deepEqual([captionOf(each), pictureOf(each)], moment);
      assertAtMoment(tab.act(stepBy, 1).act(stepBy, -1));
      assertAtMoment(await Tab.open(tab.address));
      assertAtMoment(await tab.reload().finish());
      assert.ok((await tab.act(paste, other).finish()).state.playback.isPlaying);
      assertAtMoment(await tab.back().finish());
      assert.equal(tab.state.box.text, text);
    });

    test("bad input is placed, keeps the text and the picture, and can be brought back", async () => {
      const tab = await solveTo(2);
      const picture = pictureOf(tab);
      const { box } = (await tab.solve(mistake)).state;
      assert.deepEqual([box.error.refusal.line, box.error.refusal.column, box.text], [3, column, mistake]);
      assert.equal(pictureOf(tab), picture);
      await tab.act(paste, other).finish();
      assert.equal(tab.act(restoreDraft).state.box.text, mistake);
    });

    test("Back returns to a puzzle that was read before Solve was pressed", async () => {
      const tab = await Tab.open(name);
      for (const each of [text, other]) await (await tab.enter(each)).solve(each);
      assert.equal(tab.back().state.box.text, text);
    });

    test("a reload keeps text that is not a puzzle yet", async () => {
      const tab = await (await (await Tab.open(name)).enter(mistake)).reload().finish();
      assert.deepEqual([tab.state.box.text, tab.waitingFor], [mistake, "text"]);
    });

    test("any puzzle's box leads here, and what was set aside is said while the text stands", async () => {
      const titled = `Day 6 <b>\n${name === "race" ? "time,record\n7,9" : other}`;
      const { link } = await replyFor("read?puzzle=any", titled);
      assert.ok(link.startsWith(`/${name}/v1-`));
      const tab = await (await (await Tab.open(link)).solve(titled)).reload().finish();
      assert.match(tab.state.box.setAside, /“Day 6 <b>” was taken as a title\./);
      assert.equal((await tab.enter(other)).state.box.setAside, "");
    });
  });

test("a file opens in any encoding", async () => {
  const sheet = "Durée : 7 15\r\nDistance : 9 40";
  for (const [text, encoding] of [
    [`\ufeff${sheet}`, "utf-16le"],
    [sheet, "latin1"],
  ]) {
    const tab = await openFile(await Tab.open("race"), text, encoding).finish();
    assert.deepEqual([tab.state.box.text, tab.link.spelling], [sheet.replace("\r", ""), "7x9.15x40"]);
  }
});

test("a file opened with the server gone waits for Retry, and its error points into the box", async () => {
  const tab = openFile(await Tab.open("maze"), "Problème 2\nx*\n*l", "latin1");
  assert.ok(findFailure(tab.fail(tab.lacking[0]).state));
  const { text, error } = (await tab.act(forgetFailures).finish()).state.box;
  assert.deepEqual([text, error.refusal.line, error.refusal.column], ["Problème 2\nx*\n*l", 3, 2]);
});
