//! Why a file cannot be used.

use std::io;
use std::path::Path;

use super::path_text;
use crate::cause::errors;
use crate::limits;
use crate::text::{Excerpt, Locale, Message, Phrase, bytes, clip_to, messages, number};

/// The widest that a path is shown. A script can compute one of any length.
const PATH_WIDTH: usize = 300;

errors! {
    /// A file, folder or stream that cannot be used.
    pub enum FileError {
        Read { path: Excerpt, reason: IoReason } => Error(File::failed),
            en("cannot read `{path}`: {reason}")
            zh("读不了 `{path}`：{reason}");
        Write { path: Excerpt, reason: IoReason } => Error(File::failed),
            en("cannot write `{path}`: {reason}")
            zh("写不了 `{path}`：{reason}");
        Replace { path: Excerpt, reason: IoReason } => Error(File::not_replaced),
            en("`{path}` is left as it is: {reason}")
            zh("没有覆盖 `{path}`：{reason}")
            en_help("choose another name, or add `--force` to replace it")
            zh_help("请换一个名字；确实要覆盖，就加上 `--force`");
        Save { path: Excerpt, reason: IoReason } => Error(File::failed),
            en("cannot save `{path}`: {reason}")
            zh("没能保存 `{path}`：{reason}");
        Create { path: Excerpt, reason: IoReason } => Error(File::failed),
            en("cannot create `{path}`: {reason}")
            zh("没能创建 `{path}`：{reason}");
        Grade { path: Excerpt, reason: IoReason } => Error(File::failed),
            en("cannot grade `{path}`: {reason}")
            zh("没法批改 `{path}`：{reason}");
        Roster { path: Excerpt, reason: Message } => Error(File::failed),
            en("the roster `{path}` is not used: {reason}")
            zh("名单 `{path}` 没有用上：{reason}")
            en_help("the class is graded by the names of its files, so students who handed in nothing are missing")
            zh_help("这次是按文件名批改的，没交作业的学生不在成绩里");
        Run { path: Excerpt, reason: IoReason } => Error(File::failed),
            en("cannot run `{path}`: {reason}")
            zh("运行不了 `{path}`：{reason}");
        Output { reason: IoReason } => Error(File::failed),
            en("cannot write the output: {reason}")
            zh("结果写不出去：{reason}");
        TooLarge { path: Excerpt, limit: usize } => Error(Limit::source),
            en("`{path}` is past the limit of {} of source", bytes(*limit))
            zh("`{path}` 太大了，最多只能有 {}", bytes(*limit));
    }
}

impl FileError {
    /// The failure to read a file of at most `limit` bytes.
    pub fn reading(path: &Path, limit: usize, error: &io::Error) -> Self {
        let path = shown(path);
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::TooLarge { path, limit },
            _ => Self::Read { path, reason: error.into() },
        }
    }
}

/// A path as a message quotes it.
pub fn shown(path: &Path) -> Excerpt {
    clip_to(&path_text(path), PATH_WIDTH)
}

