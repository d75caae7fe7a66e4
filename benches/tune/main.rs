//! Makes every learned weight of the planner again, and writes it into the source.
//!
//! `cargo bench --bench tune -- [beam] [bulk] [SEED]`. It counts work, never time, so a seed gives
//! the same files on any machine. Its boards' seeds are past any that `piles` picks or the tests use.

mod evolution;
mod examples;
mod optimiser;
mod trainer;
mod writing;

use std::error::Error;
use std::fs;
use std::path::Path;

use piles::internal::Random;

/// The seed of the weights in the source.
const SEED: i64 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    let mut seed = SEED;
    let mut parts = Vec::new();
    for argument in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        match argument.parse() {
            Ok(number) => seed = number,
            Err(_) => parts.push(argument),
        }
    }
    // A bare `cargo bench` must not rewrite the source.
    if parts.is_empty() {
        println!("name what to tune: `beam`, `bulk` or both");
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/planner/balls");
    for part in parts {
        let source = match part.as_str() {
            "beam" => writing::presets(&evolution::presets(seed), seed),
            "bulk" => writing::network(&trainer::network(seed), seed),
            _ => return Err(format!("`{part}` is not `beam`, `bulk` or a seed").into()),
        };
        fs::write(folder.join(part).join("learned.rs"), source)?;
    }
    Ok(())
}

/// The seed of a board to learn from.
fn board_seed(random: &mut Random) -> i64 {
    random.between(1 << 32, 1 << 62)
}
