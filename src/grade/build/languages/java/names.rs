//! Java's ties between the names of files, classes and packages.

use std::path::PathBuf;

use crate::grade::build::sources::Source;
use crate::grade::pattern::re;

/// The name that `javac` wants for the file: that of its public class.
pub fn proper_path(source: &Source) -> PathBuf {
    let public = top_level_types(source)
        .into_iter()
        .find(|class| class.public);
    match public {
        Some(class) => source.path.with_file_name(class.name + ".java"),
        None => source.path.with_extension("java"),
    }
}

/// The full name of the class that holds `main`.
pub fn main_class(source: &Source) -> String {
    let classes = top_level_types(source);
    let class = classes
        .iter()
        .find(|class| class.has_main)
        .or(classes.first());
    let stem = source
        .path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let name = class.map_or(&*stem, |class| &class.name);
    match re!(r"(?m)^\s*package\s+([\w.]+)\s*;").captures(&source.code) {
        Some(package) => format!("{}.{name}", &package[1]),
        None => name.into(),
    }
}

struct Type {
    name: String,
    public: bool,
    has_main: bool,
}

fn top_level_types(source: &Source) -> Vec<Type> {
    let tokens = re!(
        r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]|\bvoid\s+main\b|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s{<(]+)"#
    );
    let (mut types, mut depth) = (Vec::<Type>::new(), 0);
    for token in tokens.captures_iter(&source.code) {
        match (&token[0], token.get(2)) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => types.push(Type {
                name: name.as_str().replace('/', ""),
                public: token.get(1).is_some(),
                has_main: false,
            }),
            (text, None) if text.starts_with("void") => {
                types
                    .iter_mut()
                    .rev()
                    .take(1)
                    .for_each(|class| class.has_main = true);
            }
            _ => {}
        }
    }
    types
}
