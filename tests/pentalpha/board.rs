use crate::common::*;

#[test]
fn the_description_has_lines_jumps_and_the_most_counters() {
    let shown = answer("board --board nine");
    assert!(
        ["B G D", "B: D J", "Most counters: 6", "{A G I}"].iter().all(|it| shown.contains(it)),
        "{shown}"
    );
    assert!(answer("board --board star:7/3").contains("a1 b1 c1 c2 b3 a4"));
}

#[test]
fn the_diagram_names_every_point_once() {
    let scratch = Scratch::new();
    let crowded = scratch.file("b.toml", graph(64, |_, _| true));
    let stacked =
        scratch.file("c.toml", "lines = [[1, 2, 3]]\n[points]\n1 = [0, 0]\n2 = [0, 0]\n3 = [0, 0]");
    let alone = scratch.file("d.toml", "lines = [[1]]");
    for (board, size) in [
        ("star:12/5", 60),
        ("star:32/2", 64),
        ("boards/triangle.toml", 10),
        (&crowded, 64),
        (&stacked, 3),
        (&alone, 1),
    ] {
        let shown = answer(&format!("board --board {board}"));
        let diagram = shown.split_once('\n').unwrap().1.split("Lines:").next().unwrap();
        let names: Vec<_> =
            diagram.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        assert_eq!(
            (names.len(), std::collections::BTreeSet::from_iter(&names).len()),
            (size, size),
            "{shown}"
        );
    }
}

#[test]
fn a_printed_board_is_the_same_board() {
    let scratch = Scratch::new();
    for board in [
        "classic",
        "nine",
        "star:7/3",
        "boards/grid-4x4.toml",
        "classic --labels α,β,γ,δ,ε,ζ,η,θ,ι,κ",
    ] {
        let file = scratch.file("b.toml", answer(&format!("board --board {board} --format toml")));
        for command in ["board", "draw --solution 7"] {
            assert_eq!(
                answer(&format!("{command} --board {file}")),
                answer(&format!("{command} --board {board}"))
            );
        }
    }
}

#[test]
fn numbered_points_are_joined_by_to() {
    let rows = rows("solve --board tests/inputs/by-rows.toml");
    assert_eq!((rows.len(), &*rows[0][1]), (5120, "0to5"));
}

#[test]
fn a_line_given_twice_gives_its_moves_once() {
    let scratch = Scratch::new();
    let board = scratch.file(
        "b.toml",
        "```toml\nLines\u{a0}= [['a', 'b', 'c'], ['C', 'B', 'A'], ['a', 'x', 'c']]\n```",
    );
    assert_eq!(answer(&format!("count --board {board}")), "2");
}

#[test]
fn faults_in_a_board_file_are_pointed_at() {
    assert_refused(
        "count --board tests/inputs/misspelt-key.toml",
        "line 1: unknown key `jumps`, did you mean `jump`",
    );
    assert_refused(
        "count --board tests/inputs/repeated-point.toml",
        "line 1: point `A` is on this line twice",
    );
    let scratch = Scratch::new();
    for (text, cause) in [
        (String::new(), "`lines` is missing"),
        ("lines = []".into(), "at least one line"),
        ("lines = [1, 2]".into(), "each line is a list"),
        ("lines = [[1.5, 2]]".into(), "a name in quotes"),
        ("\nlines = [['a-b', 'c']]".into(), "2 | lines = [['a-b', 'c']]\n  |           ^^^^^"),
        ("lines = [[“a”, “b”]]".into(), "straight quotes"),
        ("jump = 0\nlines = [[1, 2]]".into(), "from 1 to 63"),
        ("lines = [[1, 2]]\n[points]\n1 = [0, 0]".into(), "no coordinates for 2"),
        ("lines = [[1, 2]]\n[points]\n3 = [0, 0]".into(), "on no line"),
        ("lines = [[1, 2]]\n[points]\n1 = [nan, 0]".into(), "finite"),
        ("[points]\nlines = [[1, 2]]".into(), "move it above"),
        (ring(65), "the limit is 64"),
        (format!("lines = {}", "[".repeat(200_000)), "line 1"),
        (format!("{} = 1", "a.".repeat(200_000) + "a"), "line 1"),
        (format!("lines = {}", "{a=".repeat(200_000)), "line 1"),
        ("#".repeat(1 << 20) + "\n", "1 MiB"),
    ] {
        assert_refused(&format!("count --board {}", scratch.file("b.toml", text)), cause);
    }
    assert_refused("count --board tests", "folder");
}

