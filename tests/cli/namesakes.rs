//! Files whose functions several built-in problems have.

use serde_json::Value;

use crate::support::{Folder, have};

const ROB_ROW: &str = "def rob(nums):
    before = best = 0
    for n in nums:
        before, best = best, max(best, before + n)
    return best
";
const ROB_CIRCLE: &str = "def rob(nums):
    def row(houses):
        before = best = 0
        for n in houses:
            before, best = best, max(best, before + n)
        return best
    return max(nums[0], row(nums[1:]), row(nums[:-1]))
";
const SEARCH_SORTED: &str = "def search(nums, target):
    at = bisect_left(nums, target)
    return at if nums[at:at + 1] == [target] else -1
";
const SEARCH_ANY: &str =
    "def search(nums, target):\n    return nums.index(target) if target in nums else -1\n";
const TWO_SUM: &str = "def twoSum(NAME, target):
    seen = {}
    for at, n in enumerate(NAME, FIRST):
        if target - n in seen:
            return [seen[target - n], at]
        seen[n] = at
";
const SEARCH_FLAT_MATRIX: &str = "def searchMatrix(matrix, target):
    cells = [cell for row in matrix for cell in row]
    at = bisect_left(cells, target)
    return cells[at:at + 1] == [target]
";
const ONE_TRADE: &str = "def maxProfit(prices):
    return max(price - low for price, low in zip(prices, accumulate(prices, min)))
";

fn judged(path: &str, code: &str) -> Value {
    Folder::new().write(path, code).result(&["test", path])
}

fn warnings(result: &Value) -> String {
    result["warnings"].to_string()
}

#[test]
fn a_file_that_names_no_problem_gets_the_one_whose_examples_it_passes_and_is_told() {
    if !have("python") {
        return;
    }
    let two_sum = |name, first| TWO_SUM.replace("NAME", name).replace("FIRST", first);
    for (code, slug, other) in [
        (ROB_ROW, "house-robber", "house-robber-ii"),
        (ROB_CIRCLE, "house-robber-ii", "house-robber"),
        (SEARCH_SORTED, "binary-search", "search-in-rotated-sorted-array"),
        (SEARCH_ANY, "search-in-rotated-sorted-array", "binary-search"),
        (&two_sum("numbers", "0"), "two-sum", "two-sum-ii-input-array-is-sorted"),
        (&two_sum("nums", "1"), "two-sum-ii-input-array-is-sorted", "two-sum"),
        (ONE_TRADE, "best-time-to-buy-and-sell-stock", "best-time-to-buy-and-sell-stock-with"),
    ] {
        let result = judged("a.py", code);
        assert!(result["problem"] == slug && result["verdict"] == "accepted", "{result:#}");
        let said = warnings(&result);
        assert!(said.contains(&format!("Judged as {slug},")), "{said}");
        assert!(said.contains(&format!("If it is for {other}")), "{said}");
    }
    // This passes every case of the narrower problem, and fails the wider one only after its examples.
    let slip = SEARCH_ANY.replace(
        "in nums else",
        "in nums and nums[:2] <= sorted(nums[:2]) or target in nums[2:] else",
    );
    assert_eq!(judged("a.py", &slip)["problem"], "search-in-rotated-sorted-array");
    let wrong = judged("a.py", &ROB_ROW.replace("return best", "return best + 1000"));
    assert_eq!(wrong["verdict"], "wrong_answer");
    assert!(warnings(&wrong).contains("passes no problem's examples"), "{wrong:#}");
}

#[test]
fn a_header_or_a_path_decides_whatever_the_file_passes() {
    if !have("python") {
        return;
    }
    let with_header = format!("# @lc app=leetcode id=213 lang=python3\n{ROB_ROW}");
    let cooldown = "best-time-to-buy-and-sell-stock-with-cooldown";
    let sorted_sum = TWO_SUM.replace("NAME", "nums").replace("FIRST", "0");
    for (path, code, slug) in [
        ("a.py", with_header.as_str(), "house-robber-ii"),
        ("213.py", ROB_ROW, "house-robber-ii"),
        ("HouseRobberII.py", ROB_ROW, "house-robber-ii"),
        ("0198.house-robber/solution.py", ROB_CIRCLE, "house-robber"),
        ("binary-search/solution.py", SEARCH_ANY, "binary-search"),
        ("binary-search/33.py", SEARCH_SORTED, "search-in-rotated-sorted-array"),
        ("two_sum_ii.py", &sorted_sum, "two-sum-ii-input-array-is-sorted"),
        (&format!("{cooldown}.py"), ONE_TRADE, cooldown),
        ("33_binary_search.py", SEARCH_SORTED, "search-in-rotated-sorted-array"),
        ("167-two-sum.py", &sorted_sum, "two-sum-ii-input-array-is-sorted"),
        (
            "house_robber.py",
            &format!("# LeetCode 213. House Robber II\n{ROB_ROW}"),
            "house-robber-ii",
        ),
        ("house_robber.py", &format!("# Like 213. House Robber II\n{ROB_CIRCLE}"), "house-robber"),
        ("student_7_house_robber_solution.py", ROB_CIRCLE, "house-robber"),
        ("74.py", SEARCH_FLAT_MATRIX, "search-a-2d-matrix"),
    ] {
        let result = judged(path, code);
        assert_eq!(result["problem"], slug, "{path}");
        assert!(!warnings(&result).contains("Judged as"), "{path}: {result:#}");
    }
}

