//! A worksheet's chapters, which group its exercises.

use std::ops::Range;

use super::brief::both;
use super::built_in::ChapterTranslation;
use crate::syntax::tree::ChapterHead;
use crate::text::{Bilingual, Excerpt, messages};

messages! {
    /// What a chapter is called where it opens.
    pub enum ChapterHeading {
        Numbered { number: usize, title: Bilingual<Excerpt> } =>
            en("Chapter {number}: {title}")
            zh("第 {number} 章：{title}");
    }
}

/// Some exercises that belong together. There is at least one.
#[derive(Debug)]
pub struct Chapter {
    /// Its number, from 1.
    number: usize,
    pub title: Bilingual<String>,
    /// What it is for. It is empty if the author does not say.
    pub introduction: Bilingual<String>,
    /// The indices of its exercises.
    pub exercises: Range<usize>,
}

impl Chapter {
    /// The chapters of a worksheet of so many `exercises`. Each head comes with the number of exercises
    /// before it, and one that no exercise follows is left out.
    pub(super) fn all(heads: &[(ChapterHead, usize)], exercises: usize) -> Vec<Self> {
        let ends = heads.iter().skip(1).map(|&(_, start)| start).chain([exercises]);
        let ranges = heads.iter().zip(ends).map(|((head, start), end)| (head, *start..end));
        let numbered = ranges.filter(|(_, exercises)| !exercises.is_empty()).zip(1..);
        numbered.map(|((head, exercises), number)| Self::new(head, number, exercises)).collect()
    }

    fn new(head: &ChapterHead, number: usize, exercises: Range<usize>) -> Self {
        let chinese = ChapterTranslation::of(head);
        Self {
            number,
            title: Self::title_of(head),
            introduction: both(&head.introduction, chinese.map(|own| own.introduction)),
            exercises,
        }
    }

    pub(super) fn title_of(head: &ChapterHead) -> Bilingual<String> {
        both(&head.title.text, ChapterTranslation::of(head).map(|own| own.title))
    }

    pub fn heading(&self) -> ChapterHeading {
        let title = self.title.map(|title| Excerpt::whole(title));
        ChapterHeading::Numbered { number: self.number, title }
    }
}
