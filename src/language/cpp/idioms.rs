//! How C++ is edited, where that is not as in C.

use crate::language::idioms::{Complaint, Idioms, Meaning, Pointers, Switches};
use crate::language::native;

pub static IDIOMS: Idioms = Idioms {
    names: &[
        (Meaning::Size, "strlen"),
        (Meaning::Conversion, "float int long"),
        (Meaning::Reset, "assign memset store"),
    ],
    reference_kind: Some("reference_declarator"),
    has_items: "!$a.empty()",
    families: &[
        "and or",
        "min max",
        "floor ceil",
        "front back",
        "push_back push_front",
        "pop_back pop_front",
        "begin end",
        "first second",
        "lower_bound upper_bound",
        "min_element max_element",
        "less greater",
    ],
    rewrites: &[
        ("$a - $b", "abs($a - $b)"),
        ("abs ( $a )", "($a)"),
        ("$a = $b", "$a = '0' + $b"),
        ("$a += $b", "$a += '0' + $b"),
        ("$a * $b", "(long long)$a * $b"),
        ("$a + $b", "(long long)$a + $b"),
        ("$a . size ( ) - $b", "(int)$a.size() - $b"),
        ("$a . pop_back ( )", "$a.erase($a.begin())"),
    ],
    companions: &[
        ("$a . push_back ( $b )", "$a.pop_back()"),
        ("$a . emplace_back ( $b )", "$a.pop_back()"),
        ("$a . insert ( $b )", "$a.erase($b)"),
        ("$a . count ( $b )", "$a.insert($b)"),
        ("$a . find ( $b )", "$a.insert($b)"),
        ("$a . contains ( $b )", "$a.insert($b)"),
        ("$a . front ( )", "$a.pop()"),
        ("$a . top ( )", "$a.pop()"),
        ("$a . back ( )", "$a.pop_back()"),
    ],
    number_functions: &["std::max($a, $b)", "std::min($a, $b)"],
    collection_updates: &[
        "$a.clear()",
        "std::sort($a.begin(), $a.end())",
        "std::reverse($a.begin(), $a.end())",
        "$a.push_back($b)",
        "$a.push($b)",
    ],
    pointers: Pointers {
        nulls: &["nullptr", "NULL"],
        is_null: "$a == nullptr",
        is_node: "$a != nullptr",
        declaration: "auto $a = $b",
        ..native::idioms::IDIOMS.pointers
    },
    switches: Switches {
        complaints: &[("requested here", Complaint::Cause)],
        ..native::idioms::IDIOMS.switches
    },
    ..native::idioms::IDIOMS
};
