//! The executor for a codec: one process encodes each value, and another decodes the string.
//!
//! A solution that keeps the value in a global variable, and not in the string, cannot pass.

use std::collections::VecDeque;
use std::time::Duration;

use super::call::{Call, Failure, Reply};
use super::executor::{CallConditions, Executor, MAX_BYTES_AHEAD, MAX_CALLS_AHEAD};
use super::request::{is_control, verbatim};
use crate::diagnostic::Result;
use crate::diagnostic::text::head;
use crate::problem::Verdict;
use crate::value::{Function, Input, InputRef, Interface, Value};

/// The encoder runs ahead of the decoder for no more than this much of its own time.
const MAX_TIME_AHEAD: Duration = Duration::from_millis(20);

pub struct CodecExecutor<'a> {
    codec: &'a Interface,
    encoder: Box<dyn Executor + 'a>,
    decoder: Box<dyn Executor + 'a>,
    /// The encoder's calls that the decoder has not followed up. Only the last may have failed.
    encoded: VecDeque<Call>,
    /// What the decoder is to be given for each of those that have not failed.
    to_decode: VecDeque<Input>,
}

impl<'a> CodecExecutor<'a> {
    pub fn new(
        codec: &'a Interface,
        encoder: Box<dyn Executor + 'a>,
        decoder: Box<dyn Executor + 'a>,
    ) -> Self {
        Self { codec, encoder, decoder, encoded: VecDeque::new(), to_decode: VecDeque::new() }
    }

    /// Encodes the first of `inputs`, and as many more as are quick.
    fn encode(
        &mut self,
        inputs: &[InputRef<'_>],
        conditions: &CallConditions,
        on_slow: &dyn Fn(),
    ) -> Result<()> {
        let mut time = Duration::ZERO;
        let mut bytes = 0;
        for (at, &input) in inputs.iter().enumerate().take(MAX_CALLS_AHEAD) {
            let mut call = self.encoder.call(&inputs[at..], conditions, on_slow)?;
            if !is_control(input) {
                call.outcome = call.outcome.and_then(|reply| encoded_text(self.codec, &reply));
            }
            time += call.time;
            let has_failed = call.outcome.is_err();
            if let Ok(text) = &call.outcome {
                bytes += text.0.len();
                let next =
                    if is_control(input) { input.unpacked().into_owned() } else { verbatim(text) };
                self.to_decode.push_back(next);
            }
            self.encoded.push_back(call);
            if has_failed || time > MAX_TIME_AHEAD || bytes > MAX_BYTES_AHEAD {
                break;
            }
        }
        Ok(())
    }
}

impl Executor for CodecExecutor<'_> {
    fn call(
        &mut self,
        inputs: &[InputRef<'_>],
        conditions: &CallConditions,
        on_slow: &dyn Fn(),
    ) -> Result<Call> {
        if self.encoded.is_empty() {
            self.encode(inputs, conditions, on_slow)?;
        }
        let encoded = self.encoded.pop_front().expect("at least one input has been encoded");
        let Ok(text) = &encoded.outcome else { return Ok(encoded) };
        let to_decode: Vec<InputRef<'_>> = self.to_decode.iter().map(InputRef::Unpacked).collect();
        let mut decoded = self.decoder.call(&to_decode, conditions, on_slow)?;
        self.to_decode.pop_front();
        decoded.time += encoded.time;
        decoded.outcome = if is_control(inputs[0]) {
            decoded.outcome.map(|counts| added_counts(text, &counts))
        } else {
            round_trip(self.codec, text, decoded.outcome)
        };
        Ok(decoded)
    }

    fn has_history(&self) -> bool {
        self.encoder.has_history() || self.decoder.has_history()
    }

    fn finish(&mut self) {
        self.encoded.clear();
        self.to_decode.clear();
        self.encoder.finish();
        self.decoder.finish();
    }

    fn restart(&mut self) {
        self.encoded.clear();
        self.to_decode.clear();
        self.encoder.restart();
        self.decoder.restart();
    }

    fn prints(&self) -> String {
        self.encoder.prints() + &self.decoder.prints()
    }

    fn peak_kb(&mut self) -> u64 {
        self.encoder.peak_kb().max(self.decoder.peak_kb())
    }
}

/// The string in the reply to a constructor and an encoder.
pub fn encoded_text(codec: &Interface, reply: &Reply) -> std::result::Result<Reply, Failure> {
    let [encode, decode] = [&codec.methods()[0], &codec.methods()[1]];
    let json = result_of(encode, reply)?;
    // LeetCode lets a language without types flatten nodes into a list, and decode that.
    let is_flattened = json.starts_with(b"[") && decode.returns.holds_nodes();
    if json.starts_with(b"\"") || is_flattened {
        return Ok(Reply(json.to_vec()));
    }
    let found = head(&String::from_utf8_lossy(json), 60);
    let message = format!("`{}` must return a string, but it returned {found}.", encode.name);
    Err(Failure::new(Verdict::WrongAnswer, message))
}

/// The decoded value as an answer, with the encoded `text` as its aside.
pub fn round_trip(
    codec: &Interface,
    text: &Reply,
    decoded: std::result::Result<Reply, Failure>,
) -> std::result::Result<Reply, Failure> {
    let reply = decoded.map_err(|failure| {
        let [encode, decode] = [&codec.methods()[0].name, &codec.methods()[1].name];
        let shown = head(&String::from_utf8_lossy(&text.0), 60);
        let given =
            format!("`{decode}` was given {shown}, which `{encode}` made in another process.");
        if failure.on_load { failure } else { failure.with_remark(given) }
    })?;
    Ok(Reply([result_of(&codec.methods()[1], &reply)?, &text.0].join(&b'\t')))
}

/// The JSON of a method's result, out of the reply `[null, result]`. It may be no UTF-8.
fn result_of<'r>(method: &Function, reply: &'r Reply) -> std::result::Result<&'r [u8], Failure> {
    let after = |json: &'r [u8], word: &str| json.trim_ascii().strip_prefix(word.as_bytes());
    let rest = ["[", "null", ","].into_iter().try_fold(&reply.0[..], after);
    rest.and_then(|rest| rest.strip_suffix(b"]")).map(<[u8]>::trim_ascii).ok_or_else(|| {
        let found = head(&String::from_utf8_lossy(&reply.0), 60);
        let message = format!("Expected [null, the result of `{}`], found {found}.", method.name);
        Failure::new(Verdict::WrongAnswer, message)
    })
}

/// The answer to a control request, with what both processes have counted.
fn added_counts(first: &Reply, second: &Reply) -> Reply {
    let [first, second] = [first, second].map(|reply| reply.answer().unwrap_or(Value::Null));
    let count = |value: &Value| value.as_index().unwrap_or(0);
    let pairs = first.items().iter().zip(second.items());
    let sums = Value::ints(pairs.map(|(one, other)| count(one) + count(other)));
    Reply(sums.to_string().into_bytes())
}
