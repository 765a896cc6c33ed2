use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn rows_of(text: &str) -> Vec<Row> {
    let source = Source::new("sample", text.as_bytes()).unwrap();
    let is_header = |keys: &[String]| keys.iter().any(|it| it == "name");
    let mut rows = Rows::open(source, Encoding::default(), None, &is_header).unwrap();
    let mut row = Row::default();
    std::iter::from_fn(|| rows.read(&mut row).unwrap().then(|| row.clone())).collect()
}

/// Each row of data as `line:cell|cell`, with a `!` if it has a note.
fn table(text: &str) -> Vec<String> {
    let shown = |row: Row| {
        let mark = row.note("").map_or("", |_| "!");
        format!("{}:{}{mark}", row.line, Vec::from_iter(row.values()).join("|"))
    };
    rows_of(text).into_iter().filter(|row| row.role == Role::Data).map(shown).collect()
}

#[test]
fn the_header_gives_the_separator_and_the_roles() {
    let rows = rows_of("Club, March\n# mine\n N_ame ;a, b\n;\n#1;\n# gone\nx;1,2\n N_ame ;a, b");
    let roles = Vec::from_iter(rows.iter().map(|row| format!("{:?}", row.role))).join(" ");
    assert_eq!(roles, "Title Blank Header Blank Data Comment Data Header");
    assert_eq!(rows[6].cell(1), "1,2");
    assert_eq!(table("sep=~\nname~a;name\n1~2;3"), ["3:1|2;3"]);
    assert_eq!(table("name\n1,2\n\"\""), ["2:1,2", "3:"]);
}

#[test]
fn a_stray_quote_takes_no_row_with_it() {
    let text = "name,x\n\"a,b\nc,d\n\"e\",f\n\"g\" h,i\n5\"\" j, \"k\" \nl,\"m";
    assert_eq!(
        table(text),
        ["2:\"a|b!", "3:c|d", "4:e|f", "5:\"g\" h|i", "6:5\"\" j|k", "7:l|\"m!"]
    );
}

#[test]
fn objects_share_their_keys() {
    assert_eq!(table("[{\"name\": 1},\n {\"b\": \"x\",\n \"name\": null}]"), ["1:1", "2:|x"]);
}

#[test]
fn a_list_on_one_line_may_be_of_any_length() {
    // Some piece of the line begins with a `#`, which opens no comment there.
    let name = "#".repeat(1000);
    let objects = vec![format!("{{\"name\":\"{name}\"}}"); 2500];
    let rows = rows_of(&format!("// saved today\n[{}]", objects.join(",")));
    assert_eq!(rows.len(), 2500);
    assert!(rows.iter().all(|row| row.line == 2 && row.cell(0) == name));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4180),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_the_csv_crate_writes_reads_back(
        cells in prop::collection::vec(["a[a,;\t\"\n é#]{0,5}", "[a,;\t\"\n é#]{0,6}"], 0..6),
        separator in prop::sample::select(&SEPARATORS[..]),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["name", "other"]).unwrap();
        cells.iter().for_each(|row| writer.write_record(row).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let rows = rows_of(&text);
        prop_assert_eq!(String::from_iter(rows.iter().map(|it| it.text.clone() + "\n")), text);
        prop_assert_eq!(rows.len(), cells.len() + 1);
        for (row, written) in rows[1..].iter().zip(&cells) {
            prop_assert_eq!(Vec::from_iter(row.values()), written.each_ref().map(|it| it.trim()));
        }
    }
}
