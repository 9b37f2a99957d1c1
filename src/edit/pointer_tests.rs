use super::tests::source;
use super::*;
use crate::value::Function;

const LIST: &str = "f(head: ListNode) -> int";
const TREE: &str = "f(root: TreeNode) -> int";
const NUMBERS: &str = "f(nums: int[]) -> int";

/// The text with each edit that costs at most `cost` made, as a solution with this `signature`.
fn edited(signature: &str, language: &str, text: &str, cost: Cost) -> Vec<String> {
    let source = source(language, text);
    let function = Function::parse(signature).unwrap();
    let file = Structure::with_params(&source, &function.params).unwrap();
    propose(&file, &|_| true, &[], cost).iter().map(|edit| file.apply(edit).text).collect()
}

#[track_caller]
fn proposes(signature: &str, language: &str, text: &str, cost: Cost, edits: &[(&str, &str)]) {
    let all = edited(signature, language, text, cost);
    for (old, new) in edits {
        assert!(text.contains(old), "there is no `{old}`");
        assert!(all.contains(&text.replace(old, new)), "{language}: `{new}` for `{old}`");
    }
}

const WALK: &str = "def f(head):
    dummy = ListNode(0, head)
    prev = None
    cur = dummy
    while cur:
        prev = cur
        cur = cur.next.next
    return head
";

const FLIP: &str = "def f(root):
    root.left = f(root.right)
    root.right = f(root.left)
    return root
";

#[test]
fn a_link_may_be_one_that_the_file_never_names() {
    let text = "def f(root):\n    return f(root.left) if root.left else 0\n";
    proposes(
        TREE,
        "python",
        text,
        Cost::Small,
        &[("f(root.left", "f(root.right"), ("left", "right")],
    );
    let text = "def f(head):\n    return head.next\n";
    proposes("f(head: RandomNode) -> int", "python", text, Cost::Slight, &[("next", "random")]);
    assert!(!edited(LIST, "python", text, Cost::Remote).concat().contains("random"));
}

#[test]
fn two_links_may_each_stand_for_the_other() {
    let edit = ("left = f(root.right)", "right = f(root.left)");
    proposes(TREE, "python", FLIP, Cost::Small, &[edit]);
}

#[test]
fn a_pointer_may_be_a_step_too_far_or_too_short() {
    let edits = [
        ("cur = dummy", "cur = dummy.next"),
        ("while cur", "while cur.next"),
        ("cur.next.next", "cur.next"),
        ("prev = cur", "prev.next = cur"),
        ("return head", "return dummy.next"),
    ];
    proposes(LIST, "python", WALK, Cost::Small, &edits);
}

#[test]
fn null_and_a_variable_may_stand_for_each_other() {
    let edits = [("prev = None", "prev = dummy"), ("cur = dummy", "cur = None")];
    proposes(LIST, "python", WALK, Cost::Small, &edits);
}

#[test]
fn each_language_follows_a_link_and_tests_for_null_in_its_own_way() {
    for (language, text, step, test) in [
        ("javascript", "function f(head) { if (ok()) return head.val; }", ".next", "!= null"),
        ("java", "class A { int f(N head) { if (ok()) return head.val; } }", ".next", "!= null"),
        ("c", "int f(struct N *head) { if (ok()) return head->val; }", "->next", "!= NULL"),
        ("cpp", "int f(N *head) { if (ok()) return head->val; }", "->next", "!= nullptr"),
        (
            "go",
            "func f(head *N) int { if (ok()) { return head.Val }; return 0 }",
            ".Next",
            "!= nil",
        ),
    ] {
        let [stepped, tested] = [format!("return head{step}"), format!("head {test} && ok()")];
        proposes(
            LIST,
            language,
            text,
            Cost::Small,
            &[("return head", &stepped), ("ok()", &tested)],
        );
    }
}

#[test]
fn a_struct_is_not_taken_for_a_pointer() {
    let text = "N *f(N *head) { N dummy; dummy.next = head; return dummy.next; }";
    assert!(!edited(LIST, "cpp", text, Cost::Remote).concat().contains("dummy->"));
}

