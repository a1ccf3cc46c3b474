//! Verdicts that are open only when two questions meet, which no case of the corpus can say.

use robots_reference::Question::LetterCase;
use robots_reference::{Oracle, Readings, Verdict};

fn verdict(rules: &str, url: &str, permitted: Readings) -> Option<Verdict> {
    let robots = format!("User-agent: *\n{rules}");
    let oracle = Oracle::new(robots.as_bytes(), "FooBot", permitted);
    oracle.answer(url).verdict()
}

fn rests_on_letter_case(rules: &str, url: &str) -> bool {
    verdict(rules, url, Readings::RFC9309).is_some()
        && verdict(rules, url, Readings::RFC9309.relax(LetterCase)).is_none()
}

#[test]
fn a_small_letter_may_be_folded_into_the_digit_of_an_escape() {
    assert!(rests_on_letter_case("Disallow: /*a9\n", "/é"));
}

#[test]
fn folding_case_in_rules_need_not_exempt_another_spelling_of_robots_txt() {
    assert!(rests_on_letter_case("Disallow: /r\n", "/Robots.txt"));
}

#[test]
fn the_shortest_text_may_end_inside_an_escape() {
    let rules = "Disallow: /*a\nAllow: /*A\n";
    assert_eq!(verdict(rules, "/%3AaA", Readings::RFC9309), None);
}

#[test]
fn the_longest_text_may_end_inside_an_escape() {
    let rules = "Allow: /*x\nDisallow: /*A\n";
    assert_eq!(verdict(rules, "/Ax%3A", Readings::RFC9309), None);
}
