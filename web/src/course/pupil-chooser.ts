// The way into a course or a worksheet. Where the browser holds someone's work, it first asks whose turn it is.
import type { Context, Place } from "../context.ts";
import type { Worksheet } from "../core/handout.ts";
import { language, say } from "../language.ts";
import { Notebook, versionOf } from "../store/notebook.ts";
import { COURSE, Pupils, type Pupil } from "../store/pupils.ts";
import { button, field } from "../widgets/controls.ts";
import { box, element, fill, paragraph } from "../widgets/dom.ts";
import { Course } from "./course.ts";
import { nameInput } from "./hand-in.ts";

export class PupilChooser implements Place {
  readonly element = box("pupil-chooser");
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
    const { current } = this.#pupils;
    if (current || this.#pupils.all().length === 0) this.#enter(current ?? this.#pupils.newcomer(""));
    else this.#ask();
  }

  #enter(pupil: Pupil): void {
    this.#pupils.current = pupil;
    pupil.pinName();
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
    const reason = say(
      "This browser already has work on these exercises. Each person's work is kept apart, so nothing is lost.",
      "这个浏览器里已经有人做过这些题了。每个人的进度分开保存，谁的都不会丢。",
    );
    const heading = element("h2", {}, say("Who is working?", "现在是谁在做题？"));
    fill(this.element, box("card stack who", heading, paragraph(reason, "faint"), ...choices, this.#welcome()));
  }

  /** A newcomer gives a name, by which they find their work again. */
  #welcome(): HTMLElement {
    const name = nameInput("");
    const form = element(
      "form",
      { class: "stack" },
      field(say("Someone else? Your name", "是别的同学？请写上你的姓名"), name),
      element("button", { type: "submit" }, say("Start afresh", "从头开始")),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#enter(this.#pupils.newcomer(name.value.trim()));
    });
    return form;
  }
}

function claim({ name, passes, lastWorked }: Pupil): string {
  const who =
    name === "" ? say("The work without a name is mine", "没写名字的那份是我的") : say(`I am ${name}`, `我是“${name}”`);
  const time = lastWorked?.toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const facts = [say(`${passes} passed`, `已通过 ${passes} 题`), ...(time ? [time] : [])];
  return who + say(` (${facts.join(", ")})`, `（${facts.join("，")}）`);
}
