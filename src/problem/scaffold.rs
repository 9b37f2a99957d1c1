//! The files of a new problem: valid as they are, and commented for the author to fill in.

use super::ProblemLimits;
use super::placeholder::{self, sample};
use super::writer::{Entry, Toml, Writer};
use crate::diagnostic::{Diagnostic, Result};
use crate::value::signature::{identifier, is_codec};
use crate::value::{Function, Interface, Param, PlainType, Type, Value};

/// For editors. They go into `problems/.schemas/`, where the judge does not look.
pub const SCHEMAS: [(&str, &str); 2] = [
    ("problems/.schemas/problem.json", include_str!("../../docs/schemas/problem.json")),
    ("problems/.schemas/cases.json", include_str!("../../docs/schemas/cases.json")),
];

/// A new case file, with its first line.
pub fn new_case_file() -> Writer {
    let mut writer = Writer::default();
    writer.schema("../../.schemas/cases.json");
    writer
}

/// Writes the first keys of a problem.toml: its format, its title and what a solution must offer.
pub fn write_identity(writer: &mut Writer, title: &str, interface: &Interface) {
    let signature = |function: &Function| Toml::text(&function.to_string());
    writer.set("format", &Toml::integer(1));
    writer.set("title", &Toml::text(title));
    writer.set("signature", &signature(interface.entry()));
    if interface.entry().has_any_name {
        writer.explained_flag("any_name", "a solution may call it anything");
    }
    if interface.entry().may_return_long {
        writer.explained_flag("may_return_long", "an answer may have 64 bits");
    }
    if interface.is_class() {
        let methods: Vec<Toml> = interface.methods().iter().map(signature).collect();
        writer.set("methods", &Toml::list(&methods));
    }
    if interface.is_codec() {
        writer.explained_flag("codec", "what is decoded must be what was encoded");
    }
}

pub fn write_limits(writer: &mut Writer, limits: &ProblemLimits) {
    writer.table(&["limits"]);
    writer.set("time_ms", &Toml::integer(limits.time_ms.into()));
    writer.set("memory_mb", &Toml::integer(limits.memory_mb.into()));
}

/// The entry of the `[answer]` table for a function that changes a parameter.
pub fn in_place_entry(interface: &Interface) -> Option<Entry> {
    Some(Entry::new("in_place", Toml::text(interface.in_place_name()?)))
}

pub struct Scaffold {
    pub slug: String,
    pub interface: Interface,
}

impl Scaffold {
    /// The paths from the workspace of its manifest, its statement and its examples.
    pub fn paths(&self) -> [String; 3] {
        let names = ["problem.toml", "spec.md", "cases/examples.toml"];
        names.map(|name| format!("problems/{}/{name}", self.slug))
    }

    /// Each file's path from the workspace, what is to be done in it, and its text.
    pub fn files(&self) -> Vec<(String, &'static str, String)> {
        let [manifest, spec, cases] = self.paths();
        vec![
            (manifest, "say what an input may hold", self.manifest()),
            (spec, "write the statement", self.spec()),
            (cases, "write an example and its answer", self.cases()),
        ]
    }

    pub fn title(&self) -> String {
        self.slug.split('-').map(capitalised).collect::<Vec<_>>().join(" ")
    }

    /// The parameters that need constraints. A node of a tree, and the position of a cycle, have
    /// theirs from the signature.
    fn params(&self) -> Vec<&Param> {
        // The string that a codec decodes is no input.
        let all = self.interface.functions();
        let functions = self.interface.encoder().map_or_else(|| all.collect(), |only| vec![only]);
        let mut params: Vec<&Param> = Vec::new();
        for param in functions.into_iter().flat_map(|function| &function.params) {
            let is_node_of_tree = param.ty.holds_nodes() && param.ty.depth() == 0;
            if !is_node_of_tree && params.iter().all(|known| known.name != param.name) {
                params.push(param);
            }
        }
        params
    }

    /// A new problem.toml, as far as its signature.
    pub fn new_manifest(&self, title: &str) -> Writer {
        let mut writer = Writer::default();
        writer.schema("../.schemas/problem.json");
        write_identity(&mut writer, title, &self.interface);
        writer
    }

