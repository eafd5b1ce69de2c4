"""The fault run. It starts Baton's commands as processes, and judges them from outside.

`shop` is the workspace and the systems around it, `client` and `traffic` the customers and the agent, and `injection`
the faults. `history` gathers what happened, and `checks` judges it. `telegram_run`, `email_run` and `chatwoot_run`
each have all of these for one channel.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "tests"))  # for its fakes and its small shop
