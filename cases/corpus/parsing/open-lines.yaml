# Questions about lines that RFC 9309 leaves open, with Google's answers. Where a second group follows the odd line,
# it shows whether that line was ignored or still counted as a rule.

- id: open-lines/byte-order-mark
  about: A byte order mark before the first user-agent line may be skipped or may cost that group.
  requirement: { rfc9309: open-byte-order-mark, google: google-byte-order-mark }
  source: Google, How Google interprets the robots.txt specification
  robots:
    - { hex: "EF BB BF" }
    - "User-agent: FooBot\nDisallow: /foo\nUser-agent: *\nDisallow: /all\n"
  checks:
    - { url: /foo, expect: { rfc9309: open, google: disallow } }
    - { url: /all, expect: { rfc9309: open, google: allow } }

- id: open-lines/byte-order-mark-before-global
  about: A byte order mark before the * group may be skipped or may cost that group.
  requirement: { rfc9309: open-byte-order-mark, google: google-byte-order-mark }
  robots:
    - { hex: "EF BB BF" }
    - "User-agent: *\r\nDisallow: /staff\r\n"
  checks:
    - { url: /staff, expect: { rfc9309: open, google: disallow } }
    - { url: /public, expect: { google: allow } }

- id: open-lines/rule-without-colon
  about: A rule with a space in place of its colon may be ignored or obeyed.
  requirement: { rfc9309: open-missing-colon, google: google-missing-colon }
  robots: |
    User-agent: *
    Disallow: /shop
    Allow /shop/open
    Disallow /private
  checks:
    - { url: /private, expect: { rfc9309: open, google: disallow } }
    - { url: /shop/open, expect: { rfc9309: open, google: allow } }

- id: open-lines/rule-with-tab-for-colon
  about: A rule with a tab in place of its colon may be ignored or obeyed.
  requirement: { rfc9309: open-missing-colon, google: google-missing-colon }
  robots: "User-agent: *\nDisallow\t/private\n"
  checks:
    - { url: /private, expect: { rfc9309: open, google: disallow } }
    - { url: /public, expect: { google: allow } }

- id: open-lines/colon-missing-in-two-ways
  about: A parser may take one space for a missing colon, yet not two.
  requirement: { rfc9309: open-missing-colon, google: google-missing-colon }
  robots: |
    User-agent: *
    Allow  /shop/open
    Disallow /shop
  checks:
    - { url: /shop/open, expect: { rfc9309: open, google: allow } }
    - { url: /shop/cart, expect: { rfc9309: open, google: disallow } }

- id: open-lines/agent-without-colon
  about: A user-agent line with no colon may be ignored or may start a group.
  requirement: { rfc9309: open-missing-colon, google: google-missing-colon }
  robots: |
    User-agent: BarBot
    Disallow: /bar
    User-agent FooBot
    Disallow: /foo
  checks:
    - { url: /foo, expect: { rfc9309: open, google: disallow } }
    - { url: /foo, agent: BarBot, expect: { rfc9309: open, google: allow } }

- id: open-lines/misspelt-disallow
  about: Five misspellings of disallow that Google accepts may be accepted or ignored.
  requirement: { rfc9309: open-misspelt-key, google: google-key-spellings }
  robots: |
    User-agent: *
    Dissallow: /one
    Dissalow: /two
    Disalow: /three
    Diasllow: /four
    Disallaw: /five
  checks:
    - { url: /one, expect: { rfc9309: open, google: disallow } }
    - { url: /two, expect: { rfc9309: open, google: disallow } }
    - { url: /three, expect: { rfc9309: open, google: disallow } }
    - { url: /four, expect: { rfc9309: open, google: disallow } }
    - { url: /five, expect: { rfc9309: open, google: disallow } }
    - { url: /six, expect: { google: allow } }

- id: open-lines/agent-key-without-hyphen
  about: The key useragent may be ignored or may start a group.
  requirement: { rfc9309: open-misspelt-key, google: google-key-spellings }
  robots: |
    User-agent: BarBot
    Disallow: /bar
    Useragent: FooBot
    Disallow: /foo
  checks:
    - { url: /foo, expect: { rfc9309: open, google: disallow } }
    - { url: /foo, agent: BarBot, expect: { rfc9309: open, google: allow } }

- id: open-lines/agent-key-with-space
  about: The key user agent may be ignored or may start a group.
  requirement: { rfc9309: open-misspelt-key, google: google-key-spellings }
  robots: |
    User-agent: BarBot
    Disallow: /bar
    User agent: FooBot
    Disallow: /foo
  checks:
    - { url: /foo, expect: { rfc9309: open, google: disallow } }
    - { url: /foo, agent: BarBot, expect: { rfc9309: open, google: allow } }

- id: open-lines/longer-keys
  about: A key that starts with a defined key may be accepted or ignored; Google accepts it.
  requirement: { rfc9309: open-misspelt-key, google: google-key-spellings }
  robots: |
    User-agent: *
    Disallow: /shop
    Allowed: /shop/open
    Disallow-path: /private
  checks:
    - { url: /private, expect: { rfc9309: open, google: disallow } }
    - { url: /shop/open, expect: { rfc9309: open, google: allow } }

