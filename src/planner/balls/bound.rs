//! Lower bounds that are quick at any size.

use super::pegs::Pegs;

/// Every ball moves, but for one bottom run of each colour. Balls of that colour higher up the same
/// peg then move twice.
pub fn simple(pegs: &Pegs) -> usize {
    let mut saved = vec![0; pegs.colours];
    for peg in pegs.all().filter(|&peg| pegs.height(peg) > 0) {
        let (colour, run) = (pegs[peg][0], pegs.bottom_run(peg));
        let returning = pegs[peg][run..].iter().filter(|&&ball| ball == colour).count();
        let best = &mut saved[usize::from(colour)];
        *best = run.saturating_sub(returning).max(*best);
    }
    pegs.balls() - saved.iter().sum::<usize>()
}