#[test]
fn families_have_their_known_landing_orders() {
    for (board, orders) in [
        ("grid:4x4", "35704394880"),
        ("Rook:3×3", "108864"),
        ("ring:12", "12288"),
        ("path:9", "256"),
        ("complete:6", "720"),
        ("grid:1x64", "9223372036854775808"),
    ] {
        assert_eq!(answer(&format!("count --distinct landings --board {board}")), orders);
    }
    for (board, cause) in [
        ("grid:9x9", "81 points"),
        ("ring:2", "from 3"),
        ("grid:4", "grid:RxC"),
        ("path:0", "path:N"),
        ("grid:99999x99999", "limit is 64"),
        ("torus:3", "grid:RxC"),
    ] {
        assert_refused(&format!("count --board {board}"), cause);
    }
}

#[test]
fn a_name_is_a_board_and_a_path_is_a_file() {
    let scratch = Scratch::new();
    scratch.file("ring:5", "lines = [[1, 2, 3]]");
    for (name, count) in [("ring:5", "80\n"), ("./ring:5", "2\n")] {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command
            .args(["count", "--board", name])
            .current_dir(scratch.path(""))
            .assert()
            .stdout(count);
    }
}

#[test]
fn graphs_read_back() {
    let scratch = Scratch::new();
    let lonely = scratch.file("lonely.toml", "lines = [['a', 'b', 'c']]");
    for board in ["classic", "nine", "star:21/3", "grid:8x8", &lonely] {
        let written =
            |format: &str, board: &str| answer(&format!("board --board {board} --format {format}"));
        let (graph6, edges) = (written("graph6", board), written("edges", board));
        assert_eq!(
            written("graph6", &scratch.file("b.g6", format!(">>graph6<<{graph6}\r\n"))),
            graph6
        );
        assert_eq!(written("edges", &scratch.file("b.edges", &edges)), edges);
    }
    assert_eq!(answer("board --board complete:4 --format graph6"), "C~");
    assert_eq!(answer("board --format dot").matches(" -- ").count(), 10);
}

#[test]
fn lists_of_edges_as_people_save_them() {
    let scratch = Scratch::new();
    for (name, text) in [
        ("b.edges", "1 2\n2 3\n2 1\n"),
        ("b.edgelist", "# a path\n1 2 {}\n2 3 {'weight': 0.5, 'tag': '#1'}\n"),
        ("b.edges", "1\t2\t0.5\n\n2\t3\t7"),
        ("b.edges", "(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}"),
        ("b.csv", "a,b\r\nb,c,\r\n,,\r\n"),
        ("b.csv", "\u{feff}\"Source\";\"Target\";Note\n\"Ann\";Bob;x\nBob;Cy;y"),
        ("b.csv", ",from,to\n0,a,b\n1,b,c"),
        ("b.csv", ",1,,2\n,2,,3"),
        ("b.edges", "source target\n1 2\n2 3"),
        ("b.csv", "u,v\n1,2\n2,3"),
        ("b.csv", "u,v\nv,w"),
        ("b.csv", "v2,v3\nv1,v2"),
        ("b.edges", "node_1,node_2\n1,2\n2,3"),
        ("b.edges", "v1 v2\nv2 v3"),
        ("b.tsv", "My graph\nid\tNode 2\tNode 1\n7\t1\t2\n8\t3\t2"),
        ("b.edges", "(-2, 0) (-1, 0)\n(-1, 0) (1, 0)"),
    ] {
        assert_eq!(
            answer(&format!("board --board {} --format graph6", scratch.file(name, text))),
            "Bg",
            "{text}"
        );
    }
}

