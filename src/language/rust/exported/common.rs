/// Nodes in the notation of the judge. `@2` stands for node 2 again, counted from 0.
pub trait Notation {
    fn text(&self) -> String;
}

impl<T: Notation> Notation for Vec<T> {
    fn text(&self) -> String {
        bracketed(self.iter().map(T::text))
    }
}

pub fn print(nodes: impl Notation) {
    println!("{}", nodes.text());
    // Dropping is recursive, and a long chain would overflow the stack.
    std::mem::forget(nodes);
}

fn bracketed(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(","))
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['[', ']', ',', ' ', '\n']).filter(|word| !word.is_empty())
}
