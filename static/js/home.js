import { PuzzleForm } from "./page/form.js";
import { Channel } from "./page/requests.js";

const reading = new Channel();
const form = new PuzzleForm((text) =>
  reading.send(
    "read",
    text,
    ({ link }) => location.assign(link),
    ({ refusal }) => form.refuse(refusal),
  ),
);
