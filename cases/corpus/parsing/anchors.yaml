# The end anchor $ (RFC 9309, section 2.2.3).

- id: anchors/exact-path
  about: A pattern that ends in $ matches its own path and nothing longer or shorter.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /page$
  checks:
    - { url: /page, expect: disallow }
    - { url: /pages, expect: allow }
    - { url: /page/more, expect: allow }
    - { url: /pag, expect: allow }

- id: anchors/final-slash-in-url
  about: A final slash in the URL comes after the end.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /page$
  checks:
    - { url: /page, expect: disallow }
    - { url: /page/, expect: allow }

- id: anchors/final-slash-in-pattern
  about: A slash before $ must be in the URL.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /folder/$
  checks:
    - { url: /folder/, expect: disallow }
    - { url: /folder, expect: allow }
    - { url: /folder/page, expect: allow }
    - { url: /folder//, expect: allow }

- id: anchors/root-only
  about: The pattern /$ matches only the root.
  requirement: end-anchor
  source: Google, How Google interprets the robots.txt specification
  robots: |
    User-agent: *
    Disallow: /$
  checks:
    - { url: /, expect: disallow }
    - { url: /page, expect: allow }
    - { url: "/?x=1", expect: allow }

- id: anchors/query-follows
  about: A query comes after the end.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /page$
  checks:
    - { url: /page, expect: disallow }
    - { url: "/page?x=1", expect: allow }

- id: anchors/ends-in-query
  about: A pattern may be anchored at the end of the query.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /list?page=1$
  checks:
    - { url: "/list?page=1", expect: disallow }
    - { url: "/list?page=10", expect: allow }
    - { url: "/list?page=1&x=2", expect: allow }

- id: anchors/ends-at-question-mark
  about: A pattern that ends in ?$ matches only an empty query.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /list?$
  checks:
    - { url: "/list?", expect: disallow }
    - { url: /list, expect: allow }
    - { url: "/list?x", expect: allow }

- id: anchors/in-allow
  about: An allow pattern may be anchored.
  requirement: end-anchor
  robots: |
    User-agent: *
    Allow: /shop/open$
    Disallow: /shop
  checks:
    - { url: /shop/open, expect: allow }
    - { url: /shop/opening, expect: disallow }

- id: anchors/after-wildcard-text
  about: With a wildcard, the text before $ must end the URL.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /*.log$
  checks:
    - { url: /a.log, expect: disallow }
    - { url: /x/y/a.log, expect: disallow }
    - { url: /a.logs, expect: allow }
    - { url: /a.log/, expect: allow }
    - { url: "/a.log?x=1", expect: allow }

- id: anchors/suffix-in-query
  about: The end of the query is the end of the URL.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /*.log$
  checks:
    - { url: "/get?file=a.log", expect: disallow }
    - { url: "/get?file=a.log&x=1", expect: allow }

- id: anchors/suffix-occurs-twice
  about: The text before $ may also occur earlier in the URL.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /*.log$
  checks:
    - { url: /a.log.log, expect: disallow }
    - { url: /a.log/b.log/c.log, expect: disallow }
    - { url: /a.log/b.txt, expect: allow }

- id: anchors/suffix-overlaps-itself
  about: The last occurrence of the text before $ may overlap an earlier one.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /*aba$
  checks:
    - { url: /ababa, expect: disallow }
    - { url: /aba, expect: disallow }
    - { url: /abab, expect: allow }

- id: anchors/suffix-overlaps-prefix
  about: The text before * and the text before $ cannot share characters.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /ab*ba$
  checks:
    - { url: /abba, expect: disallow }
    - { url: /abxba, expect: disallow }
    - { url: /aba, expect: allow }

- id: anchors/suffix-overlaps-middle
  about: The text before $ cannot reuse what an earlier part of the pattern matched.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /*ab*b$
  checks:
    - { url: /xabb, expect: disallow }
    - { url: /xabxb, expect: disallow }
    - { url: /xab, expect: allow }

- id: anchors/allow-with-wildcard
  about: An allow pattern may have both a wildcard and $.
  requirement: end-anchor
  robots: |
    User-agent: *
    Allow: /*.css$
    Disallow: /
  checks:
    - { url: /a.css, expect: allow }
    - { url: /a.css/b.css, expect: allow }
    - { url: /a.css.map, expect: disallow }

- id: anchors/star-before-anchor
  about: A * just before $ takes up whatever is left, or nothing.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /page*$
  checks:
    - { url: /page, expect: disallow }
    - { url: "/pages/more?x=1", expect: disallow }
    - { url: /pag, expect: allow }

- id: anchors/wildcard-crosses-query
  about: The * of an anchored pattern runs across the query's parameters.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /list*=up$
  checks:
    - { url: "/list?a=1&sort=up", expect: disallow }
    - { url: "/list?sort=up&a=1", expect: allow }

- id: anchors/allow-ends-in-slash-or-star
  about: An anchored allow pattern keeps a slash or * that stands before its $.
  requirement: end-anchor
  robots: |
    User-agent: *
    Allow: /one/$
    Allow: /two*$
    Disallow: /
  checks:
    - { url: /one/, expect: allow }
    - { url: /one, expect: disallow }
    - { url: /one/page, expect: disallow }
    - { url: /two/page, expect: allow }

- id: anchors/everything-anchored
  about: The pattern /*$ matches every path.
  requirement: end-anchor
  robots: |
    User-agent: FooBot
    Disallow: /*$
  checks:
    - { url: /, expect: disallow }
    - { url: /page, expect: disallow }
    - { url: /page, agent: BarBot, expect: allow }

- id: anchors/anchor-is-not-literal
  about: A final $ does not match a $ in the URL.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /price$
  checks:
    - { url: /price, expect: disallow }
    - { url: "/price$", expect: allow }
    - { url: "/price$list", expect: allow }
    - { url: /price%24, expect: allow }

- id: anchors/escaped-line-end-follows
  about: An escaped line end or space in the URL comes after the end.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /page$
  checks:
    - { url: /page, expect: disallow }
    - { url: /page%0A, expect: allow }
    - { url: /page%0D%0A, expect: allow }
    - { url: /page%20, expect: allow }
    - { url: /page%0Amore, expect: allow }

- id: anchors/anchor-stays-with-its-rule
  about: A $ on one rule does not anchor the rules before or after it.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /one
    Disallow: /two$
    Disallow: /three
  checks:
    - { url: /one/page, expect: disallow }
    - { url: /two/page, expect: allow }
    - { url: /three/page, expect: disallow }

- id: anchors/inner-dollar-is-not-dropped
  about: However a $ inside a pattern is read, it is not simply left out.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /a$b
    Disallow: /private
  checks:
    - { url: /ab, expect: allow }
    - { url: /ax, expect: allow }
    - { url: "/a$x", expect: allow }
    - { url: /private, expect: disallow }

- id: anchors/longer-rule-with-same-start
  about: A pattern stays anchored when a longer rule starts with the same text.
  requirement: end-anchor
  robots: |
    User-agent: *
    Allow: /page-two
    Disallow: /page$
  checks:
    - { url: /page-t, expect: allow }
    - { url: /page-three, expect: allow }
    - { url: /page, expect: disallow }

- id: anchors/two-stars-before-anchor
  about: Two wildcards before $ match what one does.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /a**$
  checks:
    - { url: /ab, expect: disallow }
    - { url: /a, expect: disallow }
    - { url: /b, expect: allow }
