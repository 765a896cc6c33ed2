//! The workbooks that we write.

use std::io::Read;

use crate::common::*;

/// One of the XML files inside a workbook.
fn part(scratch: &Scratch, workbook: &str, name: &str) -> String {
    let file = std::fs::File::open(scratch.path(workbook)).unwrap();
    let mut text = String::new();
    zip::ZipArchive::new(file).unwrap().by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

#[test]
fn counts_of_twelve_to_fifteen_digits_are_shown_in_full() {
    let scratch = Scratch::new();
    let table = "stats --board grid:8x8 --counters 4..7";
    answer(&format!("{table} -o {}", scratch.arg("t.xlsx")));
    let sheet = part(&scratch, "t.xlsx", "xl/worksheets/sheet1.xml");
    let sheet = roxmltree::Document::parse(&sheet).unwrap();
    let styles = part(&scratch, "t.xlsx", "xl/styles.xml");
    let styles = roxmltree::Document::parse(&styles).unwrap();
    let styles = styles.descendants().find(|node| node.has_tag_name("cellXfs")).unwrap();
    let mut long_numbers = 0;
    for value in sheet.descendants().filter(|node| node.has_tag_name("v")) {
        let digits = value.text().unwrap().len();
        assert!(digits <= 15);
        if digits >= 12 {
            let style = value.parent().unwrap().attribute("s").unwrap().parse().unwrap();
            // The built-in number format 1 is `0`.
            assert_eq!(styles.children().nth(style).unwrap().attribute("numFmtId"), Some("1"));
            long_numbers += 1;
        }
    }
    assert!(long_numbers > 64);
}

#[test]
fn a_listing_too_long_for_a_sheet_is_refused_before_it_is_written() {
    let scratch = Scratch::new();
    for rows in ["", "--limit 1048576", "--sample 1048576 --seed 1"] {
        // To write that many rows first would take far longer than this.
        let line = format!("solve --board grid:4x4 {rows} --time-limit 10s");
        assert_refused(&format!("{line} -o {}", scratch.arg("a.xlsx")), "rows of a sheet");
    }
    assert_eq!(scratch.names(), [""; 0]);
    answer(&format!("solve --counters 7 --skip 933000 -o {}", scratch.arg("a.xlsx")));
    assert_eq!(part(&scratch, "a.xlsx", "xl/worksheets/sheet1.xml").matches("<row ").count(), 121);
}

#[cfg(unix)]
#[test]
fn no_workbook_is_written_to_a_terminal() {
    for output in [&[][..], &["-o", "-"], &["-o", "/dev/stdout"], &["-o", "/dev/tty"]] {
        let mut command = std::process::Command::new(PROGRAM);
        command.args(["count", "--format", "xlsx"]).args(output);
        let mut session = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
        let screen = session.exp_eof().unwrap();
        assert!(screen.contains("not for the screen") && !screen.contains("PK"), "{output:?}");
    }
}
