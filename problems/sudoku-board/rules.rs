//! Steps whose effect the contract fixes, on puzzles that have exactly one solution.

const PUZZLE: &[u8; 81] =
    b".2.9..1..156.83..2......6.864..51.7.......9..8.742.5...8..94....9..38.1...3..5.4.";
const SOLUTION: &[u8; 81] =
    b"328946157156783492974512638649851273512367984837429561781694325495238716263175849";
const ARROWS: [&str; 4] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/// Keys need a cell to go to. Where the focus is at the start, after Clear, and on coming back to
/// the grid is each page's own choice.
pub fn valid(_puzzle: String, steps: Vec<String>) -> bool {
    let mut in_cell = false;
    steps.iter().all(|step| {
        let allowed = in_cell || step.starts_with("click");
        in_cell = !["click Clear", "press Tab", "press Shift+Tab"].contains(&step.as_str());
        allowed
    })
}

/// A few clicks, each followed by some keys. A fifth of the puzzles are nearly solved.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng(seed as u64);
    let (shift, turned, nearly_solved) = (rng.below(9) as u8, rng.below(2) == 0, rng.below(5) == 0);
    let source = |cell: usize| {
        if turned {
            cell % 9 * 9 + cell / 9
        } else {
            cell
        }
    };
    let solution: Vec<char> = (0..81)
        .map(|cell| char::from(b'1' + (SOLUTION[source(cell)] - b'1' + shift) % 9))
        .collect();
    let mut empty: Vec<usize> = (0..81)
        .filter(|&cell| PUZZLE[source(cell)] == b'.')
        .collect();
    while nearly_solved && empty.len() > 2 {
        empty.swap_remove(rng.below(empty.len()));
    }
    let puzzle: String = (0..81)
        .map(|cell| {
            if empty.contains(&cell) {
                '.'
            } else {
                solution[cell]
            }
        })
        .collect();

    let click = |cell: usize| format!("click [{}, {}]", cell / 9, cell % 9);
    let mut steps = Vec::new();
    if nearly_solved {
        // A page may lock a solved board, so nothing follows the digit that could solve it.
        for &cell in &empty {
            let digit = solution[if rng.below(4) == 0 {
                rng.below(9)
            } else {
                cell
            }];
            steps.extend([click(cell), format!("type {digit}")]);
        }
    } else {
        for _ in 0..1 + rng.below(4) + size as usize / 30 {
            if !steps.is_empty() && rng.below(6) == 0 {
                steps.push("click Clear".to_owned());
            }
            let anywhere = rng.below(5) == 0;
            steps.push(click(if anywhere {
                rng.below(81)
            } else {
                empty[rng.below(empty.len())]
            }));
            for _ in 0..rng.below(5) {
                steps.extend(keys(&mut rng));
            }
            if rng.below(6) == 0 {
                steps.push(format!("press {}", ["Tab", "Shift+Tab"][rng.below(2)]));
            }
        }
    }
    format!(r#"{{"puzzle": "{puzzle}", "steps": {steps:?}}}"#)
}

fn keys(rng: &mut Rng) -> Vec<String> {
    match rng.below(11) {
        0..=4 => vec![format!("type {}", 1 + rng.below(9))],
        5..=7 => vec![format!("press {}", ARROWS[rng.below(4)]); 1 + rng.below(3)],
        8 => vec![format!("press {}", ["Backspace", "Delete"][rng.below(2)])],
        9 => vec![format!("type {}", ["0", "a", "e", "-"][rng.below(4)])],
        _ => vec![format!("paste {}", ["abc", "0"][rng.below(2)])],
    }
}

/// SplitMix64.
struct Rng(u64);

impl Rng {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }
}
