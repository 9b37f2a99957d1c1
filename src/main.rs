fn main() -> std::process::ExitCode {
    gridjudge::main()
}
