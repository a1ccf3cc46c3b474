# Where a group starts and ends (RFC 9309, section 2.1).

- id: groups/two-agents
  about: Rules apply to both agents that head the group, and to no other.
  requirement: shared-group
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }
    - { url: /private, agent: BazBot, expect: allow }

- id: groups/five-agents
  about: Rules apply to the agents in the middle of a run as well.
  requirement: shared-group
  robots: |
    User-agent: OneBot
    User-agent: TwoBot
    User-agent: FooBot
    User-agent: FourBot
    User-agent: FiveBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: TwoBot, expect: disallow }
    - { url: /private, agent: FourBot, expect: disallow }
    - { url: /private, agent: FiveBot, expect: disallow }

- id: groups/every-rule-is-shared
  about: Each agent of a run gets all the rules, not only the first.
  requirement: shared-group
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    Disallow: /one
    Disallow: /two
    Disallow: /three
  checks:
    - { url: /one, expect: disallow }
    - { url: /two, expect: disallow }
    - { url: /three, expect: disallow }
    - { url: /four, expect: allow }
    - { url: /one, agent: BarBot, expect: disallow }
    - { url: /three, agent: BarBot, expect: disallow }
    - { url: /four, agent: BarBot, expect: allow }

- id: groups/allow-is-shared
  about: An allow rule is shared just as a disallow rule is.
  requirement: shared-group
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    Allow: /shop/open
    Disallow: /shop
  checks:
    - { url: /shop/open, expect: allow }
    - { url: /shop/till, expect: disallow }
    - { url: /shop/open, agent: BarBot, expect: allow }
    - { url: /shop/till, agent: BarBot, expect: disallow }

- id: groups/star-then-name
  about: A run that starts with * serves both the named crawler and all others.
  requirement: shared-group
  robots: |
    User-agent: *
    User-agent: BarBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }
    - { url: /public, agent: BarBot, expect: allow }

- id: groups/name-then-star
  about: A run that ends with * serves both the named crawler and all others.
  requirement: shared-group
  robots: |
    User-agent: BarBot
    User-agent: *
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }
    - { url: /public, agent: BarBot, expect: allow }

- id: groups/star-between-names
  about: A * in the middle of a run does not split it.
  requirement: shared-group
  robots: |
    User-agent: BarBot
    User-agent: *
    User-agent: BazBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }
    - { url: /private, agent: BazBot, expect: disallow }

- id: groups/same-agent-twice
  about: Naming an agent twice in one run does not split the run.
  requirement: shared-group
  robots: |
    User-agent: BarBot
    User-agent: FooBot
    User-agent: FooBot
    User-agent: BazBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }
    - { url: /private, agent: BazBot, expect: disallow }

- id: groups/run-in-later-group
  about: A run of agents works in a later group as it does in the first.
  requirement: shared-group
  robots: |
    User-agent: BazBot
    Disallow: /baz
    User-agent: FooBot
    User-agent: BarBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
    - { url: /private, agent: BarBot, expect: disallow }
    - { url: /public, agent: BarBot, expect: allow }

- id: groups/agent-after-disallow
  about: A user-agent line after a disallow rule starts a new group, with no blank line needed.
  requirement: group-end
  robots: |
    User-agent: FooBot
    Disallow: /foo
    User-agent: BarBot
    Disallow: /bar
  checks:
    - { url: /foo, expect: disallow }
    - { url: /bar, expect: allow }
    - { url: /foo, agent: BarBot, expect: allow }
    - { url: /bar, agent: BarBot, expect: disallow }

- id: groups/agent-after-allow
  about: A user-agent line after an allow rule starts a new group too.
  requirement: group-end
  robots: |
    User-agent: FooBot
    Allow: /foo
    User-agent: BarBot
    Disallow: /bar
  checks:
    - { url: /bar, expect: allow }
    - { url: /bar, agent: BarBot, expect: disallow }

- id: groups/agent-after-blank-line
  about: Groups set apart by a blank line keep their own rules.
  requirement: group-end
  robots: |
    User-agent: FooBot
    Disallow: /foo

    User-agent: BarBot
    Disallow: /bar
  checks:
    - { url: /foo, expect: disallow }
    - { url: /bar, expect: allow }
    - { url: /foo, agent: BarBot, expect: allow }
    - { url: /bar, agent: BarBot, expect: disallow }

- id: groups/middle-group
  about: A group in the middle takes no rule from either neighbour.
  requirement: group-end
  robots: |
    User-agent: BarBot
    Disallow: /bar
    User-agent: FooBot
    Disallow: /foo
    User-agent: BazBot
    Disallow: /baz
  checks:
    - { url: /bar, expect: allow }
    - { url: /foo, expect: disallow }
    - { url: /baz, expect: allow }

