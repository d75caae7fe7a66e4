// Buttons, menus, fields and dialogs.
import { say } from "../language.ts";
import { attempt, type Action } from "./announcements.ts";
import { box, element, type Child } from "./dom.ts";
import { icon, type IconName } from "./icons.ts";

interface Look {
  icon?: IconName;
  /** Whether it is the thing to do next. */
  isPrimary?: boolean;
  /** Its name for those who hover or listen, where its words may not be shown. */
  label?: string;
}

/** The buttons that take each click of a double click. */
const repeatables = new WeakSet<HTMLButtonElement>();

/** A double click counts as one press. */
export function button(words: Child, action: Action, look: Look = {}): HTMLButtonElement {
  const sign = look.icon ? icon(look.icon) : null;
  const made = element("button", { type: "button", class: look.isPrimary ? "primary" : false }, sign, words);
  if (look.label) Object.assign(made, { title: look.label }).setAttribute("aria-label", look.label);
  made.addEventListener("click", ({ detail }) => {
    if (detail < 2 || repeatables.has(made)) attempt(action);
  });
  return made;
}

/** A button whose label is only for those who hover or listen. */
export function iconButton(name: IconName, label: string, action: Action): HTMLButtonElement {
  return Object.assign(button(null, action, { icon: name, label }), { className: "plain" });
}

/** Makes a button take every click, however quickly they come. */
export function repeatable(made: HTMLButtonElement): HTMLButtonElement {
  repeatables.add(made);
  return made;
}

export function menu(label: string | Child[], ...items: Child[]): HTMLDetailsElement {
  const summary = element("summary", {}, ...[label].flat(), icon("down"));
  const list = box("items", ...items);
  const made = element("details", { class: "menu" }, summary, list);
  const close = () => {
    made.open = false;
    summary.focus();
  };
  list.addEventListener("click", close, { capture: true });
  made.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") close();
  });
  made.addEventListener("focusout", ({ relatedTarget }) => {
    made.open &&= relatedTarget instanceof Node && made.contains(relatedTarget);
  });
  // Safari gives a button no focus, so a press would close the menu before its click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  summary.addEventListener("click", () =>
    list.classList.toggle("leftward", summary.getBoundingClientRect().left > innerWidth / 2),
  );
  return made;
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

let groups = 0;

/** A name for a group of radio buttons, which no other has. */
export function groupName(): string {
  groups += 1;
  return `group-${groups}`;
}

/** One of a group of choices. `action` also runs if it is chosen again. */
export function choice(group: string, action: Action, ...label: Child[]): [HTMLLabelElement, HTMLInputElement] {
  const input = element("input", { type: "radio", name: group });
  input.addEventListener("click", () => attempt(action));
  return [element("label", { class: "choice" }, input, element("span", {}, ...label)), input];
}

/** Choices side by side. */
export function segments(label: string, ...choices: Child[]): HTMLElement {
  return element("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...choices);
}

/** Shows a dialog in place of any other. It is gone once it is closed. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  closeDialog();
  const close = iconButton("close", say("Close", "关闭"), () => dialog.close());
  const heading = box("heading", element("h2", {}, title), close);
  const dialog = element("dialog", { "aria-label": title }, heading, box("content", ...content));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog(): void {
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
}