#[test]
fn an_edge_that_we_write_is_never_taken_for_a_header() {
    let scratch = Scratch::new();
    for lines in ["[['v1', 'v2'], ['v3', 'v4']]", "[['1a', 'b'], [3, 4]]"] {
        let board = scratch.file("b.toml", format!("jump = 1\nlines = {lines}"));
        let edges =
            scratch.file("b.edges", answer(&format!("board --board {board} --format edges")));
        assert_eq!(answer(&format!("count --board {edges}")), "8", "{lines}");
    }
}

#[test]
fn edges_come_from_named_columns_or_not_at_all() {
    let line = |file| format!("count --board tests/inputs/boards/{file}");
    for file in ["gephi.csv", "r-header.csv", "header.edges"] {
        let run = run(&line(file));
        assert!(run.out == "12\n" && run.err.contains("3 points and 3 edges were read"), "{run:?}");
    }
    assert_eq!([answer(&line("cube.csv")), answer(&line("cube.edges"))], ["180864"; 2]);
    assert_refused(&line("row-numbers.csv"), "`source,target`");
    assert_refused(&line("matrix.csv"), "an edge is two points");
    assert_refused(&line("spaced-names.edgelist"), "several weights");
}

#[test]
fn a_first_line_that_may_give_the_sizes_is_refused() {
    let cause = "line 1: this may be the numbers of points and edges";
    assert_refused("count --board tests/inputs/boards/counts-line.edges", cause);
    let scratch = Scratch::new();
    for (name, text) in [
        ("b.edges", "4 3\n0 1\n1 2\n2 3"),
        ("b.edges", "3 3\n1 2\n2 3\n3 1"),
        ("b.edges", "9 2\n1 2\n2 3"),
        ("b.edges", "3 2\n1 2\n2 1\n2 3\n3 2"),
        ("b.edges", "3 3 2\n1 2\n2 3"),
        ("b.edges", "4 3 1\n1 2\n2 3\n3 4"),
        ("b.edges", "3 2\nAnn Bob\nBob Cy"),
        ("b.csv", "3,2\r\n1,2\r\n2,3\r\n"),
    ] {
        assert_refused(&format!("count --board {}", scratch.file(name, text)), cause);
    }

    let petersen = "1 2\n2 3\n3 4\n4 5\n5 1\n1 6\n2 7\n3 8\n4 9\n5 10\n6 8\n8 10\n10 7\n7 9\n9 6";
    let count = |text: &str| format!("count --board {}", scratch.file("b.edges", text));
    assert_refused(&count(&format!("10 15\n{petersen}")), cause);
    assert_eq!(answer(&count(petersen)), "13006080");
    assert_eq!(answer(&count(&format!("source,target\n10 15\n{petersen}"))), "72834048");
    // These first lines are edges: a point, or the number of edges, does not fit.
    assert_eq!(answer(&count("3 2\n1 2\n3 4")), answer("count --board path:4"));
    assert_eq!(answer(&count("4 3\n1 2\n2 3")), answer("count --board path:4"));
}

#[test]
fn a_graph_in_a_format_that_is_not_read_is_told_which_are() {
    let scratch = Scratch::new();
    let graphml = "<?xml version=\"1.0\"?>\n<graphml><graph edgedefault=\"undirected\"/></graphml>";
    let dot = "// mine\nstrict graph {\n a -- b [weight=2]\n}";
    for (name, text, format) in [
        ("b.graphml", graphml, "is GraphML"),
        ("b.xml", graphml, "is GraphML"),
        ("b.gexf", "<gexf version=\"1.3\"/>", "is XML"),
        ("b.dot", &answer("board --format dot"), "DOT"),
        ("b.toml", dot, "DOT"),
    ] {
        let line = format!("count --board {}", scratch.file(name, text));
        assert_refused(&line, format);
        assert_refused(&line, "TOML, graph6, sparse6 or a list of edges");
    }
    assert_refused(&format!("count --board {}", scratch.file("b", "graph = {}")), "unknown key");
}

