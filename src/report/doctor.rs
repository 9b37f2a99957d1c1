//! What `doctor` found, for people and for programs.

use serde::Serialize;

use super::layout::{Canvas, Line, Tone};
use crate::doctor::{ClosedFolder, Finding, Purpose};
use crate::sandbox::Protection;

/// The column in which each row's description starts.
const DESCRIPTION_COLUMN: usize = 14;
const MAX_MESSAGE_LINES: usize = 20;

/// The names here are those of the JSON report.
#[derive(Serialize)]
pub struct Findings {
    pub languages: Vec<Finding>,
    /// What pages are judged in. It is left out when languages are named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub browser: Option<Finding>,
    /// Landlock's version.
    pub landlock: Option<i32>,
    pub seccomp: bool,
    /// What keeps the containment from working as it should here.
    pub warnings: Vec<String>,
}

pub fn closed_folder(folder: &ClosedFolder) -> String {
    let effect = match folder.purpose {
        Purpose::Scratch => "No solution can be judged",
        Purpose::Cache => "No solution can be built",
        Purpose::Current => "--command cannot run the files here",
    };
    format!("{effect}: {}", folder.reason)
}

pub fn toolchain(canvas: &mut Canvas, finding: &Finding) {
    let description = match &finding.version {
        Some(version) if finding.works => format!("{version}; passes the echo test"),
        Some(version) => format!("{version}; fails the echo test"),
        None => "not found".to_owned(),
    };
    row(canvas, finding.works, finding.language, &description);
    canvas.margin = DESCRIPTION_COLUMN;
    if let Some(path) = &finding.path {
        canvas.line(Line::of(path, Tone::Faint));
    }
    if let Some(message) = &finding.message {
        for line in message.lines().take(MAX_MESSAGE_LINES) {
            canvas.say(line);
        }
    }
}

/// Says which layers of containment are in force.
pub fn layers(canvas: &mut Canvas, protection: Protection, contained: bool, warnings: &[String]) {
    canvas.say("");
    row(canvas, true, "limits", "time, memory and output; no process outlives the judge");
    if !contained {
        row(canvas, false, "containment", "turned off by --no-sandbox");
        return;
    }
    let landlock = match protection.landlock {
        Some(version) => format!(
            "version {version}: a solution reads only its toolchain, and writes only its scratch \
             folder"
        ),
        None => {
            "not available (it needs Linux 5.13): a solution can read and write your files".into()
        }
    };
    row(canvas, protection.landlock.is_some(), "Landlock", &landlock);
    for warning in warnings {
        row(canvas, false, "Landlock", warning);
    }
    let seccomp = if protection.seccomp {
        "no sockets, no new processes, no signals to others"
    } else {
        "not available: a solution can use the network and start processes"
    };
    row(canvas, protection.seccomp, "seccomp", seccomp);
}

fn row(canvas: &mut Canvas, is_good: bool, name: &str, description: &str) {
    let sign = if is_good { Line::of("✓ ", Tone::Good) } else { Line::of("✗ ", Tone::Warning) };
    let label = sign.add(name, Tone::Strong).pad_to(DESCRIPTION_COLUMN);
    canvas.wrap(label.add(description, Tone::Plain), DESCRIPTION_COLUMN);
}
