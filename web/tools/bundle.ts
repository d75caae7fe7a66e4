// Puts the core, the scripts, the styles, the manual and the licences into one file. `web/build` runs it.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { getLicenseFileText } from "generate-license-file";
import { manual } from "./manual.ts";
import { PAGE, project } from "./paths.ts";

const MOST_BYTES = 4_000_000;

/** Zopfli's gzip is about 5% smaller than zlib's best. */
async function packed(content: string | Buffer): Promise<string> {
  const gzipped = await gzipAsync(Buffer.from(content), { numiterations: 1 });
  return Buffer.from(gzipped).toString("base64");
}

async function bundled(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [project("web/src", entry)],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    // The core of the 360 browser in many Chinese schools, and the last Firefox for Windows 7.
    target: ["chrome86", "firefox115", "safari16.4"],
    alias: { "piles-core": project("target/web/bindings/piles.js") },
    loader: { ".piles": "text", ".in": "text", ".pddl": "text" },
  });
  // This would start a comment, within which a script element may fail to end.
  return outputFiles[0].text.replaceAll("<!--", "\\x3C!--");
}

const licence = readFileSync(project("LICENSE"), "utf8");
const notices = [
  readFileSync(project("NOTICES.txt"), "utf8"),
  await getLicenseFileText(project("web/package.json"), { lineEnding: "lf" }),
];

async function packedPart(id: string, content: string | Buffer): Promise<string> {
  return `<script id="${id}" type="application/gzip">${await packed(content)}</script>`;
}

const cargo = [
  `<script id="worker" type="text/plain">${await bundled("core/worker.ts")}</script>`,
  `<script>${await bundled("start.ts")}</script>`,
  await packedPart("core", readFileSync(project("target/web/bindings/piles_bg.wasm"))),
  `<script>${await bundled("core/early-core.ts")}</script>`,
  await packedPart("manual", manual()),
  await packedPart("licences", [licence, ...notices].join("\n")),
  await packedPart("script", await bundled("main.ts")),
];
const style = `<style>${await bundled("style/page.css")}</style>`;
const page = readFileSync(project("web/src/page.html"), "utf8")
  .replace("<!-- style -->", () => style)
  .replace("<!-- licence -->", () => `<!--\n${licence}\nHelp has the licences of the libraries in this file.\n-->`)
  .replace("<!-- cargo -->", () => cargo.join("\n"));

const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MOST_BYTES}`);
writeFileSync(PAGE, page);
console.log(`wrote target/web/piles.html, of ${bytes.toLocaleString("en")} bytes`);
