"""What tests share: a running bot, small workspaces, and loopback fakes of the systems around it."""

from support.bot import API_KEY, TODAY, Bot, baton, cited, eventually, set_aside
from support.fakes import FakeServer, Reply, Request, completion, is_signed
from support.reader import ScriptedReader
from support.workspaces import DEMO, LAMPS, ROOT, document, write_workspace

__all__ = [
    "API_KEY",
    "DEMO",
    "LAMPS",
    "ROOT",
    "TODAY",
    "Bot",
    "FakeServer",
    "Reply",
    "Request",
    "ScriptedReader",
    "baton",
    "cited",
    "completion",
    "document",
    "eventually",
    "is_signed",
    "set_aside",
    "write_workspace",
]
