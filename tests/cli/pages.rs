//! Judging web pages. A case costs a page load, so each test names the few that it needs.

mod tabs;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::support::{Folder, Run, repository, skip};

const OPENS: &str = "the puzzle as it opens";
const TYPES: &str = "a digit is entered";

fn have_browser() -> bool {
    static FOUND: LazyLock<bool> = LazyLock::new(|| {
        Folder::new().result(&["run", "sudoku-board", "--case", OPENS])["verdict"] != "skipped"
    });
    if !*FOUND {
        skip("pages, for want of a browser");
    }
    *FOUND
}

/// The browser's path, in quotes.
fn quoted_browser() -> &'static str {
    static PATH: LazyLock<String> = LazyLock::new(|| {
        Folder::new().run(&["doctor", "--format", "json"]).json()["browser"]["path"].to_string()
    });
    &PATH
}

/// A folder whose index.html is a board that is right but for `faults`, with `script` run after it.
fn board(faults: &str, script: &str) -> Folder {
    let folder = Folder::new();
    folder.copy(&repository().join("solutions/sudoku-board/mistakes/shared"), "");
    let html = format!(
        r#"<!doctype html><link rel="stylesheet" href="board.css"><script type="module">
import {{ play }} from "./board.js";
play({{ {faults} }});
const [grid, status] = ["group", "status"].map((role) => document.querySelector(`[role=${{role}}]`));
{script}
</script>"#
    );
    folder.write("index.html", html);
    folder
}

fn arguments<'a>(page: &'a str, case: &'a str) -> [&'a str; 6] {
    ["test", page, "--problem", "sudoku-board", "--case", case]
}

fn test(folder: &Folder, case: &str) -> Run {
    folder.run(&arguments("index.html", case))
}

/// Gives out a folder's files on loopback for as long as the tests run, and returns its URL.
fn serve(root: PathBuf) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let answer = |root: PathBuf, mut stream: std::net::TcpStream| {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let path = head.first()?.split([' ', '?']).nth(1)?.trim_start_matches('/');
        let kind = match path.rsplit('.').next()? {
            "js" => "text/javascript",
            "css" => "text/css",
            _ => "text/html",
        };
        let file = fs::read_to_string(root.join(if path.is_empty() { "index.html" } else { path }));
        let (status, body) = file.map_or((404, "Not here".to_owned()), |body| (200, body));
        write!(stream, "HTTP/1.0 {status} \r\nContent-Type: {kind}\r\n\r\n{body}").ok()
    };
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let root = root.clone();
            std::thread::spawn(move || answer(root, stream));
        }
    });
    url
}

/// A second server, which no page may reach.
struct Elsewhere(TcpListener);

impl Elsewhere {
    fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self(listener)
    }

    fn host(&self) -> String {
        self.0.local_addr().unwrap().to_string()
    }

    fn was_reached(&self) -> bool {
        self.0.accept().is_ok()
    }
}

#[test]
fn a_page_is_a_file_a_folder_or_a_url() {
    if !have_browser() {
        return;
    }
    let folder = board("", "");
    folder.write("other name.html", folder.read("index.html"));
    for page in ["other name.html", ".", &serve(folder.path(""))] {
        folder.run(&arguments(page, "three ways")).exits(0).says("accepted 1/1");
    }
}

#[test]
fn a_failure_has_its_requirement_the_fewest_steps_and_a_screenshot() {
    if !have_browser() {
        return;
    }
    let folder = board("canMark: (index, puzzle) => puzzle[index] === 0", "");
    let result = folder.result(&arguments("index.html", "play goes on after Clear"));
    let found = &result["counterexample"];
    assert_eq!(result["verdict"], "wrong_answer", "{result:#}");
    assert_eq!(found["requirement"], 3);
    assert_eq!(found["input"]["steps"], json!(["click [1, 7]", "type 4"]));
    assert_eq!(found["expected"]["conflicts"], json!([[1, 7], [8, 7]]));
    assert_eq!(found["actual"]["conflicts"], json!([[1, 7]]));
    assert_eq!(result["mistake"]["id"], "givens_unmarked");
    let picture = fs::read(found["screenshot"].as_str().unwrap()).unwrap();
    assert!(picture.starts_with(b"\x89PNG") && picture.ends_with(b"IEND\xae\x42\x60\x82"));
}

#[test]
fn compare_plays_seeded_steps() {
    if !have_browser() {
        return;
    }
    let args = ["compare", ".", "--problem", "sudoku-board", "--case", OPENS];
    let result = board("", "").result(&[&args[..], &["--cases", "2", "--seed", "1"]].concat());
    assert_eq!(result["verdict"], "accepted", "{result:#}");
    assert!(result["generated"].as_u64().unwrap() >= 2, "{result:#}");
}

