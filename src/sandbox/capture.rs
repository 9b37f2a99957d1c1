//! The start and the end of a stream of any length, in bounded memory.

use crate::diagnostic::text::grouped;

/// How much is kept of each end.
const KEPT: usize = 32 << 10;

#[derive(Debug, Default)]
pub struct Capture {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
}

impl Capture {
    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len();
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        if self.tail.len() > 2 * KEPT {
            self.tail.drain(..self.tail.len() - KEPT);
        }
    }

    /// How many bytes were pushed in all.
    pub fn total(&self) -> usize {
        self.total
    }

    pub fn text(&self) -> String {
        let gap = match self.total - self.head.len() - self.tail.len() {
            0 => String::new(),
            lost => format!("\n… {} bytes left out …\n", grouped(lost)),
        };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn keeps_both_ends_of_a_flood() {
        let mut capture = super::Capture::default();
        capture.push(b"first");
        (0..1000).for_each(|_| capture.push(&[b'x'; 10_000]));
        capture.push(b"last");
        let text = capture.text();
        assert!(text.starts_with("first") && text.ends_with("last") && text.len() < 100_000);
        assert_eq!(capture.total(), 10_000_009);
    }
}
