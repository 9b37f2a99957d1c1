//! Giving a value its type: leniently for what people write, exactly for what programs answer.

mod loose;
mod nodes;

pub use loose::tightened;
pub use nodes::is_gap_word;
use nodes::{check_links, conform_random_list, read_nodes_from_text, read_random_list, read_tree};

use super::picture::{self, Hints};
use super::{Fault, PlainType, Type, Value, notation};

/// Reads what a person wrote as a value of type `ty`.
pub fn read(written: Value, ty: &Type, hints: &Hints) -> Result<Value, Fault> {
    let Some(item_type) = ty.list_item() else {
        return read_scalar(written, ty, hints);
    };
    let Value::List(items) = &written else {
        return match written.as_text() {
            None if written == Value::Null && ty.node().is_some() => Ok(Value::list([])),
            Some(text) => read_list_from_text(&text, ty, hints),
            None => Err(mismatch(&written, ty)),
        };
    };
    // The largest values are lists of whole numbers, which need no change if they are right.
    let is_trimmed_tree = ty.is_tree() && !items.last().is_some_and(Value::is_null);
    let may_be_right = ty.holds_whole_numbers() && !ty.holds_nodes() || is_trimmed_tree;
    if may_be_right && conform(&written, ty).is_ok() {
        return Ok(written);
    }
    match ty.plain() {
        PlainType::Tree => return read_tree(items),
        PlainType::RandomList => return read_random_list(items),
        _ => {}
    }
    let mut typed = Vec::with_capacity(items.len());
    for (at, item) in items.iter().enumerate() {
        typed.push(read_item(item.clone(), item_type, hints).map_err(|fault| fault.within(at))?);
    }
    let list = Value::List(items.replaced_by(typed));
    check_links(&list, ty)?;
    Ok(list)
}

/// Like [`read`], but a text that stands for a row is that row's cells and nothing else.
fn read_item(written: Value, ty: &Type, hints: &Hints) -> Result<Value, Fault> {
    let is_row_of_any_chars = ty.list_item().is_some_and(Type::is_char) && hints.symbols.is_empty();
    if is_row_of_any_chars && written.as_text().is_some() {
        return read(Value::list(written.parts().iter().cloned()), ty, hints);
    }
    let is_string_row = ty.is_string() && hints.cols.is_some() && !hints.symbols.is_empty();
    if is_string_row && let Some(text) = written.as_text() {
        return Ok(Value::from_parts(picture::read_row(&text, &Type::Char, hints)?, ty));
    }
    if is_string_row && written.is_list() {
        let cells = read(written, &Type::Char.array(), hints)?;
        return Ok(Value::from_parts(cells.items().to_vec(), ty));
    }
    read(written, ty, hints)
}

/// Reads a list that is written as one text: in brackets, or as a picture.
fn read_list_from_text(text: &str, ty: &Type, hints: &Hints) -> Result<Value, Fault> {
    let trimmed = text.trim_matches(notation::is_space);
    let opens_list = |c: char| "[({".contains(c) && !hints.symbols.contains(&c);
    if trimmed.starts_with(opens_list) {
        return read(notation::parse(trimmed)?, ty, hints);
    }
    if ty.holds_nodes() {
        return read_nodes_from_text(trimmed, ty, hints);
    }
    let cell = ty.cell();
    picture::check_size(text, cell, hints)?;
    let items = match ty.depth() {
        1 if cell.is_char() => picture::read_row(text, cell, hints)?,
        1 => {
            let mut cells = Vec::new();
            for line in text.lines() {
                cells.extend(picture::read_row(line, cell, hints)?);
            }
            cells
        }
        2 if ty.part().is_string() && hints.cols.is_none() && hints.symbols.is_empty() => {
            trimmed.lines().map(|line| Value::text(line.trim())).collect()
        }
        2 => {
            let rows = picture::read(text, cell, hints)?;
            rows.into_iter().map(|row| Value::from_parts(row, ty.part())).collect()
        }
        _ => return Err(mismatch(&Value::text(text), ty)),
    };
    read(Value::list(items), ty, hints)
}

