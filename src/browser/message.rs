//! Reading one message of the browser, which may quote a page's ill-formed text.
//!
//! A script can cut an emoji in half. The browser writes such a lone surrogate as an escape like
//! any other, and serde_json refuses the whole message for it.

use serde_json::Value as Json;

/// The length of an escape such as `\ud83c`.
const ESCAPE_BYTES: usize = 6;

/// The message, with U+FFFD for each lone surrogate. It is null if it is not JSON at all.
pub fn read(json: &[u8]) -> Json {
    let mended = |_| serde_json::from_slice(&without_lone_surrogates(json));
    serde_json::from_slice(json).or_else(mended).unwrap_or_default()
}

fn without_lone_surrogates(json: &[u8]) -> Vec<u8> {
    let mut mended = json.to_vec();
    let mut at = 0;
    while at < json.len() {
        at += match (escaped_unit(json, at), escaped_unit(json, at + ESCAPE_BYTES)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => 2 * ESCAPE_BYTES,
            (Some(0xd800..=0xdfff), _) => {
                mended[at..at + ESCAPE_BYTES].copy_from_slice(br"\ufffd");
                ESCAPE_BYTES
            }
            // What follows a backslash starts no escape, even if it is another backslash.
            _ if json[at] == b'\\' => 2,
            _ => 1,
        };
    }
    mended
}

/// The UTF-16 code unit whose escape starts at the index `at`, if one does.
fn escaped_unit(json: &[u8], at: usize) -> Option<u16> {
    let digits = json.get(at..at + ESCAPE_BYTES)?.strip_prefix(br"\u")?;
    u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_lone_surrogate_is_replaced() {
        let message = super::read(br#""\ud83c\ud83c\udf89 \udf89 \\ud83c \u00e9\ud83c""#);
        assert_eq!(message, "\u{fffd}\u{1f389} \u{fffd} \\ud83c é\u{fffd}");
    }
}
