"""What a stranger installs. The README's commands run from the wheel in test_manual_examples.py."""

import ast
import re
import subprocess
import sys

from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from support.manual import ROOT

PACKAGE = ROOT / "src" / "baton"
HEAVY = {"aiogram", "alembic", "fastapi", "httpx", "numpy", "onnxruntime", "psycopg", "redis", "sklearn", "sqlalchemy"}


def included(builder):
    return {file.distribution_path for file in builder(str(ROOT)).recurse_included_files()}


def test_the_wheel_takes_every_file_of_the_package_and_nothing_else():
    files = [path for path in PACKAGE.rglob("*") if path.is_file() and not {"__pycache__", ".baton"} & set(path.parts)]
    assert included(WheelBuilder) == {path.relative_to(PACKAGE.parent).as_posix() for path in files}
    licences = WheelBuilder(str(ROOT)).metadata.core.license_files
    assert {name.rpartition("/")[2] for name in licences} == {"LICENSE", "NOTICE.md", "htmx-LICENSE.txt"}


def test_the_sdist_takes_the_package_and_its_manual_but_no_workspace_or_secret_that_lies_in_the_checkout():
    files = included(SdistBuilder)
    assert {f"src/{name}" for name in included(WheelBuilder)} <= files
    others = {name for name in files if not re.fullmatch(r"src/baton/.*|docs/.*\.(md|png)", name)}
    assert others <= {"pyproject.toml", "constraints.txt", "README.md", "LICENSE", "NOTICE.md", ".gitignore"}


def test_the_notice_lists_every_model_at_its_revision_and_every_trained_or_vendored_file():
    notice = (ROOT / "NOTICE.md").read_text("utf-8")
    calls = [
        node
        for path in (*PACKAGE.glob("language/*.py"), *ROOT.glob("training/*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Source"
    ]
    models = {(call.args[0].value, call.args[1].value[:8]) for call in calls if isinstance(call.args[0], ast.Constant)}
    assert set(re.findall(r"^\| `(\S+/\S+)` \| `(\w+)` \|", notice, re.M)) == models
    files = [*PACKAGE.glob("language/weights/*"), *PACKAGE.rglob("vendor/*")]
    assert [path.name for path in files if f"`{path.name}`" not in notice] == []


def test_help_imports_no_heavy_library():
    ran = subprocess.run([sys.executable, "-X", "importtime", "-m", "baton", "--help"], capture_output=True, text=True)
    imported = set(re.findall(r"\| +(\w+)", ran.stderr))
    assert (ran.returncode, "typer" in imported, imported & HEAVY) == (0, True, set())
