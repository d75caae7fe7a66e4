// A worksheet on paper: each task, its first board, and room to answer.
import type { PrintedExercise } from "../core/protocol.ts";
import { chapterOpenedBy, statement } from "../course/task.ts";
import { say } from "../language.ts";
import { box, element, paragraph, prose } from "../widgets/dom.ts";

export async function printWorksheet(title: string, exercises: PrintedExercise[]): Promise<void> {
  const heading = box("heading", element("h1", {}, title), element("span", { class: "blank" }, say("Name:", "姓名：")));
  const paper = box("paper", heading, ...exercises.map(section));
  document.querySelector(".paper")?.remove();
  document.body.append(paper);
  await Promise.all([...paper.querySelectorAll("img")].map((image) => image.decode()));
  const tidy = () => {
    paper.remove();
    document.body.classList.remove("printing");
  };
  addEventListener("afterprint", tidy, { once: true });
  document.body.classList.add("printing");
  print();
}

function section({ overview, figure }: PrintedExercise): HTMLElement {
  const { exercises, index, results } = overview;
  const chapter = chapterOpenedBy(overview);
  const source = `data:image/svg+xml,${encodeURIComponent(figure ?? "")}`;
  const cases = say(`The first of ${results.length} cases`, `共 ${results.length} 个测试点，这是第一个`);
  const picture = element("img", { src: source, alt: say("The board", "局面") });
  return element(
    "section",
    {},
    chapter && element("h2", { class: "chapter" }, ...prose(chapter.heading)),
    chapter && chapter.introduction !== "" && paragraph(chapter.introduction),
    element("h2", {}, `${index + 1}. ${exercises[index].title}`),
    ...statement(overview),
    figure !== null && element("figure", {}, picture, results.length > 1 && element("figcaption", {}, cases)),
    box("room"),
  );
}
