// Works a replay page's controls as a user would, and leaves what it showed in the document.
"use strict";

(() => {
  const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement & HTMLDetailsElement} */ (document.getElementById(id));
  const press = (/** @type {string} */ key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const scrub = (/** @type {number} */ played) => {
    byId("slider").valueAsNumber = played;
    byId("slider").dispatchEvent(new Event("input"));
  };
  const steps = [
    () => byId("forward").click(),
    () => press("ArrowRight"),
    () => scrub(Number(byId("slider").max)),
    () => byId("back").click(),
    () => scrub(3),
    () => press("Home"),
  ];
  byId("listing").open = true;
  const shown = steps.map((step) => {
    step();
    return byId("rows").textContent;
  });
  const chapters = document.querySelectorAll("#chapters li").length;
  document.body.replaceChildren(`[[${shown.join("")}${chapters} chapters]]`);
})();
