# Comparing the crawler's product token with user-agent values (RFC 9309, section 2.2.1).

- id: tokens/file-in-lower-case
  about: A token in lower case names a crawler that spells itself with capitals.
  requirement: token-case
  source: >-
    Google, How Google interprets the robots.txt specification; SEOFuxx, glossary entry on robots.txt (in Spanish)
  robots: |
    User-agent: foobot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: tokens/file-in-upper-case
  about: A token in capitals names a crawler that spells itself in mixed case.
  requirement: token-case
  robots: |
    User-agent: FOOBOT
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: tokens/crawler-in-any-case
  about: The crawler may spell its token in any letter case.
  requirement: token-case
  robots: |
    User-agent: FooBot
    Disallow: /private
  checks:
    - { url: /private, agent: foobot, expect: disallow }
    - { url: /public, agent: foobot, expect: allow }
    - { url: /private, agent: FOOBOT, expect: disallow }
    - { url: /private, agent: fOObOT, expect: disallow }

- id: tokens/whole-alphabet
  about: Every letter from A to Z matches its other case, the letter I included.
  requirement: token-case
  agent: abcdefghijklmnopqrstuvwxyz
  robots: |
    User-agent: ABCDEFGHIJKLMNOPQRSTUVWXYZ
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: tokens/case-in-run
  about: Letter case is ignored for every agent of a run.
  requirement: shared-group
  robots: |
    User-agent: BARBOT
    User-agent: FOOBOT
    User-agent: bazbot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }
    - { url: /private, agent: BazBot, expect: disallow }

- id: tokens/other-case-shuts-out-global
  about: A group that names the crawler in another case still takes the place of the * group.
  requirement: named-shuts-out-global
  robots: |
    User-agent: *
    Disallow: /all
    User-agent: fOOBOT
    Disallow: /foo
  checks:
    - { url: /all, expect: allow }
    - { url: /foo, expect: disallow }

- id: tokens/groups-in-different-case
  about: Groups that spell the token in different cases all match, the exact spelling no better than the rest.
  requirement: groups-merged
  robots: |
    User-agent: foobot
    Disallow: /one
    User-agent: FooBot
    Disallow: /two
    User-agent: FOOBOT
    Disallow: /three
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: disallow }
    - { url: /four, expect: allow }

- id: tokens/value-is-prefix
  about: A value that is only the start of the crawler's token does not name it.
  requirement: token-whole
  robots: |
    User-agent: Foo
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: "Foo", expect: disallow }

- id: tokens/value-is-suffix
  about: A value that is only the end of the crawler's token does not name it.
  requirement: token-whole
  robots: |
    User-agent: Bot
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: "Bot", expect: disallow }

- id: tokens/value-is-inside
  about: A value that is only the middle of the crawler's token does not name it.
  requirement: token-whole
  robots: |
    User-agent: ooBo
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: "ooBo", expect: disallow }

- id: tokens/token-is-prefix
  about: A value that only starts with the crawler's token does not name it.
  requirement: token-whole
  robots: |
    User-agent: FooBotPlus
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: FooBotPlus, expect: disallow }

- id: tokens/token-is-suffix
  about: A value that only ends with the crawler's token does not name it.
  requirement: token-whole
  robots: |
    User-agent: MyFooBot
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: MyFooBot, expect: disallow }

- id: tokens/token-is-inside
  about: A value that only contains the crawler's token does not name it.
  requirement: token-whole
  robots: |
    User-agent: MyFooBotPlus
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: MyFooBotPlus, expect: disallow }

- id: tokens/hyphen-in-value
  about: A hyphen is part of the value, which is not cut there.
  requirement: token-whole
  robots: |
    User-agent: FooBot-News
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: FooBot-News, expect: disallow }
    - { url: /private, agent: FooBot-Video, expect: allow }
    - { url: /private, agent: "News", expect: allow }

- id: tokens/hyphen-in-token
  about: A hyphen is part of the crawler's token, which is not cut there.
  requirement: token-whole
  robots: |
    User-agent: FooBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /private, agent: FooBot-News, expect: allow }
    - { url: /private, agent: News-FooBot, expect: allow }

- id: tokens/underscore-in-value
  about: An underscore is part of the value, which is not cut there.
  requirement: token-whole
  robots: |
    User-agent: FooBot_News
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: FooBot_News, expect: disallow }
    - { url: /private, agent: FooBot_Video, expect: allow }

- id: tokens/underscore-in-token
  about: An underscore is part of the crawler's token, which is not cut there.
  requirement: token-whole
  robots: |
    User-agent: FooBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /private, agent: FooBot_News, expect: allow }

- id: tokens/hyphen-is-not-underscore
  about: A hyphen, an underscore and neither make three different tokens.
  requirement: token-whole
  robots: |
    User-agent: Foo-Bot
    Disallow: /hyphen
    User-agent: Foo_Bot
    Disallow: /underscore
  checks:
    - { url: /hyphen, expect: allow }
    - { url: /underscore, expect: allow }
    - { url: /hyphen, agent: Foo-Bot, expect: disallow }
    - { url: /underscore, agent: Foo-Bot, expect: allow }
    - { url: /hyphen, agent: Foo_Bot, expect: allow }
    - { url: /underscore, agent: Foo_Bot, expect: disallow }