fn read_scalar(written: Value, ty: &Type, hints: &Hints) -> Result<Value, Fault> {
    match (&written, ty.plain()) {
        (Value::Int(n), PlainType::Int) if i32::try_from(*n).is_err() => Err(Fault::new(
            format!("{n} does not fit in an int, which has 32 bits"),
            "use a smaller number, or `long` in the signature",
        )),
        // LeetCode writes an unsigned number as its 32 bits.
        (Value::Text(bits), PlainType::UInt32) if bits.len() == 32 => {
            let number = u32::from_str_radix(bits, 2).map_err(|_| mismatch(&written, ty))?;
            Ok(Value::Int(number.into()))
        }
        (Value::Int(n), PlainType::Double) => Ok(Value::Double(*n as f64)),
        (Value::Int(n @ 0..=9), PlainType::Char) => Ok(Value::Char(char::from(b'0' + *n as u8))),
        (Value::Int(n @ 0..=1), PlainType::Bool) => Ok(Value::Bool(*n == 1)),
        (Value::Char(c), PlainType::Char) if !c.is_ascii() => Err(Fault::new(
            format!("`{c}` is not ASCII, and a char is one byte in C, C++ and Go"),
            "use an ASCII symbol",
        )),
        (Value::Char(c), PlainType::Char | PlainType::String) => Ok(Value::Char(hints.symbol(*c))),
        (Value::Text(text), PlainType::String) if hints.respells(text) => {
            Ok(Value::text(&text.chars().map(|c| hints.symbol(c)).collect::<String>()))
        }
        (Value::Char(c), PlainType::Int) if hints.style.zero_sign == Some(*c) => Ok(Value::Int(0)),
        // A number or a boolean may be written in quotes.
        (Value::Char(_) | Value::Text(_), _) if !ty.holds_text() => {
            match notation::parse(&written.as_text().unwrap_or_default()) {
                Ok(inner) if inner.as_text().is_none() => read_scalar(inner, ty, hints),
                _ => Err(mismatch(&written, ty)),
            }
        }
        _ => conform(&written, ty).map(|()| written),
    }
}

/// Checks that a program's value has the type `ty`. A whole number will do for a double.
pub fn conform(value: &Value, ty: &Type) -> Result<(), Fault> {
    let fits = match ty.plain() {
        PlainType::Int => matches!(value, Value::Int(n) if i32::try_from(*n).is_ok()),
        PlainType::Long => matches!(value, Value::Int(_)),
        PlainType::UInt32 => matches!(value, Value::Int(n) if u32::try_from(*n).is_ok()),
        PlainType::Double => matches!(value, Value::Int(_) | Value::Double(_)),
        PlainType::Bool => matches!(value, Value::Bool(_)),
        PlainType::Char => matches!(value, Value::Char(c) if c.is_ascii()),
        PlainType::String => matches!(value, Value::Char(_) | Value::Text(_)),
        PlainType::Null => matches!(value, Value::Null),
        PlainType::List(_) | PlainType::Graph | PlainType::Tree => {
            conform_items(value.items(), ty)?;
            check_links(value, ty)?;
            value.is_list()
        }
        PlainType::RandomList => {
            conform_random_list(value)?;
            value.is_list()
        }
    };
    if fits { Ok(()) } else { Err(mismatch(value, ty)) }
}

/// Checks the items of a list of type `ty`.
fn conform_items(items: &[Value], ty: &Type) -> Result<(), Fault> {
    let item_type = ty.part();
    let holds_ints = item_type.plain() == PlainType::Int;
    for (at, item) in items.iter().enumerate() {
        match item {
            // This short cut saves a call for most cells.
            Value::Int(n) if holds_ints && i32::try_from(*n).is_ok() => {}
            Value::Null if ty.is_tree() => {}
            _ => conform(item, item_type).map_err(|fault| fault.within(at))?,
        }
    }
    Ok(())
}

