# Comments (RFC 9309, section 2.2.3).

- id: comments/rule-commented-out
  about: "A rule behind # has no effect."
  requirement: comments
  source: Google, How to write and submit a robots.txt file; Semetrical, guide to the robots.txt file (in Spanish)
  robots: |
    User-agent: *
    # Disallow: /one
    #Disallow: /two
    Disallow: /three
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: allow }
    - { url: /three, expect: disallow }

- id: comments/allow-commented-out
  about: "An allow rule behind # has no effect."
  requirement: comments
  robots: |
    User-agent: *
    #Allow: /shop/open
    Disallow: /shop
  checks:
    - { url: /shop/open, expect: disallow }
    - { url: /public, expect: allow }

- id: comments/agent-commented-out
  about: "A user-agent line behind # neither starts nor ends a group."
  requirement: comments
  robots: |
    User-agent: FooBot
    Disallow: /one
    #User-agent: BarBot
    Disallow: /two
  checks:
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }
    - { url: /two, agent: BarBot, expect: allow }

- id: comments/indented
  about: A comment may be indented.
  requirement: comments
  robots: "User-agent: *\n  # Disallow: /one\n\t#Disallow: /two\nDisallow: /three\n"
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: allow }
    - { url: /three, expect: disallow }

- id: comments/after-pattern
  about: A comment after a pattern is not part of it, nor is the space between them.
  requirement: comments
  robots: |
    User-agent: *
    Disallow: /private # staff only
  checks:
    - { url: /private, expect: disallow }
    - { url: /private/page, expect: disallow }
    - { url: /public, expect: allow }

- id: comments/after-pattern-without-space
  about: "A # starts a comment with no space before it."
  requirement: comments
  robots: |
    User-agent: *
    Disallow: /private#staff
  checks:
    - { url: /private, expect: disallow }
    - { url: /private/page, expect: disallow }
    - { url: /public, expect: allow }

- id: comments/after-pattern-with-tab
  about: A tab may separate a pattern from its comment.
  requirement: comments
  robots: "User-agent: *\nDisallow: /private\t# staff only\n"
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: comments/after-allow
  about: A comment may follow an allow pattern.
  requirement: comments
  robots: |
    User-agent: *
    Allow: /shop/one # note
    Allow: /shop/two#note
    Disallow: /shop
  checks:
    - { url: /shop/one, expect: allow }
    - { url: /shop/two, expect: allow }
    - { url: /shop/till, expect: disallow }

- id: comments/after-token
  about: A comment may follow a product token, with or without a space.
  requirement: comments
  robots: |
    User-agent: FooBot # ours
    Disallow: /foo
    User-agent: BarBot#theirs
    Disallow: /bar
  checks:
    - { url: /foo, expect: disallow }
    - { url: /bar, expect: allow }
    - { url: /foo, agent: BarBot, expect: allow }
    - { url: /bar, agent: BarBot, expect: disallow }

- id: comments/after-star
  about: A comment may follow the * of a user-agent line.
  requirement: comments
  robots: |
    User-agent: * # everyone
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: comments/after-star-without-space
  about: A comment may follow the * of a user-agent line directly.
  requirement: comments
  robots: |
    User-agent: *#everyone
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: comments/after-anchor
  about: A $ that only a comment follows is the end of the pattern.
  requirement: end-anchor
  robots: |
    User-agent: *
    Disallow: /one$ # note
  checks:
    - { url: /one, expect: disallow }
    - { url: /ones, expect: allow }

- id: comments/after-slash
  about: The pattern /#top is the pattern / and a comment.
  requirement: comments
  robots: |
    User-agent: FooBot
    Disallow: /#top
  checks:
    - { url: /page, expect: disallow }
    - { url: /page, agent: BarBot, expect: allow }

