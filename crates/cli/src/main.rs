fn main() -> std::process::ExitCode {
    wordladder::run(std::env::args_os()).into()
}
