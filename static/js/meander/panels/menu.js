// Play shows the board and little else. The rest of the page moves into this sheet while it is open.
/** @import { Store } from "../../page/store.js" */
/** @import { MeanderState } from "../state/state.js" */
import { byId, markPage, onDismiss, showDialog } from "../../browser/dom.js";
import { makeMenu } from "../../page/panels/menu.js";
import { isAboutGame, openDialog } from "../state/state.js";

const DIALOG_NAMES = ["menu", "games", "calendar", "progress"];
const showMenu = makeMenu(["#mode", "#more-tools", "#new", ".actions", ".panel", ".site nav"], "#new, #more-tools");

/** @param {Store<MeanderState>} store */
export function connectMenu(store) {
  const close = () => store.state.dialog?.name === "menu" && store.act(openDialog, null);
  store.onClick("menu", openDialog, { name: "menu" });
  // These act on the board, so it comes back first.
  for (const id of ["more-tools", "predict", "present", "share"]) byId(id).addEventListener("click", close, true);
  byId("mode").addEventListener("input", close);
  store.show((state) => {
    markPage("calm", isAboutGame(state.mode) && !state.isPresenting && !state.site.embed);
    markPage("in-play", state.mode === "play" && !state.site.embed);
    showMenu(state.dialog?.name === "menu");
  });
}

/**
 * Open and close the meander's dialogs. It comes after the panels that fill them, so that each opens with its contents.
 * @param {Store<MeanderState>} store
 */
export function connectDialogs(store) {
  for (const name of DIALOG_NAMES) {
    const element = byId(`${name}-dialog`, HTMLDialogElement);
    onDismiss(element, () => store.state.dialog?.name === name && store.act(openDialog, null));
    store.show((state) => showDialog(element, state.dialog?.name === name));
  }
}
