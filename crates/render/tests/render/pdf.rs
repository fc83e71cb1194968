//! Reads a PDF back.

use lopdf::{Document, Object, content::Operation};

pub struct Page {
    /// Without white space, which a PDF does not keep faithfully.
    pub text: String,
    pub operations: Vec<Operation>,
    pub size: [f32; 2],
}

impl Page {
    pub fn says(&self, phrase: &str) -> bool {
        self.text.contains(&phrase.split_whitespace().collect::<String>())
    }

    /// The corners of each path that this operator paints: `f` fills, and `S` strokes.
    pub fn paths(&self, operator: &str) -> Vec<Vec<[f32; 2]>> {
        let (mut paths, mut corners) = (Vec::new(), Vec::new());
        for operation in &self.operations {
            match operation.operator.as_str() {
                "m" => corners = vec![pair(&operation.operands)],
                "l" => corners.push(pair(&operation.operands)),
                other if other == operator => paths.push(corners.clone()),
                _ => {}
            }
        }
        paths
    }

    /// The last operand of each use of an operator: `Tf` has the size of type, and `w` of a line.
    pub fn numbers(&self, operator: &str) -> impl Iterator<Item = f32> {
        let uses = self.operations.iter().filter(move |operation| operation.operator == operator);
        uses.map(|operation| operation.operands.last().unwrap().as_float().unwrap())
    }

    /// Where each line of text starts.
    pub fn starts(&self) -> Vec<[f32; 2]> {
        let matrices = self.operations.iter().filter(|operation| operation.operator == "Tm");
        matrices.map(|operation| pair(&operation.operands[4..])).collect()
    }

    /// Each row of letter boxes, as its left, top, width and height.
    pub fn rows(&self) -> Vec<[f32; 4]> {
        let outlines = self.paths("S").into_iter().filter(|corners| corners.len() == 4);
        outlines.map(|at| [at[0][0], at[0][1], at[2][0] - at[0][0], at[2][1] - at[0][1]]).collect()
    }
}

fn pair(numbers: &[Object]) -> [f32; 2] {
    [0, 1].map(|at| numbers[at].as_float().unwrap())
}

pub fn read(bytes: &[u8]) -> Vec<Page> {
    let pdf = Document::load_mem(bytes).unwrap();
    let pages = pdf.get_pages().into_iter().map(|(number, id)| {
        let media_box = pdf.get_dictionary(id).unwrap().get(b"MediaBox").unwrap();
        Page {
            text: pdf.extract_text(&[number]).unwrap().split_whitespace().collect(),
            operations: pdf.get_and_decode_page_content(id).unwrap().operations,
            size: pair(&media_box.as_array().unwrap()[2..]),
        }
    });
    pages.collect()
}
