//! Java's ties between the names of files, classes and packages.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::grade::build::sources::Source;
use crate::grade::lexer;
use crate::grade::pattern::re;

/// The name that `javac` wants for the file: that of its public class.
pub fn proper_path(source: &Source) -> PathBuf {
    let outline = Outline::of(source);
    let name = match outline.is_compact() {
        true => Some(implicit_class(source)),
        false => outline.public,
    };
    match name {
        Some(name) => source.path.with_file_name(name + ".java"),
        None => source.path.with_extension("java"),
    }
}

/// The full name of the class that holds `main`.
pub fn main_class(source: &Source) -> String {
    let holders = Outline::of(source).main.filter(|types| !types.is_empty());
    let name = holders.map_or_else(|| implicit_class(source), |types| types.join("$"));
    match re!(r"(?m)^\s*package\s+([\w.]+)\s*;").captures(&source.code) {
        Some(package) => format!("{}.{name}", &package[1]),
        None => name,
    }
}

/// Whether `main` stands in no class.
pub fn is_compact(source: &Source) -> bool {
    Outline::of(source).is_compact()
}

pub fn declares(source: &Source, class: &str) -> bool {
    let mut declared =
        re!(r"\b(?:class|enum|interface|record)\s+(\w+)").captures_iter(&source.code);
    declared.any(|found| found[1] == *class)
}

/// The names that are used as a class's is.
pub fn used_classes(source: &Source) -> BTreeSet<String> {
    let uses = re!(r"\b(?:new|extends)\s+(\w+)|(\w+)\s*(?:\.|::)\s*\w");
    let code = lexer::without_strings(&source.code);
    let uses = uses.captures_iter(&code);
    uses.filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str().into()))
        .collect()
}

/// A compact source's class is named after its file.
fn implicit_class(source: &Source) -> String {
    let stem = source.path.file_stem().unwrap_or_default();
    let stem = stem.to_string_lossy();
    re!(r"^\d|\W").replace_all(&stem, "_").into()
}

#[derive(Default)]
struct Outline {
    /// The public type at the top level.
    public: Option<String>,
    /// The types around the outermost `main`, from the outside in.
    main: Option<Vec<String>>,
    has_stray_brace: bool,
}

impl Outline {
    fn of(source: &Source) -> Self {
        let tokens = re!(
            r#"[{};]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s{<(;),=]+)"#
        );
        let (mut outline, mut around, mut declared) = (Self::default(), Vec::new(), None);
        for token in tokens.captures_iter(&lexer::without_strings(&source.code)) {
            match (&token[0], token.get(2)) {
                ("{", _) => around.push(declared.take()),
                ("}", _) => outline.has_stray_brace |= around.pop().is_none(),
                (";", _) => declared = None,
                (_, Some(name)) => {
                    declared = Some(name.as_str().replace('/', ""));
                    if around.is_empty() && token.get(1).is_some() && outline.public.is_none() {
                        outline.public.clone_from(&declared);
                    }
                }
                (text, None)
                    if text.starts_with("void")
                        && outline
                            .main
                            .as_ref()
                            .is_none_or(|main| around.len() < main.len()) =>
                {
                    outline.main = Some(around.iter().flatten().cloned().collect());
                }
                _ => {}
            }
        }
        outline
    }

    fn is_compact(&self) -> bool {
        !self.has_stray_brace && self.main.as_ref().is_some_and(Vec::is_empty)
    }
}
