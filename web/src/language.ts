// The reader's language. Each sentence stands where it is used, beside its Chinese.
import { store } from "./store/store.ts";

export type Language = "en" | "zh-CN";

const KEY = "settings/language";

/** The one that was chosen, or else the first of the browser's that we have. */
export function language(): Language {
  const tags = [store.read(KEY) ?? "", ...navigator.languages];
  return tags
    .find((tag) => /^(en|zh)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith("zh")
    ? "zh-CN"
    : "en";
}

export function switchLanguage(): void {
  store.write(KEY, pageLanguage() === "en" ? "zh-CN" : "en");
}

/** The language that the page was last built in. */
export function pageLanguage(): Language {
  return document.documentElement.lang === "zh-CN" ? "zh-CN" : "en";
}

export function say(english: string, chinese: string): string {
  return pageLanguage() === "en" ? english : chinese;
}

export function number(value: number): string {
  return value.toLocaleString("en");
}

/** For English: "1 move", "2 moves". */
export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}