messages! {
    /// Why reading or writing failed.
    #[derive(derive_more::Display)]
    #[display("{}", self.say(Locale::ENGLISH))]
    pub enum IoReason {
        NotFound => en("no such file or folder") zh("找不到这个文件或文件夹");
        HiddenTxtExtension =>
            en("its name really ends in `.txt`, which Notepad adds and Windows hides")
            zh("它的名字后面其实还有 `.txt`；这是记事本自动加上的，Windows 把它藏起来了");
        Exists => en("it already exists") zh("已经有同名的文件了");
        Denied => en("permission denied") zh("没有权限");
        IsFolder => en("it is a folder") zh("这是一个文件夹");
        NotPlain => en("it is a device or a pipe") zh("这是设备或管道，不是普通文件");
        NotFolder => en("a part of its path is not a folder") zh("路径中有一级不是文件夹");
        BadName => en("the system does not allow this name") zh("系统不允许用这个名字");
        DiskFull => en("no space left on the disk") zh("磁盘满了");
        ReadOnly => en("the disk is read-only") zh("磁盘是只读的");
        IsInput => en("this command reads it, so it would be lost") zh("这条命令正要读它，写进去就把它覆盖了");
        Damaged =>
            en("some of its bytes are not text, and would be lost; save it again as UTF-8")
            zh("里面有些字节不是文字，写回去就丢了；请先把它另存为 UTF-8");
        NeedsFile =>
            en("a workbook cannot be printed; name a file, as in `--output marks.xlsx`")
            zh("工作簿不能直接显示；请指定一个文件，比如 `--output 成绩.xlsx`");
        WrongEnding { ending: &'static str } =>
            en("its ending does not fit what would be written; end the name with `.{ending}`")
            zh("它的扩展名和要写的内容对不上；请把扩展名改成 `.{ending}`");
        OtherKind { kind: WrittenKind } =>
            en("it holds something other than {kind} as piles wrote it, which would be lost")
            zh("它现在的内容不是 piles 生成的、没改动过的{kind}，覆盖以后就找不回来了");
        NotMarks =>
            en("it holds something other than marks, which would be lost")
            zh("它现在的内容不是成绩，覆盖以后就找不回来了");
        HoldsScript =>
            en("it holds a script or a page, which would be lost")
            zh("它里面是脚本或网页，覆盖以后就找不回来了");
        SaveElsewhere { reason: Message } =>
            en("{reason}; choose another name, or delete that file first")
            zh("{reason}；请换一个名字，或者先删掉那个文件");
        NoFiles => en("files are not available here") zh("这里不能使用文件");
        NoAnswers => en("it holds no `.piles` file") zh("里面没有 `.piles` 文件");
        NotClass =>
            en("a class is a folder or a `.zip`, with a file, a folder or a `.zip` in it for each student")
            zh("全班的答案要放在一个文件夹或 `.zip` 里，每个学生一个文件、文件夹或 `.zip`");
        NoWorksheet => en("it holds no `.piles` file with an exercise") zh("里面没有写着题目的 `.piles` 文件");
        DamagedArchive =>
            en("the archive is damaged or incomplete, or is no zip archive")
            zh("压缩包损坏了、不完整，或者不是 `.zip` 格式");
        Password => en("the archive has a password") zh("压缩包设了密码");
        Compression =>
            en("it is packed in an unusual way; pack it again as an ordinary zip archive")
            zh("它用了少见的压缩方式；请重新压缩成普通的 `.zip`");
        ManyEntries =>
            en("it is past the limit of {} files and folders in an archive", number(limits::ARCHIVE_ENTRIES))
            zh("压缩包里的文件和文件夹太多了，最多只能有 {} 个", number(limits::ARCHIVE_ENTRIES));
        HugeArchive =>
            en("unpacked, it is past the limit of {}", bytes(limits::ARCHIVE_BYTES))
            zh("解压以后太大了，最多只能有 {}", bytes(limits::ARCHIVE_BYTES));
        DeepArchive =>
            en("it is an archive within two others")
            zh("压缩包套得太深了，最多只能套两层");
        LongPath =>
            en("a path in it is too long; pack the answers in fewer folders")
            zh("里面有一个路径太长了；请少套几层文件夹再打包");
        RepeatedNames =>
            en("it holds several files of one name, of which only the last is read")
            zh("里面有同名的文件，只读了最后一个");
        NoStudents => en("it holds no student's file or folder") zh("里面没有学生的文件或文件夹");
        System { words: Excerpt } => en("{words}") zh("系统报告 `{words}`");
    }
}

messages! {
    /// A kind of script, page or workbook that piles writes.
    #[derive(Copy, PartialEq, Eq)]
    pub enum WrittenKind {
        SavedGame => en("a saved game") zh("存档");
        Replay => en("a replay") zh("回放");
        Handout => en("a handout") zh("学生版");
        AnswerForm => en("an empty answer form") zh("空白答题文件");
        Feedback => en("a feedback page") zh("批改结果");
        Workbook => en("a workbook of marks") zh("成绩表");
    }
}

/// A reason of ours can travel inside an [`io::Error`].
impl std::error::Error for IoReason {}

impl From<&io::Error> for IoReason {
    fn from(error: &io::Error) -> Self {
        if let Some(ours) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return ours.clone();
        }
        match error.kind() {
            io::ErrorKind::NotFound => Self::NotFound,
            io::ErrorKind::AlreadyExists => Self::Exists,
            io::ErrorKind::PermissionDenied => Self::Denied,
            io::ErrorKind::IsADirectory => Self::IsFolder,
            io::ErrorKind::NotADirectory => Self::NotFolder,
            io::ErrorKind::InvalidFilename => Self::BadName,
            io::ErrorKind::StorageFull => Self::DiskFull,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::Unsupported if error.raw_os_error().is_none() => Self::NoFiles,
            _ => {
                let text = error.to_string().to_lowercase();
                let without_number = text.split(" (os error").next().unwrap_or_default();
                Self::System { words: Excerpt::whole(without_number) }
            }
        }
    }
}
