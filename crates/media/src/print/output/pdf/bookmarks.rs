//! The tree of bookmarks, which a PDF holds as linked lists.

use pdf_writer::{Ref, TextStr};

use super::file::File;

pub struct Bookmark {
    pub label: String,
    /// Counted from 0.
    pub page: usize,
    pub children: Vec<Bookmark>,
}

/// Gives a page's object, and the height of its top.
type TopOf<'a> = &'a dyn Fn(usize) -> (Ref, f32);

pub fn write(file: &mut File, bookmarks: &[Bookmark], top_of: TopOf) -> Ref {
    let root = file.reserve();
    let children = write_children(file, root, bookmarks, top_of);
    let mut outline = file.pdf.outline(root);
    if let Some((first, last)) = children {
        outline.first(first).last(last).count(bookmarks.len() as i32);
    }
    root
}

/// Gives the first and the last.
fn write_children(
    file: &mut File,
    parent: Ref,
    bookmarks: &[Bookmark],
    top_of: TopOf,
) -> Option<(Ref, Ref)> {
    let ids: Vec<Ref> = bookmarks.iter().map(|_| file.reserve()).collect();
    for (index, bookmark) in bookmarks.iter().enumerate() {
        let children = write_children(file, ids[index], &bookmark.children, top_of);
        let mut item = file.pdf.outline_item(ids[index]);
        item.parent(parent).title(TextStr(&bookmark.label));
        if index > 0 {
            item.prev(ids[index - 1]);
        }
        if let Some(&next) = ids.get(index + 1) {
            item.next(next);
        }
        if let Some((first, last)) = children {
            // A negative count shows the bookmark folded.
            item.first(first).last(last).count(-(bookmark.children.len() as i32));
        }
        let (page, top) = top_of(bookmark.page);
        item.dest().page(page).xyz(0.0, top, None);
    }
    Some((*ids.first()?, *ids.last()?))
}
