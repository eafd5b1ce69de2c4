"""`baton import`: copies a site's help pages into a workspace, and keeps the copies in step with the site.

A run first reads the whole site, then decides what has changed, and only then writes.
"""

from baton.features.importing.findings import ImportFailedError
from baton.features.importing.run import Report, import_site

__all__ = ["ImportFailedError", "Report", "import_site"]
