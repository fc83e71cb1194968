use wordladder_render::dot;

use crate::fixtures::{cube, picture, picture_with_an_uncommon_word};

#[test]
fn every_move_is_an_edge_and_the_best_are_thick() {
    let dot = dot(&picture_with_an_uncommon_word()).unwrap();
    let edges = dot.lines().filter(|line| line.contains(" -> ")).map(|line| {
        let quoted: Vec<&str> = line.split('"').collect();
        format!("{}{}{}", quoted[1], if line.contains("penwidth=3") { "=" } else { "-" }, quoted[3])
    });
    let expected = "hit=hot hot-dot hot=lot dot-dog lot=log dog-cog log=cog";
    assert_eq!(edges.collect::<Vec<_>>().join(" "), expected);
    assert_eq!(dot.matches("rank=same").count(), 5);
    assert!(dot.starts_with("digraph \"Shortest word ladders from hit to cog\" {\n"));
    assert!(dot.contains(r#"label="4 steps, 2 shortest ladders\nbold: the best ladder; dashed"#));

    let dashed = dot.lines().filter(|line| line.contains("filled,dashed"));
    assert_eq!(dashed.map(|line| line.split('"').nth(1).unwrap()).collect::<Vec<_>>(), ["dot"]);
}

#[test]
fn keywords_are_quoted() {
    assert!(dot(&picture("node 2ode 2odé")).unwrap().contains(r#""node" -> "2ode""#));
}

#[test]
fn only_wide_pictures_run_sideways() {
    assert!(!dot(&cube(5)).unwrap().contains("rankdir=LR"));
    assert!(dot(&cube(6)).unwrap().contains("rankdir=LR"));
}
