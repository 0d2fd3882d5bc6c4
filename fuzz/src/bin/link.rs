//! Any bytes as a link, and as what a link packs, since hardly any mutation would get past the checksum.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use unscripted_link::Link;

fn sealed(deflated: &[u8]) -> String {
    let payload = BASE64.encode(deflated);
    format!("s1.{:08x}.{payload}.end", crc32fast::hash(payload.as_bytes()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let deflated = miniz_oxide::deflate::compress_to_vec(bytes, 0);
    let fragments = [String::from_utf8_lossy(bytes).into_owned(), sealed(bytes), sealed(&deflated)];
    for link in fragments.iter().filter(|fragment| Link::is_one(fragment)).flat_map(|fragment| Link::decode(fragment)) {
        // Encoding compares the text with every bundled story, which is too slow to do each time.
        if crc32fast::hash(bytes).is_multiple_of(64) {
            assert_eq!(Link::decode(&link.encode()), Ok(link));
        }
    }
});
