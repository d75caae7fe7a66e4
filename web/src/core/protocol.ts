// Generated from the Rust types by `src/codegen.rs`. Do not edit.

/** A move of a puzzle that has actions. */
export type ActionData = { statement: string,
/** For each row that it changes: its index, the top pieces before, and those after. */
rewrites: Array<[number, Array<number>, Array<number>]>, };

/** How a statement or a function is used. */
export type Article = {
/** The keyword or the function's name. */
name: string,
/** Each usage, with what it does. */
forms: Array<[string, string]>, example: string, };

/** A board and some moves, as the pages draw them. */
export type BoardData = { look: Look, rowKind: RowKind,
/** The most that a row holds at any time, so that the scale holds still. */
levels: number,
/** How many pieces each row holds. Empty where there is no limit. */
limits: Array<number>,
/** A name for each row, or none. */
captions: Array<string>,
/** The labels as a move writes them, on a board whose moves name pieces by their labels. */
operands: Array<string>, rows: Array<Array<number>>,
/** Each row has its index. Null stands for anything or nothing. */
goal: Array<[number, Array<number | null>]>,
/**
 * Three numbers each: how many pieces go from which row to which. A count of 0 is one block
 * that goes home, and any other ends a move.
 */
carries: Array<number>,
/** For UVa 101's blocks, three numbers a move: its form and its blocks. */
commands: Array<number>,
/** The moves, in place of the carries, where they are a puzzle's actions. */
actions: Array<ActionData> | null,
/** How many moves there are, and after how many of them the rows stand. */
length: number, played: number,
/** Empty where each piece is called by its own number. */
labels: Array<string>,
/** The columns that the widest label takes. */
widest: number,
/** Each piece's fill and ink. Blocks go round the list. */
paints: Array<[string, string]>,
/** For each disc, how many kinds are smaller. */
sizes: Array<number>, };

export type BoardScene = { data: BoardData,
/** Whether two clicks on the board make a move. */
hasMove: boolean,
/** The other moves of a puzzle, if it has any. */
buttons: Buttons | null,
/** Where there is a choice of block commands: each, and whether it is allowed. */
forms: Array<[string, boolean]>, rule: string | null,
/** The code of a goal that cannot be drawn. */
condition: string | null,
/** What is said if the board is at a goal that can. */
achievement: string | null, moves: number, lastMove: string | null,
/** The first move that waits, and its operands as two clicks would give them. */
nextMove: [string, [number, number] | null] | null,
/** Its number. In a plan, that is as `show plan` has it. */
nextNumber: number,
/** How the moves stand to a plan, unless there is none or it has been played to its end. */
plan: PlanScene | null,
/** The moves so far as a script, unless they are more than anyone makes by hand. */
script: string | null,
/** A hash of the rows before the first move, which tells one game from another. */
start: number, };

export type Button = { statement: string,
/** What it would do, unless it would be refused. */
preview: ActionData | null,
/** The board's kinds of piece after it, if it would make a new one. */
kinds: KindData | null, };

export type Buttons = {
/** How each action is written, for when its moves must be typed. */
usages: Array<string>,
/** Unless there are too many, or the puzzle has a fault. */
moves: Array<Button> | null, hasFault: boolean, };

/** A call in progress. */
export type CallScene = { code: string, file: string, line: number,
/** How many identical calls of a recursion this stands for. */
times: number,
/** How many calls are left out after it. */
omitted: number, };

/** How an answer did on one case. */
export type CaseResult = { "verdict": "untried" } | { "verdict": "failed" } | { "verdict": "passed", moves: number, par: number | null, star: boolean, };

/** A stretch of the history, with its explanation. */
export type Chapter = { title: string, words: string,
/** The moves before its first. */
start: number,
/** The moves up to its end. */
end: number, };

/** What a teacher has chosen to grade. The paths are those of virtual files. */
export type ClassChoice = {
/** The name of each archive, or the path of each file in a folder. */
paths: Array<string>, roster: string | null,
/** Whether the students' pages show hidden parts. */
reveals: boolean, };

/** What there is to grade. */
export type ClassList = { titles: Array<string>, students: Array<ListedStudent>, hasIds: boolean, };

/** What has been clicked to make a move. */
export type Clicks = { source: number, target: number | null, form: number, } | { statement: string, };

/** What could stand in a range that ends at the cursor. */
export type Completions = { range: TextRange, words: Array<string>, };

