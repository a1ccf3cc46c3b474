# What RFC 9309 asks of parsing and matching, in its order and in our words.
# A requirement named open-QUESTION stands for a question that the RFC leaves open: no answer to it fails.

- id: shared-group
  level: MUST
  source: rfc9309
  section: 2.1 Protocol definition
  says: >-
    Consecutive user-agent lines head one group, and its rules apply to each of them.

- id: group-end
  level: MUST
  source: rfc9309
  section: 2.1 Protocol definition
  says: >-
    A user-agent line that follows a rule starts a new group, and no rule crosses from one group to another.

- id: empty-group
  level: MUST
  source: rfc9309
  section: 2.1 Protocol definition
  says: >-
    The last group may have no rules, and then it allows everything to its agents.

- id: line-ends
  level: MUST
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    A line ends at CR, LF or CRLF, in any mixture, and nowhere else.

- id: last-line
  level: MUST
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    The last line is read whole, whether or not a line end follows it.

- id: key-case
  level: MUST
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    The keys user-agent, allow and disallow are recognised in any letter case.

- id: key-and-value
  level: MUST
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    A line holds one record, whose key is all that precedes the first colon and whose value is all that
    follows.

- id: white-space
  level: MUST
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    Any run of spaces and tabs, or none, may stand before and after the key and the value.

- id: blank-lines
  level: MUST
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    A blank line may stand anywhere and neither ends nor splits a group.

- id: empty-rule
  level: MUST
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    An allow or disallow line with no pattern is a rule that matches nothing.

- id: open-byte-order-mark
  level: MAY
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    A byte order mark at the start of the file may be skipped, or may spoil the first line.
  question: byte-order-mark

- id: open-missing-colon
  level: MAY
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    A line with white space in place of the colon may be ignored or understood.
  question: missing-colon

- id: open-misspelt-key
  level: MAY
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    A key that starts with a defined key, or is within two edits of one, may be ignored or accepted.
  question: misspelt-key

- id: open-other-white-space
  level: MAY
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    White space other than space and tab around a key or value may be trimmed, kept, or spoil the line.
  question: other-white-space

- id: open-missing-slash
  level: MAY
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    A pattern that starts with neither / nor * may match nothing, gain a slash, or spoil the line.
  question: missing-slash

- id: open-non-uri-character
  level: MAY
  source: rfc9309
  section: 2.2 Formal syntax
  says: >-
    A character that no URI holds may be compared as written or equal its escape; a space or control character
    may also end the pattern or spoil the line.
  question: non-uri-character

- id: token-case
  level: MUST
  source: rfc9309
  section: 2.2.1 The user-agent line
  says: >-
    The product token is compared without regard to ASCII letter case.

- id: token-whole
  level: MUST
  source: rfc9309
  section: 2.2.1 The user-agent line
  says: >-
    A group matches only if it names the whole product token, hyphens and underscores included.

- id: groups-merged
  level: MUST
  source: rfc9309
  section: 2.2.1 The user-agent line
  says: >-
    The rules of all groups that match the crawler are combined, as are those of all * groups.

- id: global-fallback
  level: MUST
  source: rfc9309
  section: 2.2.1 The user-agent line
  says: >-
    A crawler that no group names obeys the * group.

- id: named-shuts-out-global
  level: MUST
  source: rfc9309
  section: 2.2.1 The user-agent line
  says: >-
    A crawler that a group names obeys that group and takes nothing from the * group.

- id: no-group
  level: MUST
  source: rfc9309
  section: 2.2.1 The user-agent line
  says: >-
    No rules apply when no group names the crawler and there is no * group.

- id: open-odd-agent
  level: MAY
  source: rfc9309
  section: 2.2.1 The user-agent line
  says: >-
    A user-agent value outside the grammar may be cut at the first other character, compared whole, or spoil
    the line.
  question: odd-agent

- id: prefix-match
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    A rule matches when its whole pattern is a prefix of the path, wherever in the path that prefix ends.

- id: case-sensitive
  level: SHOULD
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    Patterns are compared with regard to letter case.

- id: match-from-start
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    Matching starts at the first octet of the path.

- id: longest-match
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    Of the rules that match, the one with the most octets decides, whatever its kind or position.

- id: duplicate-rules
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    Repeating a rule changes nothing, and dropping repeats must not drop a different rule.

- id: tie-goes-to-allow
  level: SHOULD
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    When an allow rule and a disallow rule are equivalent, the allow rule decides.

- id: no-match-allows
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    A URL that no rule matches is allowed.

- id: robots-txt-allowed
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    The path /robots.txt, and no other, is allowed whatever the rules say.

- id: path-and-query
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    What is matched is the path and the query exactly as they stand, without the host or the fragment.

