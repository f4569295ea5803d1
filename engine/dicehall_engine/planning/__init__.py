"""What the advisors of all rulesets share: exact planning over dice, and the form of a tuned evaluation."""
