//! Leaves out the codes that set colour and style, and no others.

/// `byte` gives an item's byte, or `None` for an item that is no part of any code.
pub fn without<T: Copy>(mut items: &[T], byte: impl Fn(T) -> Option<u8>) -> Vec<T> {
    let mut kept = Vec::with_capacity(items.len());
    while let Some(&first) = items.first() {
        let len = code_len(items.iter().map_while(|&item| byte(item)));
        if len.is_none() {
            kept.push(first);
        }
        items = &items[len.unwrap_or(1)..];
    }
    kept
}

fn code_len(bytes: impl Iterator<Item = u8> + Clone) -> Option<usize> {
    let has = |at: usize, text: &[u8]| {
        bytes
            .clone()
            .skip(at)
            .take(text.len())
            .eq(text.iter().copied())
    };
    // `tput sgr0` starts with this.
    if has(0, b"\x1b(B") {
        return Some(3);
    }
    let is_argument = |byte: &u8| matches!(byte, b'0'..=b';');
    let end =
        has(0, b"\x1b[").then(|| 2 + bytes.clone().skip(2).take_while(is_argument).count())?;
    // grep and gcc erase the rest of the line after each colour.
    has(end, b"m").then(|| end + if has(end, b"m\x1b[K") { 4 } else { 1 })
}
