//! What `explain` says of each phase is true of the board at that phase's end.

use std::collections::BTreeSet;

use crate::model::{self, Rows};
use crate::support::output;

/// A phase as `explain` tells it, with the boards around it.
struct Phase {
    aim: String,
    way: String,
    moves: Vec<(usize, usize)>,
    before: Rows,
    after: Rows,
    /// How many of its moves put down a ball that is lifted again.
    parked: usize,
}

/// A plan, and what its script asked for.
struct Story {
    phases: Vec<Phase>,
    colours: usize,
    capacity: usize,
    end: Rows,
}

fn numbers(text: &str) -> Vec<usize> {
    let plain = text.replace(',', "");
    plain.split(|next: char| !next.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// The numbers in the sentence that holds `words`.
fn numbers_near(text: &str, words: &str) -> Option<Vec<usize>> {
    text.split(". ").find(|sentence| sentence.contains(words)).map(numbers)
}

/// For each move, whether its ball is lifted again.
fn parkings(start: &Rows, moves: &[(usize, usize)]) -> Vec<bool> {
    let mut brought_by: Vec<Vec<Option<usize>>> =
        start.iter().map(|row| vec![None; row.len()]).collect();
    let mut is_parking = vec![false; moves.len()];
    for (index, &(from, to)) in moves.iter().enumerate() {
        if let Some(earlier) = brought_by[from].pop().unwrap() {
            is_parking[earlier] = true;
        }
        brought_by[to].push(Some(index));
    }
    is_parking
}

fn story(setup: &str, options: &str) -> Story {
    let script = format!(
        r#"{setup}; print rows(); let played = moves(); solve {options}
           print "---"; print slice(history(), played, moves()); print "---"; explain"#
    );
    let printed = output(&script);
    let [start, moves, explained] = printed.split("---\n").collect::<Vec<_>>()[..] else {
        panic!()
    };
    let mut rows: Rows =
        serde_json::from_str(start.lines().find(|line| line.starts_with('[')).unwrap()).unwrap();
    let moves: Vec<_> = numbers(&moves.replace(',', " "))
        .chunks(2)
        .map(|pair| (pair[0] - 1, pair[1] - 1))
        .collect();
    let colours = *rows.iter().flatten().max().unwrap();
    let capacity = rows.iter().flatten().count() / colours;
    let is_parking = parkings(&rows, &moves);
    let mut played = 0;
    let phase = |text: &str| {
        let (heading, way) = text.split_once('\n').unwrap();
        let (aim, place) = heading.split_once(". ").unwrap().1.rsplit_once(" (").unwrap();
        let first = std::mem::replace(&mut played, *numbers(place).last().unwrap());
        let before = rows.clone();
        for &(from, to) in &moves[first..played] {
            let ball = rows[from].pop().unwrap();
            rows[to].push(ball);
        }
        Phase {
            aim: aim.to_owned(),
            way: way.split_whitespace().collect::<Vec<_>>().join(" "),
            moves: moves[first..played].to_vec(),
            before,
            after: rows.clone(),
            parked: is_parking[first..played].iter().filter(|&&parks| parks).count(),
        }
    };
    let phases = explained.split("\n\n").skip(1).map(phase).collect();
    assert_eq!(played, moves.len(), "{setup}");
    Story { phases, colours, capacity, end: rows }
}

/// The length of a colour's longest bottom run.
fn settled(rows: &Rows, colour: usize) -> usize {
    rows.iter().map(|row| row.iter().take_while(|&&ball| ball == colour).count()).max().unwrap()
}

/// The most sets of pegs that share no colour.
fn groups(rows: &Rows) -> usize {
    let mut groups: Vec<BTreeSet<usize>> = Vec::new();
    for row in rows.iter().filter(|row| !row.is_empty()) {
        let linked = groups.extract_if(.., |group| row.iter().any(|ball| group.contains(ball)));
        let joined = linked.flatten().chain(row.iter().copied()).collect();
        groups.push(joined);
    }
    groups.len()
}

impl Story {
    /// Checks every phase, and returns the first word or two of each kind of aim.
    fn check(&self) -> BTreeSet<&'static str> {
        self.phases.iter().map(|phase| self.check_phase(phase)).collect()
    }

    fn check_phase(&self, phase: &Phase) -> &'static str {
        let Phase { aim, way, after, .. } = phase;
        let all_settled: usize = (1..=self.colours).map(|colour| settled(after, colour)).sum();
        let balls = self.colours * self.capacity;
        if let Some(said) = numbers_near(way, "balls settled") {
            assert_eq!(said, [all_settled, balls], "{aim}: {way}");
        }
        if way.contains("Every ball is then settled") {
            assert_eq!(all_settled, balls, "{aim}");
        }
        if way.contains("where it stays") {
            let said = numbers_near(way, "on parking").map_or(0, |said| said[0]);
            assert_eq!(said, phase.parked, "{aim}: {way}");
        }
        let (kind, holds) = self.judge_aim(phase, all_settled);
        assert!(holds, "{aim}: {way}");
        kind
    }

    fn judge_aim(&self, phase: &Phase, all_settled: usize) -> (&'static str, bool) {
        let Phase { aim, way, before, after, .. } = phase;
        let said = numbers(aim);
        let is_counted = way.contains("settled");
        let kind =
            KINDS.into_iter().find(|kind| aim.contains(kind)).unwrap_or_else(|| panic!("{aim}"));
        let holds = match kind {
            "Complete" => {
                after[said[1] - 1] == vec![said[0]; self.capacity] && self.is_done(phase, said[1])
            }
            "in place" => said[0] == phase.moves.len() - phase.parked,
            "Finish peg" => self.is_done(phase, said[0]),
            "Empty peg" => after[said[0] - 1].is_empty() && self.is_done(phase, said[0]),
            "Make room" => {
                phase.moves.iter().all(|&(from, to)| before[from].len() <= before[to].len())
            }
            "Split the colours" => groups(after) >= said[0],
            "groups of colours" => self.counts_groups(phase, said[0]),
            "Deal out the pegs of" => self.counts_runs(phase, said[0]..=said[1]),
            "by colour" | "last mixed" | "Sort the balls first" => is_counted,
            "Sweep" => {
                is_counted
                    && all_settled > (1..=self.colours).map(|colour| settled(before, colour)).sum()
            }
            "Mend" => model::is_sorted(after, self.capacity),
            "Build the rows" => *after == self.end,
            "gather" => self.has_runs_at_most(after, said[0], 2),
            _ => self.has_runs_at_most(after, said[0], 1),
        };
        (kind, holds)
    }

    /// Whether a peg stays as the phase leaves it.
    fn is_done(&self, phase: &Phase, peg: usize) -> bool {
        let later = self.phases.iter().skip_while(|other| !std::ptr::eq(*other, phase)).skip(1);
        later.flat_map(|later| &later.moves).all(|&(from, to)| from != peg - 1 && to != peg - 1)
    }

    /// The groups are of nearly equal size, the larger first.
    fn counts_groups(&self, phase: &Phase, groups: usize) -> bool {
        let size = |group| self.colours / groups + usize::from(group < self.colours % groups);
        let group_of: Vec<usize> = (0..groups).flat_map(|group| vec![group; size(group)]).collect();
        let bases = phase.after.iter().filter_map(|row| {
            row.chunk_by(|under, over| group_of[under - 1] == group_of[over - 1]).next()
        });
        let grouped: usize = bases.map(<[usize]>::len).sum();
        let example = numbers_near(&phase.way, "such as").unwrap();
        example.last() == Some(&size(0))
            && numbers_near(&phase.way, "under them").unwrap()[1] == grouped
    }

    fn counts_runs(&self, phase: &Phase, colours: std::ops::RangeInclusive<usize>) -> bool {
        let tops = phase.after.iter().filter_map(|row| row.chunk_by(usize::eq).skip(1).last());
        let waiting = tops.filter(|run| colours.contains(&run[0])).map(<[usize]>::len).sum();
        let balls = colours.clone().count() * self.capacity;
        let settled = colours.map(|colour| settled(&phase.after, colour)).sum();
        numbers_near(&phase.way, "waiting") == Some(vec![balls, settled, waiting])
    }

    /// For halving, on a number of colours that is a power of two.
    fn has_runs_at_most(&self, rows: &Rows, round: usize, most: usize) -> bool {
        let half = |colour: &usize| (colour - 1) / (self.colours >> round);
        rows.iter().all(|row| row.chunk_by(|under, over| half(under) == half(over)).count() <= most)
    }
}

