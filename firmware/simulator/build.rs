fn main() {
    println!("cargo::rerun-if-changed=src/chip.c");
    cc::Build::new()
        .file("src/chip.c")
        .opt_level(2)
        .warnings(true)
        .extra_warnings(true)
        .warnings_into_errors(true)
        .compile("chip");
    println!("cargo::rustc-link-lib=simavr");
}
