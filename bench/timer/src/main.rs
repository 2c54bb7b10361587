//! Times single calls to the engine by the thread's CPU clock, and prints each as a line of JSON.

mod textbook;

use std::{env, io};

use anyhow::{Result, bail};
use bezzel_engine::nqueens::{Census, Completions, Instructions, Position, Shard, Tally};
use bezzel_engine::{Budget, Cell, Puzzle, Recipe, Verdict, solve};
use cpu_time::ThreadTime;
use serde_json::json;

const USAGE: &str = "usage: bezzel-timer solve < PUZZLES
       bezzel-timer generate SIZE STARS LEVEL SEED COUNT
       bezzel-timer count SIZE textbook|portable|best";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["solve"] => io::stdin().lines().try_for_each(|line| time_solving(&line?)),
        ["generate", size, stars, level, seed, count] => {
            let recipe = Recipe::new(size.parse()?, stars.parse()?, level.parse()?)?;
            time_generating(recipe, seed.parse()?, count.parse()?);
            Ok(())
        }
        ["count", size, counter] => time_counting(size.parse()?, counter),
        _ => bail!(USAGE),
    }
}

fn time_solving(line: &str) -> Result<()> {
    let puzzle: Puzzle = line.parse()?;
    let (seconds, found) = timed(|| solve(&puzzle, &mut Budget::default()));
    let index = |cell: &Cell| cell.row() * puzzle.size() + cell.column();
    let solutions: Vec<Vec<usize>> =
        found.solutions.iter().map(|stars| stars.iter().map(index).collect()).collect();
    let finished = found.verdict != Verdict::Unknown;
    println!("{}", json!({ "seconds": seconds, "solutions": solutions, "finished": finished }));
    Ok(())
}

fn time_generating(recipe: Recipe, seed: u64, count: u64) {
    for index in 0..count {
        let (seconds, made) = timed(|| recipe.generate(seed, index, &mut Budget::default()));
        let puzzle = made.ok().map(|puzzle| puzzle.to_string());
        println!("{}", json!({ "seconds": seconds, "puzzle": puzzle }));
    }
}

fn time_counting(size: u32, counter: &str) -> Result<()> {
    let all = Completions::of(&Position::new(size, [])?)?;
    let census = |instructions: Instructions| {
        let (seconds, tally) = timed(|| {
            let census = Census::new(&all, Shard::WHOLE).using(instructions);
            let count = |part| census.count(part, &mut Budget::new(u64::MAX));
            (0..census.parts()).map(count).sum::<Result<Tally, _>>()
        });
        anyhow::Ok((instructions.to_string(), (seconds, tally?.total())))
    };
    let (name, (seconds, count)) = match counter {
        "textbook" => (counter.to_owned(), timed(|| textbook::count(size).into())),
        "portable" => census(Instructions::PORTABLE)?,
        "best" => census(Instructions::best())?,
        _ => bail!(USAGE),
    };
    println!("{}", json!({ "seconds": seconds, "name": name, "count": count.to_string() }));
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = ThreadTime::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}
