//! `damka learn` and `damka duel`.

use std::fs;

use super::damka;

#[test]
fn learning_makes_both_networks_from_nothing_and_keeps_the_files_that_are_there() {
    let dir = tempfile::tempdir().unwrap();
    let (root, openings) = (dir.path().display(), dir.path().join("openings"));
    fs::create_dir(&openings).unwrap();
    fs::write(openings.join("czech.txt"), "kept").unwrap();
    let learn = |seed| {
        let outcome = damka(
            &format!(
                "learn --variant czech --from random --rounds 1 --samples 50 --nodes 10 --puzzles 0 \
                 --seed {seed} --endgame-pieces 0 -o {root} --work-dir {root}/run"
            ),
            "",
        );
        assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
        let files = [
            "weights/czech.bin",
            "weights/levels/czech.bin",
            "openings/czech.txt",
        ];
        files.map(|file| fs::read(dir.path().join(file)).unwrap())
    };
    let files = learn(1);
    assert!(files[0].len() > files[1].len() && files[2] == b"kept");
    assert!(learn(2) == files);

    let duel = format!(
        "duel --variant czech --against {root}/weights/czech.bin --games 2 --nodes 20 \
         --opening-plies 1 --endgame-pieces 0"
    );
    let first = damka(&duel, "").stdout;
    assert!(first.contains("in czech, 2 games: +"), "{first}");
    assert_eq!(damka(&duel, "").stdout, first);
}

#[test]
fn weights_for_another_board_are_refused() {
    for command in [
        "duel --variant brazilian --against international",
        "learn --variant brazilian --from international -o unused",
    ] {
        let cause = "the weights of international do not fit the board of brazilian";
        assert_eq!(damka(command, "").stderr, format!("error: {cause}\n"));
    }
}
