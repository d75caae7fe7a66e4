// Light or dark: the system's choice, until the reader makes one.
import { store } from "./store/store.ts";

const KEY = "settings/theme";
const DARK = "(prefers-color-scheme: dark)";

/** The styles are shared with pages that have no switch, so a choice rewrites their condition. */
const darkRules = [...document.styleSheets]
  .flatMap((sheet) => [...sheet.cssRules])
  .filter((rule) => rule instanceof CSSMediaRule)
  .filter((rule) => rule.media.mediaText === DARK);

/** Fires `change` for what is drawn rather than styled. */
export const theme = new EventTarget();

matchMedia(DARK).addEventListener("change", applyTheme);

function isDark(): boolean {
  const chosen = store.read(KEY);
  return chosen === null ? matchMedia(DARK).matches : chosen === "dark";
}

export function applyTheme(): void {
  for (const rule of darkRules) rule.media.mediaText = isDark() ? "screen" : "not all";
  document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
  theme.dispatchEvent(new Event("change"));
}

export function switchTheme(): void {
  store.write(KEY, isDark() ? "light" : "dark");
  applyTheme();
}