#[test]
fn a_node_and_its_value_may_stand_for_each_other() {
    let text = "def f(root, other):\n    if root is other:\n        return other.val\n";
    let edits = [("root is other", "root.val == other.val"), ("other.val", "other")];
    proposes(TREE, "python", text, Cost::Small, &edits);
    let text = "bool f(N *head, N *fast) { return head->val == fast->val; }";
    proposes(LIST, "cpp", text, Cost::Small, &[("->val", "")]);
}

#[test]
fn an_original_may_stand_for_its_copy() {
    let text = "def f(head, copies):\n    copies[head].next = head.next\n    return copies[head]\n";
    let edits = [
        ("= head.next", "= copies[head.next]"),
        ("return copies[head]", "return copies.get(head)"),
    ];
    proposes(LIST, "python", text, Cost::Medium, &edits);
}

#[test]
fn a_condition_may_lack_a_test_for_null() {
    let edit = ("while cur", "while cur and cur.next is not None");
    proposes(LIST, "python", WALK, Cost::Small, &[edit]);
    let text = "def f(head, k):\n    return k > 0 and not head.next\n";
    let edit = ("not head.next", "(head is None or not head.next)");
    proposes(LIST, "python", text, Cost::Small, &[edit]);
}

#[test]
fn a_base_case_or_a_default_may_be_missing() {
    let edit = ("(root):\n", "(root):\n    if root is None: return None\n");
    proposes(TREE, "python", FLIP, Cost::Medium, &[edit]);
    let text = "def f(head, carry):\n    return head.val + carry\n";
    let edit = ("head.val", "(head.val if head is not None else 0)");
    proposes(LIST, "python", text, Cost::Medium, &[edit]);
}

#[test]
fn zero_may_be_taken_for_null() {
    let text = "def f(root, low):\n    return not low or low < root.val\n";
    proposes(TREE, "python", text, Cost::Small, &[("not low", "low is None")]);
}

#[test]
fn a_step_or_a_cut_may_be_missing_although_the_file_names_no_link() {
    let text = "def f(head):\n    cur = head\n    while cur:\n        count()\n";
    let edits = [
        ("count()\n", "count()\n        cur = cur.next\n"),
        ("cur = head\n", "cur = head\n    cur.next = None\n"),
    ];
    proposes(LIST, "python", text, Cost::Small, &edits);
}

#[test]
fn a_link_may_be_read_after_it_was_overwritten() {
    let saved = FLIP
        .replace("f(root.left)", "f(saved)")
        .replace("(root):\n", "(root):\n    saved = root.left\n");
    assert!(edited(TREE, "python", FLIP, Cost::Medium).contains(&saved));
    let text = "def f(head, prev):\n    head, head.next = head.next, prev\n";
    let edit = ("head, head.next = head.next, prev", "head.next, head = prev, head.next");
    proposes(LIST, "python", text, Cost::Small, &[edit]);
}

#[test]
fn owned_nodes_have_edits_of_their_own() {
    let text = "fn f(head: List) -> List {\n    let mut node = head?;\n    \
        let rest = node.next.take();\n    rest.or(Some(node))\n}\n";
    let edits = [
        ("take()", "clone()"),
        ("Some(node)", "None"),
        ("Some(node)", "node.next"),
        ("rest.or(Some(node))", "rest"),
    ];
    proposes(LIST, "rust", text, Cost::Small, &edits);
}

#[test]
fn members_that_only_share_a_name_with_links_get_no_edits_of_pointers() {
    let text = "function f(nums, box, trie, items) {\n  let found = null;\n  \
        if (trie.next[0] || trie.prev.has(1)) found = items.next();\n  \
        return box.right - box.left + this.left;\n}\n";
    let all = edited(NUMBERS, "javascript", text, Cost::Remote).concat();
    assert!(!all.contains("= null)") && !all.contains(".val") && !all.contains("return null"));
}
