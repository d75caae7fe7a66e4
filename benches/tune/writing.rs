//! Writes weights as Rust, each with its name, so that the compiler checks that none is missing.

use piles::internal::training::{
    MIXTURES, Network, PEG_FEATURE_NAMES, SITUATION_NAMES, class_term_names,
};
use piles::internal::tuning::Weights;

fn heading(what: &str, part: &str, seed: i64) -> String {
    format!(
        "//! {what}\n//!\n\
         //! Written by `cargo bench --bench tune -- {part} {seed}`. Run that again instead of editing this.\n\n\
         #![allow(clippy::approx_constant, reason = \"any likeness is chance\")]\n\n"
    )
}

pub fn presets(presets: &[((usize, usize), Weights)], seed: i64) -> String {
    let mut source = heading("The beam's weights for each size of board.", "beam", seed);
    source += "use super::weights::{Preset, Weights};\n\n";
    source += &format!("pub const PRESETS: [Preset; {}] = [\n", presets.len());
    for ((colours, height), weights) in presets {
        let named = Weights::NAMES.iter().zip(weights.values());
        let fields: Vec<String> =
            named.map(|(name, value)| format!("{name}: {value:.4},")).collect();
        source +=
            &format!("    Preset {{ colours: {colours}, height: {height}, weights: Weights {{\n");
        source.extend(fields.chunks(5).map(|line| format!("        {}\n", line.join(" "))));
        source += "    } },\n";
    }
    source + "];\n"
}

pub fn network(network: &Network, seed: i64) -> String {
    let mut source = heading("The weights of the estimate for bulk moves.", "bulk", seed);
    source += "use super::network::{Network, transposed};\n\npub static NETWORK: Network = Network {\n    mixing: [\n";
    source.extend(
        network.mixing.iter().zip(PEG_FEATURE_NAMES).map(|(weights, name)| row(weights, name)),
    );
    source += &format!("    ],\n    biases:\n{}", row(&network.biases, "one for each mixture"));
    source += &format!(
        "    // The columns are {}.\n    terms: transposed([\n",
        SITUATION_NAMES.join(", ")
    );
    let mixtures = (1..=MIXTURES).map(|number| format!("mixture {number}"));
    let names = PEG_FEATURE_NAMES.iter().map(ToString::to_string).chain(mixtures);
    let names = names.chain(class_term_names().map(ToString::to_string));
    for (term, name) in names.enumerate() {
        source += &row(&network.terms.map(|weights| weights[term]), &name);
    }
    source + "    ]),\n};\n"
}

fn row(weights: &[f32], name: &str) -> String {
    let weights: Vec<String> = weights.iter().map(|weight| format!("{weight:7.4}")).collect();
    format!("        [{}], // {name}\n", weights.join(", "))
}
