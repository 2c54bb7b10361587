//! Looks messages up in the Fluent files of `locales/`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{Argument, Message, message};

/// Which game's terms fill the messages: queens and crosses, or stars and dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terms {
    Queens,
    StarBattle,
}

const MESSAGES: &[&str] = &[
    include_str!("../locales/en/common.ftl"),
    include_str!("../locales/en/proofs.ftl"),
    include_str!("../locales/en/techniques.ftl"),
];

type Bundle = FluentBundle<FluentResource>;

static QUEENS: LazyLock<Bundle> =
    LazyLock::new(|| bundle(include_str!("../locales/en/queens.ftl")));
static STAR_BATTLE: LazyLock<Bundle> =
    LazyLock::new(|| bundle(include_str!("../locales/en/star-battle.ftl")));

fn bundle(terms: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec!["en".parse().expect("a language's tag")]);
    // Terminals and fonts would show the marks that isolate the direction of an argument.
    bundle.set_use_isolating(false);
    for source in MESSAGES.iter().chain([&terms]) {
        let resource = FluentResource::try_new(source.to_string()).expect("the catalogue parses");
        bundle.add_resource(resource).expect("each id is used once");
    }
    bundle
}

pub(crate) fn word(message: &Message, terms: Terms) -> String {
    let bundle: &Bundle = match terms {
        Terms::Queens => &QUEENS,
        Terms::StarBattle => &STAR_BATTLE,
    };
    let pattern = bundle.get_message(message.id).and_then(|entry| entry.value());
    let pattern = pattern.unwrap_or_else(|| panic!("{} is not in the catalogue", message.id));
    let arguments = message.arguments.iter().map(|(name, it)| (*name, value(it, terms)));
    let mut faults = Vec::new();
    let text =
        bundle.format_pattern(pattern, Some(&arguments.collect::<FluentArgs>()), &mut faults);
    debug_assert!(faults.is_empty(), "{}: {faults:?}", message.id);
    // The catalogue breaks its lines only to be readable.
    text.replace('\n', " ")
}

fn value(argument: &Argument, terms: Terms) -> FluentValue<'_> {
    match argument {
        Argument::Number(number) => number.into(),
        Argument::Text(text) => text.into(),
        Argument::Message(message) => word(message, terms).into(),
        Argument::List(items) => match items.as_slice() {
            [] => "".into(),
            [only] => value(only, terms),
            [first, last] => {
                word(&message!("list-end", first = first.clone(), last = last.clone()), terms)
                    .into()
            }
            [first, rest @ ..] => {
                word(&message!("list", first = first.clone(), rest = rest.to_vec()), terms).into()
            }
        },
    }
}