- id: tokens/punctuation-at-the-edges
  about: A token may start or end with a hyphen or an underscore.
  requirement: token-whole
  robots: |
    User-agent: _FooBot
    Disallow: /one
    User-agent: FooBot-
    Disallow: /two
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: allow }
    - { url: /one, agent: _FooBot, expect: disallow }
    - { url: /two, agent: FooBot-, expect: disallow }

- id: tokens/one-letter
  about: A single letter is a token, and names only itself.
  requirement: token-whole
  robots: |
    User-agent: F
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: "F", expect: disallow }

- id: tokens/related-groups-stay-apart
  about: Groups for a shorter and a longer token add nothing to the crawler's own.
  requirement: token-whole
  robots: |
    User-agent: Foo
    Disallow: /short
    User-agent: FooBotPlus
    Disallow: /long
    User-agent: FooBot
    Disallow: /own
  checks:
    - { url: /short, expect: allow }
    - { url: /long, expect: allow }
    - { url: /own, expect: disallow }

- id: tokens/near-miss-falls-back
  about: A value that nearly names the crawler does not keep it from the * group.
  requirement: token-whole
  robots: |
    User-agent: Foo
    Allow: /
    User-agent: FooBotPlus
    Allow: /
    User-agent: *
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: tokens/no-wildcard-in-value
  about: A * after part of a name is not a wildcard.
  requirement: token-whole
  robots: |
    User-agent: BarBot
    Disallow: /bar
    User-agent: Foo*
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /bar, agent: BarBot, expect: disallow }

- id: tokens/no-regex-in-value
  about: A value is not a regular expression.
  requirement: token-whole
  robots: |
    User-agent: BarBot
    Disallow: /bar
    User-agent: Foo.ot
    User-agent: F.*
    User-agent: Baz|FooBot
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /bar, agent: BarBot, expect: disallow }

- id: tokens/empty-value
  about: An empty user-agent value names no crawler and is not *.
  requirement: token-whole
  robots: |
    User-agent: BarBot
    Disallow: /bar
    User-agent:
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /bar, agent: BarBot, expect: disallow }

- id: tokens/token-later-in-value
  about: A token that stands after other text in the value is not what the value names.
  requirement: token-whole
  robots: |
    User-agent: BarBot
    Disallow: /bar
    User-agent: Mozilla/5.0 (compatible; FooBot/1.0)
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /bar, agent: BarBot, expect: disallow }

- id: tokens/second-name-in-value
  about: A user-agent line names one crawler at most, so a second name after a comma or a space is not named.
  requirement: token-whole
  robots: |
    User-agent: BarBot
    Disallow: /bar
    User-agent: BazBot, FooBot
    User-agent: BazBot FooBot
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /bar, agent: BarBot, expect: disallow }

- id: tokens/built-in-names
  about: Tokens such as constructor and __proto__ are names like any other.
  requirement: token-whole
  robots: |
    User-agent: __proto__
    Disallow: /one
    User-agent: constructor
    Disallow: /two
    User-agent: *
    Disallow: /all
  checks:
    - { url: /one, expect: allow }
    - { url: /all, expect: disallow }
    - { url: /one, agent: __proto__, expect: disallow }
    - { url: /all, agent: __proto__, expect: allow }
    - { url: /two, agent: constructor, expect: disallow }
    - { url: /all, agent: constructor, expect: allow }

- id: tokens/built-in-names-fall-back
  about: A crawler called constructor or __proto__ has no group unless the file gives it one.
  requirement: token-whole
  robots: |
    User-agent: *
    Disallow: /all
  checks:
    - { url: /all, agent: constructor, expect: disallow }
    - { url: /public, agent: constructor, expect: allow }
    - { url: /all, agent: __proto__, expect: disallow }

- id: tokens/words-are-not-global
  about: Only * means every crawler; words such as all and default do not.
  requirement: token-whole
  robots: |
    User-agent: all
    User-agent: any
    User-agent: robot
    User-agent: default
    Disallow: /private
  checks:
    - { url: /private, expect: allow }
    - { url: /private, agent: default, expect: disallow }

- id: tokens/one-letter-shuts-out-global
  about: A group for a token of one letter takes the place of the * group, whose name is no shorter.
  requirement: named-shuts-out-global
  agent: "F"
  robots: |
    User-agent: *
    Disallow: /all
    User-agent: F
    Disallow: /own
  checks:
    - { url: /all, expect: allow }
    - { url: /own, expect: disallow }

- id: tokens/whole-alphabet-in-other-case
  about: Every letter of a token is compared without regard to case.
  requirement: token-case
  robots: |
    User-agent: abcdefghijklmnopqrstuvwxyz
    Disallow: /lower
    User-agent: ZYXWVUTSRQPONMLKJIHGFEDCBA
    Disallow: /upper
  checks:
    - { url: /lower, agent: ABCDEFGHIJKLMNOPQRSTUVWXYZ, expect: disallow }
    - { url: /upper, agent: ABCDEFGHIJKLMNOPQRSTUVWXYZ, expect: allow }
    - { url: /upper, agent: zyxwvutsrqponmlkjihgfedcba, expect: disallow }
