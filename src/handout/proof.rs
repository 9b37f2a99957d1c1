//! Reading a students' copy from disk, and comparing it with all that the teacher keeps secret.
//!
//! It knows nothing of how the copy was made. It also judges the reference there, since a copy
//! that leaks nothing is of no use unless it works.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::likeness::{self, Examples};
use super::secrets::Secrets;
use super::statement::Statement;
use super::{CopyFault, Options};
use crate::diagnostic::text::head;
use crate::diagnostic::{OrFail, Result};
use crate::files::{MAX_FILE_BYTES, decode_lossy, read_bytes};
use crate::judge::Judge;
use crate::language::Source;
use crate::problem::{Case, Verdict, Workspace};

/// A fault of the judge itself, which no teacher can mend.
const OUR_FAULT: &str = "this is a fault in gridjudge; please report it";
/// A case file with one of these in its name is surely not meant for students.
const SECRET_NAMES: [&str; 3] = ["hidden", "secret", "private"];

pub struct Proof {
    pub faults: Vec<CopyFault>,
    pub reference_tried: bool,
}

/// A file of the copy.
struct Written {
    path: PathBuf,
    text: String,
}

struct Prover<'a> {
    root: &'a Path,
    original: &'a Judge,
    copy: Judge,
    faults: Vec<CopyFault>,
}

/// Proves the copy at `root` of the problem that `original` judges in `workspace`.
pub fn run(
    root: &Path,
    workspace: &Workspace,
    original: &Judge,
    options: Options,
) -> Result<Proof> {
    let root = &root.canonicalize().cannot_at("open", root)?;
    let slug = original.problem.slug();
    let copy = Judge::named(&Workspace::open(Some(root))?, slug, &original.settings)
        .map_err(|error| error.context("the students' copy does not work"))?;
    let mut prover = Prover { root, original, copy, faults: Vec::new() };

    let secrets = Secrets::of(workspace, &original.problem, options.hints)?;
    prover.look_for_secrets(&secrets)?;
    prover.look_at_parts(options.hints)?;
    prover.look_at_rules()?;
    prover.look_for_hidden_cases()?;
    prover.look_for_unmarked_files();
    prover.compare_cases();
    let reference_tried = prover.faults.is_empty() && prover.try_reference()?;
    Ok(Proof { faults: prover.faults, reference_tried })
}

