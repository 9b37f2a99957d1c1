//! How C and C++ are edited, as far as they are alike.

use crate::language::idioms::{Choice, Idioms, Meaning, Pointers, Role, Switches};

/// A condition may be of any type that converts to a boolean.
const CONDITION: Choice = Choice {
    first: "(\n{setting} == 0 ? !!({code})",
    next: "\n: {setting} == {number} ? !!({code})",
    last: "\n: !!({code})\n)",
};

pub const IDIOMS: Idioms = Idioms {
    roles: &[
        (Role::Function, "function_definition lambda_expression"),
        (Role::Block, "compound_statement"),
        (Role::Loop, "while_statement do_statement for_statement"),
        (Role::ForEach, "for_range_loop"),
        (Role::If, "if_statement"),
        (Role::Else, "else_clause"),
        (Role::Switch, "switch_statement"),
        (Role::Declaration, "declaration field_declaration"),
        (
            Role::Definition,
            "type_definition alias_declaration using_declaration struct_specifier class_specifier \
             enum_specifier preproc_def preproc_function_def preproc_if preproc_ifdef \
             preproc_call preproc_include",
        ),
        (Role::Return, "return_statement"),
        (Role::Jump, "break_statement continue_statement"),
        (Role::Assignment, "assignment_expression"),
        (Role::Increment, "update_expression"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Conditional, "conditional_expression"),
        (Role::Parentheses, "parenthesized_expression condition_clause"),
        (Role::Cast, "cast_expression"),
        (Role::Call, "call_expression"),
        (Role::Arguments, "argument_list subscript_argument_list structured_binding_declarator"),
        (Role::Subscript, "subscript_expression"),
        (Role::Member, "field_expression qualified_identifier"),
        (Role::Signature, "function_declarator"),
        (Role::Macro, "preproc_arg"),
        (Role::Initialiser, "initializer_list"),
        (Role::Expression, "pointer_expression sizeof_expression compound_literal_expression"),
        (Role::Type, "type_descriptor template_argument_list lambda_capture_specifier"),
        (Role::Name, "identifier"),
        (Role::Field, "field_identifier"),
        (Role::Number, "number_literal"),
        (Role::Text, "string_literal char_literal"),
        (Role::Boolean, "true false"),
    ],
    bindings: "declaration.declarator field_declaration.declarator for_range_loop.declarator \
        parameter_declaration.declarator optional_parameter_declaration.declarator",
    names: &[
        (Meaning::Size, "strlen"),
        (Meaning::Conversion, "float int long"),
        (Meaning::Reset, "memset"),
    ],
    constant_words: &["static", "constexpr"],
    constant_function_words: &["constexpr", "consteval"],
    no_result: Some("void"),
    has_items: "$a",
    pair: "{$a, $b}",
    extremes: &["INT_MAX", "INT_MIN", "1000000000"],
    int_limits: [&["INT_MIN", "INT32_MIN"], &["INT_MAX", "INT32_MAX"]],
    families: &["fmin fmax", "MIN MAX", "floor ceil"],
    rewrites: &[
        ("malloc ( $a )", "calloc(1, $a)"),
        ("malloc ( $a )", "malloc(2 * $a)"),
        ("malloc ( $a )", "malloc($a * sizeof(int))"),
        ("sizeof ( $a )", "sizeof($a*)"),
        ("$a - $b", "abs($a - $b)"),
        ("abs ( $a )", "($a)"),
        ("$a = $b", "$a = '0' + $b"),
        ("$a * $b", "(long long)$a * $b"),
        ("$a + $b", "(long long)$a + $b"),
    ],
    number_functions: &["($a > $b ? $a : $b)", "($a < $b ? $a : $b)"],
    collection_updates: &["memset($a, 0, sizeof $a)"],
    pointers: Pointers {
        nulls: &["NULL"],
        arrow: "->",
        is_null: "$a == NULL",
        is_node: "$a != NULL",
        declaration: "void *$a = $b",
        ..Pointers::USUAL
    },
    switches: Switches { bytes_per_build: 45_000, condition: CONDITION, ..Switches::USUAL },
    ..Idioms::USUAL
};