#[test]
fn a_loose_path_leaves_the_choice_to_the_examples() {
    if !have("python") {
        return;
    }
    let from_one = TWO_SUM.replace("NAME", "numbers").replace("FIRST", "1");
    for (path, code, slug) in [
        ("TwoSum2.py", &*from_one, "two-sum-ii-input-array-is-sorted"),
        ("TwoSumSorted.py", &from_one, "two-sum-ii-input-array-is-sorted"),
        ("two-sum/sorted.py", &from_one, "two-sum-ii-input-array-is-sorted"),
        ("house_robber_circular.py", ROB_CIRCLE, "house-robber-ii"),
        ("house_robber_circular.py", ROB_ROW, "house-robber"),
        ("rotated_binary_search.py", SEARCH_SORTED, "binary-search"),
        ("Binary Search/SearchInRotatedArray.py", SEARCH_ANY, "search-in-rotated-sorted-array"),
        ("05_binary_search/a.py", SEARCH_ANY, "search-in-rotated-sorted-array"),
        ("house_robber_2.py", ROB_ROW, "house-robber"),
        ("house_robber_2.py", ROB_CIRCLE, "house-robber-ii"),
        ("binary-search/rotated.py", SEARCH_ANY, "search-in-rotated-sorted-array"),
    ] {
        let result = judged(path, code);
        assert_eq!(result["problem"], slug, "{path}");
        assert!(warnings(&result).contains("Judged as"), "{path}: {result:#}");
    }
}

#[test]
fn a_further_problem_of_the_family_is_not_judged_as_one_of_these_without_a_word() {
    if !have("python") {
        return;
    }
    let many_trades = "def maxProfit(prices):
    return sum(max(b - a, 0) for a, b in zip(prices, prices[1:]))
";
    for path in ["best-time-to-buy-and-sell-stock-ii.py", "122.py"] {
        Folder::new().write(path, many_trades).run(&["test", path]).exits(2).says("not here");
    }
    assert!(warnings(&judged("a.py", many_trades)).contains("122"));
    let with_example = format!("# Input: prices = [1,3,2,5]\n# Output: 5\n{many_trades}");
    assert_eq!(judged("a.py", &with_example)["verdict"], "accepted");
}

#[test]
fn an_unset_variable_does_not_hand_a_file_to_a_namesake() {
    if !have("c") {
        return;
    }
    let one_trade = "int maxProfit(int* prices, int pricesSize) {
        int best, low = prices[0];
        for (int day = 0; day < pricesSize; day++) {
            if (prices[day] < low) low = prices[day];
            if (prices[day] - low > best) best = prices[day] - low;
        }
        return best;
    }";
    let result = judged("a.c", one_trade);
    assert_eq!(result["problem"], "best-time-to-buy-and-sell-stock", "{result:#}");
    assert_eq!(result["verdict"], "wrong_answer");
    assert!(result["notes"][0].as_str().unwrap().contains("`best`"), "{result:#}");
}

#[test]
fn a_board_problem_keeps_the_files_that_name_no_other() {
    if !have("python") {
        return;
    }
    let result = judged("a.py", SEARCH_FLAT_MATRIX);
    assert_eq!(result["problem"], "search-sorted-matrix");
    assert!(warnings(&result).contains("--problem search-a-2d-matrix"), "{result:#}");

    let islands = "def numIslands(g):\n    return 0\n";
    for (path, more) in [
        ("a.py", "def isValid(s):\n    return True\n"),
        ("a.py", "def search(grid, start):\n    return numIslands(grid)\n"),
        ("submissions/56/a.py", "def merge(intervals):\n    return intervals\n"),
        ("binary-search/a.py", "def merge(intervals):\n    return intervals\n"),
    ] {
        assert_eq!(judged(path, &format!("{islands}{more}"))["problem"], "number-of-islands");
    }
}

#[test]
fn helpers_and_variables_with_the_names_of_other_problems_mislead_nobody() {
    if !have("python") {
        return;
    }
    let trie = "class Trie:
    def insert(self, word): pass
    def search(self, word): return False
    def startsWith(self, prefix): return False
";
    let solution = |method: &str| format!("class Solution:\n    def {method}\n");
    let dictionary = "class WordDictionary:
    def __init__(self): self.trie = Trie()
    def addWord(self, word): self.trie.insert(word)
    def search(self, word): return self.trie.search(word)
";
    let subsets = "def grow(nums, subsets):\n    return subsets\n\
                   def subsets(nums):\n    return grow(nums, [])\n";
    let leftover = "def isPalindrome(s):\n    return True\ndef partition(s):\n    return []\n";
    for (code, slug) in [
        (trie.to_owned(), "implement-trie-prefix-tree"),
        (trie.to_owned() + &solution("findWords(self, board, words): Trie()"), "word-search-ii"),
        (trie.to_owned() + dictionary, "design-add-and-search-words-data-structure"),
        (subsets.to_owned(), "subsets"),
        (leftover.to_owned(), "palindrome-partitioning"),
    ] {
        assert_eq!(judged("a.py", &code)["problem"], slug, "{code}");
    }
    for code in [
        trie.to_owned() + &solution("shorten(self, words): Trie()"),
        "def isValid(s):\n    return True\ndef addresses(s):\n    return isValid(s)\n".to_owned(),
    ] {
        Folder::new().write("a.py", code).run(&["test", "a.py"]).exits(2).says("cannot tell");
    }
}
