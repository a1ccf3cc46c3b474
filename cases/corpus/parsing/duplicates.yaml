# Rules that repeat, or nearly repeat, one another (RFC 9309, section 2.2.2).

- id: duplicates/repeated-disallow
  about: A rule given twice, or three times, acts as it does once.
  requirement: duplicate-rules
  robots: |
    User-agent: *
    Disallow: /two
    Disallow: /two
    Disallow: /three
    Disallow: /three
    Disallow: /three
    Disallow: /after
  checks:
    - { url: /two, expect: disallow }
    - { url: /three, expect: disallow }
    - { url: /after, expect: disallow }
    - { url: /public, expect: allow }

- id: duplicates/repeats-add-no-weight
  about: Repeating a short rule does not let it beat a longer one.
  requirement: duplicate-rules
  robots: |
    User-agent: *
    Allow: /shop/a
    Disallow: /shop
    Disallow: /shop
    Disallow: /shop
  checks:
    - { url: /shop/a, expect: allow }
    - { url: /shop/b, expect: disallow }

- id: duplicates/same-rule-in-other-group
  about: A rule is no duplicate of the same rule in another agent's group.
  requirement: duplicate-rules
  robots: |
    User-agent: BarBot
    Disallow: /private
    User-agent: FooBot
    Disallow: /private
    User-agent: BazBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }
    - { url: /private, agent: BazBot, expect: disallow }

- id: duplicates/opposite-rule-in-other-group
  about: The same pattern may be allowed in one group and disallowed in another.
  requirement: duplicate-rules
  robots: |
    User-agent: BarBot
    Allow: /page
    User-agent: FooBot
    Disallow: /page
    User-agent: BazBot
    Allow: /page
  checks:
    - { url: /page, expect: disallow }
    - { url: /page, agent: BarBot, expect: allow }
    - { url: /page, agent: BazBot, expect: allow }

- id: duplicates/near-duplicates
  about: Patterns that differ only in a final $ or slash are different rules.
  requirement: duplicate-rules
  robots: |
    User-agent: *
    Disallow: /one$
    Disallow: /one
    Disallow: /two
    Disallow: /two$
    Disallow: /three/
    Disallow: /three
    Disallow: /four
    Disallow: /four/
  checks:
    - { url: /one/page, expect: disallow }
    - { url: /two/page, expect: disallow }
    - { url: /three, expect: disallow }
    - { url: /four, expect: disallow }
    - { url: /five, expect: allow }

- id: duplicates/covered-rule-is-no-duplicate
  about: A rule that a shorter one of its kind covers is still needed.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /a
    Disallow: /a/b/c
    Allow: /a/b
  checks:
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b, expect: allow }

- id: duplicates/same-hash
  about: Patterns with the same string hash in Java are no duplicates.
  requirement: duplicate-rules
  robots: |
    User-agent: *
    Disallow: /Aa
    Disallow: /BB
  checks:
    - { url: /Aa, expect: disallow }
    - { url: /BB, expect: disallow }
    - { url: /Cc, expect: allow }

- id: duplicates/differ-in-case
  about: Whether case counts or not, each of two patterns that differ in case matches its own path.
  requirement: duplicate-rules
  robots: |
    User-agent: *
    Allow: /Docs
    Allow: /docs
    Disallow: /
  checks:
    - { url: /Docs, expect: allow }
    - { url: /docs, expect: allow }
    - { url: /private, expect: disallow }
