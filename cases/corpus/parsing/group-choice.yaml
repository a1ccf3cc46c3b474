# Whether a crawler obeys a named group, the * group or none (RFC 9309, section 2.2.1).

- id: group-choice/global-only
  about: The * group applies to any crawler.
  requirement: global-fallback
  robots: |
    User-agent: *
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }

- id: group-choice/global-first
  about: The * group applies when it comes before groups for other crawlers.
  requirement: global-fallback
  robots: |
    User-agent: *
    Disallow: /private

    User-agent: BarBot
    Disallow: /bar
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: group-choice/global-last
  about: The * group applies when it comes after groups for other crawlers.
  requirement: global-fallback
  robots: |
    User-agent: BarBot
    Disallow: /bar

    User-agent: *
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: group-choice/global-in-the-middle
  about: The * group applies when it stands between groups for other crawlers.
  requirement: global-fallback
  robots: |
    User-agent: BarBot
    Allow: /

    User-agent: *
    Disallow: /private

    User-agent: BazBot
    Allow: /
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: group-choice/well-known-group-is-no-fallback
  about: A crawler with no group obeys *, not the group of a well-known crawler.
  requirement: global-fallback
  robots: |
    User-agent: Googlebot
    Disallow: /google

    User-agent: *
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /google, expect: allow }

- id: group-choice/named-after-global
  about: A named group replaces the * group that comes before it.
  requirement: named-shuts-out-global
  robots: |
    User-agent: *
    Disallow: /all

    User-agent: FooBot
    Disallow: /foo
  checks:
    - { url: /all, expect: allow }
    - { url: /foo, expect: disallow }

- id: group-choice/named-before-global
  about: A named group replaces the * group that comes after it.
  requirement: named-shuts-out-global
  robots: |
    User-agent: FooBot
    Disallow: /foo

    User-agent: *
    Disallow: /all
  checks:
    - { url: /all, expect: allow }
    - { url: /foo, expect: disallow }

- id: group-choice/global-allow-stays-out
  about: A longer allow rule of the * group opens nothing for a named crawler.
  requirement: named-shuts-out-global
  robots: |
    User-agent: *
    Allow: /shop/open

    User-agent: FooBot
    Disallow: /shop
  checks:
    - { url: /shop/open, expect: disallow }
    - { url: /public, expect: allow }

- id: group-choice/global-disallow-stays-out
  about: A longer disallow rule of the * group closes nothing for a named crawler.
  requirement: named-shuts-out-global
  robots: |
    User-agent: FooBot
    Allow: /shop

    User-agent: *
    Disallow: /shop/till
  checks:
    - { url: /shop/till, expect: allow }
    - { url: /shop/till, agent: BarBot, expect: disallow }

- id: group-choice/named-group-only-allows
  about: A named group with only allow rules shuts out *, also for URLs that it does not match.
  requirement: named-shuts-out-global
  robots: |
    User-agent: *
    Disallow: /

    User-agent: FooBot
    Allow: /public
  checks:
    - { url: /public, expect: allow }
    - { url: /other, expect: allow }
    - { url: /other, agent: BarBot, expect: disallow }

- id: group-choice/global-between-named
  about: A * group between two named groups is not combined with them.
  requirement: named-shuts-out-global
  robots: |
    User-agent: FooBot
    Disallow: /one
    User-agent: *
    Disallow: /all
    User-agent: FooBot
    Disallow: /two
  checks:
    - { url: /all, expect: allow }
    - { url: /all, agent: BarBot, expect: disallow }

- id: group-choice/named-beside-global
  about: A crawler named in the same run as * is named, so other * groups do not apply to it.
  requirement: named-shuts-out-global
  robots: |
    User-agent: *
    User-agent: FooBot
    Disallow: /shared
    User-agent: *
    Disallow: /all
  checks:
    - { url: /shared, expect: disallow }
    - { url: /all, expect: allow }

- id: group-choice/named-before-global-in-run
  about: A * later in the crawler's run does not make that group a mere fallback.
  requirement: named-shuts-out-global
  robots: |
    User-agent: *
    Disallow: /all
    User-agent: FooBot
    User-agent: *
    Disallow: /shared
  checks:
    - { url: /shared, expect: disallow }
    - { url: /all, expect: allow }

- id: group-choice/other-crawler-only
  about: A group for another crawler does not apply, even when it is the only one.
  requirement: no-group
  robots: |
    User-agent: BarBot
    Disallow: /
  checks:
    - { url: /, expect: allow }
    - { url: /page, expect: allow }
    - { url: /page, agent: BarBot, expect: disallow }

- id: group-choice/several-other-crawlers
  about: Neither the first nor the last group serves as a default.
  requirement: no-group
  robots: |
    User-agent: BarBot
    Disallow: /bar

    User-agent: BazBot
    Disallow: /baz
  checks:
    - { url: /bar, expect: allow }
    - { url: /baz, expect: allow }
    - { url: /baz, agent: BazBot, expect: disallow }

# It is run just before the empty file, for a parser that keeps its rules when it is given no text.
- id: group-choice/before-empty-file
  about: The * group applies to a crawler that the file does not name.
  requirement: global-fallback
  robots: |
    User-agent: *
    Disallow: /page
  checks:
    - { url: /, expect: allow }
    - { url: /page, expect: disallow }

- id: group-choice/empty-file
  about: An empty file allows everything.
  requirement: no-group
  robots: ""
  checks:
    - { url: /, expect: allow }
    - { url: /page, expect: allow }

- id: group-choice/no-records
  about: A file of comments and blank lines allows everything.
  requirement: no-group
  robots: "# nothing here\n\n"
  checks:
    - { url: /, expect: allow }
    - { url: /page, expect: allow }
