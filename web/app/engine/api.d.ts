// Generated from crates/api. To refresh: BEZZEL_UPDATE=1 cargo test -p bezzel-api

export type Level = "easy" | "medium" | "hard" | "expert" | "master" | "beyond";

export type Vocabulary = "queens" | "star-battle";

export type Verdict = "none" | "unique" | "multiple" | "unknown";

export type UnitRef = { kind: "row" | "column" | "region", index: number, };

export type Request = { "op": "generate", size: number, stars: number, level: Level, 
/**
 * 64 bits in decimal, since a JavaScript number holds only 53.
 */
seed: string, } | { "op": "solve", puzzle: string, } | { "op": "grade", puzzle: string, } | { "op": "explain", puzzle: string, vocabulary: Vocabulary, } | { "op": "hint", puzzle: string, placed: Array<string>, dots: Array<string>, vocabulary: Vocabulary, } | { "op": "drill", technique: string, seed: string, vocabulary: Vocabulary, } | { "op": "judge", puzzle: string, placed: Array<string>, dots: Array<string>, technique: string, cell: string, mark: Mark, vocabulary: Vocabulary, } | { "op": "read", text: string, stars: number | null, } | { "op": "read-picture", image: string, stars: number | null, } | { "op": "write", puzzle: string, format: "line" | "grid" | "puzzlink" | "pzprv3" | "sbn", placed: Array<string>, dots: Array<string>, } | { "op": "print" } & PrintJob | { "op": "inspect", puzzle: string, } | { "op": "tweaks", puzzle: string, } | { "op": "finish", size: number, stars: number, level: Level, locked: Array<Array<string>>, seed: string, } | { "op": "techniques", vocabulary: Vocabulary, } | { "op": "nqueens-hint", size: number, given: Array<string>, placed: Array<string>, } | { "op": "nqueens-solve", size: number, given: Array<string>, } | { "op": "nqueens-families", size: number, } | { "op": "nqueens-heat", size: number, given: Array<string>, } | { "op": "nqueens-level", size: number, seed: string, } | { "op": "nqueens-recipe", size: number, };

export type Reply = { "progress": number } | { "ok": Answer } | { "error": Failure };

export type Answer = Generated | SolveReport | GradeReport | ExplainReport | HintReport | DrillReport | JudgeReport | ReadReport | PictureReport | Written | Printed | InspectReport | TweakList | TechniqueList | NQueensHint | NQueensSolution | NQueensFamilies | NQueensHeat | NQueensLevel | NQueensRecipe;

export type Failure = { code: FailureCode, message: string, };

export type FailureCode = "invalid" | "impossible" | "gave-up" | "cancelled" | "busy" | "internal";

export type Generated = { puzzle: string, level: Level, };

export type SolveReport = { puzzle: string, verdict: Verdict, solutions: Array<Array<string>>, gave_up?: boolean, };

export type GradeReport = { puzzle: string, verdict: Verdict, level: Level | null, techniques: Record<string, number>, gave_up?: boolean, };

export type ExplainReport = { puzzle: string, verdict: Verdict, level: Level | null, steps: Array<StepReport>, gave_up?: boolean, };

export type HintReport = { verdict: Verdict, mistakes: Array<string>, step: StepReport | null, gave_up?: boolean, };

export type StepReport = { technique: string, also: Array<string>, name: string, level: Level, look: string, text: string, stars: Array<string>, empties: Array<string>, units: Array<UnitRef>, counter_units: Array<UnitRef>, cells: Array<string>, blocks: Array<Array<string>>, supposed: string | null, chain?: Array<StepReport>, dead_end?: string, };

export type DrillReport = { puzzle: string, placed: Array<string>, dots: Array<string>, step: StepReport, };

export type JudgeReport = { ruling: "right" | "other-technique" | "wrong" | "unproved", text: string, step: StepReport | null, };

export type Mark = "star" | "empty";

export type ReadReport = { puzzles: Array<ReadPuzzle>, 
/**
 * Each begins with its line number.
 */
problems: Array<string>, 
/**
 * How many more puzzles and problems there were.
 */
unlisted: number, };

export type ReadPuzzle = { puzzle: string, placed: Array<string>, dots: Array<string>, 
/**
 * Says which number of stars was taken and why, if the source did not state it.
 */
note: string | null, };

export type PictureReport = { size: number, 
/**
 * Each cell's region, from 0. A guess may have any number of them.
 */
regions: Array<number>, placed: Array<string>, dots: Array<string>, frame: Frame, 
/**
 * Why `read` is null.
 */
doubts: Array<string>, read: ReadPuzzle | null, };

export type Frame = { x: number, y: number, width: number, height: number, };

export type Written = { puzzle: string, text: string, };

export type PrintJob = { puzzles: Array<string>, format: PrintFormat, title: string, dress: Vocabulary, patterns: boolean, tints: boolean, 
/**
 * For a picture, whether it shows the solution.
 */
answers: boolean, steps: boolean, site: string | null, paper: "a4" | "letter" | "6x9", per_page: number | null, cover: boolean | null, 
/**
 * A font file in base64.
 */
font: string | null, };

export type PrintFormat = "preview" | "pdf" | "svg" | "png";

export type Printed = { 
/**
 * In base64. A preview has none.
 */
file: string, pages: number, 
/**
 * For a preview: the first and last pages of puzzles, and the first of answers.
 */
shown: Array<PrintedPage>, warning: string | null, };

export type PrintedPage = { number: number, svg: string, };

export type InspectReport = { verdict: Verdict, at_fault: UnitRef | null, solutions: Array<Array<string>>, level: Level | null, techniques: Array<TechniqueUse>, 
/**
 * Where the level below stalls.
 */
stall: StallReport | null, gave_up?: boolean, };

export type TechniqueUse = { id: string, name: string, uses: number, };

export type StallReport = { level: Level, stars: Array<string>, open: Array<string>, };

export type TweakList = { tweaks: Array<TweakReport>, };

export type TweakReport = { cell: string, like: string, level: Level, };

export type TechniqueList = { techniques: Array<TechniqueEntry>, };

export type TechniqueEntry = { id: string, name: string, level: Level, summary: string, lesson: string, 
/**
 * The number of stars in its drills.
 */
stars: number, };

export type NQueensHint = { completions: number, lift: Array<string>, look: NQueensLine | null, };

export type NQueensLine = { kind: "rank" | "file", index: number, safe: Array<string>, };

export type NQueensSolution = { solution: Array<string> | null, };

export type NQueensFamilies = { total: number, families: Array<NQueensFamily>, };

export type NQueensFamily = { 
/**
 * The first member's rank on each file, from 0.
 */
ranks: Array<number>, members: number, };

export type NQueensHeat = { completions: number, 
/**
 * By file and then rank, the completions with a queen there.
 */
through: Array<Array<number>>, };

export type NQueensLevel = { given: Array<string>, };

export type NQueensRecipe = { recipe: Array<number>, clashes: Array<[string, string]>, construction: Array<number>, };
