//! The structure of a PDF, which tells a screen reader what to read and in which order.

use pdf_writer::{Content, Name, Pdf, Ref, TextStr, types::StructRole, writers::StructTreeRoot};

use crate::print::measure::block::Role;

/// For each page, its object and the roles of its marked runs.
#[derive(Default)]
pub struct Tags<'a> {
    pages: Vec<(Ref, Vec<&'a Role>)>,
}

impl<'a> Tags<'a> {
    /// Returns the key that the page must have as its `StructParents`.
    pub fn begin_page(&mut self, page: Ref) -> i32 {
        self.pages.push((page, Vec::new()));
        self.pages.len() as i32 - 1
    }

    /// Opens a marked run on the latest page.
    pub fn begin(&mut self, role: &'a Role, content: &mut Content) {
        match (kind(role), self.pages.last_mut()) {
            (Some(kind), Some((_, roles))) => {
                let mut run = content.begin_marked_content_with_properties(kind.to_name());
                run.properties().identify(roles.len() as i32);
                roles.push(role);
            }
            _ => drop(content.begin_marked_content(Name(b"Artifact"))),
        }
    }

    /// Writes the tree, and returns its root.
    pub fn write(&self, pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [root, document] = std::array::from_fn(|_| next.bump());
        let (mut elements, mut lists) = (Vec::new(), Vec::new());
        for (page, roles) in &self.pages {
            let first = elements.len();
            for (run, role) in (0..).zip(roles) {
                let mut element = pdf.struct_element(*elements.push_mut(next.bump()));
                element.kind(kind(role).unwrap_or(StructRole::P)).parent(document).page(*page);
                element.pair(Name(b"K"), run);
                match role {
                    Role::Spoken(text) => element.actual_text(TextStr(text)),
                    Role::Figure(text) => element.alt(TextStr(text)),
                    _ => &mut element,
                };
            }
            pdf.indirect(*lists.push_mut(next.bump())).array().items(&elements[first..]);
        }
        let mut whole = pdf.struct_element(document);
        whole.kind(StructRole::Document).parent(root).children().items(elements);
        drop(whole);
        let mut tree = pdf.indirect(root).start::<StructTreeRoot>();
        tree.child(document).parent_tree_next_key(lists.len() as i32);
        let mut parents = tree.parent_tree();
        let mut keys = parents.nums();
        for (key, list) in (0..).zip(lists) {
            keys.insert(key, list);
        }
        root
    }
}

fn kind(role: &Role) -> Option<StructRole> {
    match role {
        Role::Title => Some(StructRole::H1),
        Role::Heading => Some(StructRole::H2),
        Role::Paragraph | Role::Spoken(_) => Some(StructRole::P),
        Role::Figure(_) => Some(StructRole::Figure),
        Role::Furniture => None,
    }
}
