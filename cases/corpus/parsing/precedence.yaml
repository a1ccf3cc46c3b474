# Which of several matching rules decides (RFC 9309, section 2.2.2). Every verdict here holds however the octets of a
# match are counted.

- id: precedence/longer-allow-last
  about: A longer allow rule wins when it comes last.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /shop
    Allow: /shop/open
  checks:
    - { url: /shop/open, expect: allow }
    - { url: /shop/till, expect: disallow }

- id: precedence/longer-allow-first
  about: A longer allow rule wins when it comes first.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /shop/open
    Disallow: /shop
  checks:
    - { url: /shop/open, expect: allow }
    - { url: /shop/till, expect: disallow }

- id: precedence/longer-disallow-last
  about: A longer disallow rule wins when it comes last.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /shop
    Disallow: /shop/till
  checks:
    - { url: /shop/open, expect: allow }
    - { url: /shop/till, expect: disallow }

- id: precedence/longer-disallow-first
  about: A longer disallow rule wins when it comes first.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /shop/till
    Allow: /shop
  checks:
    - { url: /shop/open, expect: allow }
    - { url: /shop/till, expect: disallow }

- id: precedence/in-named-group
  about: The longest match decides in a named group as it does under *.
  requirement: longest-match
  robots: |
    User-agent: FooBot
    Disallow: /a
    Allow: /a/b
    Disallow: /a/b/c
    Disallow: /x/y/z
    Allow: /x/y
    Disallow: /x
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }
    - { url: /a/b/c, expect: disallow }
    - { url: /x, expect: disallow }
    - { url: /x/y, expect: allow }
    - { url: /x/y/z, expect: disallow }

- id: precedence/allow-root-is-no-shortcut
  about: An allow rule for / gives way to any longer disallow rule, before or after it.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /one
    Allow: /
    Disallow: /two
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: precedence/disallow-root-is-no-shortcut
  about: A disallow rule for / gives way to any longer allow rule, before or after it.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /one
    Disallow: /
    Allow: /two
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: allow }
    - { url: /three, expect: disallow }

- id: precedence/one-octet-decides
  about: One more octet is enough, for either kind of rule.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /a
    Disallow: /ab
    Disallow: /x
    Allow: /xy
  checks:
    - { url: /a, expect: allow }
    - { url: /ab, expect: disallow }
    - { url: /x, expect: disallow }
    - { url: /xy, expect: allow }

- id: precedence/final-slash-counts
  about: A final slash counts towards the length.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /one
    Disallow: /one/
    Disallow: /two
    Allow: /two/
  checks:
    - { url: /one, expect: allow }
    - { url: /one/page, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /two/page, expect: allow }

- id: precedence/shuffled-layers
  about: Of many nested rules in no order, the longest that matches decides.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /a/b/c
    Allow: /a/b/c/d/e/f
    Disallow: /a
    Allow: /a/b/c/d
    Disallow: /a/b/c/d/e
    Allow: /a/b
  checks:
    - { url: /a, expect: disallow }
    - { url: /a/b, expect: allow }
    - { url: /a/b/c, expect: disallow }
    - { url: /a/b/c/d, expect: allow }
    - { url: /a/b/c/d/e, expect: disallow }
    - { url: /a/b/c/d/e/f, expect: allow }

- id: precedence/longest-of-each-kind
  about: The longest rule of each kind counts, not the first or last of that kind.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /a
    Disallow: /a/b/c/d
    Disallow: /a/b
    Allow: /a/b/c
    Allow: /x
    Allow: /x/y/z/w
    Allow: /x/y
    Disallow: /x/y/z
  checks:
    - { url: /a/b/c/d, expect: disallow }
    - { url: /a/b/c, expect: allow }
    - { url: /x/y/z/w, expect: allow }
    - { url: /x/y/z, expect: disallow }

- id: precedence/longer-rule-must-match
  about: A longer rule that does not match has no say.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /shop
    Allow: /shop/open/late
    Allow: /blog
    Disallow: /blog/drafts/old
  checks:
    - { url: /shop/open, expect: disallow }
    - { url: /blog/drafts, expect: allow }

- id: precedence/no-majority
  about: Several short matches do not add up to beat one long match.
  requirement: longest-match
  robots: |
    User-agent: FooBot
    Disallow: /a/
    Disallow: /a/b
    Disallow: /a/b/
    Allow: /a/b/c
    Allow: /x/
    Allow: /x/y
    Allow: /x/y/
    Disallow: /x/y/z
  checks:
    - { url: /a/b/c, expect: allow }
    - { url: /x/y/z, expect: disallow }

- id: precedence/lengths-are-numbers
  about: Lengths are compared as numbers, so ten octets beat nine.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /12345678
    Disallow: /123456789
    Disallow: /abcdefgh
    Allow: /abcdefghi
  checks:
    - { url: /123456789, expect: disallow }
    - { url: /abcdefghi, expect: allow }

- id: precedence/key-adds-no-length
  about: The length is the pattern's, not the line's, whose disallow key is longer.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /page
    Allow:/pages
  checks:
    - { url: /pages, expect: allow }
    - { url: /page, expect: disallow }

