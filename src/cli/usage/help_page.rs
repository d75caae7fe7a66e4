//! A command's page of help.

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Command};
use unicode_width::UnicodeWidthStr;

use super::descriptions::translated;
use crate::text::{Series, messages, our_code, padded};
use crate::view::Screen;

/// With fewer columns than this left for it, a description starts on a line of its own.
const LEAST_ROOM: usize = 36;

messages! {
    enum PageText {
        Usage => en("Usage: ") zh("用法：");
        Commands => en("Commands:") zh("命令：");
        Arguments => en("Arguments:") zh("参数：");
        Options => en("Options:") zh("选项：");
        Help => en("Print this help") zh("显示这份帮助");
        Choices { text: String, choices: Series } => en("{text} ({choices})") zh("{text}：{choices}");
        Choice { name: String, text: String } => en("- {name}: {text}") zh("- {name}：{text}");
        Default { text: String, value: String } =>
            en("{text} [default: {value}]")
            zh("{text}（默认 {value}）");
    }
}

/// A name, and the paragraphs that describe it.
struct HelpRow {
    name: String,
    paragraphs: Vec<String>,
}

/// All that there is to say of a command.
pub fn page(command: &Command, screen: Screen) -> String {
    let about = described(command.get_long_about().or(command.get_about()), screen);
    let commands = command.get_subcommands().map(|command| HelpRow {
        name: command.get_name().to_owned(),
        paragraphs: vec![described(command.get_about(), screen)],
    });
    let arguments = command.get_positionals().map(|argument| row(argument, screen));
    let mut options: Vec<&Arg> =
        command.get_arguments().filter(|argument| !argument.is_positional()).collect();
    options.sort_by_key(|option| option.get_display_order());
    let options = options.into_iter().map(|option| row(option, screen));
    let parts = [
        Some(screen.hang("", &about)),
        Some(usage(command, screen)),
        section(PageText::Commands, commands.collect(), screen),
        section(PageText::Arguments, arguments.collect(), screen),
        section(PageText::Options, options.collect(), screen),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// The forms in which a command is typed.
pub fn usage(command: &Command, screen: Screen) -> String {
    let forms = command.clone().help_template("{usage}").render_help().to_string();
    let forms: Vec<&str> = forms.lines().map(str::trim).collect();
    let heading = screen.bold(&screen.say(&PageText::Usage));
    screen.hang(&heading, &our_code(&forms.join("\n"), screen.locale))
}

fn described(english: Option<&StyledStr>, screen: Screen) -> String {
    translated(&english.map(StyledStr::to_string).unwrap_or_default(), screen.locale)
}

fn row(argument: &Arg, screen: Screen) -> HelpRow {
    let name = our_code(&argument.to_string(), screen.locale);
    let name = match argument.get_short() {
        _ if argument.is_positional() => name,
        Some(letter) => format!("-{letter}, {name}"),
        None => format!("    {name}"),
    };
    let paragraphs = match argument.get_action() {
        ArgAction::Help => vec![screen.say(&PageText::Help)],
        action if action.takes_values() => with_values(argument, screen),
        _ => vec![described(argument.get_help(), screen)],
    };
    HelpRow { name, paragraphs }
}

/// An argument's description with its default, and with the choices that it has.
fn with_values(argument: &Arg, screen: Screen) -> Vec<String> {
    let mut text = described(argument.get_help(), screen);
    let (explained, plain): (Vec<_>, Vec<_>) =
        argument.get_possible_values().into_iter().partition(|choice| choice.get_help().is_some());
    if !plain.is_empty() {
        let choices = Series::any(plain.iter().map(|choice| choice.get_name().to_owned()));
        text = screen.say(&PageText::Choices { text, choices });
    }
    if let Some(value) = argument.get_default_values().first() {
        text = screen.say(&PageText::Default { text, value: value.to_string_lossy().into_owned() });
    }
    let choices = explained.iter().map(|choice| {
        let text = described(choice.get_help(), screen);
        screen.say(&PageText::Choice { name: choice.get_name().to_owned(), text })
    });
    std::iter::once(text).chain(choices).collect()
}

fn section(heading: PageText, rows: Vec<HelpRow>, screen: Screen) -> Option<String> {
    let width = rows.iter().map(|row| row.name.width()).max()?;
    let mut text = screen.bold(&screen.say(&heading)) + "\n";
    for HelpRow { name, paragraphs } in rows {
        let description = paragraphs.join("\n");
        text += &if screen.width >= width + LEAST_ROOM {
            screen.hang(&format!("  {}  ", screen.bold(&padded(&name, width))), &description)
        } else {
            format!("  {}\n{}", screen.bold(&name), screen.wrap(&description, "        "))
        };
    }
    Some(text)
}
