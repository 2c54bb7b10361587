use bezzel_engine::{Budget, Cell, FinishError, Level, Puzzle, Recipe, grade, setter};

fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size * size).map(move |at| Cell::new(at / size, at % size))
}

/// The cells of each letter in a picture, which starts at the top left of the board.
fn drawn(picture: &str, letters: &str) -> Vec<Vec<Cell>> {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let letter_at = |cell: &Cell| rows.get(cell.row())?.chars().nth(cell.column());
    letters
        .chars()
        .map(|letter| cells(32).filter(|cell| letter_at(cell) == Some(letter)).collect())
        .collect()
}

fn changed(puzzle: &Puzzle, cell: Cell, like: Cell) -> Option<Puzzle> {
    let region = |at| puzzle.region_of(if at == cell { like } else { at });
    Puzzle::new(
        puzzle.size(),
        puzzle.stars(),
        &cells(puzzle.size()).map(region).collect::<Vec<_>>(),
    )
    .ok()
}

#[test]
fn finishing_keeps_the_locked_regions() {
    let picture = "
        ........
        .HH.HH..
        .HHHHH..
        ..HHH...
        ...H..L.
        ......L.
        .....LL.
    ";
    let locked = drawn(picture, "HL");
    for (size, stars, level) in [
        (8, 1, Level::Easy),
        (8, 1, Level::Expert),
        (9, 1, Level::Hard),
        (10, 2, Level::Hard),
        (10, 2, Level::Master),
    ] {
        let recipe = Recipe::new(size, stars, level).unwrap();
        let puzzle = recipe.finish(&locked, 1, &mut Budget::default()).unwrap();
        assert_eq!(grade(&puzzle, &mut Budget::default()).level, Some(level), "{puzzle}");
        for region in &locked {
            let alike =
                cells(size).filter(|&cell| puzzle.region_of(cell) == puzzle.region_of(region[0]));
            assert_eq!(&alike.collect::<Vec<_>>(), region);
        }
    }
}

#[test]
fn hopeless_locks_are_refused_with_the_place() {
    let recipe = Recipe::new(9, 2, Level::Hard).unwrap();
    let refusal =
        |locked: &[Vec<Cell>]| recipe.finish(locked, 1, &mut Budget::default()).unwrap_err();
    assert_eq!(refusal(&drawn(".AAA AA", "A")), FinishError::TooSmall { cell: Cell::new(0, 0) });
    assert_eq!(refusal(&[vec![Cell::new(9, 0)]]), FinishError::Misplaced { cell: Cell::new(9, 0) });
}

#[test]
fn the_unit_at_fault_is_named() {
    let puzzle = "4x4/1/ABCCCCCCCCCCDDDD".parse().unwrap();
    let unit = setter::unit_at_fault(&puzzle, &mut Budget::default()).unwrap().unwrap();
    assert!(["row 1", "region A", "region B"].contains(&unit.to_string().as_str()), "{unit}");
}

#[test]
fn tweaks_do_what_they_say_and_include_the_way_back() {
    let budget = &mut Budget::default();
    let puzzle = Recipe::new(7, 1, Level::Hard).unwrap().generate(4, 0, budget).unwrap();
    assert!(!setter::stall(&puzzle, Level::Medium, budget).unwrap().open.is_empty());
    let mut mended = 0;
    for cell in cells(7).filter(|cell| cell.column() < 6) {
        let Some(spoilt) = changed(&puzzle, cell, Cell::new(cell.row(), cell.column() + 1)) else {
            continue;
        };
        let (before, tweaks) = (grade(&spoilt, budget).level, setter::tweaks(&spoilt, budget));
        for tweak in &tweaks {
            let after = grade(&changed(&spoilt, tweak.cell, tweak.like).unwrap(), budget).level;
            assert!(after == Some(tweak.level) && after != before);
        }
        if before.is_none()
            && tweaks
                .iter()
                .any(|tweak| changed(&spoilt, tweak.cell, tweak.like).as_ref() == Some(&puzzle))
        {
            mended += 1;
        }
    }
    assert!(mended > 0);
}