- id: comments/second-hash
  about: "The first # starts the comment, not the last."
  requirement: comments
  robots: |
    User-agent: *
    Disallow: /one#a#b
    Disallow: /two ## note # more
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: comments/empty-comment
  about: "A # with nothing after it is a comment."
  requirement: comments
  robots: |
    User-agent: *
    #
    Disallow: /one#
    Disallow: /two #
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: comments/record-inside-comment
  about: A comment after a record cannot hold another record.
  requirement: comments
  robots: |
    User-agent: FooBot # User-agent: BarBot
    Disallow: /one # Disallow: /two
    Disallow: /three # Allow: /three/open
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: allow }
    - { url: /three/open, expect: disallow }
    - { url: /one, agent: BarBot, expect: allow }

- id: comments/colon-inside-comment
  about: A colon in a comment does not divide the line.
  requirement: comments
  robots: |
    User-agent: *
    Disallow# was: /one
    Disallow: /two # see: /three
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: comments/specials-inside-comment
  about: A * or $ in a comment is not part of the value.
  requirement: comments
  robots: |
    User-agent: FooBot # not *
    Disallow: /one # costs 5$
  checks:
    - { url: /one/page, expect: disallow }
    - { url: /one, agent: BarBot, expect: allow }

- id: comments/adds-no-length
  about: A comment does not count towards the length of a pattern.
  requirement: comments
  robots: |
    User-agent: *
    Disallow: /ab
    Allow: /a # a long remark
    Allow: /xy
    Disallow: /x # a long remark
  checks:
    - { url: /ab, expect: disallow }
    - { url: /xy, expect: allow }

- id: comments/between-agents
  about: A comment line does not split a run of agents.
  requirement: shared-group
  robots: |
    User-agent: FooBot
    # and
    User-agent: BarBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: comments/between-rules
  about: A comment line does not end a group.
  requirement: comments
  robots: |
    User-agent: FooBot
    # first
    Disallow: /one
    # second
    Disallow: /two
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: allow }

- id: comments/between-groups
  about: A comment line does not join two groups.
  requirement: comments
  robots: |
    User-agent: FooBot
    Disallow: /foo
    # next
    User-agent: BarBot
    Disallow: /bar
  checks:
    - { url: /foo, expect: disallow }
    - { url: /bar, expect: allow }

- id: comments/first-line
  about: A file may start with comments, in any script.
  requirement: comments
  robots: |
    # règles du site: 日本語 🤖
    #
    User-agent: *
    Disallow: /private # privé
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: comments/no-quoting
  about: "Quotation marks do not protect a #."
  requirement: comments
  robots: |
    User-agent: *
    Disallow: /it's#a'
  checks:
    - { url: "/it's", expect: disallow }
    - { url: /its, expect: allow }

- id: comments/other-comment-marks
  about: The marks ; and -- and ! start no comment.
  requirement: comments
  robots: |
    User-agent: *
    Disallow: /a;b
    Disallow: /e--f
    Disallow: /g!h
  checks:
    - { url: "/a;b", expect: disallow }
    - { url: /a, expect: allow }
    - { url: /e--f, expect: disallow }
    - { url: /e, expect: allow }
    - { url: "/g!h", expect: disallow }
    - { url: /g, expect: allow }

- id: comments/no-block-comments
  about: The text between /* and */ is not a comment.
  requirement: comments
  robots: |
    User-agent: *
    Disallow: /*.bak
    Disallow: /private
    Disallow: /x*/y
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

# These two are run one after the other, for a parser that knows a file again by its start and length.
- id: comments/long-notice
  about: Rules after a long notice are read.
  requirement: comments
  robots:
    - { repeat: 40, text: "# A notice that many sites put first.\n" }
    - "User-agent: *\nDisallow: /one\n"
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: allow }

- id: comments/same-notice-other-rule
  about: Rules after a long notice are read, even if the file before started alike and was as long.
  requirement: comments
  robots:
    - { repeat: 40, text: "# A notice that many sites put first.\n" }
    - "User-agent: *\nDisallow: /two\n"
  checks:
    - { url: /one, expect: allow }
    - { url: /two, expect: disallow }
