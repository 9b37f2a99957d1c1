//! What holds for every drawing: it fits, and its first difference is in view.

use proptest::collection::vec;
use proptest::prelude::*;

use super::board::Highlight;
use super::intervals::{self, Group};
use super::layout::{Canvas, Line, Tone};
use super::nodes::{self, NamedNode};
use super::pair::Pair;
use super::sketch::Sketch;
use super::{answer, written};
use crate::problem::AnswerSpec;
use crate::value::tree::Tree;
use crate::value::{NodeType, Type, Value, marker};

const TREE: Type = Type::Node(NodeType::Tree);

fn number() -> impl Strategy<Value = Value> {
    prop_oneof![4 => 0..3i64, 2 => -999..999i64, 1 => Just(i32::MIN.into())].prop_map(Value::Int)
}

fn list_of(item: impl Strategy<Value = Value>, longest: usize) -> impl Strategy<Value = Value> {
    vec(item, 0..=longest).prop_map(Value::list)
}

fn stray_pointer() -> impl Strategy<Value = Value> {
    prop_oneof![(0..20usize).prop_map(marker::again), Just(Value::text("input"))]
}

/// Trees from full to thin, whose nodes are drawn from `node`.
fn tree(node: BoxedStrategy<Value>) -> impl Strategy<Value = Value> {
    let items = (1..12u32).prop_flat_map(move |gaps| {
        vec(prop_oneof![12 => node.clone(), gaps => Just(Value::Null)], 0..150)
    });
    items.prop_map(|mut items| {
        while items.last() == Some(&Value::Null) || Tree::read(&items).is_err() {
            items.pop();
        }
        Value::list(items)
    })
}

fn flawed_tree() -> impl Strategy<Value = Value> {
    tree(prop_oneof![30 => number(), 1 => stray_pointer()].boxed())
}

/// What `draw` puts on a canvas without colour. It must fit, with colour too.
fn drawn(width: usize, draw: impl Fn(&mut Canvas)) -> String {
    let [plain, _] = [false, true].map(|colour| {
        let mut canvas = Canvas::new(width, colour);
        draw(&mut canvas);
        canvas.colour = false;
        let text = canvas.take_text();
        let fits = |line: &str| Line::of(line, Tone::Plain).width() <= width;
        assert!(text.lines().all(fits), "wider than {width}:\n{text}");
        text
    });
    plain
}

fn compared(width: usize, ty: &Type, expected: &Value, actual: &Value) -> String {
    let (spec, pair) = (AnswerSpec::default(), Pair::of_answers(expected, actual));
    drawn(width, |canvas| match nodes::compare(canvas, &spec, ty, pair) {
        Some(sketch) => Sketch { remarks: Vec::new(), ..sketch }.draw(canvas),
        None => answer::compare(canvas, &spec, ty, pair),
    })
}

proptest! {
    #![proptest_config(crate::value::testing::seeded())]

    #[test]
    fn any_two_trees_fit(
        expected in tree(number().boxed()),
        actual in flawed_tree(),
        width in 16..130usize,
    ) {
        prop_assert!(compared(width, &TREE, &expected, &actual).contains("yours"));
    }

    #[test]
    fn the_one_node_that_differs_is_in_view(
        expected in tree(number().boxed()),
        choice in any::<prop::sample::Index>(),
        width in 16..130usize,
    ) {
        let mut changed = Tree::of(&expected);
        prop_assume!(!changed.nodes.is_empty());
        choice.get_mut(&mut changed.nodes).value = Value::Int(7777);
        let text = compared(width, &TREE, &expected, &changed.to_value());
        prop_assert!(text.contains("[7777]") && text.matches('[').count() == 2, "{}", text);
    }

    #[test]
    fn a_tree_shows_the_nodes_that_it_says_it_does(
        tree in tree(number().boxed()),
        width in 16..130usize,
    ) {
        let first = tree.items().last().unwrap_or(&Value::Null);
        let named = [NamedNode { name: "a_name_of_some_length", value: first, mark: Highlight::Pointed }];
        let sketch = |canvas: &Canvas| nodes::sketch(canvas, "root", &TREE, &tree, &named);
        let text = drawn(width, |canvas| canvas.columns(sketch(canvas).blocks));
        let shown = text.split_whitespace().filter(|word| word.contains(char::is_numeric)).count();
        match sketch(&Canvas::new(width, false)).captions.first() {
            Some(caption) => prop_assert_eq!(caption.split(' ').nth(1), Some(&*shown.to_string())),
            None => prop_assert_eq!(shown, Tree::of(&tree).nodes.len()),
        }
    }

    #[test]
    fn any_two_lists_fit(
        expected in list_of(number(), 30),
        mut nodes in vec(number(), 0..30),
        end in prop::option::of(stray_pointer()),
        width in 16..100usize,
    ) {
        nodes.extend(end);
        let (ty, actual) = (Type::Node(NodeType::List), Value::list(nodes));
        prop_assert!(compared(width, &ty, &expected, &actual).contains("yours"));
        drawn(width, |canvas| nodes::sketch(canvas, "head", &ty, &actual, &[]).draw(canvas));
    }

    #[test]
    fn any_two_lists_of_lists_fit(
        expected in list_of(list_of(number(), 3), 25),
        actual in list_of(prop_oneof![20 => list_of(number(), 3), 1 => stray_pointer()], 25),
        width in 16..100usize,
    ) {
        let nodes = [NodeType::Graph, NodeType::RandomList].map(Type::Node);
        let arrays = [Type::Int.array(), Type::Node(NodeType::List), TREE].map(Type::array);
        for ty in nodes.iter().chain(&arrays) {
            compared(width, ty, &expected, &actual);
        }
    }

    #[test]
    fn the_pointer_is_under_the_first_character_that_differs(
        start in "[a \t\"日\u{301}]{0,60}",
        ends in ["[ab 本\u{200b}]{0,60}", "[ab 本\u{200b}]{0,60}"],
        width in 36..100usize,
    ) {
        let expected = Value::text(&format!("{start}X{}", ends[0]));
        let actual = Value::text(&format!("{start}Y{}", ends[1]));
        let text = compared(width, &Type::String, &expected, &actual);
        let column = |sign: char| {
            let before = text.lines().find_map(|line| line.split_once(sign)).unwrap().0;
            Line::of(before, Tone::Plain).width()
        };
        prop_assert_eq!(column('X'), column('^'), "{}", text);
    }

    #[test]
    fn any_intervals_fit(
        groups in vec(list_of(vec(number(), 2).prop_map(Value::list), 15), 1..5),
        width in 16..100usize,
    ) {
        let read: Vec<Group> =
            groups.iter().filter_map(|group| Group::of("times", group)).collect();
        let text = drawn(width, |canvas| intervals::sketch(canvas, &read).draw(canvas));
        let first = groups[0].items().first().map(|first| written::clipped(first, width - 2));
        prop_assert!(text.contains(&first.unwrap_or("no".to_owned())), "{}", text);
    }
}
