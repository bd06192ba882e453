fn main() -> std::process::ExitCode {
    damka::cli::main()
}