impl Prover<'_> {
    /// Notes a fault in the file at `path`, which is absolute or leads from the problem's folder.
    fn fault(&mut self, path: impl AsRef<Path>, message: String, help: &str) {
        let folder = Path::new("problems").join(self.original.problem.slug());
        let path = self.root.join(folder).join(path);
        let file = path.strip_prefix(self.root).unwrap_or(&path).to_string_lossy().into_owned();
        self.faults.push(CopyFault { file, message, help: help.to_owned() });
    }

    fn read_files(&self) -> Result<Vec<Written>> {
        let mut files = Vec::new();
        for entry in WalkDir::new(self.root).sort_by_file_name() {
            let entry = entry.cannot_at("list", self.root)?;
            if entry.file_type().is_dir() {
                continue;
            }
            let (mut text, _) = decode_lossy(&read_bytes(entry.path(), MAX_FILE_BYTES)?);
            let path = entry.into_path();
            if path.parent().is_some_and(|folder| folder.ends_with("cases")) {
                text = without_values(&text);
            }
            files.push(Written { path, text });
        }
        Ok(files)
    }

    fn look_for_secrets(&mut self, secrets: &Secrets) -> Result<()> {
        for Written { path, text } in self.read_files()? {
            let is_rules = path.file_stem().is_some_and(|stem| stem == "rules");
            if let Some(code) = secrets.code.iter().find(|code| code.is_in(&text)) {
                let help = if is_rules {
                    "give `check` a last parameter `expected`, and compare with that; or keep it \
                     back with --without-checker"
                } else {
                    "take that code out of your own file"
                };
                self.fault(&path, format!("holds the code of {}", code.name), help);
            }
            for prose in &secrets.prose {
                if likeness::holds_sentence(&text, &prose.text, prose.min_words) {
                    let message = format!("repeats {}: \"{}\"", prose.name, head(&prose.text, 60));
                    self.fault(&path, message, "take those words out of one of the two places");
                }
            }
        }
        Ok(())
    }

    /// Looks at what `show` and `test` would find in the copy.
    fn look_at_parts(&mut self, allows_hints: bool) -> Result<()> {
        let problem = self.copy.problem.clone();
        for file in problem.folder.solutions.iter().chain(&problem.folder.mistakes) {
            self.fault(file.path(), "is a solution".to_owned(), OUR_FAULT);
        }
        if !problem.mistakes.is_empty() || !allows_hints && !problem.hints.is_empty() {
            self.fault("problem.toml", "has hints or known mistakes".to_owned(), OUR_FAULT);
        }
        for section in Statement::split(&problem.statement()?, allows_hints).removed {
            self.fault("spec.md", format!("has the section \"{}\"", section.title), OUR_FAULT);
        }
        Ok(())
    }

    fn look_at_rules(&mut self) -> Result<()> {
        let Some(file) = self.copy.rules_file()?.cloned() else { return Ok(()) };
        let source = Source::read(&file, None)?;
        let kind = &self.original.problem.kind;
        if let Some(interface) = kind.interface().filter(|interface| source.solves(interface)) {
            let name = &interface.entry().name;
            let message = format!("defines `{name}`, which students are to write");
            self.fault(file.path(), message, "give `check` a last parameter `expected` instead");
        }
        let [valid, generate, _] = kind.rules();
        for rule in [valid, generate].iter().filter(|rule| source.solves(rule)) {
            let message =
                format!("still has `{}`, since `check` uses that name", rule.entry().name);
            self.fault(file.path(), message, "give what `check` needs another name");
        }
        Ok(())
    }

    fn look_for_hidden_cases(&mut self) -> Result<()> {
        let original = self.original;
        let examples = Examples::of(&self.copy.problem.statement()?);
        for hidden in original.cases.iter().filter(|case| case.hidden) {
            let place = format!("the hidden \"{}\" ({}:{})", hidden.name, hidden.file, hidden.line);
            if let Some(twin) =
                self.copy.cases.iter().find(|it| it.packed_input == hidden.packed_input).cloned()
            {
                let message = format!("has \"{}\", with the input of {place}", twin.name);
                self.fault(absolute_file(&twin), message, "change or remove one of the two");
            } else if examples.show(&original.problem.inputs, &hidden.input()) {
                let help = "change the example, or do not hide that case";
                self.fault("spec.md", format!("shows the input of {place}"), help);
            }
        }
        Ok(())
    }

    fn look_for_unmarked_files(&mut self) {
        let cases = &self.original.cases;
        for file in &self.original.problem.folder.cases {
            let name = file.name();
            let within = name.rsplit_once("/cases/").unwrap_or_default().1.to_lowercase();
            let own: Vec<&Case> = cases.iter().filter(|case| *case.file == name).collect();
            if SECRET_NAMES.iter().any(|word| within.contains(word))
                && !own.is_empty()
                && own.iter().all(|case| !case.hidden)
            {
                let message = format!("has the cases of {name}, which hides no case");
                let help = "put `hidden = true` at the top of that file, or rename it";
                self.fault(format!("cases/{}.toml", file.stem()), message, help);
            }
        }
    }

    /// Each case of the copy must be readable, and be a visible one with its own answer.
    fn compare_cases(&mut self) {
        for error in self.copy.errors.clone() {
            self.fault("cases", format!("cannot be read: {}", error.message), "hide that case");
        }
        let is_true_copy = |case: &&Case| {
            self.original.cases.iter().any(|own| {
                let is_same_case = !own.hidden && own.packed_input == case.packed_input;
                let has_answer =
                    own.packed_answer.is_none() || own.packed_answer == case.packed_answer;
                is_same_case && case.packed_answer.is_some() && has_answer
            })
        };
        if let Some(case) = self.copy.cases.iter().find(|case| !is_true_copy(case)).cloned() {
            let message = format!("has \"{}\", which is none of the visible cases", case.name);
            self.fault(absolute_file(&case), message, OUR_FAULT);
        }
    }

    /// Judges the reference as a student's file. A page is not tried, since that needs a browser.
    fn try_reference(&mut self) -> Result<bool> {
        let reference = self.original.reference_file()?;
        let Some(file) = reference.filter(|file| !file.is_page()) else { return Ok(false) };
        let (judgement, _) = self.copy.judge_source(&Source::read(file, None)?);
        if let Some(error) = judgement.errors.first() {
            return Err(error
                .clone()
                .context("the reference cannot be tried in the students' copy"));
        }
        if judgement.verdict() != Verdict::Accepted {
            let failed = judgement.cases.iter().find(|case| case.verdict.is_failure());
            let case = failed.map(|case| format!(" on \"{}\"", case.name)).unwrap_or_default();
            let message = format!("give the reference a {}{case}", judgement.verdict().words());
            let help =
                format!("`gridjudge run {}` shows the failure", self.original.problem.slug());
            self.fault("cases", message, &help);
        }
        Ok(true)
    }
}

fn absolute_file(case: &Case) -> PathBuf {
    std::path::absolute(&*case.file).unwrap_or_default()
}

/// A case file without its long lines of values, which are compared as values.
fn without_values(text: &str) -> String {
    const MAX_LINE_BYTES: usize = 2000;
    let has_words = |line: &&str| line.len() <= MAX_LINE_BYTES && line.contains(['=', '#']);
    Vec::from_iter(text.lines().filter(has_words)).join("\n")
}