#[test]
fn work_that_a_page_puts_off_is_waited_for() {
    if !have_browser() {
        return;
    }
    // The status that counts follows the board's own by way of everything that can be slow.
    let relay = r#"
        const late = document.body.appendChild(status.cloneNode(true));
        status.hidden = true;
        const worker = new Worker(URL.createObjectURL(new Blob(["onmessage = (m) => postMessage(m.data)"])));
        worker.onmessage = async ({ data }) => {
          await (await fetch("board.css")).text();
          await new Promise((go) => setTimeout(go, 150));
          await scheduler.postTask(() => {}, { delay: 150 });
          await new Promise(requestAnimationFrame);
          SHOW(() => (late.textContent = data));
        };
        grid.addEventListener("keyup", () => worker.postMessage(status.textContent));"#;
    // A view transition moves the page from a hidden tab to a window.
    for show in ["queueMicrotask", "document.startViewTransition"] {
        test(&board("", &relay.replace("SHOW", show)), "three ways").exits(0);
    }
}

#[test]
fn a_highlight_may_be_laid_over_the_grid_and_solved_may_wait_in_hiding() {
    if !have_browser() {
        return;
    }
    let bars = r#"
        document.body.insertAdjacentHTML("beforeend", "<p role=status hidden>Solved!</p>");
        const bars = [0, 1, 2].map(() => document.body.appendChild(document.createElement("i")));
        grid.addEventListener("focusin", ({ target }) => {
          const at = [...grid.children].indexOf(target);
          const [row, col] = [at - (at % 9), at % 9];
          const box = at - (at % 27) + col - (col % 3);
          [[row, row + 8], [col, col + 72], [box, box + 20]].forEach((ends, bar) => {
            const [a, b] = ends.map((end) => grid.children[end].getBoundingClientRect());
            bars[bar].style.cssText = `position: fixed; pointer-events: none; background: #00f1;
              top: ${a.top}px; left: ${a.left}px; height: ${b.bottom - a.top}px; width: ${b.right - a.left}px`;
          });
        });"#;
    let folder = board("highlights: () => false", bars);
    for case in ["a click moves the highlight", OPENS] {
        test(&folder, case).exits(0);
    }
}

#[test]
fn a_status_may_be_polled_and_say_solved_in_its_own_words() {
    if !have_browser() {
        return;
    }
    let poll = r#"
        const own = document.body.appendChild(status.cloneNode(true));
        status.hidden = true;
        setInterval(() => (own.textContent = status.textContent.replace("Solved!", "You solved it")), 150);"#;
    for case in ["three ways", "the last digit solves it"] {
        test(&board("", poll), case).exits(0);
    }
}

