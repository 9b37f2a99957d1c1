//! Writing the standalone program for an input, without touching any file that is there.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use super::Subject;
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail};
use crate::judge::Judge;
use crate::language::{Program, Sample, Source, Standalone, Step, Unbuilt};
use crate::problem::calls;

/// Where the program is, and the shell command that runs it.
pub struct Exported {
    pub file: String,
    pub command: String,
}

pub fn export(
    judge: &Judge,
    source: &Source,
    subject: &Subject,
    folder: &Path,
) -> Result<Exported, Unbuilt> {
    let (interface, contained) = (&judge.problem.interface, judge.settings.contained);
    Program::build(source, interface, contained)?;
    let expected = subject.expected.as_ref();
    let steps = match interface.is_class() {
        true => (calls::each(interface, &subject.input).enumerate())
            .map(|(at, (function, arguments))| Step {
                function,
                arguments,
                expected: expected.and_then(|all| all.items().get(at)),
            })
            .collect(),
        false => vec![Step { function: interface.entry(), arguments: &subject.input, expected }],
    };
    let shown = short_path(folder);
    let shown = if shown.starts_with('-') { format!("./{shown}") } else { shown };
    let sample = Sample { steps, folder: shown.trim_end_matches('/') };
    let Standalone { name, text, command, products } =
        Standalone::of(source, interface, &sample, contained)?;

    let paths = products.iter().copied().chain([name.as_str()]).map(|name| folder.join(name));
    if let Some(taken) = paths.rev().find(|path| path.symlink_metadata().is_ok()) {
        let error = Diagnostic::new(format!("{} exists already", short_path(&taken)));
        return Err(error.help("remove it, or export to another folder").into());
    }
    let heading = format!(
        "A copy of {}, which solves {}, with a main that runs\n{}.",
        source.name,
        judge.problem.slug(),
        subject.title
    );
    let text = format!("{}\n{text}", source.language.facts().comment(&heading));
    let path = folder.join(name);
    fs::create_dir_all(folder).cannot_at("create", folder)?;
    let mut file = File::create_new(&path).cannot_at("create", &path)?;
    file.write_all(text.as_bytes())
        .inspect_err(|_| drop(fs::remove_file(&path)))
        .cannot_at("write", &path)?;
    Ok(Exported { file: short_path(&path), command })
}
