use std::io::Write;

use anyhow::Result;
use clap::ValueEnum;
use wordladder_core::{ALL_LENGTHS, Lengths};

use crate::{
    Exit,
    args::{self, BomArgs, ListArgs, ThreadArgs},
    loader::Loader,
    output::Out,
    progress::Progress,
};

const GRAPHML_START: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="common" for="node" attr.name="common" attr.type="boolean"/>
  <graph id="words" edgedefault="undirected">"#;

#[derive(clap::Args)]
#[command(mut_args = args::brief("length format words language common moves"))]
#[command(after_help = "Example:\n  wordladder export --length 5 --format graphml > five.graphml")]
pub struct Args {
    /// Only words of this length, or range of lengths
    #[arg(long, value_name = "N", value_parser = args::lengths)]
    length: Option<Lengths>,

    /// csv and json have the edges; graphml and dot also have the words with no neighbour
    #[arg(long, default_value = "csv")]
    format: Format,

    #[command(flatten)]
    bom: BomArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    list: ListArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Csv,
    Graphml,
    Dot,
    Json,
}

// Words have no ASCII but letters and digits, so they need no escaping in any of these formats.
pub fn run(args: &Args, out: &mut Out) -> Result<Exit> {
    args.bom.check(matches!(args.format, Format::Csv))?;
    let lengths = args.length.clone().unwrap_or(ALL_LENGTHS);
    let (list, rules) = Loader::new(&args.list).threads(&args.threads).load(lengths.clone())?;
    let list = list.restricted(&rules);
    let progress = Progress::beside(out, "exporting");
    let edges =
        list.edges(lengths.clone(), rules.moves, progress.work().threads(args.threads.count))?;

    let ([before, between, after], end) = match args.format {
        Format::Csv => {
            writeln!(out, "{}source,target", args.bom.mark())?;
            (["", ",", "\n"], "")
        }
        Format::Json => (["{\"source\":\"", "\",\"target\":\"", "\"}\n"], ""),
        Format::Dot => {
            writeln!(out, "graph words {{")?;
            list.words(lengths).try_for_each(|(word, _)| writeln!(out, "  \"{word}\";"))?;
            (["  \"", "\" -- \"", "\";\n"], "}\n")
        }
        Format::Graphml => {
            writeln!(out, "{GRAPHML_START}")?;
            for (word, common) in list.words(lengths) {
                writeln!(
                    out,
                    r#"    <node id="{word}"><data key="common">{common}</data></node>"#
                )?;
            }
            (["    <edge source=\"", "\" target=\"", "\"/>\n"], "  </graph>\n</graphml>\n")
        }
    };
    for (source, target) in edges {
        [before, &source, between, &target, after]
            .iter()
            .try_for_each(|part| out.write_all(part.as_bytes()))?;
    }
    out.write_all(end.as_bytes())?;
    Ok(Exit::Yes)
}