/** A request about a text, which needs no board. */
export type EditorRequest = { "ask": "decode", file: string, } | { "ask": "highlight", text: string, } | { "ask": "review", file: string, given: Array<string>, } | { "ask": "complete", file: string, text: string, offset: number, given: Array<string>, } | { "ask": "hover", file: string, offset: number, given: Array<string>, } | { "ask": "format", file: string, } | { "ask": "isUnfinished", text: string, } | { "ask": "procedures", programs: Array<string>, } | { "ask": "copyProcedure", programs: Array<string>, name: string, into: string, } | { "ask": "gather", answers: Array<[string, string]>, } | { "ask": "words" } | { "ask": "paints" };

export type ExerciseScore = { isAnswered: boolean, hasPassed: boolean, hasStar: boolean, points: number, };

/** A kind of token that stands out. */
export type Highlight = "comment" | "number" | "text" | "command" | "keyword" | "function";

/** What there is to say of a word. */
export type HoverText = { range: TextRange,
/** The help on a keyword or a built-in function. */
articles: Array<Article>,
/** The code that declares one of the user's own names. */
declaration: string | null, };

/** What a user has typed or clicked. */
export type InputRequest = { "ask": "enter", entry: string, } | { "ask": "play", clicks: Clicks, };

/** How each kind of piece on a board looks. */
export type KindData = {
/** Empty where each piece is called by its own number. */
labels: Array<string>,
/** The columns that the widest label takes. */
widest: number,
/** Each piece's fill and ink. Blocks go round the list. */
paints: Array<[string, string]>,
/** For each disc, how many kinds are smaller. */
sizes: Array<number>, };

export type ListedChapter = {
/** Its number and its title. */
heading: string, introduction: string,
/** The index of its first exercise, and that after its last. */
start: number, end: number, };

export type ListedExercise = {
/** The title under which it is stored and graded. */
key: string, title: string, pass: Pass | null, };

export type ListedStudent = { id: string | null, name: string,
/** The name of their feedback page. */
page: string, };

/** Something that was shown or done. */
export type LogLine = { "kind": "output", text: string, } | { "kind": "note", text: string, } | { "kind": "notice", notice: Notice, } | { "kind": "hint", text: string, } | { "kind": "reply", text: string, } | { "kind": "success", text: string, star: boolean, } | { "kind": "code", text: string, } | { "kind": "pass", title: string, star: boolean, program: string, } | { "kind": "verdict", text: string, isAccepted: boolean, } | { "kind": "file", name: string, text: string, } | { "kind": "played", text: string, } | { "kind": "replay" };

/** How a puzzle is drawn in the terminal, in a figure and in the page. */
export type Look = "blocks" | "balls" | "water" | "discs";

export type MarksFiles = {
/** None if the marks do not fit in one. */
workbook: Array<number> | null, csv: string, summary: string, };

/** An error or a warning. */
export type Notice = { isError: boolean, code: string, message: string, help: string | null, label: string | null, quotation: Quotation | null,
/** The calls that led there, innermost first. */
calls: Array<CallScene>, picture: string | null, };

/** A request that starts afresh, with a new controller. */
export type OpenRequest = { "ask": "clear" } | { "ask": "run", file: string, } | { "ask": "verify", input: string, output: string, } | { "ask": "open", file: string | null, seed: number, passes: Passes, title: string | null, };

/** The exercises, and all that may be shown of the current one, in the reader's language. */
export type Overview = { exercises: Array<ListedExercise>, chapters: Array<ListedChapter>,
/** The index of the current exercise. */
index: number, task: string,
/** The exercise's rules, its par and the values that it gives. */
conditions: string,
/** The head of each procedure that the exercise asks for. */
asked: Array<string>,
/** The names of the variables that the exercise gives. */
given: Array<string>,
/** The hints that have been given. */
hints: Array<string>, allHints: number,
/** The exercise's closing text, once it is passed. */
lesson: string | null, hasSolution: boolean,
/** Whether the exercise is also graded on cases that the learner cannot see. */
hasWithheldCases: boolean,
/** Whether moves by hand cannot pass the exercise. */
needsProgram: boolean,
/** The number of the current case. */
case: number,
/** How the last submission did on each case. */
results: Array<CaseResult>,
/** The points that the last submission earned, if the exercise gives partial marks. */
score: string | null, };

