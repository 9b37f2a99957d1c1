//! What a C or C++ compiler is, where its files are, and what it can do.

use std::path::{Path, PathBuf};

use crate::diagnostic::Result;
use crate::language::Toolchain;
use crate::language::toolchain::installation;
use crate::sandbox::{Invocation, ask, which};

/// The note that holds the flags for linking, one to a line.
pub const LINK_FLAGS: &str = "link";
/// The note that holds the folder of the sanitizers' shared libraries, if they are not the
/// system's.
pub const RUNTIME: &str = "runtime";

pub fn is_clang(toolchain: &Toolchain) -> bool {
    toolchain.version.contains("clang")
}

/// The second of the toolchain's programs, if there is one, is addr2line.
pub fn probe(shim: &Path) -> Result<Toolchain> {
    let about = ask(Invocation::new(shim).arg("-v").env("LC_ALL", "C"))?;
    let compiler = behind(shim, &about).filter(|real| real.is_file()).unwrap_or(shim.to_owned());
    let query = |flag: &str| ask(Invocation::new(&compiler).arg(flag)).ok();
    let helper = |name: &str| which(query(&format!("-print-prog-name={name}"))?);
    let version = about.lines().find(|line| line.contains(" version ")).unwrap_or_default();
    let mut toolchain = Toolchain { version: version.trim().to_owned(), ..Toolchain::default() };

    let addr2line = ["addr2line", "llvm-addr2line"].into_iter().find_map(helper);
    let programs = [Some(compiler.clone()), helper("ld"), helper("as"), addr2line.clone()];
    toolchain.readable = programs.iter().flatten().flat_map(|path| installation(path)).collect();
    toolchain.readable.extend(["/usr/include", "/usr/local/include"].map(PathBuf::from));
    // A compiler that brings its own C library keeps it, and more, in a folder named for the
    // target.
    let sysroot = query("-print-sysroot").and_then(|path| Path::new(&path).canonicalize().ok());
    let target = query("-dumpmachine").unwrap_or_default();
    let own = sysroot.iter().flat_map(|path| path.ancestors()).find(|path| path.ends_with(&target));
    toolchain.readable.extend(own.filter(|_| !target.is_empty()).map(Path::to_owned));

    let mut link = vec!["-lm".to_owned()];
    let runtime = query("-print-file-name=libasan.so")
        .and_then(|path| Some(Path::new(&path).canonicalize().ok()?.parent()?.to_owned()))
        .filter(|folder| folder.to_string_lossy().contains("/lib"))
        .filter(|folder| !folder.starts_with("/usr/lib") && !folder.starts_with("/usr/lib64"));
    if let Some(folder) = runtime.map(|folder| folder.display().to_string()) {
        link.push(format!("-Wl,-rpath,{folder}"));
        toolchain.notes.insert(RUNTIME.to_owned(), folder);
    }
    if cfg!(target_os = "linux") {
        // With a kernel's widest address randomisation, older sanitizers crash a movable program.
        link.push("-no-pie".to_owned());
        // gold links in a third of the time.
        let gold = Invocation::new(&compiler).args(["-fuse-ld=gold", "-Wl,--version"]);
        let is_readable = |path: PathBuf| toolchain.readable.iter().any(|at| path.starts_with(at));
        if !is_clang(&toolchain)
            && sysroot.is_none()
            && helper("ld.gold").is_some_and(is_readable)
            && ask(gold).is_ok()
        {
            link.push("-fuse-ld=gold".to_owned());
        }
    }
    toolchain.notes.insert(LINK_FLAGS.to_owned(), link.join("\n"));
    toolchain.programs = [compiler].into_iter().chain(addr2line).collect();
    Ok(toolchain)
}

/// The compiler that a wrapper such as ccache stands for, by what it says about itself.
fn behind(shim: &Path, about: &str) -> Option<PathBuf> {
    // Apple's shims are what finds the SDK.
    if cfg!(target_os = "macos") {
        return None;
    }
    about.lines().find_map(|line| match line.strip_prefix("InstalledDir: ") {
        Some(folder) => Some(Path::new(folder).join(shim.file_name()?)),
        None => which(line.strip_prefix("COLLECT_GCC=")?),
    })
}
