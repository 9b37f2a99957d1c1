//! A page gets the same verdict in a hidden tab as in a window, and beside a second tab as alone.

use serde_json::Value;

use super::{TYPES, arguments, board, have_browser, quoted_browser, test};
use crate::support::Run;

/// This is in the names of enough cases for a second tab to be opened.
const MANY_CASES: &str = "digit";
/// Of those, only this one types a `q`.
const TYPES_Q: &str = "a letter leaves a digit alone";

/// The name and the verdict of each case that was not accepted.
fn failed_cases(result: &Value) -> Vec<(&str, &str)> {
    let cases = result["cases"].as_array().unwrap();
    assert!(cases.len() > 12, "{result:#}");
    cases
        .iter()
        .map(|case| (case["name"].as_str().unwrap(), case["verdict"].as_str().unwrap()))
        .filter(|(_, verdict)| *verdict != "accepted")
        .collect()
}

#[test]
fn no_case_meets_what_another_has_left() {
    if !have_browser() {
        return;
    }
    let marks = r#"
        grid.remove();
        const { marks } = await import("./marks.js");
        const sheet = document.styleSheets[0];
        const found = {
          module: marks.length,
          global: window.mark,
          style: sheet.cssRules[0].selectorText === "mark",
          name: window.name,
          local: localStorage.mark,
          session: sessionStorage.mark,
          cookie: document.cookie,
          database: (await indexedDB.databases()).length,
        };
        if (Object.values(found).some(Boolean)) throw new Error(JSON.stringify(found));
        const save = () => {
          window.mark = window.name = localStorage.mark = sessionStorage.mark = "left";
          document.cookie = "mark=left";
          indexedDB.open("marks");
        };
        marks.push("left");
        sheet.insertRule("mark {}");
        grid.addEventListener("keydown", save);
        window.addEventListener("pagehide", save);
        status.before(grid);"#;
    let folder = board("", marks);
    folder.write("marks.js", "export const marks = [];");
    let result = folder.result(&arguments("index.html", MANY_CASES));
    assert_eq!(failed_cases(&result), [], "{result:#}");
}

#[test]
fn a_hang_in_one_tab_fails_no_case_in_the_other() {
    if !have_browser() {
        return;
    }
    let hang = r#"
        grid.addEventListener("keydown", ({ key }) => {
          for (const end = Date.now() + 120_000; key === "q" && Date.now() < end; );
        });"#;
    let limits = ["--time-limit", "1000", "--keep-going"];
    let result =
        board("", hang).result(&[&arguments("index.html", MANY_CASES)[..], &limits].concat());
    assert_eq!(failed_cases(&result), [(TYPES_Q, "time_limit")], "{result:#}");
}

#[test]
fn an_exception_in_one_tab_fails_no_case_in_the_other() {
    if !have_browser() {
        return;
    }
    let throw = r#"
        grid.addEventListener("keydown", ({ key }) => {
          if (key === "q") throw new Error("no q");
        });"#;
    let result = board("", throw).result(&arguments("index.html", MANY_CASES));
    assert_eq!(failed_cases(&result), [(TYPES_Q, "runtime_error")], "{result:#}");
}

#[cfg(target_os = "linux")]
#[test]
fn one_job_opens_no_second_tab() {
    if !have_browser() {
        return;
    }
    let folder = board("", "");
    let log = folder.path("commands");
    let real = quoted_browser();
    folder.script("browser", &format!(r#"tee {log:?} <&3 | {real} "$@" 3<&0"#));
    for (jobs, tabs) in [("1", 1), ("2", 2)] {
        let mut judge = folder.command(&arguments("index.html", MANY_CASES));
        judge.args(["--jobs", jobs]).env("GRIDJUDGE_BROWSER", folder.path("browser"));
        Run::of(&mut judge).exits(0);
        assert_eq!(folder.read("commands").matches("Target.createBrowserContext").count(), tabs);
    }
}

#[test]
fn a_hidden_tab_has_frames_sizes_and_dialogs() {
    if !have_browser() {
        return;
    }
    // The board lies below the window, and comes only once all that needs a frame has happened.
    // The status that counts follows it by way of a change of size and an animation of 30 ms.
    let script = r#"
        grid.remove();
        await status.animate({ opacity: [0, 1] }, 20).finished;
        await new Promise((seen) => {
          new IntersectionObserver(([entry]) => entry.isIntersecting && seen()).observe(status);
        });
        if (innerWidth === 1100 && outerWidth > 0 && confirm("Play?")) status.before(grid);
        grid.style.marginTop = "2000px";
        const late = document.body.appendChild(status.cloneNode(true));
        status.hidden = true;
        const ruler = document.body.appendChild(document.createElement("p"));
        grid.addEventListener("keyup", () => (ruler.style.height = `${ruler.offsetHeight + 1}px`));
        new ResizeObserver(() => {
          const end = performance.now() + 30;
          const step = () => {
            if (performance.now() < end) requestAnimationFrame(step);
            else late.textContent = status.textContent;
          };
          step();
        }).observe(ruler);"#;
    test(&board("", script), "three ways").exits(0);
}

#[test]
fn a_browser_whose_hidden_tabs_get_no_frames_uses_a_window() {
    if !have_browser() {
        return;
    }
    let folder = board("", "grid.remove(); requestAnimationFrame(() => status.before(grid));");
    let real = quoted_browser();
    let without_flag = format!(
        r#"for flag; do
             shift
             [ "$flag" = --disable-frame-rate-limit ] || set -- "$@" "$flag"
           done
           exec {real} "$@""#
    );
    folder.script("browser", &without_flag);
    let mut judge = folder.command(&arguments("index.html", TYPES));
    Run::of(judge.env("GRIDJUDGE_BROWSER", folder.path("browser"))).exits(0).says("accepted");
}
