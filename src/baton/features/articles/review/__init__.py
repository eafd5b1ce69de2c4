"""The review of a draft: screening, then three reviewers blind to one another, then compliance.

`review_draft` takes a `Submission` and gives a `Report` of issues. It stores nothing, and calls no system of the shop.
"""

from baton.features.articles.review.criteria import CRITERIA
from baton.features.articles.review.stages import Report, review_draft
from baton.features.articles.review.submission import Submission

__all__ = ["CRITERIA", "Report", "Submission", "review_draft"]