- id: groups/later-allow-stays-out
  about: An allow rule of the next group opens nothing in this one.
  requirement: group-end
  robots: |
    User-agent: FooBot
    Disallow: /shop
    User-agent: BarBot
    Allow: /shop/open
  checks:
    - { url: /shop/open, expect: disallow }
    - { url: /public, expect: allow }

- id: groups/earlier-allow-stays-out
  about: An allow rule of the previous group opens nothing in this one.
  requirement: group-end
  robots: |
    User-agent: BarBot
    Allow: /shop/open
    User-agent: FooBot
    Disallow: /shop
  checks:
    - { url: /shop/open, expect: disallow }
    - { url: /public, expect: allow }

- id: groups/global-group-ends
  about: The * group ends at the next user-agent line like any other.
  requirement: group-end
  robots: |
    User-agent: *
    Disallow: /all
    User-agent: BarBot
    Disallow: /bar
  checks:
    - { url: /all, expect: disallow }
    - { url: /bar, expect: allow }

- id: groups/global-group-starts
  about: The * group takes no rule from the group before it.
  requirement: group-end
  robots: |
    User-agent: BarBot
    Disallow: /bar
    User-agent: *
    Disallow: /all
  checks:
    - { url: /all, expect: disallow }
    - { url: /bar, expect: allow }

- id: groups/run-is-forgotten
  about: Every agent of a run is left behind when the next group starts.
  requirement: group-end
  robots: |
    User-agent: FooBot
    User-agent: BarBot
    Disallow: /shared
    User-agent: BazBot
    Disallow: /baz
  checks:
    - { url: /shared, expect: disallow }
    - { url: /baz, expect: allow }
    - { url: /baz, agent: BarBot, expect: allow }

- id: groups/longer-rule-elsewhere
  about: A longer match in another group does not outrank this group's rule.
  requirement: group-end
  robots: |
    User-agent: BarBot
    Disallow: /shop/till/drawer
    User-agent: FooBot
    Disallow: /shop/till
  checks:
    - { url: /shop/till/drawer, expect: disallow }
    - { url: /shop, expect: allow }

- id: groups/last-group-has-no-rules
  about: A last group with no rules allows everything to its agent.
  requirement: empty-group
  robots: |
    User-agent: *
    Disallow: /

    User-agent: FooBot
  checks:
    - { url: /page, expect: allow }
    - { url: /page, agent: BarBot, expect: disallow }

- id: groups/last-run-has-no-rules
  about: A last group with no rules allows everything to each agent of its run.
  requirement: empty-group
  robots: |
    User-agent: *
    Disallow: /

    User-agent: FooBot
    User-agent: BarBot
  checks:
    - { url: /page, expect: allow }
    - { url: /page, agent: BarBot, expect: allow }
    - { url: /page, agent: BazBot, expect: disallow }

- id: groups/empty-group-inherits-nothing
  about: A last group with no rules does not take those of the group before it.
  requirement: empty-group
  robots: |
    User-agent: BarBot
    Disallow: /
    User-agent: FooBot
  checks:
    - { url: /page, expect: allow }
    - { url: /page, agent: BarBot, expect: disallow }

- id: groups/empty-global-group
  about: A last * group with no rules allows everything to crawlers that no group names.
  requirement: empty-group
  robots: |
    User-agent: BarBot
    Disallow: /
    User-agent: *
  checks:
    - { url: /page, expect: allow }
    - { url: /page, agent: BarBot, expect: disallow }

- id: groups/empty-group-then-comment
  about: Comments and blank lines after it leave the last group empty, and still in force.
  requirement: empty-group
  robots: "User-agent: *\nDisallow: /\nUser-agent: FooBot\n\n# welcome\n\n"
  checks:
    - { url: /page, expect: allow }
    - { url: /page, agent: BarBot, expect: disallow }

- id: groups/empty-group-without-line-end
  about: A last group with no rules counts when no line end follows it.
  requirement: empty-group
  robots: "User-agent: *\nDisallow: /\nUser-agent: FooBot"
  checks:
    - { url: /page, expect: allow }
    - { url: /page, agent: BarBot, expect: disallow }

- id: groups/slips-in-another-group
  about: However the many slips in another crawler's group are read, they do not reach this one.
  requirement: group-end
  robots: |
    User-agent: BarBot
    Disallow: /public
    User-agent: BazBot
    Disalow: /public
    Dissallow: /public
    Disallw: /public
    Dsallow: /public
    Diallow: /public
    Disalloow: /public
    Disallows: /public
    Disallowed: /public
    Alow: /private
    Allows: /private
    Allowed: /private
    Disallow: /public
    User-agent: FooBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }

- id: groups/first-group-after-a-rule
  about: Whether a rule before any group is obeyed or not, the user-agent line after it starts a group.
  requirement: group-end
  robots: |
    Disallow: /early
    User-agent: FooBot
    Disallow: /private
  checks:
    - { url: /private, expect: disallow }
    - { url: /public, expect: allow }
