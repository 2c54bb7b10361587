//! Reads a request and answers it.

use bezzel_engine::{Attempt, Budget, Recipe, Watcher};

#[cfg(feature = "media")]
use crate::picture::PictureReport;
use crate::{
    ExplainReport, Failure, FailureCode, GradeReport, HintReport, Reply, SolveReport,
    drills::{DrillReport, JudgeReport},
    explorer::{NQueensFamilies, NQueensHeat, NQueensLevel, NQueensRecipe},
    formats::{ReadReport, Written},
    nqueens::{NQueensHint, NQueensSolution},
    reply::Answer,
    reports::Generated,
    request::Request,
    setter::{InspectReport, TweakList, finish},
    techniques::TechniqueList,
    terms::{read, read_all, read_seed},
};

impl Request {
    fn budget<'w>(&self) -> Budget<'w> {
        match self {
            // Someone is waiting on these, and can do without all the answers for a huge board.
            Self::Grade { .. } | Self::Inspect { .. } | Self::Tweaks { .. } => {
                Budget::new(30_000_000)
            }
            _ => Budget::default(),
        }
    }
}

/// Answers one JSON request, within a budget. `watcher` can cancel it.
pub fn handle(request: &[u8], watcher: &mut dyn Watcher) -> Reply {
    let mut cancelled = false;
    let mut relay = |progress| {
        cancelled |= !watcher.keep_going(progress);
        !cancelled
    };
    let outcome = serde_json::from_slice(request)
        .map_err(|error| Failure::invalid(format!("the request cannot be read: {error}")))
        .and_then(|request| answer(request, &mut relay));
    match outcome {
        _ if cancelled => Reply::Error(Failure::new(FailureCode::Cancelled, "it was cancelled")),
        Ok(answer) => Reply::Ok(Box::new(answer)),
        Err(failure) => Reply::Error(failure),
    }
}

fn answer(request: Request, watcher: &mut dyn Watcher) -> Result<Answer, Failure> {
    let budget = &mut request.budget().watched_by(watcher);
    Ok(match request {
        Request::Generate { size, stars, level, seed } => {
            let recipe = recipe(size, stars, &level)?;
            let seed = read_seed(&seed)?;
            let puzzle = recipe
                .generate(seed, 0, budget)
                .map_err(|error| Failure::new(FailureCode::GaveUp, error))?;
            Answer::Generated(Generated::new(&puzzle, &recipe))
        }
        Request::Solve { puzzle } => Answer::Solve(SolveReport::new(&read(&puzzle)?, budget)),
        Request::Grade { puzzle } => Answer::Grade(GradeReport::new(&read(&puzzle)?, budget)),
        Request::Explain { puzzle, vocabulary } => {
            Answer::Explain(ExplainReport::new(&read(&puzzle)?, vocabulary.into(), budget))
        }
        Request::Hint { puzzle, placed, dots, vocabulary } => {
            let (puzzle, placed, dots) = (read(&puzzle)?, read_all(&placed)?, read_all(&dots)?);
            let report = HintReport::new(&puzzle, &placed, &dots, vocabulary.into(), budget)?;
            Answer::Hint(Box::new(report))
        }
        Request::Drill { technique, seed, vocabulary } => {
            let report =
                DrillReport::new(read(&technique)?, read_seed(&seed)?, vocabulary.into(), budget)?;
            Answer::Drill(Box::new(report))
        }
        Request::Judge { puzzle, placed, dots, technique, cell, mark, vocabulary } => {
            let (puzzle, placed, dots) = (read(&puzzle)?, read_all(&placed)?, read_all(&dots)?);
            let attempt = Attempt::new(read(&technique)?, read(&cell)?, mark.into());
            let judgement = attempt.judge(&puzzle, &placed, &dots, vocabulary.into(), budget);
            Answer::Judge(Box::new(JudgeReport::new(judgement)?))
        }
        Request::Read { text, stars } => Answer::Read(ReadReport::new(&text, stars, budget)),
        #[cfg(feature = "media")]
        Request::ReadPicture { image, stars } => {
            Answer::Picture(Box::new(PictureReport::new(&image, stars, budget)?))
        }
        Request::Write { puzzle, format, placed, dots } => {
            let (puzzle, placed, dots) = (read(&puzzle)?, read_all(&placed)?, read_all(&dots)?);
            Answer::Written(Written::new(read(&format)?, &puzzle, &placed, &dots)?)
        }
        #[cfg(feature = "media")]
        Request::Print(job) => Answer::Printed(job.run(watcher)?),
        Request::Inspect { puzzle } => {
            Answer::Inspection(InspectReport::new(&read(&puzzle)?, budget))
        }
        Request::Tweaks { puzzle } => Answer::Tweaks(TweakList::new(&read(&puzzle)?, budget)),
        Request::Finish { size, stars, level, locked, seed } => {
            let locked: Result<Vec<_>, _> = locked.iter().map(|cells| read_all(cells)).collect();
            Answer::Generated(finish(
                &recipe(size, stars, &level)?,
                &locked?,
                read_seed(&seed)?,
                budget,
            )?)
        }
        Request::Techniques { vocabulary } => {
            Answer::Techniques(TechniqueList::new(vocabulary.into()))
        }
        Request::NqueensHint { size, given, placed } => {
            Answer::NQueensHint(NQueensHint::new(size, &given, &placed, budget)?)
        }
        Request::NqueensSolve { size, given } => {
            Answer::NQueensSolution(NQueensSolution::new(size, &given, budget)?)
        }
        Request::NqueensFamilies { size } => {
            Answer::NQueensFamilies(NQueensFamilies::new(size, budget)?)
        }
        Request::NqueensHeat { size, given } => {
            Answer::NQueensHeat(NQueensHeat::new(size, &given, budget)?)
        }
        Request::NqueensLevel { size, seed } => {
            Answer::NQueensLevel(NQueensLevel::new(size, read_seed(&seed)?, budget)?)
        }
        Request::NqueensRecipe { size } => Answer::NQueensRecipe(NQueensRecipe::new(size, budget)?),
    })
}

fn recipe(size: usize, stars: usize, level: &str) -> Result<Recipe, Failure> {
    Recipe::new(size, stars, read(level)?)
        .map_err(|error| Failure::new(FailureCode::Impossible, error))
}
