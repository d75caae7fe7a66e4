//! Tries a new name out before it is given, so that renaming never changes what a script means.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::symbol::FileUses;
use super::{Analysis, Occurrence, Symbol};
use crate::compile::NameKind;
use crate::eval::Scope;
use crate::host::Host;
use crate::limits;
use crate::source::Source;
use crate::syntax::{TokenKind, tokens};
use crate::text::{Excerpt, clip, is_reserved, messages, spliced};

messages! {
    /// Why a name cannot be changed.
    pub enum Objection {
        NoName =>
            en("only your own variables and procedures can be renamed")
            zh("只能给自己定义的变量和函数改名");
        Unread =>
            en("names cannot be followed in a file with {} or more syntax errors, or over {} answers",
                limits::REPORTED_MISTAKES, limits::CHECKED_ANSWERS)
            zh("文件里的语法错误达到 {} 个，或者答案超过 {} 个时，就没法改名了",
                limits::REPORTED_MISTAKES, limits::CHECKED_ANSWERS);
        Faulty { file: Excerpt, line: usize } =>
            en("mend line {line} of `{file}` first; until then it is unclear what the name means there")
            zh("请先改正 `{file}` 的第 {line} 行；现在还看不出这个名字在那里是什么意思");
        Given =>
            en("the exercise gives this variable, so its name is not the answer's to change")
            zh("这个变量是题目给的，答案不能改它的名字");
        NotName { name: Excerpt } =>
            en("`{name}` is no name: start with a letter, and use only letters, digits and `_`")
            zh("`{name}` 不能当名字：名字里只能有字母、汉字、数字和 `_`，而且不能以数字开头");
        Reserved { name: Excerpt } =>
            en("`{name}` is a reserved word, so it cannot be a name")
            zh("`{name}` 是保留字，不能用作名字");
        Taken { name: Excerpt } =>
            en("`{name}` already means something else there, so the script would change")
            zh("`{name}` 在那里已经有别的意思了，改成它，程序就变了");
    }
}

impl Analysis {
    /// The name at a place, if it may be changed.
    pub fn changeable_name(&self, offset: usize) -> Result<Occurrence, Objection> {
        if !self.is_whole() {
            return Err(Objection::Unread);
        }
        let name = self.name_at(offset).ok_or(Objection::NoName)?;
        let is_given = self.namesakes(name).iter().any(|other| other.kind == NameKind::Given);
        if is_given { Err(Objection::Given) } else { Ok(name) }
    }

    /// In faulty code, a word that spells a name may be a command, a colour or its namesake.
    fn require_no_guess(&self, spelling: &str) -> Result<(), Objection> {
        let guesses = &self.names().guesses;
        let Some(&guess) = guesses.iter().find(|guess| self.sources.text(**guess) == spelling)
        else {
            return Ok(());
        };
        let file = clip(&self.sources.get(guess.source).name);
        Err(Objection::Faulty { file, line: self.sources.window(guess).line })
    }
}

impl Symbol {
    /// Whether writing `name` at each of its occurrences keeps the meaning of every file.
    pub fn try_name(&self, name: &str, host: &mut dyn Host) -> Result<(), Objection> {
        require_name(name)?;
        let texts = self.files.iter().map(|(file, uses)| (file.as_path(), renamed(uses, name)));
        let host = &mut Renamed { texts: texts.collect(), host };
        for before in &self.analyses {
            before.require_no_guess(&self.spelling)?;
            let after = Analysis::of(host.source_of(before), Scope::default(), host);
            if !self.is_kept(before, &after) {
                return Err(Objection::Taken { name: clip(name) });
            }
        }
        Ok(())
    }

    /// The meaning is kept if no error comes, no name comes or goes, and ours is tied to no other.
    fn is_kept(&self, before: &Analysis, after: &Analysis) -> bool {
        let errors = |of: &Analysis| of.reports.iter().filter(|report| report.is_error()).count();
        let own = self.spans_in(before);
        let pairs = before.names().all().zip(after.names().all());
        let moved = pairs.filter(|(old, _)| own.binary_search(&old.span).is_ok());
        let moved: Vec<_> = moved.map(|(_, new)| new.span).collect();
        errors(after) <= errors(before)
            && after.names().all().len() == before.names().all().len()
            && moved.len() == after.names().related(moved.iter().copied()).len()
    }
}

fn require_name(name: &str) -> Result<(), Objection> {
    let first = tokens(name, 0).next();
    if !first.is_some_and(|word| word.kind == TokenKind::Word && word.text == name) {
        return Err(Objection::NotName { name: clip(name) });
    }
    if is_reserved(name) { Err(Objection::Reserved { name: clip(name) }) } else { Ok(()) }
}

fn renamed(uses: &FileUses, name: &str) -> String {
    spliced(&uses.source.text, uses.ranges().map(|range| (range, name)))
}

/// A host's files, as they would be afterwards.
struct Renamed<'a> {
    texts: BTreeMap<&'a Path, String>,
    host: &'a mut dyn Host,
}

impl Renamed<'_> {
    fn source_of(&self, analysis: &Analysis) -> Arc<Source> {
        let old = analysis.sources.get(analysis.own);
        match self.texts.get(analysis.identity(analysis.own)) {
            Some(text) => {
                Arc::new(Source { path: old.path.clone(), ..Source::new(&old.name, &**text) })
            }
            None => Arc::clone(old),
        }
    }
}

impl Host for Renamed<'_> {
    fn read(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        match self.texts.get(self.host.identify(path).as_path()) {
            Some(text) => Ok(text.clone().into_bytes()),
            None => self.host.read(path, limit),
        }
    }

    fn identify(&self, path: &Path) -> PathBuf {
        self.host.identify(path)
    }
}
