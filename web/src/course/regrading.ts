// Tries what passed an earlier version of a worksheet on the present one.
import { Engine } from "../core/engine.ts";
import type { Files } from "../core/messages.ts";
import type { Overview } from "../core/protocol.ts";
import type { Notebook } from "../store/notebook.ts";

const [SHEET, ANSWER] = ["worksheet.piles", "answer.piles"];

/** Records those that still pass. It has a core of its own, so that the learner's board stays as it is. */
export async function regrade(
  sheet: string,
  { exercises }: Overview,
  notebook: Notebook,
  lifetime: AbortSignal,
): Promise<void> {
  const tries = exercises.flatMap(({ key }) =>
    notebook.earlierPrograms(key).map((program) => ({ title: key, program })),
  );
  if (tries.length === 0) return;
  const engine = new Engine(lifetime);
  try {
    for (const { title, program } of tries) {
      const files: Files = [
        [SHEET, sheet],
        [ANSWER, program],
      ];
      await engine.ask({ ask: "open", file: SHEET, seed: notebook.seed, passes: {}, title }, files);
      const { value, log } = await engine.ask({ ask: "submit", file: ANSWER }, files);
      for (const line of log)
        if (line.kind === "pass") notebook.record(line, value.overview?.hasWithheldCases ?? false);
    }
  } finally {
    engine.end();
  }
}
