//! `--shard K/N`

use std::str::FromStr;

/// One of several even parts of a list, counted from 1.
#[derive(Debug, Clone, Copy)]
pub struct Shard {
    number: usize,
    of: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let pair = text
            .split_once('/')
            .and_then(|(k, n)| k.trim().parse().ok().zip(n.trim().parse().ok()));
        match pair {
            Some((number, of)) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err("write K/N with K from 1 to N, as in 2/4"),
        }
    }
}

impl Shard {
    /// Neighbours go to different shards, since they tend to be alike in cost.
    pub fn take<T>(self, items: Vec<T>) -> Vec<T> {
        items.into_iter().skip(self.number - 1).step_by(self.of).collect()
    }
}