const KINDS: [&str; 16] = [
    "Complete",
    "in place",
    "Finish peg",
    "Empty peg",
    "Make room",
    "Split the colours",
    "groups of colours",
    "Deal out the pegs of",
    "by colour",
    "last mixed",
    "Sort the balls first",
    "Sweep",
    "Mend",
    "Build the rows",
    "gather",
    "merge",
];

const SHUFFLED_GOAL: &str = "balls 12 by 70 seed 2; solve effort 0; move 1 to pegs(); let end = rows(); balls 12 by 70 seed 1; goal from end";

#[test]
fn every_kind_of_phase_does_what_it_says() {
    let stories = [
        ("balls 50 by 400 seed 1", "effort 0"),
        ("balls 40 by 70 seed 2; move 1 to 41; move 2 to 41", "effort 1"),
        ("balls 2 by 200 seed 1", "effort 0"),
        ("balls 3 by 4 seed 1", ""),
        ("balls 9 by 9 seed 1", "effort 1"),
        ("balls 4 by 70 seed 1", "effort 2"),
        ("balls 27 by 70 spare 3 seed 1; move 1 to 30", "effort 0"),
        ("balls 8 by 9 seed 1; move 1 to 9", "using halving"),
        ("balls matching 4 by 4 seed 1", ""),
        ("balls 8 by 20 seed 2; goal { 9: 1 2 3 }", "effort 0"),
        ("balls 8 by 20 seed 2; goal { 1: }", "effort 0"),
        ("balls 8 by 20 spare 2 seed 2; goal { 1: ; 2: 5 5 }", "effort 0"),
        (SHUFFLED_GOAL, "effort 0"),
    ];
    let checked = stories.iter().flat_map(|(setup, options)| story(setup, options).check());
    assert_eq!(checked.collect::<BTreeSet<_>>(), KINDS.into());
}

#[test]
fn a_row_goal_has_phases_for_its_own_rows_only() {
    for (script, named) in [
        ("balls 8 by 20 seed 2; goal { 9: 1 2 3 }", &[9][..]),
        ("balls 50 by 400 seed 1; goal { 1: }", &[1]),
        ("balls 9 by 70 seed 1; goal from [[1, 2] * 35, [3]]", &[1, 2]),
        ("balls matching 4 by 4 seed 1; goal { 5: 1 1 1 1 }", &[5]),
        ("balls pouring 4 by 4 seed 1; goal { 1: }", &[1]),
        ("blocks 9 shuffled seed 1; goal { 0: 0 1 2 }", &[0]),
    ] {
        let explained = output(&format!("{script}; plan effort 0; explain"));
        let rows: BTreeSet<usize> = ["peg ", "tube ", "position "]
            .iter()
            .flat_map(|word| explained.split(word).skip(1))
            .filter_map(|rest| rest.split(' ').next()?.parse().ok())
            .collect();
        assert_eq!(Vec::from_iter(rows), named, "{script}: {explained}");
    }
}
