//! Keys and clicks as the browser's own input events, which a page cannot tell from a person's.

use serde_json::{Value as Json, json};

use super::events::Response;
use crate::problem::page::Key;

const CONTROL: u8 = 2;
const META: u8 = 4;
const SHIFT: u8 = 8;

fn stroke(mut event: Json) -> Vec<Response> {
    event["type"] = if event["text"].is_null() { "rawKeyDown" } else { "keyDown" }.into();
    let mut release = event.clone();
    (release["type"], release["text"], release["commands"]) =
        (json!("keyUp"), json!(""), json!([]));
    [event, release].map(|event| ("Input.dispatchKeyEvent", event)).into()
}

pub fn press(key: Key, shift: bool) -> Vec<Response> {
    let mut event = json!({
        "key": key.name,
        "code": key.name,
        "windowsVirtualKeyCode": key.code,
        "modifiers": if shift { SHIFT } else { 0 },
    });
    // On a Mac the system turns keys into edits, and these events do not pass through it.
    match key.name {
        "Enter" => event["text"] = "\r".into(),
        "Backspace" if cfg!(target_os = "macos") => event["commands"] = json!(["deleteBackward"]),
        "Delete" if cfg!(target_os = "macos") => event["commands"] = json!(["deleteForward"]),
        _ => {}
    }
    stroke(event)
}

/// A character, as on a US keyboard.
pub fn character(c: char) -> Vec<Response> {
    let upper = c.to_ascii_uppercase();
    let (code, number) = match upper {
        '0'..='9' => (format!("Digit{c}"), u32::from(c)),
        'A'..='Z' => (format!("Key{upper}"), u32::from(upper)),
        ' ' => ("Space".to_owned(), 32),
        '-' => ("Minus".to_owned(), 189),
        '.' => ("Period".to_owned(), 190),
        _ => (String::new(), 0),
    };
    stroke(json!({
        "key": c,
        "text": c,
        "code": code,
        "windowsVirtualKeyCode": number,
        "modifiers": if c.is_ascii_uppercase() { SHIFT } else { 0 },
    }))
}

pub fn paste() -> Vec<Response> {
    stroke(json!({
        "key": "v",
        "code": "KeyV",
        "windowsVirtualKeyCode": 86,
        "modifiers": if cfg!(target_os = "macos") { META } else { CONTROL },
        "commands": ["paste"],
    }))
}

/// A click at `[x, y]`.
pub fn click(point: &Json) -> Vec<Response> {
    let (x, y) = (&point[0], &point[1]);
    let event = |kind| json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
    ["mousePressed", "mouseReleased"].map(|kind| ("Input.dispatchMouseEvent", event(kind))).into()
}

/// Takes the pointer off the page's controls, so that no `:hover` style is mistaken for another.
pub fn move_away() -> Vec<Response> {
    vec![("Input.dispatchMouseEvent", json!({ "type": "mouseMoved", "x": 0, "y": 0 }))]
}