#[test]
fn faults_in_a_graph_are_named() {
    let scratch = Scratch::new();
    for (name, text, cause) in [
        ("b.edges", "1 2\n\n3 3", "line 3: a loop"),
        ("b.edges", "1 2\n3", "line 2: an edge is two points"),
        ("b.edges", "1 2 3 4", "an edge is two points"),
        ("b.edges", "a b\nA c", "only in case"),
        ("b.edges", "", "at least one point"),
        ("b.csv", "from,to\n1,2\n,3", "cannot name a point"),
        ("b.edges", "((0, 0), 1) (0, (0, 1))", "on this line twice"),
        ("b.edges", "(0, 1) 2\n0_1 3", "would have one name"),
        ("b.csv", "Person,Friend\nAnn,Bob", "may be a header"),
        ("b.edges", "src dst\n1 2", "may be a header"),
        ("b.csv", "V1,V2,V3\n0,1,1\n1,0,0\n1,0,0", "as in a matrix"),
        ("b.txt", "1 2", "must end in .g6, .s6, .edges"),
        ("b.s6", ":Fa@x^~", "damaged sparse6"),
        ("b.s6", ":AJ", "has a loop"),
        ("b.s6", ":~?@@", "the limit is 64"),
        ("b.s6", ";Fa@x^", "incremental sparse6"),
        ("b.d6", ">>digraph6<<&DI?AO?", "digraph6"),
        ("b.g6", "", "at least one point"),
        ("b.g6", "D~", "take 2 characters, not 1"),
        ("b.g6", "B~", "stand for no edge"),
        ("b.g6", "C~\nC~", "more than one graph"),
        ("b.g6", "C 1", "not graph6"),
    ] {
        assert_refused(&format!("count --board {}", scratch.file(name, text)), cause);
    }
}

#[test]
fn a_rook_sheet_says_that_steps_are_long() {
    assert!(answer("draw --sheet a4 --board rook:3x3").contains("near or far"));
    assert!(!answer("draw --sheet a4 --board grid:3x3").contains("near or far"));
}

#[test]
fn sparse6_gives_the_graphs_that_nauty_does() {
    for row in records(&read("tests/figures/sparse6.csv")) {
        assert_eq!(pentalpha::Board::from_graph6(&row[0]).unwrap().to_graph6(), row[1], "{row:?}");
    }
    let scratch = Scratch::new();
    let file = scratch.file("b.s6", ">>sparse6<<:Fa@x^\r\n");
    assert_eq!(answer(&format!("board --board {file} --format graph6")), "Fw??G");
    assert_eq!(rows(&format!("stats boards {file}"))[0][..4], [":Fa@x^", "7", "4", "3"]);
}

#[test]
fn knights_and_kings_move_as_in_chess() {
    for (piece, leaps) in [("knight", &[5][..]), ("king", &[1, 2])] {
        for (rows, columns) in [(1, 1), (1, 4), (3, 3), (5, 2), (8, 8)] {
            let board = pentalpha::Board::from_name(&format!("{piece}:{rows}x{columns}")).unwrap();
            let place = |point| board.point_name(point).bytes().map(i32::from);
            let pairs = board.points().flat_map(|a| board.points().map(move |b| (a, b)));
            let expected = pairs.filter(|&(a, b)| {
                leaps.contains(&place(a).zip(place(b)).map(|(a, b)| (a - b).pow(2)).sum())
            });
            assert_eq!(board.points().count(), rows * columns);
            assert!(board.moves().map(|it| (it.from, it.to)).eq(expected), "{}", board.name());
        }
    }
    // Dudeney's puzzle is a ring of eight.
    assert_eq!(answer("count --board knight:3x3"), answer("count --board ring:8"));
    assert!(run("check a1-a2 --board knight:3x3").out.contains("not a knight's move"));
    assert!(answer("board --board knight:3x3").contains(":: a1 ::   b1   :: c1 ::"));
    let sheet = answer("draw --sheet a4 --board knight:3x4 --labels rows");
    assert!(sheet.contains("as a knight") && sheet.matches("<rect").count() >= 12, "{sheet}");
}

