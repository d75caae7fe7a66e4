// Why the page cannot start. `page.html` has the words for each cause, since no other script may be running.

export type StartFailure = "old" | "switched-off" | "damaged" | "blocked" | "memory" | "unknown";

/** The attribute of the root that the styles go by. Without it, the page says that the browser is too old. */
export const STATE = "data-state";

/** Only the first cause is shown, since others follow from it. */
export function showFailure(cause: StartFailure, detail = ""): void {
  const root = document.documentElement;
  if (root.getAttribute(STATE) !== "fit") return;
  root.setAttribute(STATE, cause);
  if (cause === "unknown") document.getElementById("detail")?.append(detail);
}
