"""A small shop to review drafts against, loaded once and without a store."""

import httpx
import pytest

from baton.workspace.shop import Workspace
from support.workspaces import LAMPS, document, write_workspace

CONTACT = "# Contact\n\nRing 020 7946 0321, write to care@lumen.example, or visit us at 12 Mill Street."


@pytest.fixture(scope="session")
def lamps(tmp_path_factory):
    files = LAMPS | {"knowledge/billing/contact.md": document(CONTACT)}
    config = {"languages": ["en", "zh"], "deadline_seconds": 60, "give_up_seconds": 60}
    root = write_workspace(tmp_path_factory.mktemp("lamps"), files, config)
    return Workspace(root, httpx.AsyncClient(), "key", lambda envelope: {}).load()
