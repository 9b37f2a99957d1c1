use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::value::testing::{json, seeded};

fn read(problem: &Problem, text: &str) -> Result<(Value, Option<Value>), Fault> {
    let pasted = parse(problem, text)?;
    let input = problem.read_input(pasted.input).map_err(|refusal| refusal.fault)?;
    let answer = pasted.answer.map(|answer| problem.read_answer(&input, answer)).transpose()?;
    Ok((Value::list(input), answer))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_layout_reads_the_same(
        rows in (1..5usize).prop_flat_map(|cols| vec(vec(prop::sample::select(vec!['E', 'M']), cols), 1..5)),
        click in [0..5usize, 0..5usize],
    ) {
        let problem = Problem::built_in("minesweeper");
        let board = Value::List(rows.iter().map(|row| Value::List(row.iter().map(|&c| Value::Char(c)).collect())).collect());
        let picture: String = rows.iter().map(|row| row.iter().collect::<String>() + "\n").collect();
        let ([row, col], click) = (click, Value::ints(click));
        let pretty = serde_json::to_string_pretty(&board).unwrap();
        for (text, answered) in [
            (format!("board = {board} click = {click} return = {board}"), true),
            (format!("click = {click}, board = {pretty}"), false),
            (format!("Example 1:\n\nInput: board = {board}, click = {click}\nOutput: {board}\nExplanation: it's [so."), true),
            (format!("**Input:** board = {board}, click = {click} **Output:** {board}"), true),
            (format!("Input\nboard =\n{board}\nclick =\n{click}\nOutput\n[]\nExpected\n{board}"), true),
            (format!("{board}\n{click}\n"), false),
            (format!("{board}\n{click}\n{board}"), true),
            (format!("{picture}{click}\n{picture}"), true),
            (format!("{picture}{row} {col}\n"), false),
            (format!("```\n{picture}\n{row}, {col}\n```\n"), false),
            (format!("board:\n{picture}click = {click}\nexpected:\n{picture}"), true),
            (format!(r#"{{"board": {board}, "click": {click}}}"#), false),
        ] {
            let wanted = (Value::list(vec![board.clone(), click.clone()]), answered.then(|| board.clone()));
            prop_assert_eq!(read(&problem, &text), Ok(wanted), "{}", text);
        }
    }

    #[test]
    fn noise_is_read_or_refused_with_a_fix(
        words in vec("board|click|Input|Output|return|[=:,/\\[\\]\"*`é ]|\n|\n\n|EM|1", 0..14),
    ) {
        match read(&Problem::built_in("minesweeper"), &words.concat()) {
            Ok((input, _)) => prop_assert_eq!(input.items().len(), 2),
            Err(fault) => prop_assert!(!fault.help.is_empty()),
        }
    }
}

#[test]
fn a_label_inside_a_string_is_text() {
    let problem =
        Problem::from_text("title = 'T'\nsignature = 'f(word: string, k: int) -> string'");
    let read = read(&problem, r#"Input: word = "Output: k = 1", k = 2 Output: "B""#).unwrap();
    assert_eq!(read, (json(r#"["Output: k = 1",2]"#), Some(Value::Char('B'))));
}

#[test]
fn a_second_case_is_not_dropped_in_silence() {
    let one = "Input: board = [['E']], click = [0,0]\nOutput: [['B']]\nExplanation: none\n";
    let fault = parse(&Problem::built_in("minesweeper"), &one.repeat(2)).unwrap_err();
    assert!(fault.message.contains("more than one case"));
}
