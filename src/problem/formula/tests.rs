use super::*;
use crate::value::testing::json;

/// The values are Python's, given the random functions as the manual describes them.
#[test]
fn a_formula_means_what_it_does_in_python() {
    for (formula, value) in [
        ("[i * i for i in range(5) if i != 2]", "[0,1,9,16]"),
        ("[[a, b] for a in range(3) for b in range(a)]", "[[1,0],[2,0],[2,1]]"),
        ("[7 // 2, -7 // 2, 7 // -2, 7 % 3, -7 % 3, 7 % -3, -6 % 3]", "[3,-4,-4,1,2,-2,0]"),
        ("[-2 ** 2, 2 ** 3 ** 2, 1 + 2 * 3 - 4, 1_000, 0x1F, 0b11]", "[-4,512,3,1000,31,3]"),
        (
            "[6 & 3, 6 | 3, 6 ^ 3, 1 << 40, -9 >> 1, 5 >> 1 & 1, 1 | 2 ^ (3 & 4), 1 + 1 << 2, 6 ^ (3 & 5), 1 ^ 3 | 1]",
            "[2,7,5,1099511627776,-5,0,3,8,7,3]",
        ),
        ("[7 / 2, 1.5 * 2 - 0.25, abs(-1.5), abs(-3)]", "[3.5,2.75,1.5,3]"),
        (
            "[0 <= 1 < 1, 1 == 1.0, 'ab' < 'b', [1, 2] < [1, 2, 0], 1 != 'a', not [], 3 & 1 == 1, not 1 == 2]",
            "[false,true,true,true,true,true,true,true]",
        ),
        ("[0 or 'x', 2 and 3, '' and 1 // 0, None or False]", r#"["x",3,"",false]"#),
        ("['a' if i % 2 else 'bc' if i else '' for i in range(3)]", r#"["","a","bc"]"#),
        ("'ab' * 2 + 'c' + str(-12) + chr(ord('a') + 3)", r#""ababc-12d""#),
        ("[0] * 2 + 2 * [[1]] + [1] * -1", "[0,0,[1],[1]]"),
        (
            "['hello'[1], 'hello'[-1], 'hello'[1:3], 'hello'[:-3], [1, 2, 3][2:99], [1, 2, 3][2:1]]",
            r#"["e","o","el","he",[3],[]]"#,
        ),
        (
            "[range(5, 0, -2), range(2, 2), range(3, 0), range(-1, 6, 3)]",
            "[[5,3,1],[],[],[-1,2,5]]",
        ),
        (
            "[sum(i > 1 for i in range(4)), min(3, 1, 2), max('abc'), len('abc'), len([[]])]",
            r#"[2,1,"c",3,1]"#,
        ),
        (
            "[sorted([[2, 1], [1, 3], [1, 2]]), sorted(['b', 'ab', '']), reversed('ab'), list('ab')]",
            r#"[[[1,2],[1,3],[2,1]],["","ab","b"],["b","a"],["a","b"]]"#,
        ),
        ("'-'.join(word(n, 3, 'ab') for n in [0, 1, 6, 9])", r#""aaa-aab-bba-aab""#),
        (
            "['-'.join('abc'), ''.join(['a', 'bc', '']), max(1, 2), min(1, 2)]",
            r#"["a-b-c","abc",2,1]"#,
        ),
        ("[0, [len([j for j in range(i)]) for i in [1, 2] if [i]], 3]", "[0,[1,2],3]"),
        ("[y for x in [1, 2] for x in [x * 10] for y in [x + 1]]", "[11,21]"),
        (
            "[[randint(-5, 5), choice('abc')] for _ in range(3)] + shuffled(range(6))",
            r#"[[-1,"a"],[4,"b"],[-1,"a"],5,0,4,2,1,3]"#,
        ),
    ] {
        assert_eq!(work_out(formula, Some(7), &[]), Ok(json(value)), "{formula}");
    }
}

#[test]
fn a_faulty_formula_is_refused_with_its_cause() {
    let deep = format!("{}1{}", "[".repeat(500), "]".repeat(500));
    for (formula, cause) in [
        ("[1, 2", "cannot be read"),
        ("1)\n(2", "cannot be read"),
        ("", "cannot have"),
        ("{1: 2}", "cannot have `{1: 2}`"),
        ("1 in [1]", "cannot have `1 in [1]`"),
        ("[a for a, b in []]", "cannot have `for a, b in []`"),
        ("'ab'[::-1]", "cannot have"),
        ("f'{1}'", "cannot have"),
        ("'é'", "cannot have"),
        ("sorted([], key=1)", "cannot have `key=1`"),
        ("open('a')", "no function `open`"),
        ("nums", "does not know `nums`"),
        ("[i for i in [1]] + [i]", "does not know `i`"),
        ("randint(1, 2)", "no seed"),
        ("6 ^ 3 & 5", "mixes `^` and `&`"),
        ("1 // 0", "1 // 0 has no result"),
        ("7.0 // 2", "`//` takes only whole numbers"),
        ("1 / 0", "has no result"),
        ("2 ** 63", "2 ** 63 has no result"),
        ("1 << 63", "has no result"),
        ("[1][1]", "has no index 1"),
        ("'a' + 1", "`+` does not apply"),
        ("sorted([1, 'a'])", "`<` does not apply"),
        ("sorted([[], ['a', 1], [0]])", "`<` does not apply"),
        ("sorted([[], [True, 1], [0]])", "`<` does not apply"),
        ("[0 for a in [range(10 ** 6)] for i in range(10 ** 6) if a * 0]", "8,000,000 items"),
        ("''.join(['a', 1])", "a text"),
        ("max([])", "at least one item"),
        ("len(1, 2)", "wrong number of arguments"),
        ("[0] * 10 ** 12", "8,000,000 items"),
        ("[[[]] * 10 ** 6] * 10 ** 6", "8,000,000 items"),
        ("'a' * 5_000_000", "4,000,000 cells"),
        ("[0 for i in range(10 ** 12) if False]", "50,000,000 steps"),
        (&deep, "nests deeper"),
    ] {
        let fault = work_out(formula, None, &[]).unwrap_err();
        assert!(fault.message.contains(cause), "{formula}: {}", fault.message);
    }
}
