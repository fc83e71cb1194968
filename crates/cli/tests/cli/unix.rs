//! Links, descriptors, pipes, signals and terminals.

use std::{
    fs::{self, File, Permissions},
    io::{BufRead, BufReader, Write},
    os::{
        fd::FromRawFd,
        unix::{
            fs::{FileTypeExt, PermissionsExt, symlink},
            process::ExitStatusExt,
        },
    },
    process::{Command, Stdio},
    ptr::null_mut,
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::{Folder, Ran, finish};

const RUN: &str = "generate --seed 1 --format json";

impl Folder {
    /// Runs a line of the shell, in which `$0` is the command.
    fn shell(&self, line: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell.args(["-c", line, env!("CARGO_BIN_EXE_wordladder")]).current_dir(self.0.path());
        finish(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), b"")
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }
}

#[test]
fn a_link_stays_and_its_target_is_written() {
    let folder = Folder::new();
    let (row, path) = (folder.run(RUN).out, |name| folder.0.path().join(name));
    fs::create_dir(path("site")).unwrap();
    symlink("2027.json", path("site/current")).unwrap();
    symlink("site/current", path("latest")).unwrap();
    // The links dangle the first time, and not the second.
    for _ in 0..2 {
        folder.run(&format!("{RUN} --output latest")).is(0, "");
        assert!(path("latest").is_symlink() && path("site/current").is_symlink());
        assert_eq!(folder.text("site/2027.json"), row);
        folder.write("site/2027.json", "old");
    }
    symlink("loop", path("loop")).unwrap();
    folder.run(&format!("{RUN} --output loop")).is_refusal(&["cannot write loop", "circle"]);
}

#[test]
fn an_input_is_known_through_a_link_or_a_redirection() {
    let folder = Folder::new();
    let before = folder.read("six.txt");
    symlink("six.txt", folder.0.path().join("link")).unwrap();
    for files in ["six.txt --output link", "link --output six.txt", "- --output six.txt <six.txt"] {
        folder.shell(&format!("$0 generate --steps 3 --words {files}")).is_refusal(&["reads it"]);
        assert_eq!(folder.read("six.txt"), before);
    }
}

#[test]
fn batch_does_not_read_its_own_answers() {
    let folder = Folder::new();
    folder.write("pairs.txt", "cold warm\n");
    // The limit on file size ends the run if it does.
    folder.shell("ulimit -f 100; $0 batch pairs.txt >>pairs.txt").is_refusal(&["also the output"]);
    assert_eq!(folder.text("pairs.txt"), "cold warm\n");
}

#[test]
fn an_open_descriptor_is_added_to() {
    let folder = Folder::new();
    let row = folder.run(RUN).out;
    for output in ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log"] {
        folder.write("log", "earlier\n");
        folder.shell(&format!("$0 {RUN} --output {output}")).is(0, "");
        assert_eq!(folder.text("log"), format!("earlier\n{row}"));
    }
    folder.shell(&format!("(echo a; $0 {RUN} --output /dev/stdout; echo z) >log")).is(0, "");
    assert_eq!(folder.text("log"), format!("a\n{row}z\n"));
    folder.run(&format!("{RUN} --output /dev/stdout")).is(0, row.trim_end());
}

#[test]
fn a_schedule_can_be_appended_to_the_file_that_it_excludes() {
    let folder = Folder::new();
    folder.shell(&format!("$0 {RUN} >all.json; $0 {RUN} --exclude all.json >>all.json")).is(0, "");
    let all = folder.text("all.json");
    assert!(matches!(all.lines().collect::<Vec<_>>()[..], [first, second] if first != second));
}

#[test]
fn a_named_pipe_stays_one() {
    let folder = Folder::new();
    let ran = folder.shell(&format!("mkfifo pipe; $0 {RUN} --output pipe & cat pipe; wait $!"));
    ran.is(0, folder.run(RUN).out.trim_end());
    assert!(fs::metadata(folder.0.path().join("pipe")).unwrap().file_type().is_fifo());
}

#[test]
fn permissions_are_kept_and_a_new_file_follows_the_umask() {
    let folder = Folder::new();
    let path = folder.0.path().join("year.json");
    let mode = || fs::metadata(&path).unwrap().permissions().mode() & 0o777;
    folder.shell(&format!("umask 027; $0 {RUN} --output year.json")).is(0, "");
    assert_eq!(mode(), 0o640);
    fs::set_permissions(&path, Permissions::from_mode(0o604)).unwrap();
    folder.run(&format!("{RUN} --output year.json")).is(0, "");
    assert_eq!(mode(), 0o604);
}

#[test]
fn a_failed_write_names_the_file_and_leaves_the_old_one() {
    let folder = Folder::new();
    folder.write("year.json", "old");
    folder
        .shell(&format!("trap '' XFSZ; ulimit -f 1; $0 {RUN} --number 99 --output year.json"))
        .is_refusal(&["cannot write year.json"]);
    assert_eq!(folder.text("year.json"), "old");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_run_leaves_no_draft() {
    let folder = Folder::new();
    folder.write("year.json", "old");
    let run = "generate --common --length 4-5 --steps 3-20 --number 300000 --output year.json";
    let mut child = folder.command(run).spawn().unwrap();
    // The note of the seed comes when all is read, so the next file that it holds open is the draft.
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(notes.any(|note| note.unwrap().contains("--seed")));
    let descriptors = format!("/proc/{}/fd", child.id());
    let is_writing = || {
        let mut open = fs::read_dir(&descriptors).unwrap().flatten();
        open.any(|it| fs::metadata(it.path()).is_ok_and(|it| it.is_file() && it.len() > 1000))
    };
    while !is_writing() {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it was interrupted");
        thread::sleep(Duration::from_millis(1));
    }
    // Unlike Ctrl-C's signal, this one is not ignored in a job that a script put in the background.
    child.kill().unwrap();
    assert!(child.wait().unwrap().signal().is_some());
    assert_eq!(folder.text("year.json"), "old");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2);
}

#[test]
fn one_ctrl_d_ends_typing() {
    let folder = Folder::new();
    for (args, typed, out) in [
        ("batch", "", ""),
        ("batch --steps-only", "cold warm\n", "cold\twarm\t4\n"),
        ("words --words -", "", ""),
        ("words --words -", "a\n", "a\n"),
        ("leetcode", "", ""),
        ("generate --pairs -", "", ""),
    ] {
        let (mut keyboard, terminal) = open_terminal();
        let child = folder.command(args).stdin(terminal).spawn().unwrap();
        write!(keyboard, "{typed}\x04").unwrap();
        let (sender, ended) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        let output = ended.recv_timeout(Duration::from_secs(120)).expect("it waits for more");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), out, "{args}");
    }
}

fn open_terminal() -> (File, File) {
    let (mut keyboard, mut terminal) = (0, 0);
    // SAFETY: the pointers are valid or null, and nothing else owns the two new descriptors.
    unsafe {
        let opened =
            libc::openpty(&mut keyboard, &mut terminal, null_mut(), null_mut(), null_mut());
        assert_eq!(opened, 0);
        (File::from_raw_fd(keyboard), File::from_raw_fd(terminal))
    }
}
