//! Numbers as keys for `sort_by_cached_key`.
//!
//! That sort is compiled once for each type of key. The others are compiled for each call, which adds 6 kB of WebAssembly.

/// In the order of `f64::total_cmp`.
pub fn ascending(number: f64) -> i64 {
    let bits = number.to_bits().cast_signed();
    if bits < 0 { bits ^ i64::MAX } else { bits }
}

pub fn descending(number: f64) -> i64 {
    !ascending(number)
}

#[cfg(test)]
#[test]
fn keys_are_in_the_order_of_their_numbers() {
    let numbers = [f64::NEG_INFINITY, -2.5, -1e-300, -0.0, 0.0, 1e-300, 2.5, f64::INFINITY];
    assert!(
        numbers
            .windows(2)
            .all(|pair| ascending(pair[0]) < ascending(pair[1]) && descending(pair[0]) > descending(pair[1]))
    );
}
