//! What each entry of the catalogue refers to.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

/// By id. A term's begins with `-`.
pub struct Entries(BTreeMap<String, Uses>);

#[derive(Default)]
struct Uses {
    variables: BTreeSet<String>,
    entries: BTreeSet<String>,
}

impl Entries {
    pub fn parse(files: impl IntoIterator<Item = String>) -> Self {
        let mut entries = BTreeMap::new();
        for entry in files.into_iter().flat_map(|file| parser::parse(file).unwrap().body) {
            let (id, value) = match entry {
                Entry::Message(message) => (message.id.name, message.value),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
                _ => continue,
            };
            let mut uses = Uses::default();
            value.iter().for_each(|pattern| uses.add_pattern(pattern));
            entries.insert(id, uses);
        }
        Self(entries)
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// These ids, and all that their entries lead to.
    pub fn reached_from<'e>(&'e self, ids: impl Iterator<Item = &'e String>) -> BTreeSet<String> {
        let (mut reached, mut to_visit) = (BTreeSet::new(), Vec::from_iter(ids));
        while let Some(id) = to_visit.pop() {
            if reached.insert(id.clone()) {
                to_visit.extend(self.0.get(id).iter().flat_map(|uses| &uses.entries));
            }
        }
        reached
    }

    /// A message shares its arguments with the messages that it refers to, but not with terms.
    pub fn arguments_of(&self, id: &str) -> BTreeSet<String> {
        let reached = self.reached_from([id.to_owned()].iter());
        let messages = reached.iter().filter(|id| !id.starts_with('-'));
        messages.filter_map(|id| self.0.get(id)).flat_map(|uses| uses.variables.clone()).collect()
    }
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<String>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<String>) {
        use InlineExpression::*;
        match inline {
            VariableReference { id } => _ = self.variables.insert(id.name.clone()),
            MessageReference { id, .. } => _ = self.entries.insert(id.name.clone()),
            TermReference { id, .. } => _ = self.entries.insert(format!("-{}", id.name)),
            FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            Placeable { expression } => self.add_expression(expression),
            StringLiteral { .. } | NumberLiteral { .. } => {}
        }
    }
}
