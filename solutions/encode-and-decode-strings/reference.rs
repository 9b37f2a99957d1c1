//! Ends each string with a comma, and escapes the commas and backslashes within it.
//!
//! Whatever follows a backslash is plain text, so a bare comma is always the end of a string.
//!
//! Time and space are in proportion to the total length.

const END: char = ',';
const ESCAPE: char = '\\';

pub struct Codec;

impl Codec {
    pub fn new() -> Self {
        Self
    }

    pub fn encode(&self, strs: Vec<String>) -> String {
        let mut encoded = String::new();
        for text in strs {
            for character in text.chars() {
                if character == END || character == ESCAPE {
                    encoded.push(ESCAPE);
                }
                encoded.push(character);
            }
            encoded.push(END);
        }
        encoded
    }

    pub fn decode(&self, s: String) -> Vec<String> {
        let mut strs = Vec::new();
        let mut current = String::new();
        let mut characters = s.chars();
        while let Some(character) = characters.next() {
            match character {
                ESCAPE => current.extend(characters.next()),
                END => strs.push(std::mem::take(&mut current)),
                _ => current.push(character),
            }
        }
        strs
    }
}
