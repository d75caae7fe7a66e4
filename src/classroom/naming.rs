//! What the name of a student's file or folder says about who handed it in.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::entry::ClassEntry;
use super::file_kind::without_answer_ending;
use crate::text::pattern;
use crate::text::{Bilingual, is_hanzi};

/// What `save` and students call a file whose name says nothing of them.
const USUAL_NAMES: &[&str] = &["answer", "answers", "答案"];

/// What may part a student's name from an exercise's title.
const BEFORE_TITLE: &[char] = &['_', '-', ' ', '+', '.', '－', '—', '＿', '\u{3000}'];

/// What browsers, Windows and macOS add to the name of a second copy. `(007)` and `(107)` are
/// more likely IDs.
static COPY_MARK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^复件 (\(\d+\) )?|(\s*[(（][1-9]\d?[)）]|\s*-\s*(copy|副本|複製)|( copy|的副本| ?拷貝)( \d+)?)$",
    )
});

/// An upload, a text or a link. A name is in lower case there. An attachment's number is never short,
/// which tells it from a date in a student's own name for a file.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?<name>[^A-Z ]*?)([_-](LATE|late))?_(?<account>[1-9]\d*)_([1-9]\d\d+_(?<file>.+)|(text|link)\.html)$",
    )
});

/// What students put before the numbers in a name of their own, such as `hw_1_2023001_ann`.
static HOMEWORK_WORD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(hw|homework|week|lab|ex|exercise|task|lesson|class|piles)\d*$|作业|练习|^第.+[周次课题]$",
    )
});

static YEAR: LazyLock<Regex> = LazyLock::new(|| pattern(r"^20[2-4]\d$"));

static CANVAS_ANONYMOUS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(LATE_)?(?<name>anon_(?<account>[0-9A-Za-z]+))_(\d+_.+|(text|link)\.html)$")
});

static CANVAS_QUIZ: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<name>.*?)_?(?<account>\d+)_question_\d+_\d+_(?<file>.+)$"));

/// A folder, or else a file whose own name follows. A group may have no number.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<name>.+?)(_(?<account>\d+))?_assignsubmission_[a-z]+(_(?<file>.+))?")
});

/// A file or a receipt. The word before the time is `attempt`, in the teacher's language.
static BLACKBOARD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<head>.+?_.+?)_[^_\d]+_\d{4}(-\d\d){5}(_(?<file>.+)|\.txt)$"));

/// The numbers that end an assignment's title, as in `HW_2_`.
static TITLE_NUMBERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\d\d?_)+"));

/// Whom an entry is from.
#[derive(Clone, Debug, Default)]
pub struct Author {
    pub name: String,
    /// What a platform knows them by, which tells two of one name apart.
    pub account: Option<String>,
    /// Their school's ID, where a platform states it.
    pub school_id: Option<String>,
    /// What they called the file, before a platform named it.
    pub file_name: Option<String>,
    pub origin: NameOrigin,
}

/// How an author's name was found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NameOrigin {
    /// It is the entry's name, without any ending.
    #[default]
    Whole,
    /// A copy's mark or a title was taken off.
    Shortened,
    Platform,
}

/// Reads the names in one folder.
pub struct Naming<'a> {
    titles: &'a TitleSet,
    /// What Blackboard's names start with there: the assignment's title, which may hold `_` as a
    /// username may.
    assignment: String,
    /// The names that each of Canvas's user numbers has there.
    canvas_names: FxHashMap<String, FxHashSet<String>>,
}

impl<'a> Naming<'a> {
    pub fn new(entries: &[ClassEntry], titles: &'a TitleSet) -> Self {
        let names = || entries.iter().map(|entry| entry.name).filter(|name| name.contains('_'));
        let heads = names().filter_map(|name| BLACKBOARD.captures(name)?.name("head"));
        let shared = heads.map(|head| head.as_str()).reduce(common_start).unwrap_or_default();
        let assignment = shared[..shared.rfind('_').map_or(0, |end| end + 1)].to_owned();
        let mut canvas_names: FxHashMap<_, FxHashSet<_>> = FxHashMap::default();
        for Author { name, account, .. } in names().filter_map(on_canvas) {
            canvas_names.entry(account.unwrap_or_default()).or_default().insert(name);
        }
        Self { titles, assignment, canvas_names }
    }

    pub fn author(&self, entry: &ClassEntry) -> Author {
        let name = entry.name;
        let on_platform = || {
            let patterns = [&MOODLE, &CANVAS_QUIZ, &CANVAS_ANONYMOUS];
            let fields = || patterns.into_iter().find_map(|pattern| pattern.captures(name));
            self.on_blackboard(name)
                .or_else(|| Some(Author::with_account(&fields()?)))
                .or_else(|| on_canvas(name))
        };
        let author = name.contains('_').then(on_platform).flatten();
        let author = author.unwrap_or_else(|| self.by_own_name(entry.stem()));
        Author { name: author.name.nfc().collect(), ..author }
    }