#[test]
fn a_comment_among_edges_starts_a_line_or_follows_a_space() {
    assert_eq!(answer("count --board tests/inputs/boards/percent.edges"), "80");
    assert_refused("count --board tests/inputs/boards/sharp.edges", "line 2: `F#` cannot name");
    let scratch = Scratch::new();
    for (name, text) in [
        ("b.edges", "  % a path\n1 2 # first\n2 3\t#second\n#3 4"),
        ("b.csv", "% a path\n1,2\n\"# mine, too\",\n2,3"),
        ("b.csv", "% a path\nsource,target\n1,2\n% 3,4\n2,3"),
    ] {
        let file = scratch.file(name, text);
        assert_eq!(answer(&format!("board --board {file} --format graph6")), "Bg", "{text}");
    }
    for (name, text, cause) in [
        ("b.edges", "a b{1}\na b{2}", "`b{1}` cannot name"),
        ("b.edges", "a b%\na c", "`b%` cannot name"),
        ("b.csv", "a,b\nb,#c", "`#c` cannot name"),
        ("b.csv", "#N/A,b\nb,c\nc,d", "`#N/A` cannot name"),
        ("b.csv", "source,target\nC,F#", "`F#` cannot name"),
    ] {
        assert_refused(&format!("count --board {}", scratch.file(name, text)), cause);
    }
}

#[test]
fn a_point_has_one_name_however_it_is_stored() {
    assert_eq!(answer("count --board tests/inputs/boards/two-spellings.csv"), "12");
    let scratch = Scratch::new();
    for name in ["b.edges", "b.csv"] {
        let file = scratch.file(name, "café,b\nc,cafe\u{301}");
        assert_eq!(answer(&format!("count --board {file}")), "4");
        let file = scratch.file(name, "café,cafe\u{301}");
        assert_refused(&format!("count --board {file}"), "a loop");
    }
    let name = "علی\u{200c}رضا";
    let file = scratch.file("b.edges", format!("{name} b\n{name} c"));
    assert!(answer(&format!("solve --board {file}")).contains(&format!("{name}-b")));
    for moves in
        [format!("{name}-b {name}-c"), format!("({name},b) {name}toc"), "علیرضا-b علیرضا-c".into()]
    {
        assert!(answer(&format!("check --board {file} '{moves}'")).contains("solved"), "{moves}");
    }
}

#[test]
fn a_graph_may_be_written_out() {
    let written = run("count --board 'I??kaQ_S?'");
    assert!(
        written.out == "5120\n" && written.err.contains("10 points and 10 edges"),
        "{written:?}"
    );
    for (typed, graph6) in [("Dhc", "Dhc"), (":Fa@x^", "Fw??G"), (">>graph6<<Hexagon", "Hexagon")] {
        assert_eq!(answer(&format!("board --board '{typed}' --format graph6")), graph6);
    }
    for mistyped in
        ["clasic", "Classic5", "Grid", "Hexagon", "Heawood", "ring.g6", "D~", "boards/x"]
    {
        assert_refused(&format!("count --board '{mistyped}'"), "--board takes classic, nine");
    }

    let scratch = Scratch::new();
    scratch.file("Bw", "lines = [[1, 2, 3]]");
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(["count", "--board", "Bw"]).current_dir(scratch.path("")).assert().stdout("2\n");
}

#[test]
fn an_error_has_a_kind() {
    use pentalpha::Board;
    use pentalpha::BoardErrorKind::*;

    for (board, kind) in [
        (Board::from_name("torus:3"), UnknownBoard),
        (Board::star(6, 3), UnknownBoard),
        (Board::star(40, 2), TooManyPoints),
        (Board::from_toml(&ring(65)), TooManyPoints),
        (Board::from_toml("jumps = 1"), Format),
        (Board::from_graph6("D~"), Format),
        (Board::from_toml("lines = [['a-b']]"), PointName),
        (Board::from_edges("a b\nA c"), PointName),
        (Board::from_edges("a a"), Lines),
        (Board::from_graph6(":AJ"), Lines),
        (Board::classic().with_labels(&["a"]), Labels),
    ] {
        let error = board.unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
    }
}
