// Given links with some positions, print each one's program and what its panel has at each, for Python to run.
import { json } from "node:stream/consumers";
import { getMazeProgram } from "../../../static/js/maze/state/program.js";
import { getRaceProgram } from "../../../static/js/race/state/program.js";
import { seek } from "../../../static/js/state/playback.js";
import { Tab } from "./tab.js";

const listings = [];
for (const [path, positions] of await json(process.stdin)) {
  const tab = await Tab.open(path);
  const getProgram = { maze: getMazeProgram, race: getRaceProgram }[tab.state.site.puzzle];
  const { lines, call } = getProgram(tab.state);
  const shown = positions.map((position) => {
    const { acting, values } = getProgram(tab.act(seek, position, "jump").state);
    return [acting, Object.entries(values)];
  });
  listings.push({ program: [...lines, call()].join("\n"), length: tab.state.playback.length, shown });
}
console.log(JSON.stringify(listings));
