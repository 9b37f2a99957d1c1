//! How Java is edited.

use crate::language::idioms::{Choice, Complaint, Fixing, Idioms, Meaning, Role, Switches};

/// With the operator, a piece that is no condition is an error on its own line.
const CONDITION: Choice = Choice {
    first: "(\n{setting} == 0 ? ({code})",
    next: "\n: {setting} == {number} ? ({code}) || false",
    last: "\n: ({code}) || false\n)",
};

pub static IDIOMS: Idioms = Idioms {
    roles: &[
        (Role::Function, "method_declaration constructor_declaration lambda_expression"),
        (Role::Block, "block constructor_body"),
        (Role::Loop, "while_statement do_statement for_statement"),
        (Role::ForEach, "enhanced_for_statement"),
        (Role::If, "if_statement"),
        (Role::Switch, "switch_expression"),
        (Role::Declaration, "local_variable_declaration field_declaration"),
        (
            Role::Definition,
            "class_declaration record_declaration enum_declaration import_declaration \
             explicit_constructor_invocation",
        ),
        (Role::Return, "return_statement throw_statement yield_statement"),
        (Role::Jump, "break_statement continue_statement"),
        (Role::Assignment, "assignment_expression"),
        (Role::Increment, "update_expression"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Conditional, "ternary_expression"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Cast, "cast_expression"),
        (Role::Call, "method_invocation object_creation_expression"),
        (Role::Arguments, "argument_list"),
        (Role::Subscript, "array_access"),
        (Role::Member, "field_access"),
        (Role::Size, "dimensions_expr"),
        (Role::Initialiser, "array_initializer"),
        (Role::Collection, "array_creation_expression"),
        (Role::Type, "type_arguments modifiers switch_label"),
        (Role::Name, "identifier"),
        (
            Role::Number,
            "decimal_integer_literal hex_integer_literal binary_integer_literal \
             decimal_floating_point_literal",
        ),
        (Role::Text, "string_literal character_literal"),
        (Role::Boolean, "true false"),
    ],
    bindings: "variable_declarator.name formal_parameter.name enhanced_for_statement.name \
        lambda_expression.parameters",
    names: &[(Meaning::Pure, "charAt containsKey")],
    fixing: Fixing::By("final"),
    checks_returns: true,
    no_result: Some("void"),
    has_items: "!$a.isEmpty()",
    pair: "new int[] {$a, $b}",
    extremes: &["Integer.MAX_VALUE", "Integer.MIN_VALUE", "1000000000"],
    int_limits: [&["Integer.MIN_VALUE"], &["Integer.MAX_VALUE"]],
    families: &[
        ">> >>>",
        "min max",
        "floor ceil",
        "poll peek pollLast",
        "pop peek",
        "push offer",
        "add contains",
        "addFirst addLast",
        "offerFirst offerLast",
        "pollFirst pollLast",
        "peekFirst peekLast",
        "removeFirst removeLast",
        "indexOf lastIndexOf",
        "getKey getValue",
    ],
    rewrites: &[
        ("$a . add ( $b )", "$a.add(new ArrayList<>($b))"),
        ("$a == $b", "$a.equals($b)"),
        ("$a != $b", "!$a.equals($b)"),
        ("$a . remove ( $b )", "$a.remove(Integer.valueOf($b))"),
        ("$a . remove ( $b )", "$a.remove($a.size() - 1)"),
        ("$a . toString ( )", "new String($a)"),
        ("$a . clone ( )", "Arrays.stream($a).map(int[]::clone).toArray(int[][]::new)"),
        ("( char ) $a", "(char) ('0' + $a)"),
        ("$a . clone ( )", "Arrays.stream($a).map(char[]::clone).toArray(char[][]::new)"),
        ("$a - $b", "Math.abs($a - $b)"),
        ("Math . abs ( $a )", "($a)"),
        ("$a * $b", "(long) $a * $b"),
    ],
    companions: &[
        ("$a . add ( $b )", "$a.remove($a.size() - 1)"),
        ("$a . add ( $b )", "$a.remove($b)"),
        ("$a . push ( $b )", "$a.pop()"),
        ("$a . append ( $b )", "$a.deleteCharAt($a.length() - 1)"),
        ("$a . contains ( $b )", "$a.add($b)"),
        ("$a . peek ( )", "$a.poll()"),
    ],
    number_functions: &["Math.max($a, $b)", "Math.min($a, $b)"],
    collection_updates: &[
        "$a.clear()",
        "Arrays.sort($a)",
        "Collections.reverse($a)",
        "$a.add($b)",
        "Arrays.fill($a, $b)",
    ],
    switches: Switches {
        setting: "gridjudge.Switches.SETTINGS[{number}]",
        step: "gridjudge.Switches.step({number})",
        bytes_per_build: 40_000,
        complaints: &[
            ("code too large", Complaint::TooLarge),
            ("missing return", Complaint::NoResult),
        ],
        condition: CONDITION,
        ..Switches::USUAL
    },
    ..Idioms::USUAL
};
