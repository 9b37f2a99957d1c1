//! The builds that all solutions share: the driver's objects and the precompiled prelude.
//!
//! Each is made when it is first needed. Precompiling the prelude of C++ takes twice as long as
//! reading it, so the first solution on a machine does without, and leaves that to the background.

use std::sync::Once;

use super::{Builder, DRIVER_FOLDER, MACROS, broken, command, compiler, units};
use crate::diagnostic::{Diagnostic, Result};
use crate::language::background;
use crate::language::cache::{self, Built};
use crate::language::recipe::Recipe;
use crate::sandbox::Invocation;

impl Builder<'_> {
    /// The driver's objects.
    pub(super) fn objects(&self) -> Result<&Built> {
        let objects = self.objects.get_or_init(|| self.make_shared(&self.objects_recipe()));
        objects.as_ref().map_err(Diagnostic::clone)
    }

    /// Runs `work` while the driver's objects are found or made. It is an error if they cannot be.
    pub(super) fn beside_objects<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        let outcome = std::thread::scope(|scope| {
            scope.spawn(|| self.objects().is_ok());
            work()
        });
        self.objects()?;
        Ok(outcome)
    }

    pub(super) fn precompiled_prelude(&self) -> Result<Built> {
        self.make_shared(&self.prelude_recipe())
    }

    /// Whether this build is to read the prelude's text, and not wait for its precompiled form.
    pub(super) fn is_ahead_of_prelude(&self) -> Result<bool> {
        let job = self.job;
        let is_for_verdict = !job.switched && job.debugged.is_none();
        let can_be_kept = cache::root().is_some();
        if !self.dialect.language.is_cpp() || !is_for_verdict || !can_be_kept {
            return Ok(false);
        }
        // The first verdict may need a second build, to tell whether it comes of unset memory.
        let is_first = job.zeroed || job.find(&self.objects_recipe())?.is_none();
        Ok(is_first && job.find(&self.prelude_recipe())?.is_none())
    }

    /// Has the prelude precompiled for later builds. If that fails, the next one does it itself.
    pub(super) fn precompile_in_background(&self) {
        static STARTED: Once = Once::new();
        STARTED.call_once(|| drop(background::start(self.job, self.prelude_recipe())));
    }

    /// The flags that put the prelude before a file: in its `precompiled` form, or else as text.
    pub(super) fn prelude_flags(&self, precompiled: Option<&Built>) -> Vec<String> {
        let name = format!("{DRIVER_FOLDER}/{}", self.dialect.prelude);
        let Some(precompiled) = precompiled else { return vec!["-include".to_owned(), name] };
        let folder = precompiled.path().display();
        let header = format!("{folder}/{name}.gch");
        let flags: &[&str] = if compiler::is_clang(&self.toolchain) {
            // Sources that the cache has made again have new dates, and the same text.
            &["-include-pch", &header, "-Xclang", "-fno-validate-pch"]
        } else {
            &["-iquote", &folder.to_string(), "-include", &name]
        };
        flags.iter().map(|&flag| flag.to_owned()).collect()
    }

    /// A name for the shared builds, which changes whenever one of them would.
    pub(super) fn name_of_shared(&self) -> Result<String> {
        Ok(self.job.key_of(&self.objects_recipe())? + &self.job.key_of(&self.prelude_recipe())?)
    }

    fn make_shared(&self, recipe: &Recipe) -> Result<Built> {
        let failed = |words: &str| broken(&self.toolchain, "compile the judge's driver", words);
        self.job.make(recipe).map_err(|build_error| build_error.into_error(failed))
    }

    fn objects_recipe(&self) -> Recipe {
        let compile = || command(&self.toolchain, &self.sources).arg("-c");
        let mut steps = Vec::new();
        for name in units(&self.dialect) {
            let step = match name {
                // A debugger steps over the calls that filling puts into a solution.
                "fill.c" => compile().args(["-O2", "-x", "c", "-g0"]),
                _ if name.ends_with(".c") => compile().args(["-O2", "-x", "c"]),
                _ => compile().args(&self.dialect.flags),
            };
            let source = self.sources.path().join(DRIVER_FOLDER).join(name);
            steps.push(step.arg(source).args(["-o", &format!("{name}.o")]));
        }
        self.shared_recipe(steps)
    }

    fn prelude_recipe(&self) -> Recipe {
        let dialect = &self.dialect;
        let step = command(&self.toolchain, &self.sources)
            .arg("-c")
            .args(&dialect.flags)
            .args(MACROS)
            .args(["-x", if dialect.language.is_cpp() { "c++-header" } else { "c-header" }])
            .arg(self.sources.path().join(DRIVER_FOLDER).join(dialect.prelude))
            .args(["-o", &format!("{DRIVER_FOLDER}/{}.gch", dialect.prelude)]);
        self.shared_recipe(vec![step])
    }

    /// A recipe whose `steps` read the driver's sources.
    fn shared_recipe(&self, steps: Vec<Invocation>) -> Recipe {
        // With this in the key, a header that was precompiled for another library is not reused.
        let fingerprint = self.toolchain.note(compiler::FINGERPRINT).to_owned();
        Recipe {
            files: vec![(format!("{DRIVER_FOLDER}/fingerprint"), fingerprint)],
            steps,
            readable: vec![self.sources.path().to_owned()],
            ..Recipe::default()
        }
    }
}
