//! The messages of `piles grade`.

use crate::text::{Bilingual, Excerpt, Message, count, messages, number};

messages! {
    /// What `grade` says beside the marks.
    pub enum GradeNote {
        Progress => en("grading") zh("正在批改");
        Overlooked { place: String, report: Message } =>
            en("{place} passes, but: {report}")
            zh("{place} 有个问题，但不影响通过：{report}");
        Untried { title: Bilingual<Excerpt> } =>
            en("{title} is left out: it can be tried only with its hidden parts, which your teacher has")
            zh("“{title}”没有检查：这道题要用到隐藏的部分，只有老师那里才有");
        WroteMarks { path: Excerpt, students: usize, noted: usize } =>
            en("wrote the marks of {} to `{path}`; {} with notes to read", count(students, "student"), number(noted))
            zh("已把 {} 名学生的成绩写进 `{path}`，其中 {} 人有备注要看", number(students), number(noted));
        WrotePages { pages: usize, folder: Excerpt } =>
            en("wrote {} in `{folder}`", count(pages, "page"))
            zh("已在 `{folder}` 里生成 {} 份批改结果", number(pages));
        UnwrittenPages { others: usize, written: usize } =>
            en("nor could {} be written; {} could", count(others, "other page"), number(written))
            zh("另外还有 {} 份批改结果也写不了；写成了 {} 份", number(others), number(written));
        DebugsOneAnswer => en("`--debug` watches one answer, so name just one file") zh("`--debug` 一次只能调试一份答案，请只写一个文件");
        DebuggedCase { title: Bilingual<Excerpt>, case: usize, seed: i64 } =>
            en("{title}, case {case} of seed {seed}")
            zh("{title}，种子 {seed} 的测试点 {case}");
    }
}