    fn manifest(&self) -> String {
        let mut writer = self.new_manifest(&self.title());
        writer.comment(r#"difficulty = "medium""#);
        writer.comment(r#"tags = ["flood-fill"]"#);
        writer.comment(r#"hints = ["A gentle nudge.", "The idea itself."]"#);
        writer.blank_line();
        writer.comment(
            "Per case, for compiled code. Aim at five times the usual approach's worst case.",
        );
        write_limits(&mut writer, &ProblemLimits::default());
        writer.blank_line();
        writer.comment(
            "Cases are checked, generated and shrunk by these. A pair is [low, high], inclusive.",
        );
        let params = self.params();
        let board = params.iter().find(|param| is_board(&param.ty)).map(|board| &*board.name);
        for param in &params {
            writer.table(&["input", &param.name]);
            suggest_constraints(&mut writer, &param.ty, board);
            writer.blank_line();
        }
        self.write_answer_table(&mut writer);
        if let Some(board) = board {
            writer.blank_line();
            writer.comment("The bounds within which `compare --exhaustive` tries every input.");
            writer.comment("[exhaustive]");
            writer.comment(&format!("input.{board} = {{ rows = [1, 3], cols = [1, 3] }}"));
        }
        writer.blank_line();
        writer.comment(&self.advice_on_mistakes());
        writer.finish()
    }

    fn write_answer_table(&self, writer: &mut Writer) {
        writer.table(&["answer"]);
        if let Some(entry) = in_place_entry(&self.interface) {
            writer.entries(&[entry]);
            return;
        }
        let Some(answer) = self.interface.answer_type() else { return };
        if self.interface.is_codec() {
            return;
        }
        if answer.rank() > 0 {
            writer.comment("any_order = true        # the outer list may be in any order");
        }
        if answer.rank() > 1 {
            writer.comment("any_inner_order = true  # and so may each list within it");
        }
        let first = self.interface.entry().params.first();
        if answer.node().is_some() && first.is_some_and(|first| first.ty == *answer) {
            writer.comment("deep_copy = true        # it shares no node with the input");
        }
    }

    fn advice_on_mistakes(&self) -> String {
        format!(
            "A solution that behaves like this mistake gets its hint. Write the mistake as edits \
             of a right\n\
             solution, or leave out `base` and `replace` and write it whole, as\n\
             solutions/{}/mistakes/off_by_one.*.\n\
             [mistakes.off_by_one]\n\
             verdict = \"wrong_answer\"\n\
             hint = \"What goes wrong, and why.\"\n\
             base = \"reference.rs\"           # a file in solutions/{0}/\n\
             replace = [[\"i < n\", \"i <= n\"]]  # each old text occurs there exactly once",
            self.slug
        )
    }

    fn spec(&self) -> String {
        format!(
            "# {}\n\nSay what is given, and what `{}` must answer.\n\n## Constraints\n\n\
             - Give the bounds of problem.toml in words.\n\n## Examples\n\n\
             Work through a small input.\n\n\
             ## Pattern\n\nName the idea. This section and the next are shown only on request.\n\n\
             ## Pitfalls\n\n- List what people get wrong.\n",
            self.title(),
            self.interface.entry().name
        )
    }

    fn cases(&self) -> String {
        let mut writer = new_case_file();
        writer.comment("Work `expected` out yourself: without it, nothing checks the reference.");
        writer.comment(
            "A large board can be a table: { rows = 100, cols = 100, fill = 0, set = [[0, 0, 1]] }",
        );
        writer.comment("Here is the form of a case. Take the `#` off its lines, and fill it in.");
        writer.blank_line();
        writer.comment(&self.placeholder());
        writer.finish()
    }

    fn placeholder(&self) -> String {
        let mut writer = Writer::default();
        writer.case(placeholder::NAME);
        if let Some(answer) = self.interface.answer_type() {
            for param in self.interface.inputs() {
                writer.set_in("input", &param.name, &Toml::of(&sample(&param.ty)));
            }
            writer.set("expected", &Toml::of(&sample(answer)));
        } else {
            writer.comment("Write each result after its call, as in `size() -> 3`.");
            writer.set("input", &Toml::literal_lines(&self.sample_calls()));
        }
        writer.finish()
    }

    /// A script that calls the constructor, and then each method.
    fn sample_calls(&self) -> String {
        let mut script = String::new();
        for function in self.interface.functions() {
            let args: Vec<Value> = function.params.iter().map(|param| sample(&param.ty)).collect();
            script += &super::calls::spell(function, &args);
            script.push('\n');
        }
        script
    }
}

pub fn check_slug(slug: &str) -> Result<()> {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(is_allowed);
    if slug.len() <= 64 && slug.split('-').all(is_word) {
        return Ok(());
    }
    Err(Diagnostic::new(format!("`{slug}` is not a slug"))
        .help("join up to 64 lower-case letters and digits with hyphens, as in island-perimeter"))
}

/// The words of a slug as one name. A single word could be a keyword, and so follows `solve`.
pub fn function_name(slug: &str) -> String {
    let joined = String::from_iter(slug.split('-').map(capitalised));
    if slug.contains('-') && identifier(&joined).is_ok() {
        return slug[..1].to_owned() + &joined[1..];
    }
    format!("solve{joined}")
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// With `methods`, the signature is a class's constructor. A void function changes its first array,
/// list or tree.
pub fn interface(signature: &str, methods: &[String], as_codec: bool) -> Result<Interface> {
    let entry = parse_function(signature)?;
    let interface = if methods.is_empty() {
        function_interface(entry)?
    } else {
        class_interface(entry, methods, as_codec)?
    };
    if let Some(name) = interface.repeated_name() {
        return Err(Diagnostic::new(format!("`{name}` is declared twice"))
            .help("give each method its own name"));
    }
    if let Some((message, help)) = interface.clash_of_nodes() {
        return Err(Diagnostic::new(message).help(help));
    }
    Ok(interface)
}

fn parse_function(signature: &str) -> Result<Function> {
    Function::parse(signature).map_err(|message| {
        Diagnostic::new(message).help("for example: 'count(grid: int[][], k: int) -> int'")
    })
}

fn function_interface(function: Function) -> Result<Interface> {
    if !function.returns.is_void() {
        return Ok(Interface::function(function));
    }
    let Some(array) = function.params.iter().position(|param| param.ty.can_change_in_place())
    else {
        return Err(Diagnostic::new(format!("`{}` has no answer", function.name))
            .help("give it a return type or an array to change; for a class, add --method"));
    };
    Ok(Interface::Function { function, in_place: Some(array) })
}

fn class_interface(constructor: Function, methods: &[String], as_codec: bool) -> Result<Interface> {
    let methods = methods.iter().map(|text| parse_function(text)).collect::<Result<Vec<_>>>()?;
    if !constructor.returns.is_void() {
        return Err(Diagnostic::new("a constructor returns nothing")
            .help("write it as 'Counter(start: int)'"));
    }
    if as_codec && !is_codec(&constructor, &methods) {
        let message = "a codec has two methods, which turn a value into a string and back";
        return Err(Diagnostic::new(message).help(
            "write --signature 'Codec()' --method 'encode(value: int[]) -> string' \
            --method 'decode(text: string) -> int[]', with your own names and type",
        ));
    }
    Ok(Interface::Class { constructor, methods, is_codec: as_codec })
}

fn is_board(ty: &Type) -> bool {
    ty.rank() == 2 && !ty.leaf().is_string() && !ty.holds_nodes()
}

/// The keys that apply to a value of type `ty`. Only a board's sides are set, which makes it one.
fn suggest_constraints(writer: &mut Writer, ty: &Type, board: Option<&str>) {
    if is_board(ty) {
        writer.set("rows", &Toml::bounds(1, 100));
        writer.set("cols", &Toml::bounds(1, 100));
    } else if ty.node().is_some() {
        writer.comment("len = [0, 100]          # the number of nodes");
    } else if ty.depth() > 0 {
        writer.comment("len = [1, 100]");
    }
    if ty.is_tree() {
        writer.comment("search_tree = true");
    }
    if ty.holds_numbers() && ty.plain() != PlainType::Graph {
        writer.comment("range = [0, 9]");
    } else if ty.holds_text() {
        writer.comment("symbols = \".#\"          # the simplest first");
    }
    let Some(board) = board.map(Toml::text) else { return };
    if ty.is_ints(1) && !ty.holds_nodes() {
        writer.comment(&format!("cell_of = {board}   # instead, if it is a [row, column]"));
    } else if ty.is_ints(0) {
        writer.comment(&format!("row_of = {board}   # instead, if it is a row; or col_of"));
    }
}