- id: open-lines/other-misspellings
  about: Misspellings that Google does not know may be accepted or ignored too.
  requirement: { rfc9309: open-misspelt-key, google: google-key-spellings }
  robots: |
    User-agent: *
    Disallow: /shop
    Alow: /shop/open
    Disallo: /private
  checks:
    - { url: /private, expect: { rfc9309: open, google: allow } }
    - { url: /shop/open, expect: { rfc9309: open, google: disallow } }

- id: open-lines/no-break-space-after-pattern
  about: A no-break space after a pattern may be trimmed, kept, or spoil the line; Google keeps it.
  requirement: { rfc9309: open-other-white-space, google: google-white-space }
  robots: "User-agent: *\nDisallow: /private\u00A0\n"
  checks:
    - { url: /private, expect: { rfc9309: open, google: allow } }
    - { url: /private%C2%A0, expect: { rfc9309: open, google: disallow } }

- id: open-lines/ideographic-space-after-pattern
  about: An ideographic space after a pattern may be trimmed, kept, or spoil the line; Google keeps it.
  requirement: { rfc9309: open-other-white-space, google: google-white-space }
  robots: "User-agent: *\nDisallow: /private\u3000\n"
  checks:
    - { url: /private, expect: { rfc9309: open, google: allow } }
    - { url: /private%E3%80%80, expect: { rfc9309: open, google: disallow } }

- id: open-lines/pattern-without-slash
  about: >-
    A pattern with no leading slash may match nothing, gain a slash, or be ignored. The article says that it is
    ignored, which holds for Google but is not required.
  requirement: { rfc9309: open-missing-slash, google: google-missing-slash }
  source: >-
    Google, How Google interprets the robots.txt specification; Semetrical, guide to the robots.txt file (in
    Spanish)
  robots: |
    User-agent: FooBot
    Disallow: searchjobs
    User-agent: BarBot
    Disallow: /bar
  checks:
    - { url: /searchjobs, expect: { rfc9309: open, google: allow } }
    - { url: /bar, expect: { rfc9309: open, google: allow } }
    - { url: /bar, agent: BarBot, expect: { google: disallow } }

- id: open-lines/allow-without-slash
  about: An allow pattern with no leading slash may open its path or not.
  requirement: { rfc9309: open-missing-slash, google: google-missing-slash }
  robots: |
    User-agent: *
    Disallow: /shop
    Allow: shop/open
  checks:
    - { url: /shop/open, expect: { rfc9309: open, google: disallow } }
    - { url: /public, expect: { google: allow } }

- id: open-lines/query-without-slash
  about: A pattern that starts with ? may match the root's query or nothing.
  requirement: { rfc9309: open-missing-slash, google: google-missing-slash }
  robots: |
    User-agent: *
    Disallow: ?print
  checks:
    - { url: "/?print", expect: { rfc9309: open, google: allow } }

- id: open-lines/agent-with-version
  about: A token with a version may be cut at the slash, compared whole, or ignored.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  source: Google, How Google interprets the robots.txt specification
  robots: |
    User-agent: FooBot
    Disallow: /own
    User-agent: FooBot/1.2
    Disallow: /one
    User-agent: BarBot/1.2
    Disallow: /two
  checks:
    - { url: /one, expect: { rfc9309: open, google: disallow } }
    - { url: /two, expect: { rfc9309: open, google: allow } }

- id: open-lines/agent-with-digit
  about: A token with a digit may be cut at the digit, compared whole, or ignored.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  robots: |
    User-agent: FooBot
    Disallow: /own
    User-agent: FooBot2
    Disallow: /one
    User-agent: BarBot2
    Disallow: /two
  checks:
    - { url: /one, expect: { rfc9309: open, google: disallow } }
    - { url: /two, expect: { rfc9309: open, google: allow } }

- id: open-lines/agent-with-star
  about: A token with a final * may be cut there, compared whole, or ignored.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  source: Google, How Google interprets the robots.txt specification
  robots: |
    User-agent: FooBot
    Disallow: /own
    User-agent: FooBot*
    Disallow: /one
    User-agent: BarBot*
    Disallow: /two
  checks:
    - { url: /one, expect: { rfc9309: open, google: disallow } }
    - { url: /two, expect: { rfc9309: open, google: allow } }

- id: open-lines/agent-of-two-words
  about: A value of two words may be cut at the space, compared whole, or ignored.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  robots: |
    User-agent: FooBot
    Disallow: /own
    User-agent: FooBot Mobile
    Disallow: /one
    User-agent: BarBot Mobile
    Disallow: /two
  checks:
    - { url: /one, expect: { rfc9309: open, google: disallow } }
    - { url: /two, expect: { rfc9309: open, google: allow } }

- id: open-lines/agent-list
  about: A list of tokens may be cut at the comma, compared whole, or ignored.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  robots: |
    User-agent: FooBot
    Disallow: /own
    User-agent: FooBot, BazBot
    Disallow: /one
    User-agent: BarBot, BazBot
    Disallow: /two
  checks:
    - { url: /one, expect: { rfc9309: open, google: disallow } }
    - { url: /two, expect: { rfc9309: open, google: allow } }

