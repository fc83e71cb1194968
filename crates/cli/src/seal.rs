//! Tells a file that was edited since the command wrote it. A changed rung leaves a row as sound as
//! any other, so only a checksum can. On Linux that is kept in an attribute of the file.

use std::path::Path;

#[cfg(target_os = "linux")]
const ATTRIBUTE: &str = "user.wordladder.checksum";

#[cfg(target_os = "linux")]
fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

/// A file that takes no attributes goes without.
#[cfg(target_os = "linux")]
pub fn set(file: &Path) {
    use crate::destination::Destination;

    if let Ok(Destination::File(path)) = Destination::of(file)
        && let Ok(bytes) = std::fs::read(&path)
    {
        let _ = rustix::fs::setxattr(
            path,
            ATTRIBUTE,
            &checksum(&bytes),
            rustix::fs::XattrFlags::empty(),
        );
    }
}

#[cfg(target_os = "linux")]
pub fn is_broken(file: &Path, bytes: &[u8]) -> bool {
    let mut sealed = [0; 4];
    rustix::fs::getxattr(file, ATTRIBUTE, &mut sealed[..]).is_ok() && sealed != checksum(bytes)
}

#[cfg(not(target_os = "linux"))]
pub fn set(_: &Path) {}

#[cfg(not(target_os = "linux"))]
pub fn is_broken(_: &Path, _: &[u8]) -> bool {
    false
}