    /// What the entries of one student share. A user of Canvas may have changed their name once. A
    /// year, or a number that more names have, is no user's.
    pub fn key(&self, Author { name, account, .. }: &Author) -> (Option<String>, Option<String>) {
        let is_renamed = |account: &String| {
            self.canvas_names.get(account).is_some_and(|names| names.len() == 2)
                && !YEAR.is_match(account)
        };
        (Some(name.clone()).filter(|_| !account.as_ref().is_some_and(is_renamed)), account.clone())
    }

    fn on_blackboard(&self, name: &str) -> Option<Author> {
        let fields = BLACKBOARD.captures(name)?;
        let head = &fields["head"];
        let (start, rest) = head.split_once('_')?;
        // `Week 1` is a whole title, even if all the usernames after it start alike.
        let is_whole = start.contains(|each: char| each == ' ' || each.is_ascii_digit());
        let user = match self.assignment.as_str() {
            assignment if is_whole || assignment.is_empty() => rest,
            assignment => head.strip_prefix(assignment)?,
        };
        let user = TITLE_NUMBERS.replace(user, "");
        Some(Author::on_platform(&user, Some(user.to_string()), &fields))
    }

    fn by_own_name(&self, stem: &str) -> Author {
        let whole = shortest(stem.trim(), without_answer_ending);
        let name =
            shortest(whole, |name| without_marks(name).or_else(|| self.titles.cut_from(name)));
        let origin = if name == whole { NameOrigin::Whole } else { NameOrigin::Shortened };
        Author {
            name: if name.is_empty() { stem } else { name }.to_owned(),
            origin,
            ..Author::default()
        }
    }
}

/// The author of an upload to Canvas, unless the name is more likely a student's own.
fn on_canvas(name: &str) -> Option<Author> {
    let fields = CANVAS.captures(name)?;
    let is_numbered_by_student = fields["name"].contains(is_hanzi) && fields["account"].len() <= 2;
    (!is_numbered_by_student && !HOMEWORK_WORD.is_match(&fields["name"]))
        .then(|| Author::with_account(&fields))
}

impl Author {
    fn with_account(fields: &Captures) -> Self {
        Self::on_platform(&fields["name"], field(fields, "account"), fields)
    }

    /// Canvas leaves nothing of some names, and the account then stands for one.
    fn on_platform(name: &str, account: Option<String>, fields: &Captures) -> Self {
        let name = account.as_deref().filter(|_| name.is_empty()).unwrap_or(name).to_owned();
        let file_name = field(fields, "file");
        Self { name, account, school_id: None, file_name, origin: NameOrigin::Platform }
    }
}

/// The exercises' titles, as they may stand in a file's name.
pub struct TitleSet {
    folded: FxHashSet<String>,
    /// How many there are, in one language.
    pub exercises: usize,
}

impl TitleSet {
    pub fn new<'a>(titles: impl Iterator<Item = &'a Bilingual<String>>) -> Self {
        let titles: Vec<_> = titles.map(|title| [folded(&title.en), folded(&title.zh)]).collect();
        let exercises = titles.len();
        Self {
            folded: titles.into_iter().flatten().filter(|title| !title.is_empty()).collect(),
            exercises,
        }
    }

    /// Whether a file is named after an exercise, or by default, rather than after a student.
    pub fn is_name_of(&self, entry: &ClassEntry) -> bool {
        let name = folded(shortest(entry.stem(), without_marks));
        self.folded.contains(&name) || USUAL_NAMES.contains(&name.as_str())
    }

    /// A name without the title at its end, if it has one.
    fn cut_from<'a>(&self, name: &'a str) -> Option<&'a str> {
        let mut cuts = name.match_indices(BEFORE_TITLE).map(|(place, _)| name.split_at(place));
        cuts.find(|(_, ending)| self.folded.contains(&folded(ending))).map(|(start, _)| start)
    }
}

/// Whether it is the receipt that Blackboard adds to each attempt.
pub fn is_receipt(name: &str) -> bool {
    BLACKBOARD.captures(name).is_some_and(|fields| fields.name("file").is_none())
}

/// The letters and digits of a text, in one case and one width.
pub fn folded(text: &str) -> String {
    text.nfkc().filter(|each| each.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A name without its last ending or mark of a copy, if it has one.
fn without_marks(name: &str) -> Option<&str> {
    without_answer_ending(name).or_else(|| {
        let mark = COPY_MARK.find(name)?;
        Some(if mark.start() == 0 { &name[mark.end()..] } else { &name[..mark.start()] })
    })
}

/// What is left of a name once `shorten` can take no more off it. That is never nothing.
fn shortest<'a>(name: &'a str, shorten: impl Fn(&'a str) -> Option<&'a str>) -> &'a str {
    let step = |name: &&'a str| shorten(name).map(str::trim).filter(|rest| !rest.is_empty());
    // No one's name has more marks, and each takes another search.
    std::iter::successors(Some(name), step).take(12).last().unwrap_or(name)
}

fn field(fields: &Captures, name: &str) -> Option<String> {
    fields.name(name).map(|found| found.as_str().to_owned())
}

fn common_start<'a>(one: &'a str, other: &str) -> &'a str {
    let shared = one.chars().zip(other.chars()).take_while(|(one, other)| one == other);
    &one[..shared.map(|(each, _)| each.len_utf8()).sum()]
}
