//! The `piles` command.

fn main() -> std::process::ExitCode {
    piles::internal::main()
}
