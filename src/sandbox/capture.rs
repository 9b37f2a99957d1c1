//! The start and the end of a stream of any length, in bounded memory.

use crate::diagnostic::text::grouped;

/// How much is kept of each end, unless more is asked for.
const KEPT_BYTES: usize = 32 << 10;

#[derive(Debug)]
pub struct Capture {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
    kept: usize,
}

impl Default for Capture {
    fn default() -> Self {
        Self::keeping(KEPT_BYTES)
    }
}

impl Capture {
    /// One that keeps so many bytes of each end.
    pub fn keeping(kept: usize) -> Self {
        Self { head: Vec::new(), tail: Vec::new(), total: 0, kept }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len();
        let (head, tail) = bytes.split_at(bytes.len().min(self.kept - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        // The tail may grow to twice its size, so that it is seldom moved.
        if self.tail.len() > 2 * self.kept {
            self.tail.drain(..self.tail.len() - self.kept);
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
        for _ in 0..1000 {
            capture.push(&[b'x'; 10_000]);
        }
        capture.push(b"last");
        let text = capture.text();
        assert!(text.starts_with("first") && text.ends_with("last") && text.len() < 100_000);
        assert_eq!(capture.total(), 10_000_009);
    }
}
