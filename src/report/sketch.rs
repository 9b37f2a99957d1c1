//! A drawing of things that are no boards, with the words that go below it.

use super::layout::{Canvas, Line, Tone, block_width};

#[derive(Default)]
pub struct Sketch {
    /// Lines that stand alone, as those of a chain do.
    pub lines: Vec<Line>,
    /// Blocks that stand side by side where they fit, as trees do.
    pub blocks: Vec<Vec<Line>>,
    /// What has been left out, and what the signs mean.
    pub captions: Vec<String>,
    /// Sentences on the difference.
    pub remarks: Vec<String>,
}

impl Sketch {
    pub fn append(&mut self, other: Self) {
        self.lines.extend(other.lines);
        self.blocks.extend(other.blocks);
        self.captions.extend(other.captions);
        self.remarks.extend(other.remarks);
    }

    /// Draws the sketch of an input and then that of its answers, in one row if all of it fits.
    pub fn draw_with(mut self, answers: Self, canvas: &mut Canvas) {
        let blocks = self.blocks.iter().chain(&answers.blocks);
        let width: usize = blocks.map(|block| block_width(block) + Canvas::GUTTER).sum();
        let are_blocks = !self.blocks.is_empty() && answers.lines.is_empty();
        if are_blocks && self.captions.is_empty() && width <= canvas.room() + Canvas::GUTTER {
            self.append(answers);
            return self.draw(canvas);
        }
        self.draw(canvas);
        answers.draw(canvas);
    }

    pub fn draw(self, canvas: &mut Canvas) {
        canvas.gap();
        canvas.lines(self.lines);
        canvas.gap();
        canvas.columns(self.blocks);
        canvas.gap();
        for caption in &self.captions {
            canvas.fold(Line::of(caption, Tone::Faint), 0);
        }
        canvas.gap();
        if !self.remarks.is_empty() {
            canvas.tell(&self.remarks.join(" "));
        }
    }
}
