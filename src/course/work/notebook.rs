//! A Jupyter notebook's code as one source file.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::language::{self, Language};

/// The language of Jupyter's own kernel, which runs a notebook that names no other.
const DEFAULT_LANGUAGE: &str = "python";

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
struct Metadata {
    kernelspec: Option<Kernel>,
}

#[derive(Deserialize)]
struct Kernel {
    language: Option<String>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Option<Text>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
    Other(IgnoredAny),
}

/// The code cells of the notebook `json`, and their language. A fault can follow the file's name.
pub fn code(json: &str) -> Result<(String, &'static dyn Language), String> {
    let notebook: Notebook =
        serde_json::from_str(json).map_err(|error| format!("is a broken notebook ({error})"))?;
    let stated = notebook.metadata.kernelspec.and_then(|kernel| kernel.language);
    let stated = stated.as_deref().unwrap_or(DEFAULT_LANGUAGE);
    let language = language::named(stated)
        .map_err(|_| format!("is a notebook in {stated}, which is not supported"))?;
    let mut code = String::new();
    for cell in notebook.cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let text = match cell.source {
            Some(Text::Whole(text)) => text,
            Some(Text::Lines(lines)) => join(&lines),
            Some(Text::Other(_)) | None => continue,
        };
        code += &language.notebook_cell(&text);
        code += "\n";
    }
    Ok((code, language))
}

/// Jupyter ends each line but the last with a line end. Some other tools end none.
fn join(lines: &[String]) -> String {
    if lines.iter().any(|line| line.contains('\n')) { lines.concat() } else { lines.join("\n") }
}
