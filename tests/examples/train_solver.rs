use crate::process::{assert_failure, run_in, success};
use jass::solver::training::WEIGHTS;

#[test]
fn weights_from_nothing_learn_but_stay_behind_the_built_in_ones() {
    let folder = tempfile::tempdir().unwrap();
    let train = |arguments| run_in(folder.path(), "train_solver", arguments, "");
    let regrets = |arguments| -> Vec<f64> {
        let report = success(train(arguments));
        let numbers = report.split(' ').filter(|word| word.contains('.'));
        numbers.map(|number| number.parse().unwrap()).collect()
    };
    let (afresh, built_in) = (
        regrets("--deals 26 --afresh --out order.bin"),
        regrets("--deals 26"),
    );
    assert!(
        built_in[0] < afresh[1] && afresh[1] < 0.8 * afresh[0],
        "{afresh:?} {built_in:?}"
    );

    let weights = std::fs::read(folder.path().join("order.bin")).unwrap();
    assert!(weights.len() == WEIGHTS.len() && weights != WEIGHTS);
    assert_failure(train("--out order.bin"), "order.bin");
}
