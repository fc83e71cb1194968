use crate::Folder;

#[test]
fn every_command_has_one_summary_and_its_completions() {
    let folder = Folder::new();
    let (help, completions) = (folder.run("--help").out, folder.run("completions fish").out);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let rows = listed.take_while(|line| !line.starts_with("  help"));
    let rows: Vec<_> = rows.filter(|line| !line.starts_with("   ")).collect();
    assert!(rows.len() >= 15, "{help}");
    for row in rows {
        let (name, summary) = row.trim().split_once("  ").expect(row);
        assert!(folder.run(&format!("help {name}")).out.starts_with(summary.trim()), "{row}");
    }
    assert!(completions.contains("-l start-date") && completions.contains("-l steps-only"));
}

#[test]
fn short_help_fits_a_screen_and_has_an_example() {
    let (folder, commands) = (
        Folder::new(),
        "solve check generate chain print define reach batch stats export words leetcode compare",
    );
    for command in commands.split(' ') {
        let help = folder.run(&format!("{command} -h")).out;
        assert!(
            help.lines().count() <= 40 && help.contains(&format!("wordladder {command} ")),
            "{help}"
        );
    }
    assert!(folder.run("-h").out.lines().count() <= 40);
}