#[test]
fn an_icon_alone_may_show_a_conflict() {
    if !have_browser() {
        return;
    }
    let wrap = r#"
        for (const input of [...grid.children]) {
          const cell = grid.appendChild(document.createElement("div"));
          cell.innerHTML = "<svg width=8 height=8><circle r=8 /></svg>";
          cell.prepend(input);
        }"#;
    let folder = board("", wrap);
    let plain = folder.read("board.css").replace(r#"input[aria-invalid="true"]"#, "unused")
        + "input { width: 100% } svg { display: none; position: absolute }";
    test(folder.write("board.css", &plain), "a conflict can be seen").exits(1);
    let icons = plain + r#"[aria-invalid="true"] + svg { display: inline }"#;
    test(folder.write("board.css", icons), "a conflict can be seen").exits(0);
}

#[test]
fn a_page_that_ignores_the_address_gets_the_line_that_reads_it() {
    if !have_browser() {
        return;
    }
    let folder = board("", "");
    folder.write("board.js", folder.read("board.js").replace("location.search", "''"));
    test(&folder, OPENS)
        .exits(2)
        .says("does not show the puzzle that it is given in `?puzzle=`")
        .says(r#"new URLSearchParams(location.search).get("puzzle")"#)
        .never_says("wrong answer");
}

#[test]
fn source_for_a_bundler_must_be_built_or_served_by_it() {
    if !have_browser() {
        return;
    }
    let folder = Folder::new();
    folder.write("app/index.html", r#"<script type="module" src="/src/main.jsx"></script>"#);
    folder.write("app/src/main.jsx", "export default <p />;");
    folder
        .run(&arguments("app", OPENS))
        .exits(2)
        .says("app is source that has not been built")
        .says("`npm install && npm run build` there and test app/dist");
    // A page's own scripts are not solutions to other problems.
    folder.write("sudoku/index.html", folder.read("app/index.html"));
    folder.write("sudoku/src/rules.js", "export const findConflicts = (cells) => [];");
    folder.run(&["test", "sudoku"]).exits(2).never_says("sudoku-conflicts");
    let url = serve(folder.path("app"));
    folder.run(&arguments(&url, OPENS)).exits(2).says("src/main.jsx").says("`npm run dev`");
    folder.run(&arguments(&format!("{url}/typo"), OPENS)).exits(2).says("with status 404");
}

#[test]
fn a_reference_page_that_is_not_built_says_so() {
    if !have_browser() {
        return;
    }
    let folder = Folder::new();
    folder.copy(&repository().join("problems/sudoku-board"), "problems/mine");
    folder.write("solutions/mine/reference/index.html", "");
    folder.write("solutions/mine/reference/vite.config.js", "");
    folder.run(&["run", "mine"]).exits(2).says("solutions/mine/reference is not built");
}

#[test]
fn a_script_from_another_host_must_be_saved_beside_the_page() {
    if !have_browser() {
        return;
    }
    let (folder, elsewhere) = (Folder::new(), Elsewhere::new());
    let script = format!("http://{}/react.js", elsewhere.host());
    folder.write("index.html", format!(r#"<script src="{script}"></script>"#));
    test(&folder, OPENS)
        .exits(2)
        .says(&format!("loads a script from another host: {script}"))
        .says("save the script beside the page");
    assert!(!elsewhere.was_reached());
}

#[test]
fn a_page_reaches_no_other_host() {
    if !have_browser() {
        return;
    }
    let elsewhere = Elsewhere::new();
    // The board is put back only once every try has failed, so none is still under way at the end.
    let tries = r#"
        grid.remove();
        const failure = (target) => new Promise((failed) => (target.onerror = failed));
        await Promise.all([
          fetch("http://HOST/").catch(() => {}),
          failure(Object.assign(new Image(), { src: "http://HOST/a.png" })),
          failure(new WebSocket("ws://HOST/")),
        ]);
        status.before(grid);"#;
    let folder = board("", &tries.replace("HOST", &elsewhere.host()));
    for page in ["index.html", &serve(folder.path(""))] {
        folder.run(&arguments(page, OPENS)).exits(0);
        assert!(!elsewhere.was_reached(), "{page}");
    }
}

#[test]
fn a_page_that_throws_gets_a_runtime_error_with_its_place() {
    if !have_browser() {
        return;
    }
    let folder = board("afterKey: (key) => key.digit.value", "");
    test(&folder, TYPES)
        .exits(1)
        .says("runtime error")
        .says("TypeError: Cannot read properties of undefined")
        .says("index.html:3");
}

#[test]
fn an_exception_counts_even_if_its_message_holds_half_an_emoji() {
    if !have_browser() {
        return;
    }
    let folder = board("", r#"throw new Error("half of " + "\u{1f389}"[0]);"#);
    test(&folder, OPENS).exits(1).says("runtime error").says("Error: half of \u{fffd}");
}

#[test]
fn a_page_that_hangs_is_stopped_and_no_browser_is_left() {
    if !have_browser() {
        return;
    }
    let folder =
        board("afterKey() { for (const end = Date.now() + 300_000; Date.now() < end; ); }", "");
    folder.copy(&repository().join("solutions/sudoku-board/reference"), "next");
    let temp = folder.path("temp");
    fs::create_dir(&temp).unwrap();
    let mut command = folder.command(&arguments("index.html", TYPES));
    // One job, so that the next page gets the same browser.
    Run::of(command.args(["next", "--jobs", "1", "--time-limit", "1500"]).env("TMPDIR", &temp))
        .exits(1)
        .says("time limit")
        .says("1 accepted")
        .says("The page hung at step 2 (type 8)");
    assert_eq!(fs::read_dir(&temp).unwrap().count(), 0);
    // The browser's processes work in the judge's temporary folder.
    #[cfg(target_os = "linux")]
    crate::support::eventually("the browser has ended", || {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let mut folders = processes.filter_map(|one| fs::read_link(one.path().join("cwd")).ok());
        folders.all(|folder| !folder.starts_with(&temp))
    });
}

#[test]
fn without_a_browser_the_problem_is_skipped_but_a_page_cannot_be_judged() {
    let folder = board("", "");
    let run = |args: &[&str]| {
        Run::of(folder.command(args).env("GRIDJUDGE_BROWSER", folder.path("no-browser")))
    };
    for command in ["run", "verify"] {
        run(&[command, "sudoku-board"]).exits(0).says("skipped").says("apt install chromium");
    }
    let report: Value = run(&["run", "sudoku-board", "--format", "json"]).json();
    assert_eq!(report["results"][0]["verdict"], "skipped");
    run(&arguments("index.html", OPENS)).exits(2).says("apt install chromium");
}

/// Like a snap, this browser cannot use the temporary folder, and may write below `~/snap`.
#[test]
fn a_snap_keeps_its_profile_where_it_can_see_it() {
    if !have_browser() {
        return;
    }
    let folder = Folder::new();
    let real = quoted_browser();
    let common = folder.path("").canonicalize().unwrap().join("home/snap/chromium/common");
    let snap =
        format!("case $(pwd -P) in '{}'/*) exec {real} \"$@\" ;; esac; exit 21", common.display());
    folder.script("snap/bin/chromium", &snap);
    let handover = format!("exec {} \"$@\"", folder.path("snap/bin/chromium").display());
    folder.script("chromium-browser", &handover);
    for browser in ["snap/bin/chromium", "chromium-browser"] {
        let mut judge = folder.command(&["run", "sudoku-board", "--case", OPENS]);
        judge.env("HOME", folder.path("home")).env("GRIDJUDGE_BROWSER", folder.path(browser));
        Run::of(&mut judge).exits(0).says("accepted");
        assert_eq!(common.read_dir().unwrap().count(), 0);
    }
}
