//! Writing the standalone program for an input, without touching any file that is there.

use std::path::Path;

use super::Subject;
use crate::diagnostic::text::{path_argument, short_path};
use crate::files::{create_all, ensure_free};
use crate::judge::{Judge, request};
use crate::language::{BuildError, Program, Sample, Source, Standalone, Step};
use crate::problem::calls;
use crate::value::{Interface, Value};

/// Where the program is, and the shell command that runs it.
pub struct Exported {
    pub file: String,
    pub command: String,
}

/// Writes the program into `folder`, with `heading` as its first comment.
pub fn export(
    judge: &Judge,
    source: &Source,
    subject: &Subject,
    heading: &str,
    folder: &Path,
) -> Result<Exported, BuildError> {
    let interface = &source.fitted(&judge.problem.interface()?).into_owned();
    let contained = judge.settings.contained;
    Program::build(source, interface, contained)?;
    let shown = path_argument(folder);
    let arguments = match interface {
        Interface::Function { function, .. } => request::arguments(function, &subject.input),
        Interface::Class { .. } => subject.input.as_slice().into(),
    };
    let steps = steps(judge, interface, &arguments, subject.expected.as_ref());
    let sample = Sample { steps, folder: shown.trim_end_matches('/') };
    let Standalone { name, text, command, products } =
        Standalone::of(source, interface, &sample, contained)?;

    let text = format!("{}\n{text}", source.language.facts().comment(heading));
    let path = folder.join(name);
    let mut files = vec![(path.clone(), text)];
    for helper in source.helpers(interface).files {
        files.push((folder.join(helper.path), helper.text));
    }
    let written = files.iter().map(|(path, _)| path.clone());
    let built = products.iter().map(|name| folder.join(name));
    ensure_free(written.chain(built), "remove it, or export to another folder")?;
    create_all(&files)?;
    Ok(Exported { file: short_path(&path), command })
}

/// The calls that the program is to make: one for a function, and all of the input's for a class.
fn steps<'a>(
    judge: &'a Judge,
    interface: &'a Interface,
    input: &'a [Value],
    expected: Option<&'a Value>,
) -> Vec<Step<'a>> {
    if interface.is_codec()
        && let [encode, decode] = interface.methods()
    {
        return vec![
            Step { function: interface.entry(), arguments: &[], expected: None },
            Step { function: encode, arguments: input, expected: None },
            Step { function: decode, arguments: &[], expected },
        ];
    }
    let Some(class) = judge.problem.kind.class() else {
        return vec![Step { function: interface.entry(), arguments: input, expected }];
    };
    let mut steps = Vec::new();
    for (at, (function, arguments)) in calls::each(class, input).enumerate() {
        let expected = expected.and_then(|results| results.items().get(at));
        steps.push(Step { function, arguments, expected });
    }
    steps
}
