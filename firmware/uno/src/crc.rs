//! The CRC-32 of zip and PNG. On the AVR the `crc` crate takes 1,240 bytes of flash.

#[inline(never)]
pub fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = u32::MAX;
    for &byte in bytes {
        crc ^= u32::from(byte);
        for _ in 0..8_u8 {
            crc = (crc >> 1) ^ if crc & 1 == 0 { 0 } else { 0xedb8_8320 };
        }
    }
    !crc
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_standard_check_value_is_met() {
        assert_eq!(super::crc32(b"123456789"), 0xcbf4_3926);
    }
}
