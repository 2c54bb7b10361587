//! Finds the `message!` calls in Rust source.

use std::collections::BTreeSet;

use proc_macro2::{Spacing, TokenStream, TokenTree};

pub struct Call {
    pub id: String,
    pub arguments: BTreeSet<String>,
}

pub fn find(source: &str) -> Vec<Call> {
    calls_in(source.parse().expect("the source is Rust"))
}

fn calls_in(stream: TokenStream) -> Vec<Call> {
    let tokens = Vec::from_iter(stream);
    let mut calls = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && name == "message"
            && bang.as_char() == '!'
        {
            calls.extend(read_call(&Vec::from_iter(group.stream())));
        }
        calls.extend(calls_in(group.stream()));
    }
    calls
}

/// `None` inside another macro, where the id is not yet known.
fn read_call(tokens: &[TokenTree]) -> Option<Call> {
    let TokenTree::Literal(id) = tokens.first()? else { return None };
    let arguments = tokens.windows(3).filter_map(|three| match three {
        [TokenTree::Punct(comma), TokenTree::Ident(name), TokenTree::Punct(equals)]
            if comma.as_char() == ','
                && equals.as_char() == '='
                && equals.spacing() == Spacing::Alone =>
        {
            Some(name.to_string())
        }
        _ => None,
    });
    Some(Call { id: id.to_string().replace('"', ""), arguments: arguments.collect() })
}