fn mismatch(value: &Value, ty: &Type) -> Fault {
    let message = format!("expected {ty}, found {}", value.describe());
    Fault::new(message, format!("write a value such as {}", example(ty)))
}

fn example(ty: &Type) -> String {
    match ty.plain() {
        PlainType::Int | PlainType::Long | PlainType::UInt32 => "3".to_owned(),
        PlainType::Double => "0.5".to_owned(),
        PlainType::Bool => "true".to_owned(),
        PlainType::Char => "\"a\"".to_owned(),
        PlainType::String => "\"abc\"".to_owned(),
        PlainType::Null => "null".to_owned(),
        PlainType::List(item) => format!("[{0}, {0}]", example(item)),
        PlainType::Tree => "\"[1, null, 2]\"".to_owned(),
        PlainType::Graph => "[[2], [1]]".to_owned(),
        PlainType::RandomList => "\"[[7, null], [3, 0]]\"".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::NodeType;
    use crate::value::testing::json;
    use crate::value::tree::Tree;

    #[test]
    fn every_spelling_of_a_board_reads_the_same() {
        let hints = Hints { symbols: vec!['E', 'M', '1'], ..Hints::default() };
        let wanted = json(r#"[["E","M"],["1","E"]]"#);
        for written in [
            json(r#"["EM","1 e"]"#),
            json(r#"[["e","M"],[1,"E"]]"#),
            Value::text("\n  E M\n  1 E\n\n"),
            Value::text("EM/1E"),
            Value::text(" [['E','M'],\n  ['1','E']]\n"),
            Value::text(r#"["EM","1E"]"#),
        ] {
            assert_eq!(read(written, &Type::Char.array().array(), &hints), Ok(wanted.clone()));
        }
    }

    #[test]
    fn a_fault_gives_the_path_to_its_cell() {
        let ty = Type::Int.array().array();
        let fault = read(json("[[1],[2,3000000000]]"), &ty, &Hints::default()).unwrap_err();
        assert_eq!(fault.path, [1, 1]);
    }

    #[test]
    fn an_answer_gets_no_leniency() {
        for (answer, ty) in
            [("1", Type::Char), ("1", Type::Bool), ("2.0", Type::Int), ("\"2\"", Type::Long)]
        {
            assert!(conform(&json(answer), &ty).is_err(), "{answer} as {ty}");
        }
    }

    #[test]
    fn the_short_cuts_for_a_tree_agree_with_building_it() {
        let tree = Type::Node(NodeType::Tree);
        for length in 0..8 {
            for gaps in 0..1 << length {
                let item = |at: i64| if gaps >> at & 1 == 1 { Value::Null } else { Value::Int(at) };
                let written = Value::list((0..length).map(item));
                let built = Tree::read(written.items()).map(|tree| tree.to_value());
                assert_eq!(conform(&written, &tree), built.clone().map(drop), "{written}");
                assert_eq!(read(written.clone(), &tree, &Hints::default()), built, "{written}");
            }
        }
    }

    #[test]
    fn an_item_of_a_list_is_held_to_its_type_as_it_is_alone() {
        let items = json("[-2147483649, -2147483648, -1, 2147483647, 2147483648, 1.5, null, true]");
        for ty in [Type::Int, Type::Long, Type::UInt32, Type::Double, Type::Char, Type::Int.array()]
        {
            for item in items.items() {
                let in_list = conform(&Value::list([item.clone()]), &ty.clone().array());
                let alone = conform(item, &ty).map_err(|fault| fault.within(0));
                assert_eq!(in_list, alone, "{item} as {ty}");
            }
        }
    }

    #[test]
    fn a_string_is_respelt_only_where_there_are_symbols() {
        let hints = Hints { symbols: vec!['E', 'M'], ..Hints::default() };
        assert_eq!(read(Value::text("Em"), &Type::String, &hints), Ok(Value::text("EM")));
        assert_eq!(
            read(Value::text("Em"), &Type::String, &Hints::default()),
            Ok(Value::text("Em"))
        );
    }
}