- id: open-lines/agent-cut-at-dot-not-digit
  about: A parser may cut a token at a dot, yet count a digit as a part of it.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  robots: |
    User-agent: FooBot
    Disallow: /own
    User-agent: FooBot2
    Allow: /shop/open
    User-agent: FooBot.org
    Disallow: /shop
  checks:
    - { url: /shop/open, expect: { rfc9309: open, google: allow } }
    - { url: /shop/cart, expect: { rfc9309: open, google: disallow } }

- id: open-lines/agent-cut-at-dot-not-space
  about: A parser may cut a token at a dot, yet compare a value of two words whole.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  robots: |
    User-agent: FooBot
    Disallow: /own
    User-agent: FooBot Mobile
    Allow: /shop/open
    User-agent: FooBot.org
    Disallow: /shop
  checks:
    - { url: /shop/open, expect: { rfc9309: open, google: allow } }
    - { url: /shop/cart, expect: { rfc9309: open, google: disallow } }

- id: open-lines/star-then-text
  about: A * with more text after it may count as *, name no one, or be ignored.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  robots: |
    User-agent: *
    Disallow: /own
    User-agent: * Disallow: /x
    Disallow: /one
    User-agent: BarBot/1.0
    Disallow: /two
  checks:
    - { url: /one, expect: { rfc9309: open, google: disallow } }
    - { url: /two, expect: { rfc9309: open, google: allow } }

- id: open-lines/latin-1-byte-in-pattern
  about: A Latin-1 byte in a pattern may be escaped as it is, replaced, converted, or spoil the line.
  requirement: { rfc9309: open-invalid-utf8, google: google-encoding }
  source: RFC 9309, section 2.2.2
  robots:
    - "User-agent: *\nDisallow: /men"
    - { hex: "FA" }
    - "/\n"
  checks:
    - { url: /men%FA/, expect: { rfc9309: open, google: disallow } }
    - { url: /men%EF%BF%BD/, expect: { rfc9309: open, google: allow } }
    - { url: /men%C3%BA/, expect: { rfc9309: open, google: allow } }

- id: open-lines/two-misspellings
  about: A parser may accept one misspelling and ignore another, as Google does here.
  requirement: { rfc9309: open-misspelt-key, google: google-key-spellings }
  robots: |
    User-agent: *
    Disalow: /shop
    Alow: /shop/open
  checks:
    - { url: /shop/open, expect: { rfc9309: open, google: disallow } }
    - { url: /public, expect: { google: allow } }

- id: open-lines/mark-before-later-line
  about: After the start of the file U+FEFF is no byte order mark, but it may be trimmed as white space.
  requirement: { rfc9309: open-other-white-space, google: google-white-space }
  robots: "User-agent: *\n\uFEFFDisallow: /private\n"
  checks:
    - { url: /private, expect: { rfc9309: open, google: allow } }

- id: open-lines/control-in-comment
  about: A control character in a rule's comment is outside the grammar, and may spoil the line.
  requirement: { rfc9309: open-non-uri-character, google: comments }
  robots: "User-agent: *\nDisallow: /private # a\x01b\n"
  checks:
    - { url: /private, expect: { rfc9309: open, google: disallow } }
    - { url: /public, expect: { google: allow } }

- id: open-lines/latin-1-byte-in-comment
  about: A Latin-1 byte in a rule's comment may spoil the line.
  requirement: { rfc9309: open-invalid-utf8 }
  robots:
    - "User-agent: *\nDisallow: /private # men"
    - { hex: "FA" }
    - "\n"
  checks:
    - { url: /private, expect: open }

- id: open-lines/agent-cut-at-star-not-bracket
  about: A parser may cut a token at a *, yet compare one with a bracket whole.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  robots: |
    User-agent: FooBot
    Disallow: /own
    User-agent: FooBot(beta)
    Allow: /shop/open
    User-agent: FooBot*
    Disallow: /shop
  checks:
    - { url: /shop/open, expect: { rfc9309: open, google: allow } }
    - { url: /shop/cart, expect: { rfc9309: open, google: disallow } }

- id: open-lines/agent-cut-but-not-star
  about: A parser may cut a token at a comma, yet not take a * before a comma for everyone.
  requirement: { rfc9309: open-odd-agent, google: google-agent-token }
  robots: |
    User-agent: *, BarBot
    Disallow: /shop
    User-agent: FooBot, BarBot
  checks:
    - { url: /shop, expect: { rfc9309: open, google: allow } }

- id: open-lines/latin-1-byte-elsewhere
  about: One Latin-1 byte may make a parser read the whole file as Latin-1, also a rule that is UTF-8.
  requirement: { rfc9309: open-invalid-utf8, google: google-encoding }
  source: RFC 9309, section 2.2.2
  robots:
    - "# r"
    - { hex: "E8" }
    - "gles\nUser-agent: *\nDisallow: /menú\n"
  checks:
    - { url: /men%C3%BA, expect: { rfc9309: open, google: disallow } }
    - { url: /menu, expect: { google: allow } }
