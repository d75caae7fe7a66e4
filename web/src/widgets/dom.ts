// Makes elements. A string is always text, and never markup.

/** What is not there is left out. */
export type Child = Node | string | false | null;

type Attributes = Record<string, string | number | boolean>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return element("div", { class: className }, ...children);
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== null));
}

/** Words, with what stands between backticks set as code. */
export function prose(text: string): Child[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}

export function paragraph(text: string, className = ""): HTMLParagraphElement {
  return element("p", { class: className || false }, ...prose(text));
}

/** Text that keeps its lines, and can be scrolled from the keyboard. */
export function listing(...children: Child[]): HTMLPreElement {
  return element("pre", { tabindex: 0 }, ...children);
}

/** Refills an element only when its data has changed, so that focus and selection last. */
export function renderOnChange<Data>(parent: Element, render: (data: Data) => Child[]): (data: Data) => void {
  let shown: string | undefined;
  return (data) => {
    const wanted = JSON.stringify(data);
    if (wanted !== shown) fill(parent, ...render(data));
    shown = wanted;
  };
}

/** Listens until `lifetime` aborts. Chromium 86 ignores the `signal` option. */
export function listen(
  target: EventTarget,
  type: string,
  lifetime: AbortSignal,
  listener: (event: Event) => void,
): void {
  target.addEventListener(type, listener);
  lifetime.addEventListener("abort", () => target.removeEventListener(type, listener));
}

/** Says whether a link leads to what is on show. */
export function markCurrent(link: Element, isCurrent: boolean): void {
  if (isCurrent) link.setAttribute("aria-current", "page");
  else link.removeAttribute("aria-current");
}