- id: non-ascii-encoded
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    Octets outside ASCII are percent-encoded on both sides before comparing, and are otherwise left alone.

- id: unreserved-decoded-in-url
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    In the URL, an escape of a letter, a digit or one of - . _ ~ is decoded, once, before comparing.

- id: unreserved-decoded-in-pattern
  level: SHOULD
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    In a pattern, an escape of a letter, a digit or one of - . _ ~ is decoded before comparing.

- id: reserved-stay-encoded
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    An escape of any other character is not decoded, so it never acts as a separator or a special character.

- id: hex-case
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    The letter case of the hexadecimal digits in an escape makes no difference.

- id: query-value-encoded
  level: MUST
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    In a query value that the pattern spells out, a colon or a slash equals its escape.

- id: ungrouped-rules-ignored
  level: SHOULD
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    Rules that come before the first user-agent line are ignored.

- id: open-most-octets
  level: MAY
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    The octets of a match may be counted in the pattern, as written or normalised, or in the longest or
    shortest text that it matches.
  question: most-octets

- id: open-reserved-escape
  level: MAY
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    Where the RFC gives no example, a reserved character may differ from its escape, equal it in the query, or
    equal it in the path too.
  question: reserved-escape

- id: open-escape-width
  level: MAY
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    An escape may count as its three octets or as the one octet that it stands for.
  question: escape-width

- id: open-invalid-utf8
  level: MAY
  source: rfc9309
  section: 2.2.2 The "Allow" and "Disallow" lines
  says: >-
    Bytes that are not UTF-8 may be escaped as they are, replaced, read as Latin-1 (also the whole file), or spoil their own line.
  question: invalid-utf8

- id: comments
  level: MUST
  source: rfc9309
  section: 2.2.3 Special characters
  says: >-
    A # starts a comment that runs to the end of the line and has no effect; nothing else starts one.

- id: end-anchor
  level: MUST
  source: rfc9309
  section: 2.2.3 Special characters
  says: >-
    A $ at the end of a pattern makes it match only where the path and query end too.

- id: wildcard
  level: MUST
  source: rfc9309
  section: 2.2.3 Special characters
  says: >-
    Each * in a pattern stands for any run of characters, or none.

- id: leading-wildcard
  level: MUST
  source: rfc9309
  section: 2.2.3 Special characters
  says: >-
    A pattern may start with *, which then covers the first slash too.

- id: literal-characters
  level: MUST
  source: rfc9309
  section: 2.2.3 Special characters
  says: >-
    Every character of a pattern other than #, $ and * stands for itself, as does every character of the URL.

- id: escaped-special
  level: SHOULD
  source: rfc9309
  section: 2.2.3 Special characters
  says: >-
    In a pattern, %2A and %24 match a literal * and $ in the URL.

- id: open-inner-dollar
  level: MAY
  source: rfc9309
  section: 2.2.3 Special characters
  says: >-
    A $ before the end of a pattern may be literal, may anchor the pattern there, or may keep the rule from
    matching.
  question: inner-dollar

- id: other-records
  level: MUST
  source: rfc9309
  section: 2.2.4 Other records
  says: >-
    A record that the RFC does not define never changes a group or a verdict.

- id: sitemaps
  level: MAY
  source: rfc9309
  section: 2.2.4 Other records
  says: >-
    A crawler may read sitemap records, which belong to no group.

- id: crawl-delay
  level: MAY
  source: rfc9309
  section: 2.2.4 Other records
  says: >-
    A crawler may read crawl-delay records, whose meaning no standard defines.

- id: unparseable-lines
  level: MUST
  source: rfc9309
  section: 2.3.1.5 Parsing errors
  says: >-
    A line that cannot be parsed has no effect, and every other line is still used.

- id: no-error
  level: MUST
  source: rfc9309
  section: 2.3.1.5 Parsing errors
  says: >-
    Every file gets a verdict, without an error or a crash.

- id: size-limit
  level: MUST
  source: rfc9309
  section: 2.5 Limits
  says: >-
    At least the first 512,000 bytes (500 KiB) of a file are parsed.

- id: no-other-limit
  level: MUST
  source: rfc9309
  section: 2.5 Limits
  says: >-
    Within that size every rule counts, however many or long the lines, rules, groups, tokens, wildcards and
    URLs are.

- id: open-size-limit
  level: MAY
  source: rfc9309
  section: 2.5 Limits
  says: >-
    What lies past the first 512,000 bytes may be read or ignored.
  question: size-limit

- id: reasonable-time
  level: SHOULD
  source: rfc9309
  section: 3 Security considerations
  says: >-
    A hostile file or URL gets its verdict in reasonable time.
