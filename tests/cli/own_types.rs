//! Solutions whose types or whose class are not the starter's, as in a problem made from the file.

use crate::support::{Folder, have};

const MANIFEST: &str = "title = 'Scale'\nsignature = 'scale(xs: double[], k: double) -> double[]'";
const CASES: &str = "[[case]]\ninput = { xs = [1.5, 2.0], k = 0.5 }\nexpected = [0.75, 1.0]";

#[test]
fn a_float_stands_for_a_double() {
    let folder = Folder::new();
    folder
        .write("problems/scale/problem.toml", MANIFEST)
        .write("problems/scale/cases/a.toml", CASES);
    for (language, file, text) in [
        (
            "rust",
            "a.rs",
            "struct Scaler;\nimpl Scaler { fn scale(xs: &[f32], k: f32) -> Vec<f32> {\n\
             vec![xs[0] * k, xs[1] * k] } }",
        ),
        (
            "go",
            "a.go",
            "func scale(xs []float32, k float32) []float32 {\n\
             return []float32{xs[0] * k, xs[1] * k} }",
        ),
        (
            "java",
            "a.java",
            "class Scaler { float[] scale(List<Float> xs, float k) {\n\
             return new float[] {xs.get(0) * k, xs.get(1) * k}; } }",
        ),
    ] {
        if have(language) {
            folder.write(file, text).run(&["test", file, "--problem", "scale"]).exits(0);
        }
    }
}
