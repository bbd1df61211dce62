//! `guess gradescope`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::grade::{RubricChoice, tell_manual};
use crate::class::{Class, Run, gradescope};
use crate::grade::{Grader, report};
use crate::program::interrupt;
use crate::{Exit, files, printable};

const USUAL_LANGUAGES: &str = "c,c++,java,javascript,python,rust";

/// Gradescope gives 0 after ten minutes, which must hold the build too.
const PLAY_SECONDS: u32 = 360;

#[derive(Debug, Args)]
pub struct Gradescope {
    #[command(flatten)]
    rubric: RubricChoice,

    /// The languages to install, of c, c++, c#, go, java, javascript, python, ruby, rust and bash
    #[arg(long, value_name = "A,B,..", value_delimiter = ',', default_value = USUAL_LANGUAGES)]
    language: Vec<String>,

    /// The file to write
    #[arg(long, value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,

    /// Write this submission's results instead. Only the zip's own script says this, and to
    /// the `guess` beside it, so it is no promise to users.
    #[arg(long, hide = true)]
    grade: Option<PathBuf>,
}

impl Gradescope {
    pub fn run(self) -> Result<Exit> {
        interrupt::catch()?;
        ensure!(
            self.rubric.is_made(),
            "name the rubric, with --rubric FILE or --assignment NAME"
        );
        let mut rubric = self.rubric.load()?;
        let full = rubric.weights.values().sum();
        if let Some(submission) = &self.grade {
            let class = Class::of(std::slice::from_ref(submission), &[])?;
            rubric.spec.terms.limits.allow_at_most(PLAY_SECONDS);
            let grader = Grader::new(rubric, &[])?;
            report::tell_protections(grader.protections);
            let students = Run::new(&grader, None, None).grade(&class, None, |_| Ok(()))?;
            let results = gradescope::results(&students[0], full, &grader.rubric.hidden);
            self.write(format!("{results:#}\n").as_bytes())?;
        } else {
            let folder = self.rubric.rubric.as_deref().and_then(Path::parent);
            let folder = folder.unwrap_or(Path::new(""));
            self.write(&gradescope::bundle(&rubric, folder, &self.language)?)?;
            printable::tell(format_args!(
                "Upload {} to a Gradescope programming assignment of {full} autograder points",
                self.out.display()
            ));
            tell_manual(&rubric);
        }
        Ok(Exit::Done)
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        interrupt::check()?;
        files::replace(&self.out, bytes)
            .with_context(|| format!("cannot write {}", self.out.display()))
    }
}
