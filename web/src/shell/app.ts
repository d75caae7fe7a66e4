// The page in one language: its header, and the place that the address names.
import type { Context, Place, TabState } from "../context.ts";
import { handedOut } from "../core/handout.ts";
import { Engine } from "../core/engine.ts";
import { PupilChooser } from "../course/pupil-chooser.ts";
import { Help } from "../help/help.ts";
import { language, say, switchLanguage } from "../language.ts";
import { Playground } from "../playground/playground.ts";
import { watchErasing } from "../store/backup.ts";
import { TeacherState } from "../teacher/state.ts";
import { Teacher } from "../teacher/teacher.ts";
import { applyTheme, switchTheme } from "../theme.ts";
import { announcements, dismissAnnouncement } from "../widgets/announcements.ts";
import { button, closeDialog, iconButton } from "../widgets/controls.ts";
import { box, element, fill, listen, markCurrent } from "../widgets/dom.ts";
import { splitName } from "../widgets/files.ts";
import { storageWarning, workMenu } from "./work.ts";

interface Destination {
  /** As the address has it. */
  name: string;
  title: string;
  make: (context: Context) => Place;
}

/** The first is where the page opens. */
function destinations(): Destination[] {
  const sheet = handedOut;
  const course: Destination = {
    name: "course",
    title: say("Course", "课程"),
    make: (context) => new PupilChooser(context, null),
  };
  const playground: Destination = {
    name: "playground",
    title: say("Playground", "练习场"),
    make: (context) => new Playground(context),
  };
  const teacher: Destination = {
    name: "teacher",
    title: say("Teacher", "教师"),
    make: (context) => new Teacher(context),
  };
  const help: Destination = { name: "help", title: say("Help", "帮助"), make: (context) => new Help(context) };
  if (!sheet) return [course, playground, teacher, help];
  const make = (context: Context) => new PupilChooser(context, sheet);
  // A worksheet may be borrowed from the course, which shows its solutions.
  return [
    { name: "worksheet", title: say("Worksheet", "作业"), make },
    ...(sheet.isPlannerOff ? [] : [playground]),
    help,
  ];
}

function freshTabState(teacher = new TeacherState()): TabState {
  return { judgeFiles: new Map(), verified: null, teacher };
}

export class App {
  readonly #root: HTMLElement;
  readonly #ending = new AbortController();
  readonly #context: Context;
  readonly #destinations: Destination[];
  readonly #links: HTMLAnchorElement[];
  /** The places that have been visited. Each keeps its state while it is out of sight. */
  readonly #places = new Map<Destination, Place>();
  readonly #main = element("main");

  constructor(root: HTMLElement, tab = freshTabState()) {
    const lifetime = this.#ending.signal;
    this.#context = { editorEngine: new Engine(lifetime), lifetime, tab };
    this.#root = root;
    document.documentElement.lang = language();
    document.title = handedOut ? `${splitName(handedOut.name)[0]} · piles` : "piles";
    applyTheme();
    this.#destinations = destinations();
    this.#links = this.#destinations.map(({ name, title }) => element("a", { href: `#${name}` }, title));
    fill(root, this.#header(), storageWarning(lifetime), announcements, this.#main);
    listen(window, "hashchange", lifetime, () => this.#route());
    watchErasing((isAll) => this.#rebuild(freshTabState(isAll ? undefined : tab.teacher)), lifetime);
    this.#route();
  }

  #header(): HTMLElement {
    const translate = () => {
      switchLanguage();
      this.#rebuild();
      this.#root.querySelector<HTMLElement>("header button[lang]")?.focus();
    };
    const other = Object.assign(button(say("中文", "English"), translate), {
      lang: say("zh-CN", "en"),
      className: "plain",
    });
    const settings = box(
      "row",
      workMenu(
        () => this.#rebuild(),
        () => this.#rebuild(freshTabState()),
      ),
      other,
      iconButton("theme", say("Light or dark", "浅色或深色"), switchTheme),
    );
    const places = element("nav", { "aria-label": say("Places", "页面") }, ...this.#links);
    return element("header", {}, element("h1", {}, "piles"), places, settings);
  }

  /** All that was typed is in the store, from which the new page reads it. */
  #rebuild(tab = this.#context.tab): void {
    this.#ending.abort();
    closeDialog();
    new App(this.#root, tab);
  }

  #route(): void {
    const [, name, query] = /^#?([^?]*)\??(.*)/s.exec(location.hash) ?? [];
    const destination = this.#destinations.find((each) => each.name === name) ?? this.#destinations[0];
    const place = this.#places.get(destination) ?? destination.make(this.#context);
    if (!this.#places.has(destination)) this.#main.append(place.element);
    this.#places.set(destination, place);
    for (const other of this.#places.values()) other.element.hidden = other !== place;
    this.#links.forEach((link, index) => markCurrent(link, this.#destinations[index] === destination));
    dismissAnnouncement();
    place.visit?.(new URLSearchParams(query));
  }
}
