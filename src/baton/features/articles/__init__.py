"""From unanswered questions to a published article.

`gaps` finds what keeps being asked. `supervisor` takes a gap or a conflict through `research`, `writer` and `review`,
which pass one another only the frozen values in `artifacts`. Only a person publishes.
"""
