// The way into a course or a worksheet. Where the browser holds someone's work, it first asks whose turn it is.
import type { Context, Place } from "../context.ts";
import type { Worksheet } from "../core/handout.ts";
import { say } from "../language.ts";
import { Notebook, versionOf } from "../store/notebook.ts";
import { Pupils, type Pupil } from "../store/pupils.ts";
import { button } from "../widgets/controls.ts";
import { box, element, fill, paragraph } from "../widgets/dom.ts";
import { Course } from "./course.ts";

/** What the built-in course is stored under. It has one version, and its first pupil's prompt has a key of its own. */
const COURSE = { name: "<course>", version: "any", prompt: "prompts/course/" };

export class Entrance implements Place {
  readonly element = box("entrance");
  readonly #context: Context;
  readonly #sheet: Worksheet | null;
  readonly #pupils: Pupils;
  /** Aborts when the pupil leaves. */
  #visit = new AbortController();

  constructor(context: Context, sheet: Worksheet | null) {
    this.#context = context;
    this.#sheet = sheet;
    this.#pupils = Pupils.of(sheet?.name ?? COURSE.name);
    context.lifetime.addEventListener("abort", () => this.#visit.abort());
    const known = this.#pupils.all();
    // Someone who takes the course alone, and hands nothing in, need not be asked each time.
    const isAlone = !sheet && known.length === 1 && known[0].name === "";
    const pupil = this.#pupils.current ?? (isAlone ? known[0] : null);
    if (pupil || known.length === 0) this.#enter(pupil ?? this.#pupils.newcomer());
    else this.#ask();
  }

  #enter(pupil: Pupil): void {
    this.#pupils.current = pupil;
    // A name goes with the work, if that has been erased.
    if (!pupil.hasWork) pupil.name = "";
    this.#visit = new AbortController();
    const sheet = this.#sheet;
    const isFirstInCourse = !sheet && pupil.folder === this.#pupils.firstFolder;
    const course = new Course(
      { ...this.#context, lifetime: this.#visit.signal },
      {
        sheet,
        notebook: new Notebook(pupil, sheet ? versionOf(sheet.text) : COURSE.version),
        promptKey: isFirstInCourse ? COURSE.prompt : `${pupil.folder}prompt-`,
        leave: () => this.#ask(),
      },
    );
    fill(this.element, course.element);
  }

  #ask(): void {
    this.#visit.abort();
    this.#pupils.current = null;
    const choices = this.#pupils.all().map((pupil) => button(claim(pupil), () => this.#enter(pupil)));
    const fresh = button(say("I am someone else: start afresh", "都不是，我要从头开始"), () =>
      this.#enter(this.#pupils.newcomer()),
    );
    const reason = say(
      "This browser already has work on these exercises. Each person's is kept apart, so nothing is lost.",
      "这个浏览器里已经有人做过这些题了。每个人的进度分开保存，谁的都不会丢。",
    );
    const heading = element("h2", {}, say("Who is working?", "现在是谁在做题？"));
    fill(this.element, box("card stack who", heading, paragraph(reason, "faint"), ...choices, fresh));
  }
}

function claim({ name, passes }: Pupil): string {
  return name === ""
    ? say(`The work without a name is mine (${passes} passed)`, `没写名字的那份是我的（已通过 ${passes} 题）`)
    : say(`I am ${name} (${passes} passed)`, `我是${name}（已通过 ${passes} 题）`);
}
