//! `piles gen`.

use std::path::Path;

use super::destination::Destination;
use super::terminal::{Console, Exit, Outcome, OutputKind};
use super::usage::BadValue;
use crate::contest::Input;
use crate::contest::generate::{self, BallShape, BlockShape};
use crate::engine::deal::BallSize;

/// The most commands in a generated input, which is then about 200 MB.
const MOST_COMMANDS: usize = 10_000_000;

fn command_count(text: &str) -> Result<usize, BadValue> {
    let count = text.parse().map_err(|error| BadValue::from(&error))?;
    if count > MOST_COMMANDS { Err(BadValue::TooMany { most: MOST_COMMANDS }) } else { Ok(count) }
}

#[derive(clap::Args)]
pub struct GenerateOptions {
    /// The same seed always gives the same input
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    #[command(flatten)]
    destination: Destination,
}

/// The contest's boards have one empty peg.
const SPARE_PEGS: i64 = 1;

#[derive(clap::Subcommand)]
pub enum GenerateCommand {
    /// An input for UVa 101
    Blocks {
        /// How many blocks; the judge has 1 to 24
        #[arg(value_name = "N")]
        size: i64,
        /// How many commands
        #[arg(value_parser = command_count)]
        commands: usize,
        /// What kind of commands
        #[arg(long, default_value = "random")]
        shape: BlockShape,
        #[command(flatten)]
        options: GenerateOptions,
    },
    /// An input for NOIP 2020's ball game
    Balls {
        /// How many colours; the contest has 2 to 50
        #[arg(value_name = "N")]
        colours: i64,
        /// How many balls of each; the contest has 2 to 400
        #[arg(value_name = "M")]
        height: i64,
        /// How the balls are arranged
        #[arg(long, default_value = "random")]
        shape: BallShape,
        #[command(flatten)]
        options: GenerateOptions,
    },
}

impl GenerateCommand {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (input, options) = match self {
            Self::Blocks { size, commands, shape, options } => {
                (generate::blocks(size, commands, shape, options.seed).map(Input::Blocks), options)
            }
            Self::Balls { colours, height, shape, options } => {
                let deal = |size| Input::Balls(generate::balls(size, shape, options.seed));
                (BallSize::new(colours, height, SPARE_PEGS).map(deal), options)
            }
        };
        let input = input.map_err(|error| console.fail(error, Exit::Usage))?;
        options.destination.check_can_write(OutputKind::JUDGES_INPUT, None::<&Path>, console)?;
        options.destination.write(&input.text(), console)
    }
}
