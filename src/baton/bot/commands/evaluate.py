"""`baton eval`."""

from pathlib import Path

from rich.console import Console

from baton.bot.app import open_app
from baton.features.evaluation import report
from baton.features.evaluation.baselines import BASELINES, play_baseline
from baton.features.evaluation.cases import read_cases
from baton.features.evaluation.run import play
from baton.features.llm.recording import Recording
from baton.knowledge.problems import Problem, WorkspaceError
from baton.workspace.settings import Settings


async def evaluate(
    root: Path, paths: list[Path], compare: bool, fail_under: float, replies: Path | None, prompts: Path | None
) -> bool:
    """Whether at least `fail_under` per cent of the turns were right."""
    cases = [case for path in paths for case in read_cases(path)]
    if not cases:
        raise WorkspaceError(Problem(str(paths[0]), 1, "has no cases"))
    console = Console(highlight=False)
    recording = Recording(replies, prompts) if replies else None
    async with open_app(root, Settings(), live=False, recording=recording) as app:
        played = await play(cases, app.desk, app.database, app.shop.team.corpus)
        report.print_failures(console, played)
        report.print_summary(console, played)
        if compare:
            runs = {
                name: await play_baseline(strategy, cases, app.shop, app.llm, app.clock())
                for name, strategy in BASELINES.items()
            }
            report.print_comparison(console, {**runs, "Baton": played}, app.shop, app.clock())
    if recording:
        print(recording.finish())
    return 100 * sum(turn.verdict == "right" for turn in played) >= fail_under * len(played)
