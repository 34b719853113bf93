//! The GPU trainer is written in Python, and repeats some of the library's constants. These tests read its source.

use jass::bots::training::POINTS_PER_HAND_SCORE;
use jass::inputs::layout::{FRACTION_BITS, HEADER, MOST_CHOICES, ROW_BYTES, WIDTH, layer};
use jass::inputs::{Subject, cards, hands};

/// None in a published package, which leaves the GPU trainer out.
fn source(path: &str) -> Option<String> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/train");
    let read = || std::fs::read_to_string(folder.join(path)).unwrap();
    folder.join("gpu").exists().then(read)
}

#[track_caller]
fn assert_has(path: &str, parts: &[String]) {
    let Some(source) = source(path) else { return };
    for part in parts {
        assert!(source.contains(part), "{path} lacks {part:?}");
    }
}

#[test]
fn it_writes_the_file_that_the_library_reads() {
    let header = HEADER.escape_ascii().to_string().replace("\\x00", "\\0");
    let whole_file = r#"HEADER + b"".join(map(network.file_bytes, tables))"#;
    assert_has(
        "gpu/train.py",
        &[format!("\nHEADER = b\"{header}\"\n"), whole_file.into()],
    );
    let subjects = Subject::ALL.iter().enumerate().map(|(place, subject)| {
        let with_gap =
            |letter: char| format!("{}{letter}", if letter.is_uppercase() { "_" } else { "" });
        let name: String = format!("{subject:?}").chars().map(with_gap).collect();
        format!("    {} = {place}\n", name[1..].to_uppercase())
    });
    assert_has("gpu/kernels.py", &[subjects.collect::<String>() + "\n"]);

    let mut matrices = [
        (layer::TRUMP_TO_WHOLE, "trump"),
        (layer::PLAIN_TO_WHOLE, "plain"),
        (layer::WHOLE_TO_CHOICE, "whole_to_choice"),
        (layer::COLOR_TO_CHOICE, "color_to_choice"),
    ];
    matrices.sort();
    let (matrices, count) = (
        matrices.map(|(_, name)| name).join(", "),
        layer::WHOLE_BIAS / WIDTH,
    );
    assert_eq!(ROW_BYTES, 1 + WIDTH, "a step and the weights");
    assert_has(
        "gpu/network.py",
        &[
            format!("\nWEIGHT_UNIT = 2**-{FRACTION_BITS}\n"),
            "torch.cat([steps.byte(), multiples.view(torch.uint8)], 1)".into(),
            format!("{matrices} = table[: {count} * width].split(width)"),
            format!("whole = torch.addmm(table[{count} * width],"),
            format!(
                "torch.addmm(table[{count} * width + {}], whole,",
                layer::CHOICE_BIAS - layer::WHOLE_BIAS
            ),
        ],
    );
}

#[test]
fn it_reads_a_decision_as_the_library_makes_it() {
    fn room<const N: usize>(_: jass::inputs::layout::Rows<N>) -> usize {
        N
    }
    let decision = hands::call_decision(jass::CardSet::EMPTY, false);
    let (context, color, choice) = (
        room(decision.context),
        room(decision.colors[0]),
        room(decision.choices()[0].rows),
    );
    let choices = context + 4 * color;
    let colors = choices + choice * MOST_CHOICES;
    let count = colors + MOST_CHOICES;
    let fields = format!(
        "context: [i16; {context}],\n    colors: [[i16; {color}]; 4],\n    choice_rows: [[i16; {choice}]; MOST_CHOICES],"
    );
    assert_has("gpu/kernels.rs", &[fields]);
    assert_has(
        "gpu/kernels.py",
        &[
            format!(
                "slice(0, {context}), slice({context}, {choices}), slice({choices}, {colors}), slice({colors}, {count})\n"
            ),
            format!(
                "CHOICE_COUNT, PLAYER, SUBJECT = {count}, {}, {}\n",
                count + 1,
                count + 2
            ),
            format!("\nMOST_CHOICES = {MOST_CHOICES}\n"),
        ],
    );
    let choice_rows = cards::TABLE_ROWS - cards::FIRST_CHOICE_ROW;
    assert_has(
        "gpu/network.py",
        &[
            format!("\nLAST_ROWS = {}\n", (choice_rows + 1).next_power_of_two()),
            format!("static_range({context}):\n        context +="),
            format!("static_range({color}):\n            total +="),
            format!("question + {context} + {color} * color + at"),
            format!("question + {choices} + {choice} * choice + at"),
            format!("question + {colors} + choice"),
            format!("question + {count})"),
        ],
    );
}

#[test]
fn it_learns_in_the_units_of_the_other_trainer() {
    let value = |path: &str, name: &str| {
        let source = source(path)?;
        let (_, rest) = source.split_once(&format!("const {name}:")).unwrap();
        let number = rest
            .split(['=', ';'])
            .nth(1)
            .unwrap()
            .trim_matches([' ', '[']);
        Some(format!("\n{name} = {number}\n"))
    };
    let shared = [
        value("learner.rs", "WEIGHT_DECAY"),
        value("network.rs", "COST_OF_ACTIVITY"),
    ];
    let points = format!("\nPOINTS_PER_HAND_SCORE = {POINTS_PER_HAND_SCORE:?}\n");
    assert_has(
        "gpu/learner.py",
        &Vec::from_iter(shared.into_iter().flatten().chain([points])),
    );
}
