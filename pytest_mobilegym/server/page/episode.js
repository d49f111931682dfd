// The phone beside an instruction, for a person whose episodes are recorded. Nothing here can see or set state.
import { readGestures } from "./gestures.js";
import { readKeys } from "./keys.js";
import { Link, notify, Offline } from "./link.js";
import { keys, show } from "./screen.js";
import { word } from "./words.js";

const $ = (id) => document.getElementById(id);
const link = new Link("episode");

function enter(phase) {
  if (phase === "playing" && document.body.dataset.phase !== phase) keys.focus({ preventScroll: true });
  if (phase === "ready") $("reply").value = "";
  document.body.dataset.phase = phase;
  write("status", word(phase));
  for (const id of ["ready", "playing"]) $(id).hidden = phase !== id;
}

// Writing the same text again would undo a selection that is about to be copied.
function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

link.onView = (view) => {
  enter(view.phase);
  write("title", view.episode ? word("episode", view.episode) : "pytest-mobilegym");
  write("instruction", view.phase === "ended" ? "" : (view.instruction ?? ""));
  write("user-reply", view.phase === "playing" ? view.user_reply : "");
  write("steps", view.phase === "playing" ? word("steps", view.steps) : "");
  $("cut-off").hidden = !(view.after_cut_off && view.phase === "ready");
};

link.onError = (error) => {
  if (!(error instanceof Offline)) return notify(error);
  enter("over");
  show({});
  write("title", "pytest-mobilegym");
  for (const id of ["instruction", "user-reply", "steps"]) write(id, "");
  $("cut-off").hidden = true;
};

// Start, Done and the next Start share a place, so the second click of a double click must not count.
function onClick(id, work) {
  $(id).addEventListener("click", (event) => event.detail < 2 && work().catch(link.onError));
}

onClick("start", () => link.call("POST", `start?episode=${link.view.episode}`));
onClick("done", () => link.act(() => ({ type: "complete", text: $("reply").value })));
onClick("ask", () => link.act(() => ({ type: "ask_user" })));
onClick("give-up", () => link.act(() => ({ type: "abort" })));

readGestures(link);
readKeys(link);