/** What a button or a slider of the page asks for. */
export type PageCommand = { "ask": "undo" } | { "ask": "reset" } | { "ask": "hint" } | { "ask": "solution" } | { "ask": "case", number: number, } | { "ask": "submit", file: string, } | { "ask": "watch", file: string, case: number | null, } | { "ask": "advance", statements: number, } | { "ask": "seek", tick: number, } | { "ask": "close" } | { "ask": "export", name: string, };

/** How an exercise was passed. */
export type Pass = {
/** Whether it was within par. */
star: boolean, };

/** A learner's passes on one worksheet, by title. */
export type Passes = { [key in string]: Pass };

export type PlanScene = "followed" | "left";

/** An exercise on paper. */
export type PrintedExercise = { overview: Overview,
/** Its first case, as SVG. */
figure: string | null, };

/** The line at fault. */
export type Quotation = { file: string, line: number, before: string, marked: string, after: string,
/** Where the mark is, if the file is one of the virtual files. */
range: TextRange | null,
/** What to replace there, and by what. */
fix: [TextRange, string] | null, };

/** What a replay page's script reads. */
export type ReplayData = { data: BoardData, rule: string,
/** The counts of moves after which the goal holds, and what is said then. */
solved: Array<number>, achievement: string,
/** The method of the plan that the chapters belong to. */
idea: string, chapters: Array<Chapter>, words: { [key in string]: string }, };

/** Any request. */
export type Request = WorkspaceRequest | EditorRequest | TeacherRequest;

/** What holds a puzzle's pieces. This also decides what a move names, and what is clicked. */
export type RowKind = "pegs" | "tubes" | "stacks" | "positions" | "towers";

export type RunScene = { isComplete: boolean,
/** The file and the place of what runs next. */
statement: [string, TextRange] | null, variables: Array<[string, string]>,
/** Innermost first. */
calls: Array<CallScene>, };

export type Scene = { board: BoardScene | null, timeline: TimelineScene,
/** Where the learner stands, in a course. */
overview: Overview | null, };

/** A student's row of the table, and their feedback page. */
export type StudentMarks = { scores: Array<ExerciseScore>, points: number, stars: number, notes: Array<string>, page: string, };

/** A worksheet without its secrets. */
export type StudentsCopy = { text: string,
/** Whether its page must have no Playground. */
isPlannerOff: boolean, };

/** A request of a worksheet's author. */
export type TeacherRequest = { "ask": "template" } | { "ask": "course" } | { "ask": "check", file: string, } | { "ask": "handout", file: string, } | { "ask": "print", file: string, } | { "ask": "combine", folder: string, } | { "ask": "bytesNeeded", paths: Array<string>, } | { "ask": "startGrading", file: string, seed: number | null, choice: ClassChoice, } | { "ask": "gradeNext" } | { "ask": "finishGrading" };

/** A part of a text, in UTF-16 units. */
export type TextRange = { from: number, to: number, };

export type TimelineScene = { tick: number, length: number,
/** The open run. Without one, each tick is a move. */
run: RunScene | null, };

/** The value that a request asks for, under the request's name. If it is null, the log says why. */
export type Value = { "ask": "scene", "value": Scene } | { "ask": "decode", "value": string | null } | { "ask": "highlight", "value": Array<[TextRange, Highlight]> } | { "ask": "review", "value": null } | { "ask": "complete", "value": Completions | null } | { "ask": "hover", "value": HoverText | null } | { "ask": "format", "value": string | null } | { "ask": "isUnfinished", "value": boolean } | { "ask": "procedures", "value": Array<[string, string]> } | { "ask": "copyProcedure", "value": string } | { "ask": "gather", "value": string } | { "ask": "words", "value": Array<[string, Array<Article>]> } | { "ask": "paints", "value": Array<[string, string, string]> } | { "ask": "template", "value": string } | { "ask": "course", "value": string } | { "ask": "check", "value": string | null } | { "ask": "handout", "value": StudentsCopy | null } | { "ask": "print", "value": Array<PrintedExercise> | null } | { "ask": "combine", "value": string | null } | { "ask": "bytesNeeded", "value": Array<number> } | { "ask": "startGrading", "value": ClassList | null } | { "ask": "gradeNext", "value": StudentMarks | null } | { "ask": "finishGrading", "value": MarksFiles | null };

/** A request that changes the board, and is answered with the scene. */
export type WorkspaceRequest = OpenRequest | InputRequest | PageCommand;
