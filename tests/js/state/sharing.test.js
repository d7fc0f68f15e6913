// What each of Share's links shows to whoever opens it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { makeRandomRows } from "../../../static/js/maze/rules/edits.js";
import { readBoard, readGrid, spellBoard } from "../../../static/js/meander/rules/board.js";
import { askForHint } from "../../../static/js/meander/state/help.js";
import { resumeGame } from "../../../static/js/meander/state/library.js";
import { orderNewPuzzle } from "../../../static/js/meander/state/orders.js";
import { tapCell } from "../../../static/js/meander/state/playing.js";
import { flipSolution } from "../../../static/js/meander/state/watching/solutions.js";
import { chooseMethod, choosePart } from "../../../static/js/race/state/state.js";
import { seek } from "../../../static/js/state/playback.js";
import { hidesAnswer } from "../../../static/js/state/quiz.js";
import { findFailure, getReply } from "../../../static/js/state/replies.js";
import { askToCopy, getChosenLink, getMarkdownNeed, openShare, typeTitle } from "../../../static/js/state/share.js";
import { casesOf } from "../support/cases.js";
import { dice } from "../support/dice.js";
import { captionOf, pictureOf, tilesOf } from "../support/shown.js";
import { makePath, outcomeFor, replyFor, Tab } from "../support/tab.js";
import { win } from "../support/win.js";

const TEXTS = { maze: "xX*1\nx1*x", meander: "0000/0030/0000/0000", race: "Time: 6 9\nDistance: 8 14" };

const play = () => Tab.openLink("meander", "0000.0030.0000.0000", { mode: "play" });
const send = async (tab, choice) => Tab.open(await tab.share(choice));

for (const [name, text] of Object.entries(TEXTS))
  test(`each kind of link to a ${name} shows what it says`, async () => {
    const { input, trace } = await replyFor(name, text);
    const tab = (await (await Tab.open(name)).solve(text)).act(seek, 3, "jump");
    const moment = await send(tab, "moment");
    assert.deepEqual([captionOf(moment), pictureOf(moment)], [trace[2].text, pictureOf(tab)]);

    const { state } = await send(tab, "alone");
    assert.equal(state.box.text, input);
    assert.ok(name === "meander" ? state.mode === "play" : state.quiz && hidesAnswer(state));

    const said = captionOf(await send(tab, "solution"));
    assert.ok(said.includes(name === "meander" ? "Solved" : trace.at(-1).text), said);
  });

test("a moment has the sender's tiles, and the hint that is lit", async () => {
  const tab = (await play()).act(tapCell, 0);
  assert.equal(tilesOf(await send(tab, "moment")), "5000.0030.0000.0000");
  const plain = pictureOf(tab);
  const friend = await send(await tab.act(askForHint).finish(), "moment");
  assert.deepEqual([captionOf(friend), pictureOf(friend)], [captionOf(tab), pictureOf(tab)]);
  assert.notEqual(pictureOf(friend), plain);
});

test("the solution is the sender's: the one flipped to, or the one that won", async () => {
  const watcher = await (await Tab.open("meander")).solve(TEXTS.meander);
  const solvers = spellBoard(readGrid((await replyFor("meander", TEXTS.meander)).answer.solution));
  await watcher.act(flipSolution, 1).finish();
  assert.notEqual(tilesOf(watcher), solvers);
  for (const tab of [watcher, await win(await play())])
    assert.equal(tilesOf(await send(tab, "solution")), tilesOf(tab));
});

test("the largest solution has a link without a fragment", async () => {
  const { board } = casesOf("meander-boards").find((each) => each.board.length === 2549);
  const tab = await Tab.openLink("meander", "00.00", { mode: "play" });
  const url = await (await tab.enter(board)).share("solution");
  assert.ok(!url.includes("#"));
  const friend = await Tab.open(url);
  assert.match(captionOf(friend), /Solved/);
  const { tiles } = readBoard(tilesOf(friend));
  assert.ok(readBoard(board.replaceAll("/", ".")).tiles.every((clue, cell) => !clue || clue === tiles[cell]));
});

test("Copy link tries again for a solution that failed", async () => {
  const tab = (await play()).act(openShare, "solution");
  assert.ok(findFailure(tab.fail(tab.lacking.find(({ isBackground }) => !isBackground)).state));
  await tab.act(askToCopy, "url").finish();
  assert.ok(getChosenLink(tab.puzzle, tab.state).view.solution);
});

test("No spoiler keeps the race's part and method in the Markdown", async () => {
  const tab = (await Tab.open("race")).act(choosePart, "2").act(chooseMethod, "formula");
  const { state } = await tab.act(openShare, "alone").act(askToCopy, "markdown").finish();
  const markdown = getReply(state, getMarkdownNeed(state, getChosenLink(tab.puzzle, state)));
  assert.match(markdown, /mode\.try-method\.formula-part\.2-/);
  assert.doesNotMatch(markdown, /71503/);
});

test("a title goes with its link, and then with its game", async () => {
  // It starts like the packed part of a link.
  const title = "z12 <i>Größe</i> & Q&A 100% 🧩";
  const friend = (await send((await play()).act(typeTitle, title), "alone")).act(tapCell, 0);
  const { id } = friend.state.game;
  assert.equal(friend.state.title, title);
  assert.equal((await friend.act(orderNewPuzzle).finish()).state.title, "");
  assert.equal(friend.act(resumeGame, id).state.title, title);
});

test("a pasted link leads to its page here, and leaves the puzzle that was in the box", async () => {
  const path = makePath("race", "7x9", { at: "1" });
  const tab = await (await Tab.open("maze")).solve("x/*");
  const { destination, box } = (await tab.enter(`Look at https://puzzles.invalid${path}!`)).state;
  assert.deepEqual([destination.link, box.text], [path, "x/*"]);
  assert.match(captionOf(await Tab.open(destination.link)), /Race 1 lasts 7 ms/);
});

test("the link in a long maze's saved page opens again", async () => {
  const { below } = dice(1);
  const text = makeRandomRows(8000, () => below(1000) / 1000).join("\n");
  const { link } = await replyFor("maze?trace=0", text);
  const { reply: page } = await outcomeFor({ route: "maze/page.html", body: link.split("#")[1], gets: "text" });
  const { destination } = (await (await Tab.open("race")).enter(/"webviz-link" content="([^"]+)"/.exec(page)[1])).state;
  assert.equal((await Tab.open(destination.link)).state.box.text, text);
});
