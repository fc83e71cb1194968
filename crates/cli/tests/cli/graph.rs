use serde_json::json;

use crate::Folder;

#[test]
fn stats_has_a_row_for_each_length() {
    let folder = Folder::new();
    let rows = folder.run("stats --words six.txt --add zzz,cogs --distances --format json").rows();
    let three = json!({
        "length": 3, "words": 7, "edges": 8, "components": 2, "largest": 6, "isolated": 1,
        "diameter": 3, "longest": ["cog", "dog", "dot", "hot"], "pairs": [8, 6, 1],
    });
    assert_eq!((&rows[0], &rows[1]["longest"], rows.len()), (&three, &json!(["cogs"]), 2));
    let rows =
        folder.run("stats --words six.txt --add cogs --moves change,resize --format json").rows();
    assert_eq!(
        (&rows[0]["length"], &rows[0]["diameter"], rows.len()),
        (&json!(null), &json!(4), 1)
    );
    assert!(folder.run("stats --words six.txt --distances").out.contains("     3      1  ██████▎"));
    folder.run("stats --moves resize --length 3").is_refusal(&["--length", "resize"]);
}

#[test]
fn export_has_each_edge_once() {
    let folder = Folder::new();
    folder
        .run("export --words six.txt --avoid lot,log")
        .is(0, "source,target\ncog,dog\ndog,dot\ndot,hot");
    let dot = "graph words {\n  \"edge\";\n  \"node\";\n  \"note\";\n  \"node\" -- \"note\";\n}";
    folder.run("export --words six.txt --add node,note,edge --length 4 --format dot").is(0, dot);
}