- id: precedence/query-counts
  about: The query part of a pattern counts towards its length.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /find
    Disallow: /find?q=
    Disallow: /list
    Allow: /list?page=
  checks:
    - { url: /find, expect: allow }
    - { url: "/find?q=a", expect: disallow }
    - { url: /list, expect: disallow }
    - { url: "/list?page=2", expect: allow }

- id: precedence/longer-wildcard-rule
  about: A longer rule with a wildcard beats a shorter plain rule.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /doc/
    Disallow: /*.backup
    Disallow: /img/
    Allow: /*.thumbnail
  checks:
    - { url: /doc/a.backup, expect: disallow }
    - { url: /doc/a.txt, expect: allow }
    - { url: /img/a.thumbnail, expect: allow }
    - { url: /img/a.png, expect: disallow }

- id: precedence/longer-plain-rule
  about: A longer plain rule beats a shorter rule with a wildcard.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /*/tmp
    Allow: /a/tmp/keep
    Allow: /*/pub
    Disallow: /a/pub/secret
  checks:
    - { url: /a/tmp/keep, expect: allow }
    - { url: /a/tmp/other, expect: disallow }
    - { url: /a/pub/secret, expect: disallow }
    - { url: /a/pub/other, expect: allow }

- id: precedence/two-wildcard-rules
  about: Of two rules with wildcards, the longer wins.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /*/a
    Allow: /*/a/open
    Allow: /*/b
    Disallow: /*/b/shut
  checks:
    - { url: /x/a, expect: disallow }
    - { url: /x/a/open, expect: allow }
    - { url: /x/b, expect: allow }
    - { url: /x/b/shut, expect: disallow }

- id: precedence/wildcards-count
  about: >-
    A rule that is longer both as written and in the text that it matches wins, however few its plain characters.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /docs
    Disallow: /*x*y*z
    Disallow: /pics
    Allow: /*j*k*l
  checks:
    - { url: /docs/x-y-z, expect: disallow }
    - { url: /docs/x, expect: allow }
    - { url: /pics/j-k-l, expect: allow }
    - { url: /pics/j, expect: disallow }

- id: precedence/anchored-rule-wins
  about: A rule that is longer both with its $ and in the text that it matches wins.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /docs
    Disallow: /*.gz$
  checks:
    - { url: /docs/a.gz, expect: disallow }
    - { url: /docs/a.txt, expect: allow }

- id: precedence/regex-adds-no-length
  about: Dots and wildcards count as they stand in the pattern, not as they do in a regular expression.
  requirement: longest-match
  robots: |
    User-agent: *
    Disallow: /a.b.c.d
    Allow: /a.b.c.d/
    Allow: /*w.x.y
    Disallow: /vw.x.y/z
  checks:
    - { url: /a.b.c.d/e, expect: allow }
    - { url: /a.b.c.d, expect: disallow }
    - { url: /vw.x.y/z, expect: disallow }
    - { url: /vw.x.y/a, expect: allow }

- id: precedence/octets-not-characters
  about: Length is counted in octets, so a character outside ASCII counts more than once.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /news
    Disallow: /*日本
    Disallow: /shop
    Allow: /*中国
  checks:
    - { url: /news/%E6%97%A5%E6%9C%AC, expect: disallow }
    - { url: /shop/%E4%B8%AD%E5%9B%BD, expect: allow }

- id: precedence/depth-does-not-count
  about: The number of octets decides, not the number of path segments.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /a/b/
    Disallow: /*confidential
    Disallow: /x/y/
    Allow: /*published
  checks:
    - { url: /a/b/confidential, expect: disallow }
    - { url: /x/y/published, expect: allow }

- id: precedence/anchor-takes-nothing-away
  about: A pattern with one more character and a $ is the longer one.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /pag
    Disallow: /page$
  checks:
    - { url: /page, expect: disallow }
    - { url: /pages, expect: allow }

- id: precedence/slash-is-one-octet
  about: The slashes of a path are not encoded, so each counts as one octet.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /a/b/c/
    Disallow: /*invoices
  checks:
    - { url: /a/b/c/invoices, expect: disallow }
    - { url: /a/b/c/index, expect: allow }

- id: precedence/encoded-character-counts-in-full
  about: A character outside ASCII is compared in its encoded form, and counts as that.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /menus
    Disallow: /*%C3%A9
  checks:
    - { url: /menus/th%C3%A9, expect: disallow }
    - { url: /menus/tea, expect: allow }

- id: precedence/digit-after-wildcard
  about: A rule that ends in a wildcard and a digit wins if it is longer by one, both as written and in the text that it matches.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /v
    Disallow: /*1
  checks:
    - { url: /v1, expect: disallow }
    - { url: /v2, expect: allow }

- id: precedence/final-question-mark-counts-once
  about: A ? at the end of a pattern is one octet, like any other.
  requirement: longest-match
  robots: |
    User-agent: *
    Allow: /list?
    Disallow: /list*p
  checks:
    - { url: "/list?p", expect: disallow }
    - { url: "/list?q", expect: allow }
