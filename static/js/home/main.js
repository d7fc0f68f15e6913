// The home page: a maze that walks by itself, and the player's own meanders. entry/main.js runs its box.
import { showGames } from "./games.js";
import { showWalk } from "./walk.js";

showWalk();
showGames();
// Back from a game, the page comes as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && showGames());
