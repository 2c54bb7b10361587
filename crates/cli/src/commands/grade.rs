//! `bezzel grade`: levels and techniques.

use anyhow::Result;
use bezzel_api::GradeReport;

use crate::{
    answer::{Answer, judge},
    batch::Batch,
    input::Input,
    outcome::Status,
};

pub const EXAMPLES: &str = "\
Examples:
  bezzel grade 6x6/1/AAABBBAAAABBAACBBBDDCCBBDDEEEBDDFFFF
  bezzel grade --json puzzles.txt
  bezzel grade puzzles.txt | grep '  hard' > hard.txt";

#[derive(clap::Args)]
pub struct Grade {
    #[command(flatten)]
    input: Input,

    #[command(flatten)]
    batch: Batch,
}

impl Grade {
    pub fn run(self) -> Result<Status> {
        let Self { input, batch } = self;
        batch.answer_input(input, move |puzzle| {
            let report = GradeReport::new(puzzle, &mut batch.budget());
            let (verdict, status) = judge(report.verdict, report.gave_up);
            // The puzzle comes first, so that the output is a puzzle file too.
            let for_people = || match report.level.zip(report.rating) {
                Some((level, rating)) => {
                    format!("{puzzle}  {level}{} (rating {rating})\n", techniques(&report))
                }
                None => format!("{puzzle}  {verdict}\n"),
            };
            Answer::new(batch.format(&report, for_people), status)
        })
    }
}

fn techniques(report: &GradeReport) -> String {
    let uses: Vec<String> =
        report.techniques.iter().map(|(id, uses)| format!("{id} ×{uses}")).collect();
    if uses.is_empty() { String::new() } else { format!(": {}", uses.join(", ")) }
}
