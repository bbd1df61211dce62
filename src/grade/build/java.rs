//! Java's ties between the names of files, classes and packages.

use std::path::PathBuf;

use super::sources::Source;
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

/// The source with its random numbers and pauses led through `Steering.java`.
/// A generator that is given a seed is left alone.
pub fn steered(text: &str) -> String {
    let generator = re!(
        r"new\s+(java\.util\.)?Random\s*\(\s*\)|(java\.util\.concurrent\.)?ThreadLocalRandom\.current\(\)"
    );
    let text = generator.replace_all(text, "new guess_steering.Steering()");
    let calls = re!(r"\b(?:Math\.(random)|Thread\.(sleep))\s*\(");
    calls
        .replace_all(&text, "guess_steering.Steering.$1$2(")
        .into_owned()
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
