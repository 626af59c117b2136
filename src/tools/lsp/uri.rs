//! Between paths and `file:` URIs, in the manner of Unix or of Windows.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

const ESCAPED_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// Escapes what some editors leave plain, though no URI may have it.
pub fn mended(uri: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !br#""<>[\]^`{|}"#.contains(&byte);
    let is_escape = |at: usize| uri.get(at + 1..at + 3).is_some_and(|two| two.bytes().all(|b| b.is_ascii_hexdigit()));
    let spelled = |(at, byte)| match is_plain(byte) && (byte != b'%' || is_escape(at)) {
        true => char::from(byte).into(),
        false => format!("%{byte:02X}"),
    };
    uri.bytes().enumerate().map(spelled).collect()
}

/// `None` unless it names a file.
pub fn to_path(uri: &str) -> Option<PathBuf> {
    let bytes = path_bytes(uri, cfg!(windows))?;
    #[cfg(unix)]
    return Some(<std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into());
    #[cfg(not(unix))]
    String::from_utf8(bytes).ok().map(PathBuf::from)
}

/// The path must be absolute.
pub fn from_path(path: &Path) -> String {
    spelled(path.as_os_str().as_encoded_bytes(), cfg!(windows))
}

/// For a URI that this module has mended or made.
pub fn typed(uri: &str) -> Option<Uri> {
    uri.parse().ok()
}

fn path_bytes(uri: &str, is_windows: bool) -> Option<Vec<u8>> {
    let (_, rest) = uri.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let rest = rest.split(['?', '#']).next()?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", rest),
    };
    let is_local = host.is_empty() || host.eq_ignore_ascii_case("localhost");
    let mut path = Vec::from_iter(percent_decode_str(path));
    if !is_windows {
        return (is_local && path.starts_with(b"/")).then_some(path);
    }
    match path[..] {
        _ if !is_local => path = [b"//", host.as_bytes(), &path].concat(),
        [b'/', drive, b':', ..] => path = [&[drive.to_ascii_uppercase()], &path[2..]].concat(),
        _ => {}
    }
    Some(path.into_iter().map(|byte| if byte == b'/' { b'\\' } else { byte }).collect())
}

fn spelled(path: &[u8], is_windows: bool) -> String {
    if !is_windows {
        return format!("file://{}", percent_encode(path, ESCAPED_IN_PATH));
    }
    let path = Vec::from_iter(path.iter().map(|byte| if *byte == b'\\' { b'/' } else { *byte }));
    // `canonicalize` gives the forms that start with `\\?\`.
    let plain = path.strip_prefix(b"//?/");
    match path.strip_prefix(b"//?/UNC/").or(path.strip_prefix(b"//").filter(|_| plain.is_none())) {
        Some(shared) => format!("file://{}", percent_encode(shared, ESCAPED_IN_PATH)),
        None => format!("file:///{}", percent_encode(plain.unwrap_or(&path), ESCAPED_IN_PATH)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_and_uris_lead_to_each_other() {
        for (is_windows, path, uri) in [
            (false, "/a b/größe#1%.pasm", "file:///a%20b/gr%C3%B6%C3%9Fe%231%25.pasm"),
            (false, r"/a\b", "file:///a%5Cb"),
            (true, r"C:\My Code\a.pasm", "file:///C:/My%20Code/a.pasm"),
            (true, r"\\server\share\a.pasm", "file://server/share/a.pasm"),
        ] {
            assert_eq!(spelled(path.as_bytes(), is_windows), uri);
            assert_eq!(path_bytes(uri, is_windows), Some(path.into()));
        }
    }

    #[test]
    fn other_spellings_lead_to_the_same() {
        assert_eq!(path_bytes("file:///c%3A/a.pasm", true), Some(br"C:\a.pasm".into()));
        assert_eq!(path_bytes("FILE://localhost/a", false), Some(b"/a".into()));
        assert_eq!(mended("file:///100%.a%20b%"), "file:///100%25.a%20b%25");
        assert_eq!(path_bytes("file:/a", false), Some(b"/a".into()));
        assert_eq!(path_bytes("untitled:Untitled-1", false), None);
        assert_eq!(spelled(br"\\?\C:\a.pasm", true), "file:///C:/a.pasm");
        assert_eq!(spelled(br"\\?\UNC\server\share\a", true), "file://server/share/a");
    }
}
