// A link that carries a script. It stands after `#`, so no server ever sees it.
import { number, say } from "../language.ts";
import { button, field, openDialog } from "../widgets/controls.ts";
import { box, element, paragraph } from "../widgets/dom.ts";

/** Longer addresses are cut by browsers and chat programs. */
const LONGEST_LINK = 100_000;

/** The part of an address that opens a script in the playground. */
export function fragmentFor(name: string, script: string): string {
  return `#playground?${new URLSearchParams({ script, name }).toString()}`;
}

export function scriptIn(parameters: URLSearchParams): { name: string; text: string } | null {
  const text = parameters.get("script");
  return text === null ? null : { name: parameters.get("name") ?? "link.piles", text: text.replace(/\r\n?/g, "\n") };
}

export function openLink(name: string, script: string): void {
  const title = say("Link to this script", "这段脚本的链接");
  const link = new URL(fragmentFor(name, script), location.href).href;
  if (link.length > LONGEST_LINK) {
    const most = number(LONGEST_LINK);
    const refusal = say(
      `A link holds at most ${most} characters. Save this script as a file instead.`,
      `链接最多 ${most} 个字符，请把这段脚本保存成文件。`,
    );
    openDialog(title, paragraph(refusal));
    return;
  }
  const address = element("input", { type: "text", readonly: true, value: link, autofocus: true });
  const status = element("span", { class: "good", role: "status" });
  const copy = async () => {
    address.select();
    await navigator.clipboard.writeText(link);
    status.textContent = say("Copied", "已复制");
  };
  const reach = say(
    "This page is a file, so the link opens only where that file is at the same path. On a web site, it opens anywhere.",
    "这个页面是本地文件，所以只有在相同位置放着它的电脑才能打开链接。把页面放到网站上，就到处都能打开。",
  );
  // A page on a plain `http` site has no clipboard.
  const actions = box("row", isSecureContext && button(say("Copy", "复制"), copy, { isPrimary: true }), status);
  openDialog(
    title,
    field(say("Address", "地址"), address),
    location.protocol === "file:" && paragraph(reach, "faint"),
    actions,
  );
  address.select();
}
