//! Keeps the page's TypeScript declarations in step with the types here.

use std::{env, fs, path::Path};

use bezzel_engine::Level;
use ts_rs::TS;

use crate::{
    drills::*, explorer::*, formats::*, nqueens::*, picture::*, print::*, reply::Answer,
    reports::*, request::Request, setter::*, techniques::*, terms::*, *,
};

const REFRESH: &str = "BEZZEL_UPDATE=1 cargo test -p bezzel-api";

fn declarations() -> String {
    let levels: Vec<String> = Level::ALL.iter().map(|level| format!("\"{level}\"")).collect();
    let types = [
        format!("type Level = {};", levels.join(" | ")),
        Vocabulary::decl(),
        Verdict::decl(),
        UnitRef::decl(),
        Request::decl(),
        Reply::decl(),
        Answer::decl(),
        Failure::decl(),
        FailureCode::decl(),
        Generated::decl(),
        SolveReport::decl(),
        GradeReport::decl(),
        ExplainReport::decl(),
        HintReport::decl(),
        StepReport::decl(),
        DrillReport::decl(),
        JudgeReport::decl(),
        Mark::decl(),
        ReadReport::decl(),
        ReadPuzzle::decl(),
        PictureReport::decl(),
        Frame::decl(),
        Written::decl(),
        PrintJob::decl(),
        PrintFormat::decl(),
        Printed::decl(),
        PrintedPage::decl(),
        InspectReport::decl(),
        TechniqueUse::decl(),
        StallReport::decl(),
        TweakList::decl(),
        TweakReport::decl(),
        TechniqueList::decl(),
        TechniqueEntry::decl(),
        NQueensHint::decl(),
        NQueensLine::decl(),
        NQueensSolution::decl(),
        NQueensFamilies::decl(),
        NQueensFamily::decl(),
        NQueensHeat::decl(),
        NQueensLevel::decl(),
        NQueensRecipe::decl(),
    ];
    let body: String = types.iter().map(|declared| format!("\nexport {declared}\n")).collect();
    format!("// Generated from crates/api. To refresh: {REFRESH}\n{body}")
}

#[test]
fn the_pages_declarations_are_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/app/engine/api.d.ts");
    if env::var_os("BEZZEL_UPDATE").is_some() {
        fs::write(&path, declarations()).unwrap();
    }
    let written = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(written == declarations(), "api.d.ts is stale; run: {REFRESH}");
}
