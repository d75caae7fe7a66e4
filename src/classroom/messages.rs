//! What a teacher is told of how the files were shared out among the students.

use crate::exercise::FileNames;
use crate::text::{Excerpt, Message, Series, messages, number};

messages! {
    /// A merge, a split or a guess. It may name other students, so no feedback page shows it.
    pub enum IdentityNote {
        Merged { files: FileNames } =>
            en("{files} are taken for one student's, and the best attempts count")
            zh("{files} 算作同一个学生交的，每道题取最好的一次");
        Shortened { files: FileNames } =>
            en("{files} is taken for this student's")
            zh("{files} 算作这个学生交的");
        Namesake { name: Excerpt } =>
            en("there is another `{name}`, who is taken for another student")
            zh("还有一个 `{name}`，算作另一个学生");
        ByName { files: FileNames } =>
            en("counted here by the name in {files}")
            zh("{files} 里有这个学生的姓名，所以算在这里");
        ById { files: FileNames } =>
            en("counted here by the ID in {files}")
            zh("{files} 里有这个学生的学号，所以算在这里");
        NameOverId { files: FileNames, id: Excerpt } =>
            en("counted here by the name in {files}, though the ID `{id}` there is not this student's")
            zh("{files} 按姓名算在这里，但里面的学号 `{id}` 不是这个学生的");
        Unlisted => en("fits nobody on the roster") zh("和名单上的人都对不上");
        Ambiguous { students: Series } =>
            en("could be from {students}, so it has a row of its own; put one name and its ID in the file's name")
            zh("可能是 {students} 交的，所以单独占一行；请在文件名里只写一个人的学号和姓名");
        Rivals { student: Excerpt } =>
            en("several accounts fit {student}, so this one has a row of its own")
            zh("有几个账号都像是 {student} 的，所以这个账号单独占一行");
        Disputed =>
            en("a file may be this student's; see the rows at the end")
            zh("有文件可能是这个学生交的，请看最后几行");
        OneStudent { folder: Excerpt } =>
            en("`{folder}` is taken for one student's, and not for a class")
            zh("`{folder}` 算作一个学生的作业，而不是一个班的");
        FoundIn { folder: Excerpt } =>
            en("found inside `{folder}`, which is named after nobody on the roster")
            zh("是在 `{folder}` 里找到的，这个名字不在名单上");
        Crowded { folder: Excerpt } =>
            en("the many files in `{folder}` are taken for one student's; if it is a class, grade it by itself or give a roster")
            zh("`{folder}` 里的许多文件都算作一个学生交的；如果这是一个班，请单独批改它，或者提供名单");
    }
}

messages! {
    /// What concerns a class as a whole.
    pub enum ClassNote {
        Inside { folder: Excerpt } =>
            en("the students were found inside `{folder}`")
            zh("学生的文件是在 `{folder}` 里找到的");
        InnerClass { folder: Excerpt } =>
            en("`{folder}` is taken for a class")
            zh("`{folder}` 当作一个班来批改");
        NoStudents { files: FileNames } =>
            en("taken for the teacher's, and not graded: {files}")
            zh("{files} 算作老师的文件，没有批改");
        Metadata { file: Excerpt, reason: Message } =>
            en("cannot read `{file}`, so the submissions go by their numbers: {reason}")
            zh("读不了 `{file}`，所以成绩只能按提交的编号列出：{reason}");
        BadLine { line: usize } => en("it is damaged at line {}", number(line)) zh("第 {} 行损坏了", number(line));
    }
}
